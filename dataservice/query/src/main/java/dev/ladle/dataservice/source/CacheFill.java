package dev.ladle.dataservice.source;

import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.value.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Collects a run's rows for the cache, and gives up when they outgrow it. Only its {@link Feed} calls it, locked. */
final class CacheFill {
    private final Memory memory;
    private final long mostBytes;
    private final Consumer<Rows> store;
    private final Runnable closed;
    private final List<Batch> batches = new ArrayList<>();
    private boolean open = true;

    /** All rows of a run, and the room that they hold in the memory budget. */
    record Rows(List<Batch> batches, Memory memory) {}

    /** @param closed runs when no more rows will be collected, after any {@code store} */
    CacheFill(Memory memory, long mostBytes, Consumer<Rows> store, Runnable closed) {
        this.memory = memory;
        this.mostBytes = mostBytes;
        this.store = store;
        this.closed = closed;
    }

    /** For a service with no cache. */
    static CacheFill none(Memory memory) {
        CacheFill fill = new CacheFill(memory, 0, _ -> {}, () -> {});
        fill.abandon();
        return fill;
    }

    Optional<List<Batch>> rowsSoFar() {
        return open ? Optional.of(List.copyOf(batches)) : Optional.empty();
    }

    void add(Batch rows) {
        if (open) {
            long bytes = rows.bytes();
            if (memory.held() + bytes <= mostBytes && memory.tryHold(bytes)) {
                batches.add(rows);
            } else {
                abandon();
            }
        }
    }

    void complete() {
        if (open) {
            store.accept(new Rows(List.copyOf(batches), memory));
            close();
        }
    }

    void abandon() {
        if (open) {
            memory.close();
            close();
        }
    }

    private void close() {
        open = false;
        batches.clear();
        closed.run();
    }
}
