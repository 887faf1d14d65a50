package dev.ladle.dataservice;

import static java.util.Objects.requireNonNull;

import dev.ladle.dataservice.plan.GeneratedQuery;
import dev.ladle.dataservice.source.Scan;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A running query. One thread reads its rows, and its steps wait while that thread is behind. Any thread may stop it. */
public final class Query implements Source<Batch>, AutoCloseable {
    private static final int BATCHES_AHEAD = 4;

    private final QueryPlan plan;
    private final List<Scan> scans;
    private final Deque<Batch> ready = new ArrayDeque<>();
    private final Run run;
    private boolean stopped;
    private boolean ended;
    private @Nullable Failure failure;

    /** The rows so far are not the whole answer. */
    public static final class Failure extends LadleException {
        private static final long serialVersionUID = 1;

        private final RunResult.Status status;

        private Failure(RunResult.Status status, String message, @Nullable Throwable cause) {
            super(message, cause);
            this.status = status;
        }

        public RunResult.Status status() {
            return status;
        }
    }

    Query(GeneratedQuery generated, List<Scan> scans, RunOptions options) {
        this.plan = new QueryPlan(
                generated.schema(),
                generated.transformation(),
                scans.stream().map(Scan::explanation).toList());
        this.scans = scans;
        this.run = Plan.of(generated.transformation())
                .start(options.tapping(generated.lastStep(), Port.OUTPUT, this::offer));
        var _ = run.whenDone().whenComplete(this::end);
    }

    public Schema schema() {
        return plan.schema();
    }

    public QueryPlan plan() {
        return plan;
    }

    /** The run of the generated transformation, for its metrics. */
    public Run generatedRun() {
        return run;
    }

    /** The runs of service transformations that feed the query; none for rows that come from the cache. */
    public List<Run> serviceRuns() {
        return scans.stream().flatMap(scan -> scan.run().stream()).distinct().toList();
    }

    /** Waits for the next rows. Null means that the answer is complete; if it failed or was stopped, this throws {@link Failure}. */
    @Override
    public synchronized @Nullable Batch next() {
        waitWhile(() -> ready.isEmpty() && !ended);
        if (stopped) {
            throw stoppedFailure();
        }
        if (ready.isEmpty() && failure != null) {
            throw failure;
        }
        notifyAll();
        return ready.poll();
    }

    /** Returns at once. It does nothing to a query whose rows have all been read. */
    public synchronized void stop() {
        if (!ended) {
            run.stop();
        }
        stopped |= !ended || !ready.isEmpty();
        ready.clear();
        notifyAll();
    }

    @Override
    public void close() {
        stop();
    }

    private void offer(Batch rows) {
        Batch answer = rows.parsed().as(plan.schema());
        synchronized (this) {
            waitWhile(() -> ready.size() == BATCHES_AHEAD);
            if (!stopped) {
                ready.add(answer);
                notifyAll();
            }
        }
    }

    private void end(@Nullable RunResult result, @Nullable Throwable thrown) {
        Failure outcome = result == null ? failureOf(requireNonNull(thrown)) : failureOf(result);
        for (Scan scan : scans) {
            try (scan) {
                scan.requireWritten();
            } catch (RuntimeException e) {
                outcome = outcome == null ? failureOf(e) : outcome;
            }
        }
        synchronized (this) {
            failure = outcome;
            ended = true;
            notifyAll();
        }
    }

    private static @Nullable Failure failureOf(RunResult result) {
        return result.succeeded()
                ? null
                : result.failure()
                        .map(first -> new Failure(result.status(), first.describe(), first.cause()))
                        .orElseGet(Query::stoppedFailure);
    }

    private static Failure failureOf(Throwable thrown) {
        return new Failure(RunResult.Status.FAILED, LadleException.describe(thrown), thrown);
    }

    private static Failure stoppedFailure() {
        return new Failure(RunResult.Status.STOPPED, "The query was stopped.", null);
    }

    private void waitWhile(BooleanSupplier blocked) {
        try {
            while (!stopped && blocked.getAsBoolean()) {
                wait();
            }
        } catch (InterruptedException _) {
            stop();
            Thread.currentThread().interrupt();
        }
    }
}
