package dev.ladle.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;

/** The milliseconds that some work took the first time, and its median over all rounds. */
record Timing<T>(double first, double median, T result) {
    static <T> Timing<T> of(int rounds, Callable<T> work) throws Exception {
        double[] millis = new double[rounds];
        List<T> results = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            long start = System.nanoTime();
            results.add(work.call());
            millis[round] = (System.nanoTime() - start) / 1e6;
        }
        double first = millis[0];
        Arrays.sort(millis);
        return new Timing<>(first, millis[rounds / 2], results.getLast());
    }
}
