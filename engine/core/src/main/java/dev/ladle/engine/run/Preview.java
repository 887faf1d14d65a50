package dev.ladle.engine.run;

import dev.ladle.engine.check.Fields;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.Unspillable;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.variable.RunVariables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The first rows of a step. Only the steps that feed it run, they write nothing, and they end once there are enough. */
public final class Preview {
    private final Transformation transformation;
    private final String step;
    private final RunOptions options;
    private final List<Batch> batches = new ArrayList<>();
    private final CompletableFuture<Run> run = new CompletableFuture<>();
    private final Unspillable held;
    private int missing;

    /**
     * The rows, which have their fields even if there are none.
     *
     * @param failure why there are fewer than were asked for, if that is not simply the end of them
     */
    public record Result(Batch rows, RunResult.Status status, Optional<RunResult.Failure> failure) {}

    private Preview(Transformation transformation, String step, int rows, RunOptions options) {
        this.transformation = transformation;
        this.step = step;
        this.options = options;
        this.missing = rows;
        this.held = new Unspillable(new Memory(options.budget()), "The preview", "Ask for fewer rows");
    }

    /** Starts the preview and returns at once. */
    public static Preview of(Transformation transformation, String step, int rows, RunOptions options) {
        Preview preview = new Preview(transformation, step, rows, options);
        preview.run.complete(
                Plan.of(transformation).start(options.previewOf(step).tapping(step, Port.OUTPUT, preview::add)));
        var _ = preview.run().whenDone().whenComplete((_, _) -> preview.release());
        return preview;
    }

    /** For its metrics, and to stop it. */
    public Run run() {
        return run.join();
    }

    public Result await() {
        RunResult result = run().await();
        synchronized (this) {
            Batch rows = batches.isEmpty() ? none() : Batch.concat(batches);
            return missing == 0 && !batches.isEmpty()
                    ? new Result(rows, RunResult.Status.SUCCEEDED, Optional.empty())
                    : new Result(rows, result.status(), result.failure());
        }
    }

    private synchronized void add(Batch rows) {
        // A step with other fields for each target shows the kind of rows that comes first.
        if (missing > 0 && (batches.isEmpty() || batches.getFirst().schema().equals(rows.schema()))) {
            Batch wanted =
                    rows.slice(0, Math.min(missing, rows.size())).parsed().compact();
            // Once more for the copy that joins them.
            held.add(2 * wanted.bytes());
            batches.add(wanted);
            missing -= wanted.size();
        }
        if (missing == 0) {
            run().enough(step);
        }
    }

    private synchronized void release() {
        held.close();
    }

    private Batch none() {
        Fields fields =
                Fields.of(transformation, RunVariables.of(transformation, options.variables(), options.parameters()));
        return new BatchBuilder(fields.output(step), 0).build();
    }
}
