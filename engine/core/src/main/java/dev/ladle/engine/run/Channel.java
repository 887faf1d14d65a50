package dev.ladle.engine.run;

import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.value.Batch;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rows on their way from one step copy to another. A full channel makes its producer wait, unless that could
 * deadlock; then it grows under the memory budget and spills. All channels into a copy share its {@link Inbox} as lock.
 */
final class Channel {
    /** Rows in flight are outside the budget, so a small heap gets short hops. */
    private static final long MOST_BYTES = Math.min(16 << 20, MemoryBudget.OF_THIS_JVM.limit() / 64);

    enum State {
        OPEN,
        ENDED,
        /** The producer failed or was stopped: the rows are not complete. */
        BROKEN,
        /** Nobody reads it any more, or ever did. */
        ABANDONED
    }

    final StepCopy producer;
    /** Null for a hop to a step that is left out of this run. */
    final @Nullable StepCopy consumer;

    private final Inbox inbox;
    private final int capacity;
    private final Deque<Batch> queue = new ArrayDeque<>();
    private final Memory overflowMemory;
    private final BatchQueue overflow;
    private @Nullable Boolean onLoop;
    private long queuedBytes;
    private volatile long queuedRows;
    private volatile long sentRows;
    private volatile State state;

    Channel(StepCopy producer, @Nullable StepCopy consumer, int capacity, Memory overflowMemory) {
        this(producer, consumer, consumer == null ? null : consumer.inbox, capacity, overflowMemory);
    }

    Channel(
            StepCopy producer,
            @Nullable StepCopy consumer,
            @Nullable Inbox reader,
            int capacity,
            Memory overflowMemory) {
        this.producer = producer;
        this.consumer = consumer;
        this.capacity = capacity;
        this.overflowMemory = overflowMemory;
        this.overflow = new BatchQueue(overflowMemory);
        this.inbox = reader == null ? new Inbox() : reader;
        this.state = reader == null ? State.ABANDONED : State.OPEN;
    }

    State state() {
        return state;
    }

    long sentRows() {
        return sentRows;
    }

    long queuedRows() {
        return queuedRows;
    }

    void put(Batch rows) {
        synchronized (inbox) {
            while (state == State.OPEN && isFull() && !mayDeadlock()) {
                producer.throwIfStopped();
                Stopped.waitOn(inbox, 0);
            }
            if (state != State.OPEN) {
                return;
            }
            if (isFull()) {
                overflow.add(rows);
            } else {
                queue.add(rows);
                queuedBytes += rows.bytes();
            }
            queuedRows = queuedRows + rows.size();
            countSent(rows.size());
            inbox.notifyAll();
        }
    }

    /** Also for rows that went straight from one fused step to the next. Only one thread calls it. */
    @SuppressWarnings("NonAtomicVolatileUpdate")
    void countSent(long rows) {
        sentRows += rows;
    }

    @Nullable
    Batch poll() {
        synchronized (inbox) {
            Batch rows = queue.poll();
            if (rows == null) {
                rows = overflow.next();
            } else {
                queuedBytes -= rows.bytes();
            }
            if (rows != null) {
                queuedRows = queuedRows - rows.size();
                inbox.notifyAll();
            }
            return rows;
        }
    }

    boolean isFull() {
        synchronized (inbox) {
            return !overflow.isEmpty() || (queue.size() > 1 && (queuedRows >= capacity || queuedBytes >= MOST_BYTES));
        }
    }

    void close(boolean complete) {
        synchronized (inbox) {
            if (state == State.OPEN) {
                state = complete ? State.ENDED : State.BROKEN;
            }
            inbox.notifyAll();
        }
    }

    void abandon() {
        synchronized (inbox) {
            state = State.ABANDONED;
            queue.clear();
            queuedRows = 0;
            overflowMemory.close();
            inbox.notifyAll();
        }
    }

    void wake() {
        inbox.wake();
    }

    /**
     * Every deadlock of an acyclic graph has a producer waiting on a step that is itself waiting for another input, on
     * hops that form a loop when their direction is ignored.
     */
    private boolean mayDeadlock() {
        if (!inbox.isWaitingForOtherThan(this)) {
            return false;
        }
        if (onLoop == null) {
            onLoop = endsMeetWithoutIt();
        }
        return onLoop;
    }

    private boolean endsMeetWithoutIt() {
        Set<StepCopy> reached = new HashSet<>(Set.of(producer));
        Deque<StepCopy> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            StepCopy copy = open.poll();
            for (Channel channel : copy.channels()) {
                StepCopy other = channel.producer == copy ? channel.consumer : channel.producer;
                if (channel != this && other != null && reached.add(other)) {
                    open.add(other);
                }
            }
        }
        return reached.contains(consumer);
    }
}
