package dev.ladle.engine.logtable;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.document.TransformationSettings;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.logtable.Ledger.Standing;
import dev.ladle.engine.logtable.Ledger.Status;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.settings.Binding;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** Turns the metrics of a running transformation into the rows of its log tables. */
public final class TransformationLedger {
    private final Ledger ledger;
    private final Run run;
    private List<StepMetrics> lastSample = List.of();
    private long samples;

    public TransformationLedger(Ledger ledger, Run run) {
        this.ledger = ledger;
        this.run = run;
    }

    public void begin(Log log, Consumer<RuntimeException> onFailure) {
        ledger.begin(log, () -> new Standing(run.isPaused() ? Status.PAUSED : Status.RUNNING, counts(0)), onFailure);
        if (samplesPerformance()) {

            ledger.every(Duration.ofMillis(monitoring().milliseconds()), this::sample, onFailure);
            ledger.table(LogTableKind.PERFORMANCE)
                    .ifPresent(table -> ledger.every(table.interval(), table::flush, onFailure));
        }
    }

    /** Kettle's status for a transformation that failed is "stop", too. */
    public void end(RunResult.Status status) {
        boolean sound = status == RunResult.Status.SUCCEEDED || status == RunResult.Status.STOPPED;
        Standing last =
                new Standing(status == RunResult.Status.SUCCEEDED ? Status.END : Status.STOP, counts(sound ? 0 : 1));
        try {
            if (ledger.listsChannels() || ledger.writes(LogTableKind.STEP) || ledger.writes(LogTableKind.METRICS)) {
                addSteps();
            }
            if (samplesPerformance()) {
                sample();
            }
        } finally {
            ledger.end(last);
        }
    }

    private void addSteps() {
        addSpan(
                "METRIC_TRANSFORMATION_EXECUTION",
                "Execute a transformation",
                ledger.channel(),
                ledger.started(),
                Instant.now());
        for (StepMetrics step : run.metrics()) {
            UUID channel = Ledger.newChannel();
            String subject = step.step() + "." + step.copy();
            ledger.addChannel("STEP", step.step(), step.copy(), channel);
            ledger.add(
                    LogTableKind.STEP,
                    stepRow(step, lines(step))
                            .with(LogField.CHANNEL_ID, channel.toString())
                            .with(
                                    LogField.LOG_FIELD,
                                    ledger.logText(
                                            LogTableKind.STEP,
                                            line -> line.message().subject().equals(subject))));
            StepMetrics.Times times = step.times();
            addSpan("METRIC_STEP_INIT", "Initialize a step", channel, at(times.opened()), at(times.started()));
            addSpan("METRIC_STEP_EXECUTION", "Execute a step", channel, at(times.started()), at(times.ended()));
        }
    }

    private Instant at(long nanoseconds) {
        return ledger.started().plusNanos(nanoseconds);
    }

    private void addSpan(String code, String description, UUID channel, Instant start, Instant stop) {
        for (String type : List.of("START", "STOP")) {
            ledger.add(
                    LogTableKind.METRICS,
                    new LogRow()
                            .with(LogField.CHANNEL_ID, channel.toString())
                            .with(LogField.METRICS_CODE, code)
                            .with(LogField.METRICS_DESCRIPTION, description)
                            .with(LogField.METRICS_TYPE, type)
                            .with(LogField.METRICS_DATE, type.equals("START") ? start : stop));
        }
    }

    private boolean samplesPerformance() {
        return ledger.writes(LogTableKind.PERFORMANCE) && monitoring().enabled();
    }

    private TransformationSettings.Monitoring monitoring() {
        return Binding.read(
                TransformationSettings.Monitoring.class, run.document().info());
    }

    /** Each row counts what has happened since the sample before. */
    private synchronized void sample() {
        List<StepMetrics> now = run.metrics();
        samples++;
        for (int index = 0; index < now.size(); index++) {
            StepMetrics step = now.get(index);
            Result.Lines before = lastSample.isEmpty() ? Result.Lines.NONE : lines(lastSample.get(index));
            Result.Lines added = new Result.Lines(
                    step.input() - before.input(),
                    step.output() - before.output(),
                    step.read() - before.read(),
                    step.written() - before.written(),
                    step.updated() - before.updated(),
                    step.rejected() - before.rejected(),
                    0);
            ledger.add(
                    LogTableKind.PERFORMANCE,
                    stepRow(step, added)
                            .with(LogField.SEQ_NR, samples)
                            .with(LogField.INPUT_BUFFER_ROWS, step.waitingIn())
                            .with(LogField.OUTPUT_BUFFER_ROWS, step.waitingOut()));
        }
        lastSample = now;
    }

    /** Each counter is that of the step that its column names, over all copies. */
    private LogRow counts(long errors) {
        LogRow counts = new LogRow().counting(Result.Lines.NONE, errors);
        Optional<LogStore> table = ledger.table(LogTableKind.TRANSFORMATION);
        if (table.isEmpty()) {
            return counts;
        }
        List<StepMetrics> metrics = run.metrics();
        for (LogTable.Column column : table.get().settings().written()) {
            if (column.field().countsLines()) {
                Result.Lines sum = metrics.stream()
                        .filter(step -> step.step().equalsIgnoreCase(column.step()))
                        .map(TransformationLedger::lines)
                        .reduce(Result.Lines.NONE, Result.Lines::plus);
                counts.with(
                        column.field(),
                        Objects.requireNonNull(new LogRow().counting(sum, 0).get(column.field())));
            }
        }
        return counts;
    }

    private static LogRow stepRow(StepMetrics step, Result.Lines lines) {
        return new LogRow()
                .counting(lines, step.errors())
                .with(LogField.STEPNAME, step.step())
                .with(LogField.STEP_COPY, (long) step.copy());
    }

    private static Result.Lines lines(StepMetrics step) {
        return new Result.Lines(
                step.input(), step.output(), step.read(), step.written(), step.updated(), step.rejected(), 0);
    }
}
