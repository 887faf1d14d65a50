package dev.ladle.engine.run;

import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A step with a thread of its own, and the row-by-row steps fused behind it. Each piece of the head's output runs through
 * the whole chain on one core, several pieces at once; their effects are then replayed in the order they were emitted.
 */
final class Lane implements Output {
    /** Fewer rows than this are not worth handing to another core. */
    private static final int SMALL_BATCH = 256;

    private final List<StepCopy> steps;
    private final StepCopy head;
    private final int batchSize;
    private final Cores cores;
    private final Sequencer sequencer;
    private boolean first = true;
    private volatile boolean broken;

    private Lane(List<StepCopy> steps) {
        this.steps = steps;
        this.head = steps.getFirst();
        this.batchSize = head.context.batchSize();
        this.cores = head.context.workers();
        this.sequencer = new Sequencer(cores.window());
    }

    /** Splits opened copies, given in the order that rows flow, into lanes. */
    static List<Lane> of(List<StepCopy> copies) {
        List<Lane> lanes = new ArrayList<>();
        for (StepCopy copy : copies) {
            if (!isFused(copy)) {
                List<StepCopy> chain = new ArrayList<>();
                for (StepCopy step = copy; step != null; step = fusedAfter(step)) {
                    chain.add(step);
                }
                lanes.add(new Lane(chain));
            }
        }
        return lanes;
    }

    private static boolean isFused(StepCopy copy) {
        return copy.operator() instanceof Operator.RowByRow
                && copy.incoming.size() == 1
                && copy.incoming.getFirst().producer.outlet().router.onlyChannel() == copy.incoming.getFirst();
    }

    private static @Nullable StepCopy fusedAfter(StepCopy copy) {
        Channel only = copy.outlet().router.onlyChannel();
        return only != null && only.consumer != null && isFused(only.consumer) ? only.consumer : null;
    }

    /** Runs the lane to its end on the calling thread. */
    void run() {
        steps.forEach(StepCopy::begin);
        Throwable thrown = head.onThisThread(() -> {
            head.tally.work();
            if (head.operator() instanceof Operator.InOrder operator) {
                operator.run(head.mainInput(), this);
            } else {
                pump();
            }
            head.dropUnreadInput();
        });
        head.tally.rest();
        // Work that was emitted earlier may hold an earlier error.
        sequencer.awaitIdle();
        if (thrown != null && !broken && !(thrown instanceof Stopped) && !head.isEnding()) {
            head.fail(thrown);
        }
        boolean complete = !broken && (thrown == null || head.hasHadEnough());
        for (StepCopy step : steps) {
            complete = step.end(complete);
        }
    }

    private void pump() {
        for (Batch rows : head.mainInput()) {
            submit(
                    () -> new Recording(head)
                            .record(out -> head.kernel(rows.schema()).apply(rows, out)),
                    isSmall(rows));
        }
    }

    @Override
    public void emit(Batch rows) {
        emitInBatches(null, rows);
    }

    @Override
    public void emitTo(String target, Batch rows) {
        emitInBatches(target, rows);
    }

    private void emitInBatches(@Nullable String target, Batch rows) {
        int size = rows.size() > 4L * batchSize ? batchSize : rows.size();
        for (int from = 0; from < rows.size(); from += size) {
            Recording recording = new Recording(head);
            Batch part = rows.slice(from, Math.min(rows.size(), from + size));
            recording.add(target, part);
            submit(() -> recording, steps.size() == 1 || isSmall(part));
        }
    }

    private boolean isSmall(Batch rows) {
        return rows.size() < Math.min(SMALL_BATCH, batchSize);
    }

    @Override
    public void reject(Batch input, RowErrors errors) {
        if (!errors.isEmpty()) {
            Recording recording = new Recording(head);
            recording.reject(input, errors);
            submit(() -> recording, true);
        }
    }

    @Override
    public boolean hasErrorHop() {
        return head.hasErrorHop();
    }

    @Override
    public void emitLater(Consumer<Emitter> work) {
        submit(() -> new Recording(head).record(work), false);
    }

    @Override
    public void flush() {
        head.tally.rest();
        sequencer.awaitIdle();
        head.tally.work();
        checkpoint();
    }

    @Override
    public void onStop(Runnable cancel) {
        head.onStop(cancel);
    }

    private void submit(Supplier<Recording> piece, boolean cheap) {
        head.tally.rest();
        try {
            checkpoint();
            // A run of a few rows never needs a second thread.
            if ((cheap || first || cores.count() == 1) && sequencer.isIdle()) {
                first = false;
                replay(() -> throughChain(piece));
            } else {
                Supplier<List<Recording>> started = cores.start(() -> throughChain(piece));
                sequencer.add(() -> replay(started));
            }
            checkpoint();
        } finally {
            head.tally.work();
        }
    }

    private void checkpoint() {
        if (broken) {
            throw new Stopped();
        }
        head.checkpoint();
    }

    private List<Recording> throughChain(Supplier<Recording> piece) {
        List<Recording> recordings = new ArrayList<>(steps.size());
        for (StepCopy step : steps) {
            if (broken || (step == head ? step.isStopped() : step.isEnding())) {
                break;
            }
            recordings.add(step == head ? piece.get() : recordings.getLast().feed(step));
        }
        return recordings;
    }

    private void replay(Supplier<List<Recording>> piece) {
        StepCopy failed = head;
        Throwable failure = null;
        try {
            List<Recording> recordings = piece.get();
            for (int i = 0; i < recordings.size() && !broken && !head.isStopped(); i++) {
                Throwable thrown = recordings
                        .get(i)
                        .replay(i + 1 < steps.size() ? steps.get(i + 1).incoming.getFirst() : null);
                // A later step saw only rows from before the failure, so its own failure is the earlier one.
                if (thrown != null) {
                    failed = steps.get(i);
                    failure = thrown;
                }
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        }
        if (failure != null && !broken) {
            broken = true;
            if (!(failure instanceof Stopped) && !failed.isStopped()) {
                failed.fail(failure);
            }
        }
    }
}
