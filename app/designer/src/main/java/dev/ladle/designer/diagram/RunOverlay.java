package dev.ladle.designer.diagram;

import dev.ladle.canvas.model.Node.Place;
import dev.ladle.canvas.model.Tone;
import dev.ladle.designer.run.EntryProgress;
import dev.ladle.designer.run.Progress;
import dev.ladle.picture.Figures;
import dev.ladle.picture.JobDiagram;
import dev.ladle.picture.Overlay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How a run stands, as marks on the canvas. */
public final class RunOverlay {
    private RunOverlay() {}

    public static Overlay of(Progress progress) {
        Overlay overlay = new Overlay();
        progress.failure().ifPresent(failure -> fail(overlay, failure.step(), failure.message()));
        progress.slowestStep().ifPresent(step -> overlay.state(step, Tone.WARNING, "slowest"));
        progress.hops()
                .forEach((hop, traffic) -> overlay.hopCaption(
                        hop.getFirst(),
                        hop.getLast(),
                        progress.result().isPresent() || traffic.rowsPerSecond() == 0
                                ? List.of(Figures.rows(traffic.rows()))
                                : List.of(
                                        Figures.rows(traffic.rows()), Figures.brief(traffic.rowsPerSecond()) + "/s")));
        Map<String, EntryProgress> latest = new HashMap<>();
        progress.entries().forEach(run -> latest.put(JobDiagram.idOf(run.entry()), run));
        latest.forEach((node, run) -> mark(overlay, node, run));
        return overlay;
    }

    private static void mark(Overlay overlay, String node, EntryProgress run) {
        switch (run.state()) {
            case RUNNING -> overlay.state(node, Tone.ACCENT, "running");
            case SUCCEEDED -> overlay.badge(node, Place.BOTTOM_RIGHT, Tone.SUCCESS, "✓");
            case FAILED -> overlay.badge(node, Place.BOTTOM_RIGHT, Tone.DANGER, "✗");
        }
        if (!run.error().isEmpty()) {
            fail(overlay, node, run.error());
        }
    }

    private static void fail(Overlay overlay, String node, String message) {
        overlay.state(node, Tone.DANGER, message).remark(node, message);
    }
}
