package dev.ladle.designer.results;

import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.picture.Figures;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** One step copy in a {@link GanttChart}: its name, its bars and its time. */
final class GanttRow extends Pane {
    static final double HEIGHT = 26;
    static final double TRACK_LEFT = 220;
    static final double TRACK_RIGHT = 190;
    private static final double BAR_HEIGHT = 14;
    private static final double NARROWEST_BAR = 2;
    private static final PseudoClass BOTTLENECK = PseudoClass.getPseudoClass("bottleneck");

    private final Label name = Parts.label("", "name");
    private final Label time = Parts.label("", "time");
    private final Label mark = Parts.label("bottleneck", "bottleneck");
    private final Region starting = bar("starting");
    private final Region running = bar("running");
    private final Region busy = bar("busy");
    private final Tooltip tip = new Tooltip();

    GanttRow() {
        getStyleClass().add("gantt-row");
        name.setPrefSize(TRACK_LEFT, HEIGHT);
        time.setPrefSize(90, HEIGHT);
        getChildren().addAll(name, starting, running, busy, time, mark);
        Tooltip.install(this, tip);
    }

    String description() {
        return tip.getText();
    }

    void describe(StepMetrics step, boolean isBottleneck) {
        StepMetrics.Times times = step.times();
        name.setText(step.copy() == 0 ? step.step() : step.step() + "." + step.copy());
        time.setText(milliseconds(step.elapsed().toNanos()));
        mark.setVisible(isBottleneck);
        pseudoClassStateChanged(BOTTLENECK, isBottleneck);
        pseudoClassStateChanged(States.DANGER, step.errors() > 0);
        tip.setText(String.join(
                "\n",
                name.getText() + (step.errors() > 0 ? " failed" : isBottleneck ? " is the bottleneck" : ""),
                "Starting: " + milliseconds(times.started() - times.opened()),
                "Running: from " + milliseconds(times.started()) + " to " + milliseconds(times.ended()),
                "Own work, on all cores: " + milliseconds(times.busy()),
                "Rows: " + Figures.exact(step.processed())));
    }

    void place(StepMetrics.Times times, TimeSpan span, double width) {
        place(starting, times.opened(), times.started(), span, width);
        place(running, times.started(), times.ended(), span, width);
        place(busy, times.started(), Math.min(times.ended(), times.started() + times.busy()), span, width);
        time.relocate(TRACK_LEFT + width, 0);
        mark.relocate(TRACK_LEFT + width + time.getPrefWidth(), 4);
    }

    private static void place(Region bar, long from, long to, TimeSpan span, double width) {
        double left = span.fraction((double) from) * width;
        double right = span.fraction((double) to) * width;
        bar.setVisible(to >= span.from() && from <= span.from() + span.length());
        bar.resizeRelocate(
                TRACK_LEFT + left, (HEIGHT - BAR_HEIGHT) / 2, Math.max(NARROWEST_BAR, right - left), BAR_HEIGHT);
    }

    private static Region bar(String style) {
        Region bar = Parts.styled(new Region(), "bar", style);
        bar.setManaged(false);
        return bar;
    }

    private static String milliseconds(long nanos) {
        return String.format(Locale.US, "%,.1f ms", nanos / 1e6);
    }
}
