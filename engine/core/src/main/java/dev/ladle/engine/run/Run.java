package dev.ladle.engine.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.check.PluginNeeds;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.logtable.Ledger;
import dev.ladle.engine.logtable.TransformationLedger;
import dev.ladle.engine.run.RunResult.Failure;
import dev.ladle.engine.run.RunResult.Status;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a {@link Plan}. Only {@link #await()} blocks, so the rest may be called from a UI thread. */
public final class Run implements Running {
    /** After a failure, later steps get this long to find an earlier error in the rows that they already have. */
    private static final Duration TIME_TO_DRAIN = Duration.ofSeconds(2);
    /** A stopped step that neither cancelling nor an interrupt wakes, such as one reading a silent pipe, is left behind. */
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(5);

    final RunScope shared = new RunScope();

    private final Plan plan;
    private final RunOptions options;
    private final Log log;
    private final LogTail tail;
    private final Halt beginning = new Halt();
    private final long startNanos = System.nanoTime();
    private final CompletableFuture<RunResult> result = new CompletableFuture<>();
    private final CompletableFuture<List<RunningStep>> wired = new CompletableFuture<>();
    private final CompletableFuture<Boolean> opened = new CompletableFuture<>();
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();
    private volatile Variables variables = Variables.NONE;
    private volatile boolean paused;
    private volatile @Nullable Ledger ledger;
    private @Nullable TransformationLedger logTables;
    private @Nullable Clustering clustering;
    private volatile @Nullable StepCopy atFault;
    private @Nullable Failure failure;
    private boolean stopRequested;
    private boolean givenUp;
    private int lanesRunning;

    private Run(Plan plan, RunOptions options) {
        this.plan = plan;
        this.tail = new LogTail(options.variables());
        this.options = options.alsoLoggingTo(tail);
        this.log = new Log(plan.transformation().name(), options.logLevel(), this.options.logSink());
    }

    static Run start(Plan plan, RunOptions options) {
        Run run = new Run(plan, options);
        Threads.start(run::supervise);
        return run;
    }

    @Override
    public Transformation document() {
        return plan.transformation();
    }

    @Override
    public List<LogTail.Line> logLines() {
        return tail.lines();
    }

    public RunResult await() {
        return result.join();
    }

    public CompletionStage<RunResult> whenDone() {
        return result.minimalCompletionStage();
    }

    /** The time since it began. */
    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - startNanos);
    }

    public boolean isDone() {
        return result.isDone();
    }

    /** Ends every step. Files being written are not replaced, and an open transaction is rolled back. */
    @Override
    public void stop() {
        synchronized (this) {
            stopRequested = true;
        }
        beginning.raise(Halt.Reason.STOPPED);
        stopAllBut(Set.of());
    }

    /** Ends the steps that read from no other, and lets the rest finish the rows that those gave. */
    public void stopInputs() {
        synchronized (this) {
            stopRequested = true;
        }
        var _ = wired.thenRun(() -> copies().stream()
                .filter(copy -> copy.incoming.isEmpty())
                .forEach(copy -> copy.halt(Halt.Reason.ENOUGH)));
    }

    /** Tells whether all steps have opened. If not, the run has ended. */
    public CompletionStage<Boolean> whenOpened() {
        return opened.minimalCompletionStage();
    }

    /** Lets the rows of a run that is {@link RunOptions#held()} move. */
    public void release() {
        released.complete(true);
    }

    public void pause() {
        paused = true;
    }

    public void resume() {
        paused = false;
        wake();
    }

    public boolean isPaused() {
        return paused;
    }

    /** Says that a last step has given enough rows. It ends, with all that only feed it and write nothing. */
    public void enough(String step) {
        withStep(step, running -> running.copies.forEach(StepCopy::endIfUnwanted));
    }

    /** Starts listening as {@link RunOptions#tapping} does, and returns the action that stops it. */
    public Runnable tap(String step, Port port, Consumer<Batch> listener) {
        return tap(step, OptionalInt.empty(), port, listener);
    }

    /** As above, to one copy if one is given. */
    public Runnable tap(String step, OptionalInt copy, Port port, Consumer<Batch> listener) {
        RunOptions.Tap tap = new RunOptions.Tap(step, copy, port, listener);
        withStep(step, running -> running.taps.add(tap));
        return () -> withStep(step, running -> running.taps.remove(tap));
    }

    /** Whether a step has ended because it had no more rows, and not because it was stopped or they were unwanted. */
    public synchronized boolean gaveAllRows(String step) {
        List<StepCopy> own = copies().stream()
                .filter(copy -> copy.name().equalsIgnoreCase(step))
                .toList();
        return !stopRequested && !own.isEmpty() && own.stream().allMatch(copy -> copy.isFinished() && !copy.isEnding());
    }

    /** One for each step copy, in the order of the file. */
    public List<StepMetrics> metrics() {
        return copies().stream().map(StepCopy::metrics).toList();
    }

    public List<HopRows> hopRows() {
        Map<List<String>, HopRows> hops = new LinkedHashMap<>();
        for (StepCopy to : copies()) {
            for (Channel channel : to.incoming) {
                String from = channel.producer.name();
                hops.merge(
                        List.of(from, to.name()),
                        new HopRows(from, to.name(), channel.sentRows(), channel.queuedRows()),
                        (a, b) -> new HopRows(from, to.name(), a.rows() + b.rows(), a.waiting() + b.waiting()));
            }
        }
        return List.copyOf(hops.values());
    }

    private void supervise() {
        try {
            Status status = runSteps();
            Exception ending = shared.end(status == Status.SUCCEEDED || (status == Status.STOPPED && allFinished()));
            if (ending != null && noteFailure("", ending)) {
                status = Status.FAILED;
            }
            logFailure(status);
            status = endLogTables(status);
            Duration elapsed = elapsed();
            result.complete(new RunResult(
                    status, failure(), metrics(), shared.resultFiles(), shared.builtResultRows(), elapsed));
        } catch (RuntimeException | Error e) {
            result.completeExceptionally(e);
        }
        opened.complete(false);
    }

    private Status runSteps() {
        List<StepCopy> inFlowOrder = new ArrayList<>();
        String at = "";
        try {
            variables = RunVariables.of(plan.transformation(), options.variables(), options.parameters())
                    .withQueryValues(options.queryValues());
            Wiring wiring = new Wiring(this);
            if (refuseUnsupported(wiring.steps())) {
                return Status.UNSUPPORTED;
            }
            if (!beginLogTables() || !joinCluster()) {
                return failure().isPresent() ? Status.NOT_STARTED : Status.STOPPED;
            }
            List<RunningStep> ordered = wiring.inFlowOrder();
            for (RunningStep step : ordered) {
                at = step.planned.name();
                step.createCopies(variables);
                inFlowOrder.addAll(step.copies);
            }
            for (RunningStep step : ordered) {
                at = step.planned.name();
                wiring.connect(step);
            }
            for (StepCopy copy : inFlowOrder) {
                List<String> hopOrder = copy.step.planned.sources();
                copy.incoming.sort(Comparator.comparingInt(channel -> hopOrder.indexOf(channel.producer.name())));
            }
            wired.complete(wiring.steps());
        } catch (LadleException e) {
            noteFailure(at, e);
            return Status.NOT_STARTED;
        }
        log.basic("Dispatching started for transformation [" + log.subject() + "]");
        if (!open(inFlowOrder) || !awaitRelease()) {
            inFlowOrder.forEach(copy -> copy.end(false));
            return failure().isPresent() ? Status.NOT_STARTED : Status.STOPPED;
        }
        runLanes(Lane.of(inFlowOrder));
        synchronized (this) {
            return failure != null
                    ? Status.FAILED
                    : stopRequested || !allFinished() ? Status.STOPPED : Status.SUCCEEDED;
        }
    }

    private boolean beginLogTables() {
        Ledger own = new Ledger(Environment.of(document(), variables), tail, options.ancestry());
        ledger = own;
        if (options.preview()) {
            return true;
        }
        TransformationLedger tables = new TransformationLedger(own, this);
        return begins(() -> {
            tables.begin(log, failed -> {
                noteFailure("", failed);
                stopAllBut(Set.of());
            });
            logTables = tables;
        });
    }

    private boolean joinCluster() {
        return options.cluster()
                .map(master -> begins(() -> clustering = Clustering.connect(this, master, variables)))
                .orElse(true);
    }

    private boolean begins(Halt.Work work) {
        Throwable thrown = beginning.run(work);
        if (thrown != null && beginning.reason() == Halt.Reason.NONE) {
            noteFailure("", thrown);
        }
        return thrown == null;
    }

    private Status endLogTables(Status status) {
        try {
            if (logTables != null) {
                logTables.end(status);
            }
        } catch (LadleException e) {
            log.error(LadleException.describe(e));
            noteFailure("", e);
        }
        return failure().isPresent() && (status == Status.SUCCEEDED || status == Status.STOPPED)
                ? Status.FAILED
                : status;
    }

    private boolean refuseUnsupported(List<RunningStep> steps) {
        List<String> lacking = new ArrayList<>();
        for (RunningStep step : steps) {
            if (!step.isReplaced()) {
                step.planned.unsupported().forEach(what -> lacking.add(what + " (step '" + step.planned.name() + "')"));
            }
        }
        return !lacking.isEmpty()
                && noteFailure(
                        "",
                        new LadleException("Ladle does not support " + String.join("; ", lacking)
                                + PluginNeeds.advice(document(), variables)));
    }

    private boolean open(List<StepCopy> copies) {
        for (StepCopy copy : copies) {
            Throwable thrown = copy.open();
            if (thrown != null && !copy.isStopped()) {
                fail(copy, thrown);
            }
            if (thrown != null || copy.isStopped()) {
                return false;
            }
        }
        return true;
    }

    private boolean awaitRelease() {
        opened.complete(true);
        return !options.isHeld() || released.join();
    }

    private synchronized void runLanes(List<Lane> lanes) {
        lanesRunning = lanes.size();
        for (Lane lane : lanes) {
            Threads.start(() -> {
                try {
                    lane.run();
                } catch (RuntimeException | Error e) {
                    noteFailure("", e);
                    stopAllBut(Set.of());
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

    void stopFrom(StepCopy copy, boolean safely) {
        if (safely) {
            stopInputs();
        } else {
            synchronized (this) {
                stopRequested = true;
            }
            // The step's own rows are complete as far as they go, so the steps after it finish.
            Set<String> later = after(copy);
            copies().stream()
                    .filter(other -> !later.contains(other.name()))
                    .sorted(Comparator.comparing(other -> other.step != copy.step))
                    .forEach(other -> other.halt(other.step == copy.step ? Halt.Reason.ENOUGH : Halt.Reason.STOPPED));
        }
    }

    private void stopAllBut(Set<String> spared) {
        released.complete(false);
        var _ = wired.thenRun(() -> {
            copies().stream()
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

    /** Returns whether it is the run's first failure. */
    private synchronized boolean noteFailure(String step, Throwable thrown) {
        if (failure != null) {
            return false;
        }
        failure = new Failure(step, LadleException.describe(thrown), thrown);
        return true;
    }

    private synchronized Optional<Failure> failure() {
        return Optional.ofNullable(failure);
    }

    private void logFailure(Status status) {
        if (options.excerpt() != null) {
            return;
        }
        StepCopy copy = atFault;
        failure().ifPresent(failed -> FailureLog.write(log, copy, failed, status));
        if (status == Status.FAILED || status == Status.STOPPED) {
            copies().stream().filter(unfinished -> !unfinished.isFinished()).forEach(StepCopy::logFinished);
        }
    }

    boolean hasFinished(String step, int copy) {
        List<StepCopy> named = copies().stream()
                .filter(other -> other.name().equalsIgnoreCase(step))
                .toList();
        if (!named.isEmpty() && (copy < 0 || copy >= named.size())) {
            throw new LadleException("The step '" + step + "' has no copy " + copy + "; they count from 0.");
        }
        return named.isEmpty() || named.get(copy).isFinished();
    }

    private boolean allFinished() {
        return copies().stream().allMatch(StepCopy::isFinished);
    }

    private List<StepCopy> copies() {
        return wired.getNow(List.of()).stream()
                .flatMap(step -> step.copies.stream())
                .toList();
    }

    private void withStep(String name, Consumer<RunningStep> action) {
        var _ = wired.thenAccept(steps -> steps.stream()
                .filter(step -> step.planned.name().equalsIgnoreCase(name))
                .forEach(action));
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

    /** The design-time fields of a hop, for a step that gets no rows along it. */
    Schema estimate(String from, String to) {
        Excerpt excerpt = options.excerpt();
        Schema known = excerpt == null ? null : excerpt.fields().get(from);
        return known != null
                ? known
                : Fields.of(plan.transformation(), variables).rowsOnHop(from, to);
    }

    Optional<Operator> standInFor(StepCopy copy) {
        return clustering == null ? Optional.empty() : clustering.standInFor(copy);
    }

    boolean isAtFault(StepCopy copy) {
        return atFault == copy;
    }

    Ledger ledger() {
        return Objects.requireNonNull(ledger);
    }

    Plan plan() {
        return plan;
    }

    RunOptions options() {
        return options;
    }

    Log log() {
        return log;
    }

    long startNanos() {
        return startNanos;
    }
}
