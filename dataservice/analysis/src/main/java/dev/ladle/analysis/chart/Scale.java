package dev.ladle.analysis.chart;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A range of values that starts and ends on round ticks, each a whole number of steps from zero. */
record Scale(long first, long last, double step) {
    /** Values that differ by less than this share of their size count as one. */
    private static final double FINEST = 1e-12;

    /** Lengths need zero. Positions get it only when it is near. */
    static Scale covering(DoubleSummaryStatistics values, boolean fromZero, boolean whole, int mostSteps) {
        double low = values.getCount() == 0 ? 0 : values.getMin();
        double high = values.getCount() == 0 ? 0 : values.getMax();
        double size = Math.max(Math.abs(low), Math.abs(high));
        if (fromZero || high - low <= size * FINEST || high - low > size / 2) {
            low = Math.min(low, 0);
            high = Math.max(high, 0);
        }
        if (high - low < Double.MIN_NORMAL) {
            high = 1;
        }
        int steps = Math.clamp(mostSteps, 2, 8);
        double step = round(high / steps - low / steps);
        step = whole ? Math.max(1, step) : step;
        return new Scale((long) Math.floor(low / step), (long) Math.ceil(high / step), step);
    }

    /** From 0 at the first tick to 1 at the last. */
    double share(double value) {
        return (value / step - first) / (last - first);
    }

    List<Double> ticks() {
        return LongStream.rangeClosed(first, last)
                .mapToObj(i -> i * step)
                .filter(Double::isFinite)
                .toList();
    }

    String label(double tick) {
        return Figures.tick(tick, step, Math.min(Double.MAX_VALUE, Math.max(-first, last) * step));
    }

    private static double round(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return power
                * IntStream.of(1, 2, 5)
                        .filter(n -> n * power >= least)
                        .findFirst()
                        .orElse(10);
    }
}
