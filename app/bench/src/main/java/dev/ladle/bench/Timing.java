package dev.ladle.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;

/** The milliseconds that some work took the first time, and its median over all rounds. */
record Timing<T>(double first, double median, T result) {
    static <T> Timing<T> of(int rounds, Callable<T> work) throws Exception {
        List<Timing<T>> all = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            all.add(once(work));
        }
        return over(all);
    }

    static <T> Timing<T> once(Callable<T> work) throws Exception {
        long start = System.nanoTime();
        T result = work.call();
        double millis = (System.nanoTime() - start) / 1e6;
        return new Timing<>(millis, millis, result);
    }

    /** Of rounds that took turns with other work. The result is that of the median one. */
    static <T> Timing<T> over(List<Timing<T>> rounds) {
        Timing<T> middle = rounds.stream()
                .sorted(Comparator.comparingDouble(Timing::median))
                .toList()
                .get(rounds.size() / 2);
        return new Timing<>(rounds.getFirst().first, middle.median, middle.result);
    }
}
