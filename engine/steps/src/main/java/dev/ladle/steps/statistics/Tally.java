package dev.ladle.steps.statistics;

import java.util.Arrays;

/** An aggregator whose state is a few longs a group, side by side so that a row touches one cache line. */
abstract class Tally implements Aggregator {
    final int column;
    long[] state = new long[0];
    private final int width;

    Tally(int column, int width) {
        this.column = column;
        this.width = width;
    }

    @Override
    public void reserve(int groups) {
        if (groups * width > state.length) {
            state = Arrays.copyOf(state, width * Integer.highestOneBit(2 * groups - 1));
        }
    }

    @Override
    public long bytes() {
        return 8L * state.length;
    }
}
