package dev.ladle.engine.run;

import dev.ladle.engine.call.Running;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;

/** One run of a {@link Plan}. Only {@link #await()} blocks, so the rest may be called from a UI thread. */
public final class Run implements Running {
    final RunScope shared = new RunScope();
    final WiredSteps steps = new WiredSteps();
    final RunControl control;
    final Supervisor supervisor;

    private final Plan plan;
    private final RunOptions options;
    private final Log log;
    private final LogTail tail;
    private final long startNanos = System.nanoTime();

    private Run(Plan plan, RunOptions options) {
        this.plan = plan;
        this.tail = new LogTail(options.variables());
        this.options = options.alsoLoggingTo(tail);
        this.log = new Log(plan.transformation().name(), options.logLevel(), this.options.logSink());
        this.control = new RunControl(plan, steps);
        this.supervisor = new Supervisor(this, tail);
    }

    static Run start(Plan plan, RunOptions options) {
        Run run = new Run(plan, options);
        Threads.start(run.supervisor::supervise);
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
        return supervisor.result.join();
    }

    public CompletionStage<RunResult> whenDone() {
        return supervisor.result.minimalCompletionStage();
    }

    /** The time since it began. */
    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - startNanos);
    }

    public boolean isDone() {
        return supervisor.result.isDone();
    }

    /** Ends every step. Files being written are not replaced, and an open transaction is rolled back. */
    @Override
    public void stop() {
        control.stop();
    }

    /** Ends the steps that read from no other, and lets the rest finish the rows that those gave. */
    public void stopInputs() {
        control.stopInputs();
    }

    /** Tells whether all steps have opened. If not, the run has ended. */
    public CompletionStage<Boolean> whenOpened() {
        return supervisor.opened.minimalCompletionStage();
    }

    /** Lets the rows of a run that is {@link RunOptions#held()} move. */
    public void release() {
        control.release();
    }

    public void pause() {
        control.pause();
    }

    public void resume() {
        control.resume();
    }

    public boolean isPaused() {
        return control.isPaused();
    }

    /** Says that a last step has given enough rows. It ends, with all that only feed it and write nothing. */
    public void enough(String step) {
        steps.with(step, running -> running.copies.forEach(StepCopy::endIfUnwanted));
    }

    /** Starts listening as {@link RunOptions#tapping} does, and returns the action that stops it. */
    public Runnable tap(String step, Port port, Consumer<Batch> listener) {
        return tap(step, OptionalInt.empty(), port, listener);
    }

    /** As above, to one copy if one is given. */
    public Runnable tap(String step, OptionalInt copy, Port port, Consumer<Batch> listener) {
        RunOptions.Tap tap = new RunOptions.Tap(step, copy, port, listener);
        steps.with(step, running -> running.taps.add(tap));
        return () -> steps.with(step, running -> running.taps.remove(tap));
    }

    /** Whether a step has ended because it had no more rows, and not because it was stopped or they were unwanted. */
    public boolean gaveAllRows(String step) {
        return control.gaveAllRows(step);
    }

    /** One for each step copy, in the order of the file. */
    public List<StepMetrics> metrics() {
        return steps.copies().stream().map(StepCopy::metrics).toList();
    }

    public List<HopRows> hopRows() {
        return steps.hopRows();
    }

    /** The design-time fields of a hop, for a step that gets no rows along it. */
    Schema estimate(String from, String to) {
        Excerpt excerpt = options.excerpt();
        Schema known = excerpt == null ? null : excerpt.fields().get(from);
        return known != null
                ? known
                : Fields.of(plan.transformation(), supervisor.variables()).rowsOnHop(from, to);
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
