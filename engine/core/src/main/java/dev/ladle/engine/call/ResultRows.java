package dev.ladle.engine.call;

import dev.ladle.engine.memory.Allowance;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.memory.SpillFile;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows that one run hands to the next. Immutable, and readable any number of times. Nobody owns them, so all that their
 * {@link Allowance} refuses lie in a spill file that goes when they are collected.
 */
public final class ResultRows implements Iterable<Batch> {
    public static final ResultRows NONE = new ResultRows(List.of(), null, 0);

    private static final long MOST_BYTES_HELD = 8 << 20;

    private final List<Batch> held;
    private final @Nullable Overflow overflow;
    private final long size;

    private static final class Overflow {
        private static final Cleaner CLEANER = Cleaner.create();

        final SpillFile file;

        Overflow() {
            Memory memory = new Memory(MemoryBudget.OF_THIS_JVM);
            file = memory.newSpillFile();
            CLEANER.register(this, memory::close);
        }
    }

    /** Safe to fill from several threads. */
    public static final class Builder {
        private final List<Batch> held = new ArrayList<>();
        private final Allowance allowance = new Allowance(MOST_BYTES_HELD);
        private @Nullable Overflow overflow;

        private long size;

        public synchronized Builder add(Batch rows) {
            if (rows.size() == 0) {
                return this;
            }
            Batch kept = rows.parsed().compact();
            size += kept.size();
            if (overflow == null && allowance.admits(kept)) {
                held.add(kept);
            } else {
                overflow = overflow == null ? new Overflow() : overflow;
                overflow.file.write(kept);
            }
            return this;
        }

        public Builder addAll(ResultRows rows) {
            rows.forEach(this::add);
            return this;
        }

        public synchronized ResultRows build() {
            return new ResultRows(List.copyOf(held), overflow, size);
        }
    }

    private ResultRows(List<Batch> held, @Nullable Overflow overflow, long size) {
        this.held = held;
        this.overflow = overflow;
        this.size = size;
    }

    public static ResultRows of(Batch rows) {
        return new Builder().add(rows).build();
    }

    public long size() {
        return size;
    }

    /** Batches that came from different runs may have different fields. */
    @Override
    public Iterator<Batch> iterator() {
        Iterator<Batch> first = held.iterator();
        if (overflow == null) {
            return first;
        }
        Source<Batch> rest = overflow.file.read();
        Source<Batch> all = () -> {
            try {
                return first.hasNext() ? first.next() : rest.next();
            } finally {
                Reference.reachabilityFence(overflow);
            }
        };
        return all.iterator();
    }
}
