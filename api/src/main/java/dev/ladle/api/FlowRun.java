package dev.ladle.api;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.log.ErrorLines;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.RunResult.Status;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.jobs.run.EntryRun;
import dev.ladle.jobs.run.JobRun;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A flow that has been started. Any thread may call any method. Its threads do not keep the JVM alive. */
public final class FlowRun implements AutoCloseable {
    private final Running running;
    private final Supplier<List<Progress>> progress;
    private final CompletableFuture<Outcome> outcome;

    /**
     * One step, with all its copies, or one run of a job entry.
     *
     * @param rows those that it has handled, as Kettle's speed figure counts them; for an entry, those of the busiest step
     *     that it runs
     * @param done whether it has ended, in any way
     */
    public record Progress(String name, long rows, boolean done) {}

    /** The end of a run that did not fail. */
    public static final class Outcome {
        private final boolean stopped;
        private final ResultRows rows;

        private Outcome(Status status, ResultRows rows) {
            this.stopped = status == Status.STOPPED;
            this.rows = rows;
        }

        /** Whether it was ended early, by {@link FlowRun#stop()} or by a step. */
        public boolean stopped() {
            return stopped;
        }

        /** The result rows: those of Copy rows to result, or those that a job ends with. */
        public Stream<Row> rows() {
            return StreamSupport.stream(rows.spliterator(), false).flatMap(Row::allOf);
        }
    }

    private FlowRun(Running running, Supplier<List<Progress>> progress, CompletionStage<Outcome> outcome) {
        this.running = running;
        this.progress = progress;
        this.outcome = outcome.toCompletableFuture();
    }

    static FlowRun of(Plan plan, RunOptions options) {
        Run run = plan.start(options);
        return new FlowRun(run, () -> progressOf(run), run.whenDone().thenApply(FlowRun::outcomeOf));
    }

    static FlowRun of(Job job, RunOptions options) {
        ErrorLines errors = new ErrorLines();
        JobRun run = JobRun.start(job, options.alsoLoggingTo(errors));
        return new FlowRun(run, () -> progressOf(run), run.whenDone().thenApply(end -> outcomeOf(run, end, errors)));
    }

    /** The steps in the order of the file, or the entries in the order in which they started. */
    public List<Progress> progress() {
        return progress.get();
    }

    public boolean isDone() {
        return outcome.isDone();
    }

    /** Returns at once. Files being written keep their old content, and an open transaction is rolled back. */
    public void stop() {
        if (!isDone()) {
            running.stop();
        }
    }

    /** Waits for the end, and throws {@link FlowFailure} if the run failed. An interrupt stops the run, and is one too. */
    public Outcome await() {
        try {
            return outcome.get();
        } catch (ExecutionException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw cause instanceof FlowFailure failure
                    ? new FlowFailure(failure.step(), LadleException.describe(failure), failure.getCause())
                    : new FlowFailure("", LadleException.describe(cause), cause);
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
            throw new FlowFailure("", "The run was stopped, since the thread that waited for it was interrupted.", e);
        }
    }

    /** As {@link #await()}, without waiting. */
    public CompletionStage<Outcome> whenDone() {
        return outcome.minimalCompletionStage();
    }

    /** Stops the run if it has not ended, and waits until it has. */
    @Override
    public void close() {
        stop();
        var _ = outcome.handle((_, _) -> true).join();
    }

    private static Outcome outcomeOf(RunResult result) {
        result.failure().ifPresent(failure -> {
            throw new FlowFailure(failure.step(), failure.describe(), failure.cause());
        });
        return new Outcome(result.status(), result.rows().orElse(ResultRows.NONE));
    }

    private static Outcome outcomeOf(JobRun run, JobRun.Outcome end, ErrorLines errors) {
        if (end.status() == Status.SUCCEEDED || end.status() == Status.STOPPED) {
            return new Outcome(end.status(), end.result().rows());
        }
        String entry = run.entryRuns().reversed().stream()
                .filter(ran -> ran.end().filter(how -> !how.success()).isPresent())
                .map(EntryRun::name)
                .findFirst()
                .orElse("");
        String heading =
                "The job '" + run.document().name() + "' failed" + (entry.isEmpty() ? "." : " at '" + entry + "'.");
        throw new FlowFailure(entry, errors.after(heading), null);
    }

    private static List<Progress> progressOf(Run run) {
        boolean over = run.isDone();
        Map<String, Progress> steps = new LinkedHashMap<>();
        for (StepMetrics copy : run.metrics()) {
            boolean done = switch (copy.state()) {
                case STARTING, RUNNING, PAUSED -> over;
                case FINISHED, STOPPED, FAILED -> true;
            };
            steps.merge(
                    copy.step(),
                    new Progress(copy.step(), copy.processed(), done),
                    (a, b) -> new Progress(a.name, a.rows + b.rows, a.done && b.done));
        }
        return List.copyOf(steps.values());
    }

    private static List<Progress> progressOf(JobRun run) {
        return run.entryRuns().stream()
                .map(entry -> new Progress(
                        entry.name(),
                        entry.child().map(FlowRun::mostRows).orElse(0L),
                        entry.end().isPresent()))
                .toList();
    }

    private static long mostRows(Running child) {
        List<Progress> parts = switch (child) {
            case Run run -> progressOf(run);
            case JobRun run -> progressOf(run);
            default -> List.of();
        };
        return parts.stream().mapToLong(Progress::rows).max().orElse(0);
    }
}
