package dev.ladle.bench.steps;

import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.Batch;
import java.time.Duration;
import java.util.List;

/** Runs a step on any number of rows. */
@FunctionalInterface
interface Trial {
    int BATCH_ROWS = 4096;
    int EXTRA_FIELDS = 100;
    int FEWEST_ROWS = 16;
    int MOST_ROWS = 1 << 20;
    long LONGEST_START_NANOS = 60_000_000;

    Usage run(int rows);

    /** The fastest of the runs that fit in the time. They grow until one takes a good part of it, and more than its start. */
    default Usage best(Duration time) {
        int rows = FEWEST_ROWS;
        Usage best = run(rows);
        boolean grows = true;
        boolean mostlyStart = true;
        for (long spent = 0; spent < time.toNanos() || (mostlyStart && grows); ) {
            rows = grows ? Math.min(4 * rows, MOST_ROWS) : rows;
            Usage last = run(rows);
            // Processor time decides, so that the load matters little; a wait for a server counts in part.
            long nanos = Math.max(last.processorNanos(), last.elapsed().toNanos() / 2);
            mostlyStart = last.rows() > best.rows() && last.rowsPerSecond() > 2 * best.rowsPerSecond();
            grows = nanos < (mostlyStart ? Math.max(time.toNanos(), LONGEST_START_NANOS) : time.toNanos() / 8);
            best = best.orFaster(last);
            spent += nanos;
        }
        return best;
    }

    /** Puts the batches in the place of a step, each for an equal share of the rows. */
    static Trial feeding(Plan plan, RunOptions options, String source, List<Batch> batches) {
        return rows -> Usage.of(plan, options.replacing(source, feed(batches, rows)), rows, 0);
    }

    static Operator feed(List<Batch> batches, int rows) {
        return Operator.inOrder((_, out) -> {
            for (int i = 0; i < batches.size(); i++) {
                Batch batch = batches.get(i);
                for (int left = (rows + i) / batches.size(); left > 0; left -= batch.size()) {
                    out.emit(batch.slice(0, Math.min(left, batch.size())));
                }
            }
        });
    }
}
