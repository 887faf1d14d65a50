package dev.ladle.designer.run;

import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.document.TransformationSettings;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.settings.Binding;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The runs and previews of one tab, one at a time. */
public final class Runner {
    private static final int MOST_PAST_RUNS = 100;

    public enum State {
        IDLE,
        RUNNING,
        PAUSED,
        STOPPING
    }

    /** A run that has ended, without its rows and its log. */
    public record PastRun(Instant started, Duration elapsed, RunResult.Status status, long rows, String failure) {}

    private final Background background;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.IDLE);
    private final ObjectProperty<Progress> progress = new SimpleObjectProperty<>(Progress.NONE);
    private final ObjectProperty<RunRequest> request = new SimpleObjectProperty<>(RunRequest.DEFAULT);
    private final ObservableList<Sniff> sniffs = FXCollections.observableArrayList();
    private final ObservableList<PastRun> history = FXCollections.observableArrayList();
    private final Map<String, Debugging> lastDebugging = new HashMap<>();
    private Optional<String> previewedStep = Optional.empty();
    private Optional<Debugging> debugging = Optional.empty();
    private Optional<Execution> execution = Optional.empty();
    private Optional<Performance> performance = Optional.empty();

    public Runner(Background background) {
        this.background = background;
    }

    public ObservableValue<State> state() {
        return state;
    }

    public ObservableValue<Progress> progress() {
        return progress;
    }

    /** What the next run or preview gets, unless the user is asked again. */
    public ObjectProperty<RunRequest> request() {
        return request;
    }

    public RunRequest lastRequest() {
        return request.get();
    }

    /** Present if the current or last run is a preview. */
    public Optional<String> previewedStep() {
        return previewedStep;
    }

    /** Present if the current or last run is a preview that pauses. */
    public Optional<Debugging> debugging() {
        return debugging;
    }

    public Debugging lastDebugging(String step) {
        return lastDebugging.getOrDefault(step, Debugging.DEFAULT);
    }

    public Optional<Performance> performance() {
        return performance;
    }

    /** Those of the current or last run. */
    public ObservableList<Sniff> sniffs() {
        return sniffs;
    }

    /** The newest first, without previews. */
    public ObservableList<PastRun> history() {
        return history;
    }

    public Background background() {
        return background;
    }

    public boolean isIdle() {
        return state.get() == State.IDLE;
    }

    public void run(Transformation transformation, RunRequest chosen) {
        request.set(chosen);
        start(transformation, Optional.empty(), Optional.empty());
    }

    /** With the parameters of the last run. */
    public void preview(Transformation transformation, String step) {
        start(transformation, Optional.of(step), Optional.empty());
    }

    public void debug(Transformation transformation, String step, Debugging settings) {
        lastDebugging.put(step, settings);
        start(transformation, Optional.of(step), Optional.of(settings));
    }

    /** Takes the place of an earlier one at the same port. */
    public void sniff(String step, Port port) {
        sniffs.stream()
                .filter(old -> old.step().equals(step) && old.port() == port)
                .toList()
                .forEach(this::endSniff);
        Sniff sniff = new Sniff(step, port);
        execution.map(Execution::run).ifPresent(sniff::attach);
        sniffs.add(sniff);
    }

    public void endSniff(Sniff sniff) {
        sniff.detach();
        sniffs.remove(sniff);
    }

    public void pauseOrResume() {
        switch (state.get()) {
            case RUNNING -> enter(State.PAUSED);
            case PAUSED -> {
                enter(State.RUNNING);
                execution.ifPresent(Execution::resume);
            }
            case IDLE, STOPPING -> {}
        }
    }

    public void stop() {
        if (!isIdle()) {
            enter(State.STOPPING);
            // The application must not end before the steps have rolled back and cleaned up.
            execution.ifPresent(stopping -> background.write(stopping.run()::await, _ -> {}, _ -> {}));
        }
    }

    private void start(Transformation transformation, Optional<String> step, Optional<Debugging> pausing) {
        if (!isIdle()) {
            return;
        }
        RunRequest chosen = request.get();
        previewedStep = step;
        debugging = pausing;
        performance = Optional.of(
                new Performance(Binding.read(TransformationSettings.Monitoring.class, transformation.info())));
        sniffs.clear();
        progress.set(Progress.NONE);
        state.set(State.RUNNING);
        background.call(
                () -> {
                    Execution started =
                            new Execution(transformation, chosen, step, pausing, () -> background.onUi(this::held));
                    background.onUi(() -> {
                        execution = Optional.of(started);
                        sniffs.forEach(sniff -> sniff.attach(started.run()));
                        enter(state.get());
                    });
                    return started.watch(now -> background.onUi(() -> report(now)));
                },
                this::end,
                failure -> end(Progress.failed(failure)));
    }

    private void held() {
        if (state.get() == State.RUNNING) {
            enter(State.PAUSED);
        }
    }

    /** Pause and Stop may be pressed before there is a run to obey them, so its arrival enters the state again. */
    private void enter(State next) {
        state.set(next);
        switch (next) {
            case RUNNING -> {}
            case PAUSED -> execution.map(Execution::run).ifPresent(Run::pause);
            case STOPPING -> execution.ifPresent(Execution::stop);
            case IDLE -> execution = Optional.empty();
        }
    }

    private void report(Progress now) {
        performance.ifPresent(samples -> samples.add(now));
        execution.ifPresent(running -> sniffs.forEach(sniff -> sniff.refresh(now, running.conversions())));
        progress.set(now);
    }

    private void end(Progress last) {
        report(last);
        if (previewedStep.isEmpty()) {
            remember(last);
        }
        enter(State.IDLE);
    }

    private void remember(Progress last) {
        history.addFirst(new PastRun(
                Instant.now().minus(last.elapsed()),
                last.elapsed(),
                last.result().orElseThrow().status(),
                last.metrics().stream().mapToLong(StepMetrics::processed).max().orElse(0),
                last.failure().map(RunResult.Failure::describe).orElse("")));
        history.remove(Math.min(history.size(), MOST_PAST_RUNS), history.size());
    }
}
