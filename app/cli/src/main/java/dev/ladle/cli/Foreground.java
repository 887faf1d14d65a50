package dev.ladle.cli;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.run.Threads;
import dev.ladle.jobs.run.JobRun;
import dev.ladle.jobs.run.ResumableJob;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Waits for a run as a command should: with a progress line on a terminal, and a clean stop on Ctrl+C or SIGTERM. */
final class Foreground {
    private static final long REFRESH_NANOS = 200_000_000;

    private Foreground() {}

    static RunResult await(Run run, Terminal terminal) {
        if (terminal.isInteractive()) {
            CompletableFuture<Void> shown =
                    CompletableFuture.runAsync(() -> showProgress(run, terminal), Threads::start);
            return await(run, () -> shown.thenApply(_ -> run.await()).join());
        }
        return await(run, run::await);
    }

    static JobRun.Outcome runJob(ResumableJob job, RunOptions options, boolean resume) {
        ResumableJob.Started started;
        try {
            started = resume ? job.resume(options) : job.start(options);
        } catch (LadleException e) {
            throw new Refusal(Exit.CANNOT_LOAD, LadleException.describe(e));
        }
        return await(started.run(), started.outcome());
    }

    static <T> T await(Running run, Supplier<T> end) {
        Thread onSignal = new Thread(() -> {
            run.stop();
            var _ = end.get();
        });
        Runtime.getRuntime().addShutdownHook(onSignal);
        T result = end.get();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException _) {
            // A signal ended the run. The JVM is about to exit with its code, which must not be raced by ours.
            while (true) {
                LockSupport.park();
            }
        }
        return result;
    }

    private static void showProgress(Run run, Terminal terminal) {
        Thread waiting = Thread.currentThread();
        var _ = run.whenDone().thenRun(() -> LockSupport.unpark(waiting));
        for (LockSupport.parkNanos(REFRESH_NANOS); !run.isDone(); LockSupport.parkNanos(REFRESH_NANOS)) {
            terminal.showStatus(progress(run.metrics()));
        }
        terminal.clearStatus();
    }

    static String progress(List<StepMetrics> metrics) {
        long done = metrics.stream()
                .filter(step -> step.state() == StepMetrics.State.FINISHED)
                .count();
        return metrics.stream()
                .filter(step -> step.state() == StepMetrics.State.RUNNING)
                .max(Comparator.comparingLong(StepMetrics::processed))
                .map(step -> String.format(
                        Locale.ROOT,
                        "%d s, %d of %d steps done | %,d rows at %,.0f/s in %s",
                        step.elapsed().toSeconds(),
                        done,
                        metrics.size(),
                        step.processed(),
                        step.rowsPerSecond(),
                        step.step()))
                .orElse("Starting...");
    }
}
