package dev.ladle.designer.run;

import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.document.TransformationSettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.slave.RemoteRun;
import dev.ladle.jobs.run.JobRun;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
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
    private Optional<Watched> watched = Optional.empty();

    /** The tab whose job started the current or last run, if that was not started here. */
    private Optional<Runner> caller = Optional.empty();

    /** Tells a job without a file from all others, when it is resumed. */
    private final String identity = UUID.randomUUID().toString();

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

    /** They go on from one run or preview to the next, as long as their steps take part. */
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

    /** Whether something runs that would have to end with the tab. */
    public boolean hasOwnRun() {
        return !isIdle() && caller.isEmpty();
    }

    public void run(Document document, RunRequest chosen) {
        request.set(chosen);
        if (chosen.remote().isPresent()) {
            watch(
                    document,
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    () -> RemoteExecution.start(
                            document, chosen, chosen.remote().get()));
            return;
        }
        switch (document) {
            case Transformation transformation -> start(transformation, Optional.empty(), Optional.empty());
            case Job job -> start(job, false);
        }
    }

    /** Goes on from the entry at which the job last failed or was stopped. */
    public void resume(Job job) {
        start(job, true);
    }

    /** Shows a run that another tab's job has started, unless this tab is busy. */
    public void follow(Running child, Runner parent) {
        watch(child.document(), Optional.empty(), Optional.empty(), Optional.of(parent), () -> switch (child) {
            case JobRun job -> JobExecution.of(job);
            case RemoteRun remote -> new RemoteExecution(remote);
            default -> new Execution((Run) child);
        });
    }

    /** Stops the tab's own run. One that it only follows goes on. */
    public void close() {
        if (hasOwnRun()) {
            stop();
        } else if (state.get() == State.PAUSED) {
            pauseOrResume();
        }
    }

    /** With the parameters of the last run. */
    public void preview(Transformation transformation, String step) {
        start(transformation, Optional.of(step), Optional.empty());
    }

    public void debug(Transformation transformation, String step, Debugging settings) {
        lastDebugging.put(step, settings);
        start(transformation, Optional.of(step), Optional.of(settings));
    }

    /** One that is already at this port is put in its own place again, which tells a view to bring it forward. */
    public void sniff(String step, Port port) {
        for (int index = 0; index < sniffs.size(); index++) {
            Sniff old = sniffs.get(index);
            if (old.step().equals(step) && old.port() == port) {
                sniffs.set(index, old);
                return;
            }
        }
        Sniff sniff = new Sniff(step, port);
        execution().ifPresent(sniff::attach);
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
                execution().ifPresent(Steered::resume);
            }
            case IDLE, STOPPING -> {}
        }
    }

    /** A called run is stopped with its whole job, which would otherwise go on as if it had finished. */
    public void stop() {
        if (!isIdle()) {
            caller.ifPresent(Runner::stop);
            enter(State.STOPPING);
            // The application must not end before the steps have rolled back and cleaned up.
            watched.ifPresent(stopping -> background.write(stopping::await, _ -> {}, _ -> {}));
        }
    }

    private void start(Transformation transformation, Optional<String> step, Optional<Debugging> pausing) {
        RunRequest chosen = request.get();
        watch(
                transformation,
                step,
                pausing,
                Optional.empty(),
                () -> new Execution(transformation, chosen, step, pausing, () -> background.onUi(this::held)));
    }

    private void start(Job job, boolean resume) {
        RunRequest chosen = request.get();
        String place = job.file().map(file -> Location.of(file).url()).orElse(identity);
        watch(
                job,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                () -> JobExecution.start(job, place, chosen, resume));
    }

    private void watch(
            Document document,
            Optional<String> step,
            Optional<Debugging> pausing,
            Optional<Runner> parent,
            Supplier<Watched> starting) {
        if (!isIdle()) {
            return;
        }
        caller = parent;
        previewedStep = step;
        debugging = pausing;
        performance =
                Optional.of(new Performance(Binding.read(TransformationSettings.Monitoring.class, document.info())));
        sniffs.removeIf(sniff -> !(document instanceof Transformation flow
                && flow.step(sniff.step()).filter(flow::runs).isPresent()));
        sniffs.forEach(Sniff::startOver);
        background.call(
                () -> {
                    Watched started = starting.get();
                    background.onUi(() -> {
                        watched = Optional.of(started);
                        execution().ifPresent(steps -> sniffs.forEach(sniff -> sniff.attach(steps)));
                        enter(state.get());
                    });
                    return started.watch(now -> background.onUi(() -> report(now)));
                },
                this::end,
                failure -> end(Progress.failed(failure)));
        // Last, so that the run does not wait for the views that these bring up.
        progress.set(Progress.NONE);
        state.set(State.RUNNING);
    }

    /** Present while the run is that of a transformation, or a remote one. */
    private Optional<Steered> execution() {
        return watched.filter(Steered.class::isInstance).map(Steered.class::cast);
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
            case PAUSED -> execution().ifPresent(Steered::pause);
            case STOPPING -> watched.ifPresent(Watched::stop);
            case IDLE -> watched = Optional.empty();
        }
    }

    private void report(Progress now) {
        performance.ifPresent(samples -> samples.add(now));
        execution()
                .ifPresentOrElse(
                        running -> sniffs.forEach(sniff -> sniff.refresh(now, running.conversions())), sniffs::clear);
        progress.set(now);
    }

    private void end(Progress last) {
        report(last);
        if (previewedStep.isEmpty() && caller.isEmpty()) {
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
