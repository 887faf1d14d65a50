package dev.ladle.engine.memory;

import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Batches first in, first out: in memory while the budget allows, and on disk beyond it. Not thread-safe. */
public final class BatchQueue implements Source<Batch> {
    private final Memory memory;
    private final Deque<Held> held = new ArrayDeque<>();
    private @Nullable Spill spill;

    private record Held(Batch batch, long bytes) {}

    private static final class Spill {
        final SpillFile file;
        final Source<Batch> reader;
        int unread;

        Spill(SpillFile file) {
            this.file = file;
            this.reader = file.read();
        }
    }

    public BatchQueue(Memory memory) {
        this.memory = memory;
    }

    public void add(Batch batch) {
        if (spill == null) {
            Batch compact = batch.compact();
            long bytes = compact.bytes();
            if (memory.tryHold(bytes)) {
                held.add(new Held(compact, bytes));
                return;
            }
            spill = new Spill(memory.newSpillFile());
        }
        spill.file.write(batch);
        spill.unread++;
    }

    public boolean isEmpty() {
        return held.isEmpty() && spill == null;
    }

    /** Removes the oldest batch; null if there is none now. */
    @Override
    public @Nullable Batch next() {
        Held oldest = held.poll();
        if (oldest != null) {
            memory.release(oldest.bytes());
            return oldest.batch();
        }
        if (spill == null) {
            return null;
        }
        Batch batch = spill.reader.next();
        if (--spill.unread == 0) {
            spill.file.close();
            spill = null;
        }
        return batch;
    }
}
