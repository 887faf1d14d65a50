package dev.ladle.bench.steps;

import com.sun.management.ThreadMXBean;
import dev.ladle.bench.ThreadTimes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * What one run cost Java's threads. The JIT, the collector, database servers and other programs do not count.
 *
 * @param fileBytes the size of the file that was read; 0 for none
 */
public record Usage(int rows, long processorNanos, long allocated, long fileBytes, Duration elapsed) {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final long PATIENCE_SECONDS = 10;

    /** Throws a {@link LadleException} unless the run succeeds. */
    static Usage of(Plan plan, RunOptions options, int rows, long fileBytes) {
        ThreadTimes threads = new ThreadTimes();
        long allocated = THREADS.getTotalThreadAllocatedBytes();
        Run run = plan.start(options.cores(1));
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        var _ = ended.completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS)
                .thenAccept(inTime -> {
                    if (!inTime) {
                        run.stop();
                    }
                });
        RunResult result = run.await();
        ended.complete(true);
        if (!result.succeeded()) {
            throw new LadleException(
                    result.failure().map(RunResult.Failure::describe).orElse("the run was stopped"));
        }
        allocated = THREADS.getTotalThreadAllocatedBytes() - allocated;
        return new Usage(rows, threads.nanos(_ -> true).sum(), allocated, fileBytes, result.elapsed());
    }

    public double rowsPerSecond() {
        return rows * 1e9 / processorNanos;
    }

    double allocatedPerRow() {
        return allocated / (double) rows;
    }

    Usage orFaster(Usage other) {
        return other.rowsPerSecond() > rowsPerSecond() ? other : this;
    }
}
