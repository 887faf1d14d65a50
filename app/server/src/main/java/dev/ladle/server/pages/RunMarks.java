package dev.ladle.server.pages;

import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Tone;
import dev.ladle.engine.remote.RunDetails;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.picture.Figures;
import dev.ladle.picture.JobDiagram;
import dev.ladle.picture.Overlay;
import dev.ladle.server.run.RunSummary;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** How a run stands, as marks on its graph. */
final class RunMarks {
    /** A step with several copies shows the first of these that any copy has. */
    private static final List<StepMetrics.State> MOST_TELLING_FIRST = List.of(
            StepMetrics.State.FAILED,
            StepMetrics.State.RUNNING,
            StepMetrics.State.PAUSED,
            StepMetrics.State.STARTING,
            StepMetrics.State.STOPPED,
            StepMetrics.State.FINISHED);

    private RunMarks() {}

    static Overlay of(RunSummary run, List<StepMetrics> steps, RunDetails details) {
        Overlay overlay = new Overlay();
        steps.stream()
                .collect(Collectors.groupingBy(StepMetrics::step))
                .forEach((step, copies) -> markStep(overlay, step, copies));
        details.hops().forEach(hop -> overlay.hopCaption(hop.from(), hop.to(), List.of(Figures.rows(hop.rows()))));
        Map<String, Optional<Boolean>> latest = new HashMap<>();
        details.entries().forEach(entry -> latest.put(JobDiagram.idOf(entry.entry()), entry.success()));
        latest.forEach((node, success) -> success.ifPresentOrElse(
                succeeded -> markEnd(overlay, node, succeeded),
                () -> overlay.state(node, Tone.ACCENT, run.state().code().toLowerCase(Locale.ROOT))));
        return overlay;
    }

    static Tone tone(StepMetrics.State state) {
        return switch (state) {
            case STARTING, PAUSED -> Tone.NEUTRAL;
            case RUNNING -> Tone.ACCENT;
            case FINISHED -> Tone.SUCCESS;
            case STOPPED -> Tone.WARNING;
            case FAILED -> Tone.DANGER;
        };
    }

    static String word(StepMetrics.State state) {
        return state.name().charAt(0) + state.name().substring(1).toLowerCase(Locale.ROOT);
    }

    private static void markStep(Overlay overlay, String step, List<StepMetrics> copies) {
        StepMetrics.State state = Collections.min(
                copies.stream().map(StepMetrics::state).toList(), Comparator.comparingInt(MOST_TELLING_FIRST::indexOf));
        long rate = Math.round(
                copies.stream().mapToDouble(StepMetrics::rowsPerSecond).sum());
        switch (state) {
            case FINISHED -> markEnd(overlay, step, true);
            case RUNNING -> overlay.state(step, tone(state), Figures.rows(rate) + "/s");
            default -> overlay.state(step, tone(state), state.name().toLowerCase(Locale.ROOT));
        }
    }

    private static void markEnd(Overlay overlay, String node, boolean succeeded) {
        overlay.badge(node, Node.Place.BOTTOM_RIGHT, succeeded ? Tone.SUCCESS : Tone.DANGER, succeeded ? "✓" : "✗");
    }
}
