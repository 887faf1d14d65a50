package dev.ladle.engine.run;

import dev.ladle.engine.step.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** A run's use of the one pool that computes for all runs. With a count of 1, work stays on the caller's thread. */
public record Cores(int count) implements Workers {
    static final int AVAILABLE = Runtime.getRuntime().availableProcessors();

    private static final ExecutorService POOL = Executors.newFixedThreadPool(
            AVAILABLE, Thread.ofPlatform().daemon().name("ladle-core-", 0).factory());

    /** How many pieces of work one step keeps under way, so that no core waits for it. */
    int window() {
        return count == 1 ? 1 : 2 * count + 1;
    }

    @Override
    public <T> Supplier<T> start(Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(work::get);
        if (count > 1) {
            POOL.execute(task);
        }
        return () -> join(task);
    }

    @Override
    public void forEach(int parts, IntConsumer work) {
        List<Supplier<Integer>> started = new ArrayList<>();
        for (int i = 0; i < parts; i++) {
            int part = i;
            started.add(start(() -> {
                work.accept(part);
                return part;
            }));
        }
        // The pool takes parts from the front, so the caller is of most use at the back.
        for (Supplier<Integer> part : started.reversed()) {
            var _ = part.get();
        }
    }

    private static <T> T join(FutureTask<T> task) {
        task.run();
        try {
            return task.get();
        } catch (InterruptedException _) {
            throw new Stopped();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }
}
