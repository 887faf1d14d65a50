package dev.ladle.server.pages;

import dev.ladle.canvas.model.Tone;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.remote.RunState;
import dev.ladle.picture.Figures;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.run.RunSummary;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;

/** A run's state, duration and buttons, wherever it is shown. */
final class RunParts {
    private RunParts() {}

    /** In Carte's words, unless they would hide a failure. */
    static Html state(RunSummary run) {
        String words = run.state().code();
        return switch (run.outcome()) {
            case SUCCEEDED -> Parts.state(Tone.SUCCESS, words);
            case FAILED ->
                Parts.state(Tone.DANGER, run.state() == RunState.FINISHED ? words + " (result false)" : words);
            case STOPPED -> Parts.state(Tone.WARNING, words);
            case INTERRUPTED -> Parts.state(Tone.DANGER, "Interrupted");
            case NONE_YET -> Parts.state(run.state() == RunState.RUNNING ? Tone.ACCENT : Tone.NEUTRAL, words);
        };
    }

    static String started(RunSummary run) {
        return run.state() == RunState.WAITING ? "" : Parts.time(run.since());
    }

    static String duration(RunSummary run) {
        return run.state() == RunState.WAITING
                ? ""
                : Figures.time(Duration.between(run.since(), run.ended().orElseGet(Instant::now)));
    }

    /** Only a run that is still in memory can be started. */
    static Html buttons(Exchange exchange, RunSummary run, boolean inMemory, Optional<Link> afterRemoval) {
        RunState state = run.state();
        Function<String, Link> to =
                verb -> Link.to(exchange, run.kind().endpoint(verb)).with("id", run.id());
        boolean starts = inMemory && (!state.isGoing() || state == RunState.PREPARED);
        boolean pauses =
                run.kind() == FlowKind.TRANSFORMATION && (state == RunState.RUNNING || state == RunState.PAUSED);
        return Html.of(
                Html.when(starts, Parts.button(to.apply("start"), state.isFinal() ? "Run again" : "Start", run.name())),
                Html.when(
                        pauses,
                        Parts.button(to.apply("pause"), state == RunState.PAUSED ? "Resume" : "Pause", run.name())),
                Html.when(
                        state.isGoing() && state != RunState.HALTING,
                        Parts.button(to.apply("stop"), "Stop", run.name())),
                Html.when(
                        !state.isGoing(),
                        Parts.removal(to.apply("remove"), "this run of " + run.name(), afterRemoval)));
    }
}
