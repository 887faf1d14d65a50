package dev.ladle.designer.run;

import dev.ladle.engine.Homes;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Preview;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** One run or preview, with the taps that the designer watches it through. It lives off the UI thread. */
final class Execution {
    private static final long MILLISECONDS_BETWEEN_REPORTS = 250;

    private final LogTail log = new LogTail();
    private final Map<String, FirstRows> firstRows = new HashMap<>();
    private final long startNanos = System.nanoTime();
    private final Conversions conversions;
    private final Optional<Preview> preview;
    private final Run run;

    /** Starts it. */
    Execution(Transformation transformation, RunRequest request, Optional<String> previewedStep) {
        Variables inherited = Homes.variables();
        conversions = Conversions.of(RunVariables.of(transformation, inherited, request.parameters()));
        RunOptions options = tapped(transformation)
                .variables(inherited)
                .parameters(request.parameters())
                .logging(request.logLevel(), log);
        preview = previewedStep.map(step -> Preview.of(transformation, step, FirstRows.MOST_ROWS, options));
        run = preview.map(Preview::run).orElseGet(() -> Plan.of(transformation).start(options));
    }

    Run run() {
        return run;
    }

    /** Reports a few times a second until the run ends, and returns how it stands then. */
    Progress watch(Consumer<Progress> listener) throws InterruptedException {
        CountDownLatch ended = new CountDownLatch(1);
        var _ = run.whenDone().whenComplete((_, _) -> ended.countDown());
        Progress progress = Progress.NONE;
        while (!ended.await(MILLISECONDS_BETWEEN_REPORTS, TimeUnit.MILLISECONDS)) {
            progress = following(progress, Optional.empty());
            listener.accept(progress);
        }
        return following(progress, Optional.of(result()));
    }

    private RunOptions tapped(Transformation transformation) {
        RunOptions options = RunOptions.defaults();
        for (StepNode step : transformation.steps()) {
            FirstRows tap = new FirstRows();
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
        Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
        Map<String, Rows> rows = new HashMap<>();
        firstRows.forEach((step, tap) -> rows.put(step, tap.rows(conversions)));
        return new Progress(
                elapsed, run.metrics(), before.trafficAt(elapsed, run.hopRows()), rows, log.lines(), result);
    }
}
