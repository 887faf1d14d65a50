package dev.ladle.bench.steps;

import dev.ladle.engine.LadleException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/**
 * What a case measured.
 *
 * @param hasTarget whether the step works row by row, without I/O or a script
 * @param small a whole run of a few rows
 * @param narrow many rows of the case's own fields
 * @param wide the same with a hundred fields more, if the step can take them
 */
public record Figure(String name, boolean hasTarget, Usage small, Usage narrow, Optional<Usage> wide) {
    private static final String LINE = "%-60s %9s %14s %10s %7s %14s %10s%s";
    public static final String HEADER =
            LINE.formatted("case", "small ms", "rows/s", "bytes/row", "MB/s", "wide rows/s", "bytes/row", "");

    private static final double TARGET_ROWS_PER_SECOND = 2e6;
    private static final int SMALL_ROWS = 10;

    /** A step that misses its target gets this many times as long again, since the JIT may not have finished. */
    private static final int SECOND_CHANCE = 2;

    static Figure of(String name, boolean hasTarget, Trial narrow, Trial wide, Duration time) {
        Usage large = narrow.best(time);
        if (hasTarget && large.rowsPerSecond() < TARGET_ROWS_PER_SECOND) {
            large = large.orFaster(narrow.best(time.multipliedBy(SECOND_CHANCE)));
        }
        return new Figure(name, hasTarget, narrow.run(SMALL_ROWS), large, ifPossible(wide, time.dividedBy(3)));
    }

    private static Optional<Usage> ifPossible(Trial wide, Duration time) {
        try {
            return Optional.of(wide.best(time));
        } catch (LadleException otherLayout) {
            return Optional.empty();
        }
    }

    public boolean misses() {
        return hasTarget && narrow.rowsPerSecond() < TARGET_ROWS_PER_SECOND;
    }

    public String line() {
        return LINE.formatted(
                name,
                String.format(Locale.ROOT, "%.1f", small.processorNanos() / 1e6),
                whole(narrow.rowsPerSecond()),
                whole(narrow.allocatedPerRow()),
                narrow.fileBytes() == 0 ? "-" : whole(1e3 * narrow.fileBytes() / narrow.processorNanos()),
                wide.map(usage -> whole(usage.rowsPerSecond())).orElse("-"),
                wide.map(usage -> whole(usage.allocatedPerRow())).orElse("-"),
                misses() ? "  missed" : "");
    }

    private static String whole(double value) {
        return String.format(Locale.ROOT, "%,.0f", value);
    }
}
