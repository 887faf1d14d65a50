package dev.ladle.engine.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.run.RunResult.Failure;
import dev.ladle.engine.run.RunResult.Status;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Holds, pauses and stops a run's lanes, and keeps its earliest failure. Any thread may call it. */
final class RunControl {
    /** After a failure, later steps get this long to find an earlier error in the rows that they already have. */
    private static final Duration TIME_TO_DRAIN = Duration.ofSeconds(2);
    /** A stopped step that neither cancelling nor an interrupt wakes, such as one reading a silent pipe, is left behind. */
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(5);

    /** Wakes the work that comes before the steps open, such as connecting to a cluster. */
    private final Halt beginning = new Halt();

    private final Plan plan;
    private final WiredSteps steps;
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();
    private volatile boolean paused;
    private volatile @Nullable StepCopy atFault;
    private @Nullable Failure failure;
    private boolean stopRequested;
    private boolean givenUp;
    private int lanesRunning;

    RunControl(Plan plan, WiredSteps steps) {
        this.plan = plan;
        this.steps = steps;
    }

    /** Does work that a stop can cut short, and returns whether it was done. */
    boolean begins(Halt.Work work) {
        Throwable thrown = beginning.run(work);
        if (thrown != null && beginning.reason() == Halt.Reason.NONE) {
            noteFailure("", thrown);
        }
        return thrown == null;
    }

    void release() {
        released.complete(true);
    }

    /** Returns false if the run was stopped first. */
    boolean awaitRelease() {
        return released.join();
    }

    /** Returns when all have ended or been given up on. */
    synchronized void runLanes(List<Lane> lanes) {
        lanesRunning = lanes.size();
        for (Lane lane : lanes) {
            Threads.start(() -> {
                try {
                    lane.run();
                } catch (RuntimeException | Error e) {
                    failAll(e);
                } finally {
                    laneEnded();
                }
            });
        }
        while (lanesRunning > 0 && !givenUp) {
            Stopped.waitOn(this, 0);
        }
    }

    private synchronized void laneEnded() {
        lanesRunning--;
        notifyAll();
    }

    private synchronized void giveUp() {
        givenUp = true;
        notifyAll();
    }

    /** How the run stands once its lanes have ended. */
    synchronized Status status() {
        if (failure != null) {
            return Status.FAILED;
        }
        return stopRequested || !steps.allFinished() ? Status.STOPPED : Status.SUCCEEDED;
    }

    synchronized boolean gaveAllRows(String step) {
        List<StepCopy> own = steps.copies().stream()
                .filter(copy -> copy.name().equalsIgnoreCase(step))
                .toList();
        return !stopRequested && !own.isEmpty() && own.stream().allMatch(copy -> copy.isFinished() && !copy.isEnding());
    }

    void pause() {
        paused = true;
    }

    void resume() {
        paused = false;
        wake();
    }

    boolean isPaused() {
        return paused;
    }

    void awaitUnpaused(StepCopy copy) {
        if (paused) {
            synchronized (this) {
                while (paused && failure == null && !copy.isEnding()) {
                    Stopped.waitOn(this, 0);
                }
            }
        }
    }

    synchronized void wake() {
        notifyAll();
    }

    void stop() {
        synchronized (this) {
            stopRequested = true;
        }
        beginning.raise(Halt.Reason.STOPPED);
        stopAllBut(Set.of());
    }

    void stopInputs() {
        synchronized (this) {
            stopRequested = true;
        }
        steps.whenWired(() -> steps.copies().stream()
                .filter(copy -> copy.incoming.isEmpty())
                .forEach(copy -> copy.halt(Halt.Reason.ENOUGH)));
    }

    void stopFrom(StepCopy copy, boolean safely) {
        if (safely) {
            stopInputs();
        } else {
            synchronized (this) {
                stopRequested = true;
            }
            // The step's own rows are complete as far as they go, so the steps after it finish.
            Set<String> later = after(copy);
            steps.copies().stream()
                    .filter(other -> !later.contains(other.name()))
                    .sorted(Comparator.comparing(other -> other.step != copy.step))
                    .forEach(other -> other.halt(other.step == copy.step ? Halt.Reason.ENOUGH : Halt.Reason.STOPPED));
        }
    }

    private void stopAllBut(Set<String> spared) {
        released.complete(false);
        steps.whenWired(() -> {
            steps.copies().stream()
                    .filter(copy -> !spared.contains(copy.name()))
                    .forEach(copy -> copy.halt(Halt.Reason.STOPPED));
            if (spared.isEmpty()) {
                Threads.startAfter(TIME_TO_STOP, this::giveUp);
            } else {
                Threads.startAfter(TIME_TO_DRAIN, () -> stopAllBut(Set.of()));
            }
        });
    }

    private Set<String> after(StepCopy copy) {
        return plan.reach(copy.step.planned.targets(), PlannedStep::targets);
    }

    /** A step after the failed one has seen only rows from before that failure, so its own failure replaces it. */
    void fail(StepCopy copy, Throwable thrown) {
        synchronized (this) {
            StepCopy earlier = atFault;
            if (failure != null && (earlier == null || !after(earlier).contains(copy.name()))) {
                return;
            }
            failure = new Failure(copy.name(), LadleException.describe(thrown), thrown);
            atFault = copy;
        }
        stopAllBut(after(copy));
    }

    /** Ends the run with a failure that is no step's. */
    void failAll(Throwable thrown) {
        noteFailure("", thrown);
        stopAllBut(Set.of());
    }

    /** Returns whether it is the run's first failure. */
    synchronized boolean noteFailure(String step, Throwable thrown) {
        if (failure != null) {
            return false;
        }
        failure = new Failure(step, LadleException.describe(thrown), thrown);
        return true;
    }

    synchronized Optional<Failure> failure() {
        return Optional.ofNullable(failure);
    }

    @Nullable
    StepCopy atFault() {
        return atFault;
    }
}
