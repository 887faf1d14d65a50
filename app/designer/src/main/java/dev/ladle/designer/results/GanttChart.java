package dev.ladle.designer.results;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.run.StepMetrics;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** When each step copy of a run started and ended, in milliseconds. Ctrl and the wheel zoom; Shift and the wheel pan. */
public final class GanttChart extends BorderPane {
    private static final double ZOOM_STEP = 1.5;
    private static final double TICK_WIDTH = 100;

    private final ObjectProperty<TimeSpan> span = new SimpleObjectProperty<>(TimeSpan.whole(0));
    /** The items are indexes, so that the scroll position outlives each update. */
    private final ListView<Integer> rows = new ListView<>();

    private final Label placeholder = Parts.label("", "hint");
    private final Pane axis = Parts.styled(new Pane(), "axis");
    private final ScrollBar pan = new ScrollBar();
    private final Node footer = footer();
    private final ObjectProperty<List<StepMetrics>> steps = new SimpleObjectProperty<>(List.of());
    private Optional<StepMetrics> bottleneck = Optional.empty();

    public GanttChart(String whileEmpty) {
        getStyleClass().add("gantt");
        getStylesheets()
                .add(Objects.requireNonNull(GanttChart.class.getResource("gantt.css"))
                        .toExternalForm());
        rows.setAccessibleText("The times of the steps");
        rows.setFixedCellSize(GanttRow.HEIGHT);
        rows.setPlaceholder(placeholder);
        rows.setCellFactory(_ -> new StepCell());
        setCenter(rows);
        addEventFilter(ScrollEvent.SCROLL, this::scroll);
        pan.valueProperty().subscribe(this::panTo);
        span.subscribe(this::showSpan);
        widthProperty().subscribe(this::showSpan);
        showNothing(whileEmpty);
    }

    /** It may be called again and again while the run goes on. */
    public void show(List<StepMetrics> metrics) {
        bottleneck = metrics.size() < 2
                ? Optional.empty()
                : metrics.stream()
                        .max(Comparator.comparingLong(step -> step.times().busy()));
        span.set(span.get()
                .within(metrics.stream()
                        .mapToDouble(step -> (double) step.times().ended())
                        .max()
                        .orElse(0)));
        steps.set(metrics);
        if (rows.getItems().size() != metrics.size()) {
            rows.getItems().setAll(IntStream.range(0, metrics.size()).boxed().toList());
        }
        setTop(metrics.isEmpty() ? null : axis);
        setBottom(metrics.isEmpty() ? null : footer);
    }

    public void showNothing(String why) {
        placeholder.setText(why);
        show(List.of());
    }

    private Node footer() {
        ObservableValue<Boolean> zoomed = span.map(shown -> !shown.isWhole());
        pan.visibleProperty().bind(zoomed);
        HBox.setHgrow(pan, Priority.ALWAYS);
        return Parts.styled(
                new HBox(
                        legend("Starting", "starting"),
                        legend("Running", "running"),
                        legend("Share of own work", "busy"),
                        pan,
                        Controls.tool(Action.of("Zoom Out", () -> zoom(1 / ZOOM_STEP, 0.5))
                                .icon("zoom-out")
                                .when(zoomed)),
                        Controls.tool(
                                Action.of("Zoom In", () -> zoom(ZOOM_STEP, 0.5)).icon("zoom-in")),
                        Controls.tool(Action.of("Zoom to Fit", () -> zoom(0, 0))
                                .icon("zoom-fit")
                                .when(zoomed))),
                "footer");
    }

    private static Node legend(String text, String bar) {
        return Parts.styled(new Label(text, Parts.styled(new Region(), "bar", bar)), "legend");
    }

    private void zoom(double factor, double fraction) {
        span.set(span.get().zoomed(factor, fraction));
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown() && event.getDeltaY() != 0) {
            double fraction = Math.clamp((event.getX() - GanttRow.TRACK_LEFT) / trackWidth(), 0, 1);
            zoom(event.getDeltaY() > 0 ? ZOOM_STEP : 1 / ZOOM_STEP, fraction);
            event.consume();
        } else if (event.getDeltaX() != 0) {
            TimeSpan shown = span.get();
            span.set(shown.startingAt(shown.from() - event.getDeltaX() / trackWidth() * shown.length()));
        }
    }

    private void panTo() {
        TimeSpan shown = span.get();
        if (pan.getValue() != shown.from()) {
            span.set(shown.startingAt(pan.getValue()));
        }
    }

    private void showSpan() {
        TimeSpan shown = span.get();
        pan.setMax(shown.total() - shown.length());
        pan.setVisibleAmount(pan.getMax() * shown.length() / shown.total());
        pan.setUnitIncrement(shown.length() / 10);
        pan.setBlockIncrement(shown.length());
        pan.setValue(shown.from());
        axis.getChildren()
                .setAll(shown.ticks((int) (trackWidth() / TICK_WIDTH)).stream()
                        .map(this::tick)
                        .toList());
    }

    private Node tick(long nanos) {
        Label tick =
                Parts.label(BigDecimal.valueOf(nanos, 6).stripTrailingZeros().toPlainString() + " ms", "tick");
        tick.relocate(GanttRow.TRACK_LEFT + span.get().fraction((double) nanos) * trackWidth(), 7);
        return tick;
    }

    private double trackWidth() {
        return Math.max(1, getWidth() - GanttRow.TRACK_LEFT - GanttRow.TRACK_RIGHT);
    }

    private final class StepCell extends ListCell<Integer> {
        private final GanttRow row = new GanttRow();

        StepCell() {
            span.subscribe(this::draw);
            steps.subscribe(this::draw);
            GanttChart.this.widthProperty().subscribe(this::draw);
        }

        @Override
        protected void updateItem(Integer index, boolean empty) {
            super.updateItem(index, empty);
            draw();
        }

        private void draw() {
            boolean filled = !isEmpty() && getItem() < steps.get().size();
            setGraphic(filled ? row : null);
            if (filled) {
                StepMetrics step = steps.get().get(getItem());
                row.describe(step, bottleneck.equals(Optional.of(step)));
                row.place(step.times(), span.get(), trackWidth());
                setAccessibleText(row.description());
            }
        }
    }
}
