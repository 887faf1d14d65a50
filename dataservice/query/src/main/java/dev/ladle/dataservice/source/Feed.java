package dev.ladle.dataservice.source;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.value.Batch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One run of a service transformation, read by one query or several. It goes at the pace of its fastest reader, while
 * the rows of slower ones queue up and spill, and it ends when the last has left. All state is under its monitor.
 */
final class Feed {
    private static final int BATCHES_AHEAD = 4;
    private static final int SECONDS_TO_END = 1;

    private final Service service;
    private final MemoryBudget budget;
    private final boolean writes;
    private final Conformer conformer;
    private final List<Reader> readers = new ArrayList<>();
    private final CompletableFuture<Run> run = new CompletableFuture<>();
    private final CacheFill fill;
    private long rowsLeft;
    private boolean abandoned;
    private boolean ended;
    private @Nullable LadleException failure;

    Feed(Service service, MemoryBudget budget, CacheFill fill) {
        long limit = service.definition().rowLimit();
        this.service = service;
        this.budget = budget;
        this.fill = fill;
        this.writes = service.writes();
        this.conformer = new Conformer(service);
        this.rowsLeft = limit > 0 ? limit : Long.MAX_VALUE;
    }

    /** Starts the run for its first reader. */
    synchronized Scan start(Plan plan, RunOptions options, Explanation explanation) {
        Reader first = new Reader(List.of(), explanation);
        readers.add(first);
        Run started = plan.start(
                options.budget(budget).upTo(service.step()).tapping(service.step(), Port.OUTPUT, this::accept));
        run.complete(started);
        var _ = started.whenDone().whenComplete(this::runEnded);
        return first;
    }

    /** Empty if the rows so far are no longer at hand. */
    synchronized Optional<Scan> join(Explanation explanation) {
        return fill.rowsSoFar().map(rows -> {
            Reader reader = new Reader(rows, explanation);
            readers.add(reader);
            notifyAll();
            return reader;
        });
    }

    private void accept(Batch rows) {
        Batch wanted = wanted(rows);
        if (wanted.size() > 0) {
            deliver(conformer.conform(wanted));
        }
    }

    private synchronized Batch wanted(Batch rows) {
        return rows.slice(0, abandoned ? 0 : (int) Math.min(rowsLeft, rows.size()));
    }

    private synchronized void deliver(Batch rows) {
        fill.add(rows);
        readers.forEach(reader -> reader.add(rows));
        notifyAll();
        rowsLeft -= rows.size();
        if (rowsLeft == 0) {
            endRun();
            if (!writes) {
                end(null);
            }
        }
        try {
            while (!ended && !abandoned && rowsLeft > 0 && readers.stream().allMatch(Reader::isBehind)) {
                wait();
            }
        } catch (InterruptedException e) {
            throw new LadleException("The run was stopped.", e);
        }
    }

    private void endRun() {
        Run ending = run.join();
        ending.enough(service.step());
        if (!writes) {
            // A step that waits where it cannot be cancelled needs the interrupt that only a stop gives.
            CompletableFuture.delayedExecutor(SECONDS_TO_END, TimeUnit.SECONDS).execute(() -> {
                if (!ending.isDone()) {
                    ending.stop();
                }
            });
        }
    }

    private void runEnded(@Nullable RunResult result, @Nullable Throwable crash) {
        String name = "The data service '" + service.name() + "' ";
        if (result == null) {
            end(new LadleException(name + "failed: " + crash, crash));
        } else if (result.succeeded()) {
            end(null);
        } else {
            end(result.failure()
                    .map(failed -> new LadleException(name + "failed. " + failed.describe(), failed.cause()))
                    .orElseGet(() -> new LadleException(name + "was stopped before it had given all its rows.")));
        }
    }

    private synchronized void end(@Nullable LadleException cause) {
        if (!ended) {
            if (cause == null) {
                fill.complete();
            } else {
                fill.abandon();
            }
            failure = cause;
            ended = true;
            notifyAll();
        }
    }

    private final class Reader implements Scan {
        private final Explanation explanation;
        private final Deque<Batch> earlier;
        private final Memory memory = new Memory(budget);
        private final BatchQueue queue = new BatchQueue(memory);
        private int queued;
        private boolean left;

        /** Whether this was the last reader, and left before the end. */
        private boolean abandonedRun;

        Reader(List<Batch> earlier, Explanation explanation) {
            this.earlier = new ArrayDeque<>(earlier);
            this.explanation = explanation;
        }

        @Override
        public Operator operator() {
            return Operator.inOrder((_, out) -> read(out));
        }

        @Override
        public Optional<Run> run() {
            return Optional.of(run.join());
        }

        @Override
        public Explanation explanation() {
            return explanation;
        }

        @Override
        public void requireWritten() {
            synchronized (Feed.this) {
                if (writes && failure != null) {
                    throw new LadleException(LadleException.describe(failure), failure);
                }
            }
        }

        @Override
        public void close() {
            if (leave() && writes) {
                run.join().stop();
            }
        }

        void add(Batch rows) {
            queue.add(rows);
            queued++;
        }

        boolean isBehind() {
            return queued >= BATCHES_AHEAD;
        }

        private void read(Output out) throws InterruptedException {
            out.onStop(this::leave);
            try {
                for (Batch rows = next(); rows != null; rows = next()) {
                    out.emit(rows);
                }
            } finally {
                if (leave() && writes) {
                    awaitWriters();
                }
            }
        }

        private @Nullable Batch next() throws InterruptedException {
            synchronized (Feed.this) {
                while (!left && !ended && earlier.isEmpty() && queued == 0) {
                    Feed.this.wait();
                }
                if (left) {
                    throw new LadleException("The query of the data service '" + service.name() + "' was stopped.");
                }
                if (!earlier.isEmpty()) {
                    return earlier.remove();
                }
                if (queued > 0) {
                    queued--;
                    Feed.this.notifyAll();
                    return Objects.requireNonNull(queue.next());
                }
                if (failure != null) {
                    throw new LadleException(LadleException.describe(failure), failure);
                }
                return null;
            }
        }

        /** Returns whether the run is still ending because this reader left. */
        private boolean leave() {
            synchronized (Feed.this) {
                if (!left) {
                    left = true;
                    readers.remove(this);
                    earlier.clear();
                    memory.close();
                    abandonedRun = readers.isEmpty() && !ended;
                    if (abandonedRun) {
                        abandoned = true;
                        fill.abandon();
                        endRun();
                    }
                    Feed.this.notifyAll();
                }
                return abandonedRun && !ended;
            }
        }

        /** Only stopping the query interrupts this, and that stops the writers too. */
        private void awaitWriters() throws InterruptedException {
            try {
                synchronized (Feed.this) {
                    while (!ended) {
                        Feed.this.wait();
                    }
                }
            } finally {
                close();
            }
        }
    }
}
