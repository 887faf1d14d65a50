package dev.ladle.bench.steps;

import com.sun.management.ThreadMXBean;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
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
        Map<Long, Long> before = nanosByThread();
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
        return new Usage(rows, nanosSince(before), allocated, fileBytes, result.elapsed());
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

    private static Map<Long, Long> nanosByThread() {
        long[] ids = THREADS.getAllThreadIds();
        long[] nanos = THREADS.getThreadCpuTime(ids);
        Map<Long, Long> byThread = new HashMap<>();
        for (int i = 0; i < ids.length; i++) {
            byThread.put(ids[i], nanos[i]);
        }
        return byThread;
    }

    /** Idle threads of earlier runs may have ended meanwhile. */
    private static long nanosSince(Map<Long, Long> before) {
        return nanosByThread().entrySet().stream()
                .mapToLong(thread -> Math.max(0, thread.getValue() - before.getOrDefault(thread.getKey(), 0L)))
                .sum();
    }
}
