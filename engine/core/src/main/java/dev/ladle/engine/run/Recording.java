package dev.ladle.engine.run;

import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.RowFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one step did with one piece of work on some core, kept until it is that piece's turn to take effect. */
final class Recording implements Emitter {
    private final StepCopy step;
    private final List<Batch> inputs = new ArrayList<>(1);
    private final List<Event> events = new ArrayList<>(2);
    private @Nullable Throwable failure;

    private sealed interface Event {}

    private record Rows(@Nullable String target, Batch rows) implements Event {}

    private record Rejects(Batch input, RowErrors errors) implements Event {}

    Recording(StepCopy step) {
        this.step = step;
    }

    Recording record(Consumer<Emitter> work) {
        return step.tally.timed(() -> {
            try {
                work.accept(this);
            } catch (RuntimeException | Error e) {
                failure = e;
            }
            return this;
        });
    }

    /** Runs a fused step on what this one emitted. Its rows count from 0 until {@link #replay} knows better. */
    Recording feed(StepCopy next) {
        Recording fed = new Recording(next);
        long position = 0;
        for (Event event : events) {
            if (event instanceof Rows(var target, var rows)
                    && step.outlet().router.carries(target)
                    && fed.failure == null) {
                Batch input = rows.at(position);
                position += rows.size();
                fed.inputs.add(input);
                fed.record(out -> next.kernel(input.schema()).apply(input, out));
            }
        }
        return fed;
    }

    /**
     * Counts, taps and sends what was recorded, and returns the step's failure if it had one.
     *
     * @param fused the channel whose rows {@link #feed} has already taken, if any
     */
    @Nullable
    Throwable replay(@Nullable Channel fused) {
        long rowsBefore = inputs.isEmpty() ? 0 : step.tally.read.get();
        try {
            inputs.forEach(step::received);
            for (Event event : events) {
                if (event instanceof Rows(var target, var rows)) {
                    step.outlet().send(target, rows, fused);
                } else if (event instanceof Rejects(var input, var errors)) {
                    step.outlet().reject(input, errors, rowsBefore + input.position());
                }
            }
        } catch (RuntimeException e) {
            return e;
        }
        return failure instanceof RowFailure row ? row.after(rowsBefore) : failure;
    }

    @Override
    public void emit(Batch rows) {
        add(null, rows);
    }

    @Override
    public void emitTo(String target, Batch rows) {
        add(target, rows);
    }

    void add(@Nullable String target, Batch rows) {
        if (rows.size() > 0) {
            events.add(new Rows(target, rows));
        }
    }

    @Override
    public void reject(Batch input, RowErrors errors) {
        if (!hasErrorHop()) {
            errors.throwFirst(input);
        } else if (!errors.isEmpty()) {
            events.add(new Rejects(input, errors));
        }
    }

    @Override
    public boolean hasErrorHop() {
        return step.hasErrorHop();
    }
}
