package dev.ladle.steps.joins;

import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.SpillFile;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows that are read many times: in memory while the budget allows, and on disk beyond it. */
public final class ReplayedRows implements AutoCloseable {
    private final Memory memory;
    private final int batchSize;
    private final List<Batch> held = new ArrayList<>();
    private long heldBytes;
    private @Nullable SpillFile rest;

    public ReplayedRows(Memory memory, int batchSize) {
        this.memory = memory;
        this.batchSize = batchSize;
    }

    public void add(Batch rows) {
        Batch compact = rows.compact();
        if (rest == null && memory.tryHold(compact.bytes())) {
            heldBytes += compact.bytes();
            // Each batch makes at least one of output for each row that it is joined with, so small ones are merged.
            boolean merges = held.size() == 1 && held.getFirst().size() + rows.size() <= batchSize;
            held.add(merges ? Batch.concat(List.of(held.removeLast(), compact)) : compact);
        } else {
            if (rest == null) {
                rest = memory.newSpillFile();
            }
            rest.write(compact);
        }
    }

    public Source<Batch> read() {
        Iterator<Batch> first = held.iterator();
        Source<Batch> then = rest == null ? () -> null : rest.read();
        return () -> first.hasNext() ? first.next() : then.next();
    }

    @Override
    public void close() {
        memory.release(heldBytes);
        if (rest != null) {
            rest.close();
        }
    }
}
