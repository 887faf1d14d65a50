package dev.ladle.designer.results;

import dev.ladle.canvas.model.Item;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.results.Tables.Cell;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.picture.Figures;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.TableView;

/** Kettle's counters, a row for each step copy. The items are indexes, so that the selection outlives each update. */
final class MetricsTab extends TableView<Integer> {
    private final ObservableList<StepMetrics> metrics = FXCollections.observableArrayList();

    MetricsTab(Editor editor) {
        Tables.prepare(this);
        setId("step-metrics");
        setPlaceholder(Parts.label("Press F9 to run the transformation.", "hint"));
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        column("Step", 200, false, step -> Cell.of(step.step()));
        counter("Copy", 54, StepMetrics::copy);
        counter("Read", 86, StepMetrics::read);
        counter("Written", 86, StepMetrics::written);
        counter("Input", 86, StepMetrics::input);
        counter("Output", 86, StepMetrics::output);
        counter("Updated", 76, StepMetrics::updated);
        counter("Rejected", 76, StepMetrics::rejected);
        counter("Errors", 62, StepMetrics::errors);
        column("Time", 70, true, step -> Cell.of(Figures.time(step.elapsed())));
        counter("Rows/s", 90, step -> Math.round(step.rowsPerSecond()));
        column("Status", 80, false, MetricsTab::status);
        editor.runner().progress().when(Tables.isInFront(this)).subscribe(progress -> show(progress.metrics()));
        getSelectionModel().selectedItemProperty().subscribe((_, row) -> {
            if (row != null && row < metrics.size() && isFocused()) {
                editor.board().focus(new Item.OfNode(metrics.get(row).step()));
            }
        });
    }

    private void show(List<StepMetrics> now) {
        int before = metrics.size();
        metrics.setAll(now);
        if (now.size() != before) {
            getItems().setAll(IntStream.range(0, now.size()).boxed().toList());
        }
    }

    private static Cell status(StepMetrics step) {
        String name = step.state().name();
        return new Cell(
                name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT),
                step.state() == StepMetrics.State.FINISHED,
                step.state() == StepMetrics.State.FAILED);
    }

    private void counter(String title, double width, ToLongFunction<StepMetrics> count) {
        column(title, width, true, step -> {
            long value = count.applyAsLong(step);
            return new Cell(Figures.exact(value), value == 0, false);
        });
    }

    private void column(String title, double width, boolean numeric, Function<StepMetrics, Cell> value) {
        getColumns()
                .add(Tables.column(
                        title,
                        width,
                        numeric,
                        row -> row < metrics.size() ? value.apply(metrics.get(row)) : Cell.of(""),
                        metrics));
    }
}
