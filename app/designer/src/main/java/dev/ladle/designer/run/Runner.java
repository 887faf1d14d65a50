package dev.ladle.designer.run;

import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Run;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The runs and previews of one tab, one at a time. */
public final class Runner {
    public enum State {
        IDLE,
        RUNNING,
        PAUSED,
        STOPPING
    }

    private final Background background;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.IDLE);
    private final ObjectProperty<Progress> progress = new SimpleObjectProperty<>(Progress.NONE);
    private RunRequest lastRequest = RunRequest.DEFAULT;
    private Optional<String> previewedStep = Optional.empty();
    private Optional<Run> run = Optional.empty();

    public Runner(Background background) {
        this.background = background;
    }

    public ObservableValue<State> state() {
        return state;
    }

    public ObservableValue<Progress> progress() {
        return progress;
    }

    public RunRequest lastRequest() {
        return lastRequest;
    }

    /** Present if the current or last run is a preview. */
    public Optional<String> previewedStep() {
        return previewedStep;
    }

    public boolean isIdle() {
        return state.get() == State.IDLE;
    }

    public void run(Transformation transformation, RunRequest request) {
        start(transformation, request, Optional.empty());
    }

    /** With the parameters of the last run. */
    public void preview(Transformation transformation, String step) {
        start(transformation, lastRequest, Optional.of(step));
    }

    public void pauseOrResume() {
        switch (state.get()) {
            case RUNNING -> enter(State.PAUSED);
            case PAUSED -> enter(State.RUNNING);
            case IDLE, STOPPING -> {}
        }
    }

    public void stop() {
        if (!isIdle()) {
            enter(State.STOPPING);
            // The application must not end before the steps have rolled back and cleaned up.
            run.ifPresent(stopping -> background.write(stopping::await, _ -> {}, _ -> {}));
        }
    }

    private void start(Transformation transformation, RunRequest request, Optional<String> step) {
        if (!isIdle()) {
            return;
        }
        lastRequest = request;
        previewedStep = step;
        progress.set(Progress.NONE);
        state.set(State.RUNNING);
        background.call(
                () -> {
                    Execution execution = new Execution(transformation, request, step);
                    background.onUi(() -> {
                        run = Optional.of(execution.run());
                        enter(state.get());
                    });
                    return execution.watch(now -> background.onUi(() -> progress.set(now)));
                },
                this::end,
                failure -> end(Progress.failed(failure)));
    }

    /** Pause and Stop may be pressed before there is a run to obey them, so its arrival enters the state again. */
    private void enter(State next) {
        state.set(next);
        switch (next) {
            case RUNNING -> run.ifPresent(Run::resume);
            case PAUSED -> run.ifPresent(Run::pause);
            case STOPPING -> run.ifPresent(Run::stop);
            case IDLE -> run = Optional.empty();
        }
    }

    private void end(Progress last) {
        progress.set(last);
        enter(State.IDLE);
    }
}
