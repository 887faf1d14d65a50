package dev.ladle.dataservice.step;

import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import java.util.ArrayList;
import java.util.List;

/** As many of a stream's next rows as the memory budget allows. */
final class HeldRows implements AutoCloseable {
    /** A key, a hash and two links. */
    private static final int INDEX_BYTES_PER_ROW = 64;
    /** The rows are joined into one batch, whose arrays have a limit. */
    private static final long MOST_BYTES = 1L << 30;

    private final List<Batch> batches = new ArrayList<>();
    private final Source<Batch> rest;
    private final Memory memory;
    private long bytes;
    private boolean complete = true;

    HeldRows(Source<Batch> stream, Memory memory) {
        this.rest = stream;
        this.memory = memory;
        for (Batch next : stream) {
            Batch rows = next.parsed().compact();
            long cost = 2 * rows.bytes() + (long) INDEX_BYTES_PER_ROW * rows.size();
            batches.add(rows);
            bytes += cost;
            if (bytes > MOST_BYTES || !memory.tryHold(cost)) {
                memory.hold(cost);
                complete = false;
                break;
            }
        }
    }

    List<Batch> batches() {
        return batches;
    }

    /** Whether the stream has ended. */
    boolean isComplete() {
        return complete;
    }

    Source<Batch> rest() {
        return rest;
    }

    @Override
    public void close() {
        batches.clear();
        memory.release(bytes);
        bytes = 0;
    }
}
