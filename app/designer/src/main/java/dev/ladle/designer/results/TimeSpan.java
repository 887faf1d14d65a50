package dev.ladle.designer.results;

import java.util.List;
import java.util.stream.LongStream;

/** The part of a run that a chart shows, in nanoseconds since the run began. */
record TimeSpan(double from, double length, double total) {
    private static final double SHORTEST = 100_000;

    static TimeSpan whole(double total) {
        double length = Math.max(total, SHORTEST);
        return new TimeSpan(0, length, length);
    }

    boolean isWhole() {
        return length >= total;
    }

    /** Of a run that has gone on. A zoomed span stays where it is. */
    TimeSpan within(double later) {
        return isWhole() || later < total ? whole(later) : new TimeSpan(from, length, later);
    }

    /** The moment at this fraction of the span keeps its place. */
    TimeSpan zoomed(double factor, double fraction) {
        double shown = Math.clamp(length / factor, SHORTEST, total);
        return new TimeSpan(0, shown, total).startingAt(from + fraction * (length - shown));
    }

    TimeSpan startingAt(double moment) {
        return new TimeSpan(Math.clamp(moment, 0, total - length), length, total);
    }

    /** 0 at the start of the span or before, and 1 at its end or after. */
    double fraction(double moment) {
        return Math.clamp((moment - from) / length, 0, 1);
    }

    /** Round moments, no closer than the span divided by {@code most}. */
    List<Long> ticks(int most) {
        double least = Math.max(1, length / Math.max(1, most));
        long power = Math.round(Math.pow(10, Math.floor(Math.log10(least))));
        long gap = LongStream.of(1, 2, 5)
                .map(multiple -> multiple * power)
                .filter(candidate -> candidate >= least)
                .findFirst()
                .orElse(10 * power);
        return LongStream.iterate((long) Math.ceil(from / gap) * gap, tick -> tick <= from + length, tick -> tick + gap)
                .boxed()
                .toList();
    }
}
