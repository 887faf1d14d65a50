package dev.ladle.engine.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.PluginNeeds;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.logtable.Ledger;
import dev.ladle.engine.logtable.TransformationLedger;
import dev.ladle.engine.run.RunResult.Status;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Takes a run from its plan to its result, on a thread of its own: it wires, opens and runs the steps, and tidies up. */
final class Supervisor {
    final CompletableFuture<Boolean> opened = new CompletableFuture<>();
    final CompletableFuture<RunResult> result = new CompletableFuture<>();

    private final Run run;
    private final RunControl control;
    private final RunOptions options;
    private final Log log;
    private final LogTail tail;
    private volatile Variables variables = Variables.NONE;
    private volatile @Nullable Ledger ledger;
    private @Nullable TransformationLedger logTables;
    private @Nullable Clustering clustering;
    private String stepBeingWired = "";

    Supervisor(Run run, LogTail tail) {
        this.run = run;
        this.control = run.control;
        this.options = run.options();
        this.log = run.log();
        this.tail = tail;
    }

    void supervise() {
        try {
            Status status = runSteps();
            Exception ending =
                    run.shared.end(status == Status.SUCCEEDED || (status == Status.STOPPED && run.steps.allFinished()));
            if (ending != null && control.noteFailure("", ending)) {
                status = Status.FAILED;
            }
            logFailure(status);
            status = endLogTables(status);
            Duration elapsed = run.elapsed();
            result.complete(new RunResult(
                    status,
                    control.failure(),
                    run.metrics(),
                    run.shared.resultFiles(),
                    run.shared.builtResultRows(),
                    elapsed));
        } catch (RuntimeException | Error e) {
            result.completeExceptionally(e);
        }
        opened.complete(false);
    }

    private Status runSteps() {
        List<StepCopy> inFlowOrder;
        try {
            variables = RunVariables.of(run.document(), options.variables(), options.parameters())
                    .withQueryValues(options.queryValues());
            Wiring wiring = new Wiring(run);
            if (refuseUnsupported(wiring.steps())) {
                return Status.UNSUPPORTED;
            }
            if (!beginLogTables() || !joinCluster()) {
                return notStarted();
            }
            inFlowOrder = wire(wiring);
        } catch (LadleException e) {
            control.noteFailure(stepBeingWired, e);
            return Status.NOT_STARTED;
        }
        log.basic("Dispatching started for transformation [" + log.subject() + "]");
        if (!open(inFlowOrder) || !awaitRelease()) {
            inFlowOrder.forEach(copy -> copy.end(false));
            return notStarted();
        }
        control.runLanes(Lane.of(inFlowOrder));
        return control.status();
    }

    private Status notStarted() {
        return control.failure().isPresent() ? Status.NOT_STARTED : Status.STOPPED;
    }

    /** Returns the copies in the order that rows flow. */
    private List<StepCopy> wire(Wiring wiring) {
        List<RunningStep> ordered = wiring.inFlowOrder();
        List<StepCopy> copies = new ArrayList<>();
        for (RunningStep step : ordered) {
            stepBeingWired = step.planned.name();
            step.createCopies(variables);
            copies.addAll(step.copies);
        }
        for (RunningStep step : ordered) {
            stepBeingWired = step.planned.name();
            wiring.connect(step);
        }
        for (StepCopy copy : copies) {
            List<String> hopOrder = copy.step.planned.sources();
            copy.incoming.sort(Comparator.comparingInt(channel -> hopOrder.indexOf(channel.producer.name())));
        }
        run.steps.set(wiring.steps());
        return copies;
    }

    private boolean beginLogTables() {
        Ledger own = new Ledger(Environment.of(run.document(), variables), tail, options.ancestry());
        ledger = own;
        if (options.preview()) {
            return true;
        }
        TransformationLedger tables = new TransformationLedger(own, run);
        return control.begins(() -> {
            tables.begin(log, control::failAll);
            logTables = tables;
        });
    }

    private boolean joinCluster() {
        return options.cluster()
                .map(master -> control.begins(() -> clustering = Clustering.connect(run, master, variables)))
                .orElse(true);
    }

    private Status endLogTables(Status status) {
        try {
            if (logTables != null) {
                logTables.end(status);
            }
        } catch (LadleException e) {
            log.error(LadleException.describe(e));
            control.noteFailure("", e);
        }
        return control.failure().isPresent() && (status == Status.SUCCEEDED || status == Status.STOPPED)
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
                && control.noteFailure(
                        "",
                        new LadleException("Ladle does not support " + String.join("; ", lacking)
                                + PluginNeeds.advice(run.document(), variables)));
    }

    private boolean open(List<StepCopy> copies) {
        for (StepCopy copy : copies) {
            Throwable thrown = copy.open();
            if (thrown != null && !copy.isStopped()) {
                control.fail(copy, thrown);
            }
            if (thrown != null || copy.isStopped()) {
                return false;
            }
        }
        return true;
    }

    private boolean awaitRelease() {
        opened.complete(true);
        return !options.isHeld() || control.awaitRelease();
    }

    private void logFailure(Status status) {
        if (options.excerpt() != null) {
            return;
        }
        StepCopy copy = control.atFault();
        control.failure().ifPresent(failed -> FailureLog.write(log, copy, failed, status));
        if (status == Status.FAILED || status == Status.STOPPED) {
            run.steps.copies().stream()
                    .filter(unfinished -> !unfinished.isFinished())
                    .forEach(StepCopy::logFinished);
        }
    }

    Optional<Operator> standInFor(StepCopy copy) {
        return clustering == null ? Optional.empty() : clustering.standInFor(copy);
    }

    Ledger ledger() {
        return Objects.requireNonNull(ledger);
    }

    Variables variables() {
        return variables;
    }
}
