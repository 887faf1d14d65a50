package dev.ladle.designer.results;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import dev.ladle.designer.run.Progress;
import dev.ladle.designer.run.Runner;
import dev.ladle.designer.run.Sniff;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.RunResult.Status;
import dev.ladle.icons.Icons;
import dev.ladle.picture.Figures;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.collections.ListChangeListener;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** Execution Results: the tabs below the canvas, with how the run stands. */
public final class ResultsPane extends BorderPane {
    private final Runner runner;
    private final TabPane tabs = new TabPane();
    private final Label outcome = Parts.label("", "outcome");
    private final Label failure = Parts.styled(new Label("", Icons.action("warning")), "banner", "failure");

    /** A job's metrics hand the run that an entry called to {@code drillDown}, when the user opens it. */
    public ResultsPane(Editor editor, List<Tab> further, Consumer<Running> drillDown) {
        runner = editor.runner();
        boolean ofJob = editor.job().isPresent();
        Tab metrics = ofJob
                ? Parts.lazyTab("Job Metrics", () -> new JobMetricsTab(editor, drillDown))
                : Parts.lazyTab("Step Metrics", () -> new MetricsTab(editor));
        Tab preview = Parts.lazyTab("Rows of the Run", () -> new PreviewTab(editor));
        preview.setTooltip(
                new Tooltip("What the selected step gave in the last run or preview (Spoon's Preview data)"));
        Tab performance = Parts.lazyTab("Performance Graph", () -> new PerformanceTab(editor));
        tabs.getTabs()
                .addAll(
                        metrics,
                        Parts.lazyTab(
                                "Logging", () -> new LogTab(runner.progress().map(Progress::log))));
        if (!ofJob) {
            Tab timeline = Parts.lazyTab("Timeline", this::gantt);
            timeline.setTooltip(new Tooltip("When each step ran (Spoon's Metrics)"));
            tabs.getTabs().addAll(preview, performance, timeline);
        }
        tabs.getTabs().add(Parts.lazyTab("History", () -> new HistoryTab(editor)));
        runner.sniffs().addListener((ListChangeListener<Sniff>) change -> {
            tabs.getTabs()
                    .removeIf(tab ->
                            tab instanceof SniffTab shown && !runner.sniffs().contains(shown.sniff()));
            while (change.next()) {
                change.getAddedSubList().forEach(this::showSniff);
            }
        });
        runner.sniffs().forEach(this::showSniff);
        Tables.styled(tabs).getStyleClass().add("results-tabs");
        tabs.getTabs().addAll(further);
        tabs.setAccessibleText("Execution Results");

        Action hide =
                Action.of("Hide Execution Results", () -> editor.resultsShown().set(false));
        HBox status = Parts.styled(new HBox(outcome, Controls.tool(hide.icon("close"))), "results-status");
        status.setPickOnBounds(false);
        StackPane.setAlignment(status, Pos.TOP_RIGHT);
        setCenter(new StackPane(tabs, status));
        setMinHeight(80);
        failure.setMinHeight(USE_PREF_SIZE);

        runner.progress().subscribe(this::showOutcome);
        runner.state().subscribe(_ -> showOutcome());
        runner.state().map(state -> state == Runner.State.IDLE).subscribe(idle -> {
            if (!idle && runner.previewedStep().isPresent()) {
                tabs.getSelectionModel().select(preview);
            } else if (!idle && preview.isSelected() && editor.selectedStep().isEmpty()) {
                tabs.getSelectionModel().select(metrics);
            }
        });
    }

    private Node gantt() {
        GanttChart chart = new GanttChart("Press F9 to see when each step runs.");
        runner.progress().when(Tables.isInFront(chart)).subscribe(progress -> chart.show(progress.metrics()));
        return chart;
    }

    private void showSniff(Sniff sniff) {
        Predicate<Tab> isItsTab = tab -> tab instanceof SniffTab shown && shown.sniff() == sniff;
        if (tabs.getTabs().stream().noneMatch(isItsTab)) {
            tabs.getTabs().add(new SniffTab(runner, sniff));
        }
        tabs.getTabs().stream().filter(isItsTab).forEach(tabs.getSelectionModel()::select);
    }

    private void showOutcome() {
        Progress progress = runner.progress().getValue();
        Optional<Status> status = progress.result().map(RunResult::status);
        String time = Figures.time(progress.elapsed());
        boolean previewing = runner.previewedStep().isPresent();
        outcome.setText(
                switch (runner.state().getValue()) {
                    case RUNNING -> (previewing ? "Previewing  " : "Running  ") + time;
                    case PAUSED -> "Paused";
                    case STOPPING -> "Stopping";
                    case IDLE ->
                        status.map(ended -> switch (ended) {
                                    case SUCCEEDED -> (previewing ? "Previewed in " : "Finished in ") + time;
                                    case STOPPED -> "Stopped after " + time;
                                    case FAILED -> "Failed after " + time;
                                    case NOT_STARTED, UNSUPPORTED -> "Could not start";
                                })
                                .orElse("Not run yet");
                });
        outcome.pseudoClassStateChanged(States.ACCENT, runner.state().getValue() == Runner.State.RUNNING);
        outcome.pseudoClassStateChanged(States.SUCCESS, status.equals(Optional.of(Status.SUCCEEDED)));
        outcome.pseudoClassStateChanged(States.DANGER, progress.failure().isPresent());
        failure.setText(progress.failure().map(RunResult.Failure::describe).orElse(""));
        setTop(progress.failure().isPresent() ? failure : null);
    }
}
