package dev.ladle.designer.run;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.memory.FirstBatches;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Preview;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One run or preview, with the taps that the designer watches it through. It lives off the UI thread. */
final class Execution implements Steered {

    static final int MOST_ROWS = 1000;
    private static final long MOST_BYTES_A_STEP = 4 << 20;

    /** Each report has the canvas and a table painted, on the cores that the run needs. */
    private static final long MILLISECONDS_BETWEEN_LATER_REPORTS = 1000;

    private final Supplier<List<LogTail.Line>> log;
    private final Map<String, FirstBatches> firstRows = new HashMap<>();

    private final Semaphore news = new Semaphore(0);
    private final Conversions conversions;
    private final Optional<String> previewedStep;
    private final Optional<Preview> preview;
    private final Optional<Breakpoint> breakpoint;
    private final Run run;

    /** Starts it. Only a preview is debugged, and it tells {@code onHold} when it waits for the user. */
    Execution(
            Transformation transformation,
            RunRequest request,
            Optional<String> previewedStep,
            Optional<Debugging> debugging,
            Runnable onHold) {
        this.previewedStep = previewedStep;
        LogTail tail = new LogTail();
        log = tail::lines;
        RunOptions options = tapped(transformation, request.options(tail));
        Functions functions = Functions.of(RunVariables.of(transformation, options.variables(), request.parameters()));
        conversions = functions.conversions();
        breakpoint = debugging.map(settings -> new Breakpoint(settings, functions, () -> {
            onHold.run();
            news.release();
        }));
        preview = previewedStep
                .filter(_ -> debugging.isEmpty())
                .map(step -> Preview.of(transformation, step, MOST_ROWS, options));
        RunOptions whole = previewedStep
                .flatMap(step -> breakpoint.map(tap -> options.previewOf(step).tapping(step, Port.OUTPUT, tap)))
                .orElse(options);
        run = preview.map(Preview::run).orElseGet(() -> Plan.of(transformation).start(whole));
    }

    /** Watches a run that a job has started. Its first rows have passed by then. */
    Execution(Run called) {
        run = called;
        log = called::logLines;
        conversions = Conversions.of(Variables.NONE);
        previewedStep = Optional.empty();
        preview = Optional.empty();
        breakpoint = Optional.empty();
    }

    @Override
    public void pause() {
        run.pause();
    }

    @Override
    public Runnable tap(String step, Port port, Consumer<Batch> listener) {
        return run.tap(step, port, listener);
    }

    @Override
    public Conversions conversions() {
        return conversions;
    }

    @Override
    public void resume() {
        run.resume();
        breakpoint.ifPresent(Breakpoint::release);
    }

    @Override
    public RunResult.Status await() {
        return run.await().status();
    }

    @Override
    public void stop() {
        run.stop();
        breakpoint.ifPresent(Breakpoint::remove);
    }

    @Override
    public Progress watch(Consumer<Progress> listener) throws InterruptedException {
        var _ = run.whenDone().whenComplete((_, _) -> news.release());
        Progress progress = Progress.NONE;
        while (true) {
            boolean isAwaited = progress.metrics().isEmpty() || previewedStep.isPresent();
            var _ = news.tryAcquire(
                    isAwaited ? MILLISECONDS_BETWEEN_REPORTS : MILLISECONDS_BETWEEN_LATER_REPORTS,
                    TimeUnit.MILLISECONDS);
            if (run.isDone()) {
                breakpoint.ifPresent(Breakpoint::remove);
                return following(progress, Optional.of(result()));
            }
            progress = following(progress, Optional.empty());
            listener.accept(progress);
        }
    }

    private RunOptions tapped(Transformation transformation, RunOptions untapped) {
        RunOptions options = untapped;
        for (StepNode step : transformation.steps()) {
            FirstBatches tap = new FirstBatches(MOST_ROWS, MOST_BYTES_A_STEP);
            if (transformation.runs(step) && firstRows.putIfAbsent(step.name(), tap) == null) {
                options = options.tapping(step.name(), Port.OUTPUT, tap);
            }
        }
        return options;
    }

    /** A preview that got its rows has succeeded, although its run was cut short. */
    private RunResult result() {
        RunResult whole = run.await();
        return preview.map(Preview::await)
                .map(seen -> new RunResult(
                        seen.status(), seen.failure(), whole.metrics(), whole.files(), whole.rows(), whole.elapsed()))
                .orElse(whole);
    }

    private Progress following(Progress before, Optional<RunResult> result) {
        Duration elapsed = result.map(RunResult::elapsed).orElseGet(run::elapsed);
        Map<String, Rows> rows = new HashMap<>();
        firstRows.forEach((step, tap) -> rows.put(step, Rows.of(tap, conversions)));
        breakpoint.ifPresent(tap -> rows.put(previewedStep.orElseThrow(), tap.rows()));
        return new Progress(
                elapsed, run.metrics(), before.trafficAt(elapsed, run.hopRows()), rows, List.of(), log.get(), result);
    }
}
