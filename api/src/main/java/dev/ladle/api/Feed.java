package dev.ladle.api;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.Collection;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Emits a program's rows in the place of a step with these declared fields. */
record Feed(Schema declared, Iterable<?> rows) implements Operator.InOrder {
    private record End(@Nullable Throwable failure) {}

    @Override
    public void run(Input in, Output out) throws Exception {
        if (rows instanceof Collection) {
            copyTo(out::emit);
            return;
        }
        // The source may block, and the rows that it has given must not wait for the next.
        BlockingQueue<Object> queue = new ArrayBlockingQueue<>(FedBatches.ROWS);
        Thread reader = Thread.ofPlatform().daemon().name("ladle-feed").start(() -> readInto(queue));
        try {
            out.onStop(() -> {
                var _ = queue.offer(new End(new InterruptedException()));
            });
            drain(queue, new FedBatches(declared, out::emit));
        } finally {
            reader.interrupt();
        }
    }

    ResultRows asResultRows() {
        ResultRows.Builder all = new ResultRows.Builder();
        copyTo(all::add);
        return all.build();
    }

    private void copyTo(Consumer<Batch> sink) {
        FedBatches batches = new FedBatches(declared, sink);
        rows.forEach(batches::add);
        batches.flush();
    }

    private void readInto(BlockingQueue<Object> queue) {
        try {
            Throwable failure = null;
            try {
                for (Object row : rows) {
                    queue.put(FedBatches.copyOf(row));
                }
            } catch (RuntimeException | Error e) {
                failure = e;
            }
            queue.put(new End(failure));
        } catch (InterruptedException _) {
            // The step has ended, and wants no more.
        }
    }

    private static void drain(BlockingQueue<Object> queue, FedBatches batches) throws Exception {
        while (true) {
            Object next = queue.poll();
            if (next == null) {
                batches.flush();
                next = queue.take();
            }
            if (next instanceof End(Throwable failure)) {
                switch (failure) {
                    case null -> batches.flush();
                    case Exception e -> throw e;
                    default -> throw new LadleException(LadleException.describe(failure), failure);
                }
                return;
            }
            batches.add(next);
        }
    }
}
