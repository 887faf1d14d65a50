package dev.ladle.plugins.spark;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.value.Schema;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one task of a pass did. A step's failure is told here and not thrown, since trying again would not mend it.
 *
 * @param fields those of the rows that it gave; null if it gave none
 */
record Report(
        Map<String, Counts> counts,
        List<Said> log,
        List<ResultFile> files,
        @Nullable Fault fault,
        long rows,
        long bytes,
        @Nullable Schema fields)
        implements Serializable {

    record Counts(long input, long updated, long written, long busyNanos) implements Serializable {}

    record Said(String step, LogLevel level, String text) implements Serializable {}

    /** The step is empty if none of them is at fault. */
    record Fault(String step, LadleException failure) implements Serializable {}

    Counts countsOf(String step) {
        return counts.getOrDefault(step, new Counts(0, 0, 0, 0));
    }
}
