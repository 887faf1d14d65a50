package dev.ladle.engine.run;

import dev.ladle.engine.cluster.ClusterRunner;
import dev.ladle.engine.cluster.Stage;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/**
 * A {@link Stage} in one run, as the driver has it. Each of its steps sends what reaches it from outside the stage, and
 * then waits while the last one has the cluster do the work of all.
 */
public final class StageRun {
    private final Stage stage;
    private final Map<String, StepCopy> copies = new HashMap<>();
    private final List<CompletableFuture<Boolean>> sent = new ArrayList<>();
    private final CompletableFuture<Boolean> done = new CompletableFuture<>();
    private final CompletableFuture<ClusterRunner.Work> work = new CompletableFuture<>();

    StageRun(Stage stage) {
        this.stage = stage;
    }

    public Stage stage() {
        return stage;
    }

    public StepContext context(String step) {
        return copy(step).context;
    }

    public StepSettings settings(String step) {
        return copy(step).step.planned.settings().orElseThrow();
    }

    /** The design-time fields of a hop that carried no rows. */
    public Schema estimate(String from, String to) {
        return copy(to).run.estimate(from, to);
    }

    /** Adds what a task did for a step. The last step's rows are counted as they are emitted. */
    public void count(String step, long input, long updated, long written, long busyNanos) {
        StepCopy copy = copy(step);
        copy.tally.counters.input().add(input);
        copy.tally.counters.updated().add(updated);
        copy.tally.addBusy(busyNanos);
        if (!step.equals(stage.step())) {
            Channel hop = copy.outgoing.getFirst();
            copy.tally.written.addAndGet(written);
            hop.countSent(written);
            Objects.requireNonNull(hop.consumer).tally.read.addAndGet(written);
        }
    }

    /** Fails the run in a step's name, and gives what to throw. */
    public Stopped fail(String step, Throwable failure) {
        copy(step).fail(failure);
        return new Stopped();
    }

    /** Steps open in the order that rows flow, so the last step is the last to ask. */
    Operator standIn(StepCopy copy, ClusterRunner.Cluster cluster) {
        copies.put(copy.name(), copy);
        boolean last = copy.name().equals(stage.step());
        if (last) {
            ClusterRunner.Work begun = copy.own(cluster.begin(this));
            copy.onStop(begun::cancel);
            work.complete(begun);
        }
        CompletableFuture<Boolean> own = new CompletableFuture<>();
        sent.add(own);
        return Operator.inOrder((in, out) -> {
            if (last) {
                lead(copy, own, in, out);
            } else {
                send(copy, own, in);
                await(copy, done);
            }
        });
    }

    private void lead(StepCopy copy, CompletableFuture<Boolean> own, Input in, Output out) {
        try {
            send(copy, own, in);
            sent.forEach(other -> await(copy, other));
            work.join().run(out);
            done.complete(true);
        } finally {
            done.complete(copy.hasHadEnough());
        }
    }

    private void send(StepCopy copy, CompletableFuture<Boolean> own, Input in) {
        try {
            for (Stage member : stage.members()) {
                for (Stage.Inlet inlet : member.inlets()) {
                    if (member.step().equals(copy.name()) && inlet.inner().isEmpty()) {
                        work.join().send(copy.name(), inlet, inlet.info() ? in.from(inlet.source()) : in);
                    }
                }
            }
            own.complete(true);
        } finally {
            own.complete(false);
        }
    }

    private static void await(StepCopy copy, CompletableFuture<Boolean> succeeded) {
        CompletableFuture<Boolean> orHalted = succeeded.copy();
        copy.onStop(() -> orHalted.complete(false));
        copy.tally.rest();
        if (!orHalted.join()) {
            throw new Stopped();
        }
    }

    private StepCopy copy(String step) {
        return Objects.requireNonNull(copies.get(step), step);
    }
}
