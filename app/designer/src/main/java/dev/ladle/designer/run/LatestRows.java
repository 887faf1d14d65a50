package dev.ladle.designer.run;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A tap that keeps the last rows that it has seen. A full batch costs it no copying. */
final class LatestRows implements Consumer<Batch> {
    private final int most;
    private final Deque<Batch> newestFirst = new ArrayDeque<>();
    private int kept;
    private long seen;

    LatestRows(int most) {
        this.most = most;
    }

    @Override
    public synchronized void accept(Batch batch) {
        if (batch.size() == 0) {
            return;
        }
        // Many small batches must not each hold on to a large buffer.
        newestFirst.addFirst(batch.size() < most ? batch.compact() : batch);
        kept += batch.size();
        seen += batch.size();
        while (kept - newestFirst.getLast().size() >= most) {
            kept -= newestFirst.removeLast().size();
        }
    }

    synchronized long seen() {
        return seen;
    }

    /** The newest row is the first. */
    synchronized Rows rows(Conversions conversions) {
        List<Batch> reversed = new ArrayList<>();
        int missing = most;
        for (Batch batch : newestFirst) {
            int[] rows = IntStream.range(0, Math.min(missing, batch.size()))
                    .map(row -> batch.size() - 1 - row)
                    .toArray();
            reversed.add(batch.take(rows));
            missing -= rows.length;
        }
        return new Rows(reversed, seen > most, conversions);
    }
}
