package dev.ladle.steps.statistics;

import java.util.Arrays;

/** An aggregator whose state is a few longs a group. */
abstract class Tally implements Aggregator {
    final int column;
    long[] state = new long[0];
    private final Sheet sheet;
    private final int offset;
    private final int width;
    private int stride;

    /** The tallies of a step, side by side, so that a row costs one cache miss for all of them. */
    static final class Sheet {
        private long[] state = new long[0];
        private int width;
    }

    /** All tallies join their sheet before any takes rows. */
    Tally(Sheet sheet, int column, int width) {
        this.sheet = sheet;
        this.column = column;
        this.width = width;
        offset = sheet.width;
        sheet.width += width;
    }

    /** Where a group's longs begin in {@link #state}. */
    final int at(int group) {
        return group * stride + offset;
    }

    @Override
    public void reserve(int groups) {
        stride = sheet.width;
        if (groups * stride > sheet.state.length) {
            sheet.state = Arrays.copyOf(sheet.state, stride * Integer.highestOneBit(2 * groups - 1));
        }
        state = sheet.state;
    }

    @Override
    public long bytes() {
        return 8L * state.length / sheet.width * width;
    }
}
