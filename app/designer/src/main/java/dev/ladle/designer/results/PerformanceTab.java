package dev.ladle.designer.results;

import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.run.Performance;
import dev.ladle.designer.run.Performance.Measure;
import dev.ladle.engine.run.StepMetrics;
import java.util.Comparator;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.geometry.Side;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.BorderPane;

/** A measure over time, of the selected steps or else of the busiest. */
final class PerformanceTab extends BorderPane {
    private static final int MOST_STEPS = 8;

    private final Editor editor;
    private final ComboBox<Measure> measure = new ComboBox<>(FXCollections.observableArrayList(Measure.values()));
    private final LineChart<Number, Number> chart;

    PerformanceTab(Editor editor) {
        this.editor = editor;
        NumberAxis seconds = new NumberAxis();
        seconds.setForceZeroInRange(false);
        seconds.setTickLabelFormatter(new NumberAxis.DefaultFormatter(seconds, null, " s"));
        chart = new LineChart<>(seconds, new NumberAxis());
        chart.setAnimated(false);
        chart.setLegendSide(Side.RIGHT);
        chart.setMinHeight(0);
        measure.setId("measure");
        measure.setAccessibleText("Measure");
        measure.setValue(Measure.PROCESSED);
        setCenter(chart);
        setBottom(Tables.bar(measure, Parts.label("Select steps to see only those.", "hint")));
        measure.valueProperty().subscribe(this::draw);
        editor.board().selection().subscribe((_, _) -> draw());
        editor.runner().progress().when(Tables.isInFront(this)).subscribe(_ -> draw());
    }

    private void draw() {
        List<String> selected = editor.selectedSteps();
        List<String> steps = editor.runner().progress().getValue().metrics().stream()
                .sorted(Comparator.comparingLong(step -> -step.times().busy()))
                .map(StepMetrics::step)
                .filter(step -> selected.isEmpty() || selected.contains(step))
                .distinct()
                .limit(MOST_STEPS)
                .sorted()
                .toList();
        if (!steps.equals(chart.getData().stream().map(XYChart.Series::getName).toList())) {
            chart.getData().clear();
            steps.forEach(step -> chart.getData().add(new XYChart.Series<>(step, FXCollections.observableArrayList())));
        }
        for (XYChart.Series<Number, Number> series : chart.getData()) {
            List<Performance.Point> points =
                    editor.runner().performance().orElseThrow().points(series.getName(), measure.getValue());
            // A short run has one sample, which no line would show.
            chart.setCreateSymbols(points.size() < 2);
            series.getData()
                    .setAll(points.stream()
                            .map(point -> new XYChart.Data<Number, Number>(point.seconds(), point.value()))
                            .toList());
        }
    }
}
