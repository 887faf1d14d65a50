package dev.ladle.designer.run;

import dev.ladle.engine.condition.Conditions;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.RowTest;
import dev.ladle.engine.function.Selection;
import dev.ladle.engine.memory.FirstBatches;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A tap that holds its step after a number of rows, or at a row that meets a condition, until it is released. */
final class Breakpoint implements Consumer<Batch> {
    private final Debugging settings;
    private final Functions functions;
    private final Runnable onHold;
    private final FirstBatches first = new FirstBatches(Long.MAX_VALUE, Long.MAX_VALUE);
    private final LatestRows recent;
    private volatile Rows atMatch;
    private volatile CountDownLatch gate = new CountDownLatch(0);
    private volatile boolean removed;
    private @Nullable RowTest test;
    private int sinceHold;

    Breakpoint(Debugging settings, Functions functions, Runnable onHold) {
        this.settings = settings;
        this.functions = functions;
        this.onHold = onHold;
        this.recent = new LatestRows(settings.rows());
        this.atMatch = new Rows(List.of(), functions.conversions());
    }

    @Override
    public void accept(Batch batch) {
        if (settings.pause() == Debugging.Pause.ON_CONDITION) {
            holdAtMatches(batch);
        } else {
            holdAtCounts(batch);
        }
    }

    Rows rows() {
        return settings.pause() == Debugging.Pause.ON_CONDITION ? atMatch : Rows.of(first, functions.conversions());
    }

    void release() {
        gate.countDown();
    }

    void remove() {
        removed = true;
        release();
    }

    private void holdAtCounts(Batch batch) {
        int from = 0;
        while (from < batch.size() && !removed) {
            int count = Math.min(batch.size() - from, settings.rows() - sinceHold);
            first.accept(batch.slice(from, from + count));
            from += count;
            sinceHold = (sinceHold + count) % settings.rows();
            if (sinceHold == 0) {
                hold();
            }
        }
    }

    private void holdAtMatches(Batch batch) {
        if (test == null) {
            test = Conditions.bind(settings.condition(), batch.schema(), functions);
        }
        RowErrors errors = new RowErrors();
        Selection matches = test.select(batch, errors);
        int sound = errors.isEmpty() ? batch.size() : errors.first().row();
        int from = 0;
        for (int match = 0; match < matches.count() && matches.rows()[match] < sound && !removed; match++) {
            int to = matches.rows()[match] + 1;
            recent.accept(batch.slice(from, to));
            from = to;
            atMatch = recent.rows(functions.conversions());
            hold();
        }
        if (!removed) {
            errors.throwFirst(batch);
            recent.accept(batch.slice(from, batch.size()));
        }
    }

    private void hold() {
        CountDownLatch closed = new CountDownLatch(1);
        gate = closed;
        if (removed) {
            return;
        }
        onHold.run();
        try {
            closed.await();
        } catch (InterruptedException _) {
            removed = true;
            Thread.currentThread().interrupt();
        }
    }
}
