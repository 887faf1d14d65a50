package dev.ladle.designer.service;

import atlantafx.base.theme.Styles;
import dev.ladle.dataservice.QueryPlan;
import dev.ladle.dataservice.parse.SqlError;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.Editors;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import dev.ladle.designer.results.GanttChart;
import dev.ladle.designer.results.LogTab;
import dev.ladle.designer.results.RowsTable;
import dev.ladle.designer.service.Report.Side;
import dev.ladle.designer.service.Report.State;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.icons.Icons;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The Test Data Service window. */
final class TrialWindow {
    private static final String TITLE = "Test Data Service";

    private final TrialModel model;
    private final ObservableValue<Report> report;
    private final QueryEditor editor;
    private final TabPane tabs;
    private final Tab optimizations;

    private TrialWindow(TrialModel model) {
        this.model = model;
        report = model.report();
        editor = new QueryEditor(model);
        optimizations = Parts.lazyTab("Optimized Queries", () -> new OptimizationsTab(report));
        tabs = new TabPane(
                Parts.lazyTab("Query Results", this::rows),
                optimizations,
                Parts.lazyTab("Service Transformation Logging", () -> log(Report::service)),
                Parts.lazyTab("Generated Transformation Logging", () -> log(Report::generated)),
                Parts.lazyTab("Service Metrics", () -> chart(Report::service)),
                Parts.lazyTab("SQL Trans Metrics", () -> chart(Report::generated)));
    }

    /** @param opener puts a generated transformation on a canvas */
    static Stage show(Window beside, TrialModel model, Consumer<Transformation> opener) {
        TrialWindow window = new TrialWindow(model);
        FormDialog.Header header = new FormDialog.Header(ServiceDialog.ICON, TITLE, model.service);
        Stage stage = DialogFrame.beside(beside, TITLE + " - " + model.service)
                .header(header, window.outcome())
                .body(window.body())
                .tool(Controls.button(window.opening(opener)))
                .showToRead();
        stage.addEventFilter(KeyEvent.KEY_PRESSED, window::press);
        stage.showingProperty().subscribe(model::stop);
        window.editor.focus();
        return stage;
    }

    private Action opening(Consumer<Transformation> opener) {
        return Action.of(
                        "Open Generated Transformation",
                        () -> report.getValue()
                                .plan()
                                .map(QueryPlan::transformation)
                                .ifPresent(opener))
                .icon("transformation")
                .when(report.map(now -> now.plan().isPresent()));
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.F9 || (event.getCode() == KeyCode.ENTER && event.isShortcutDown())) {
            event.consume();
            execute();
        }
    }

    /** A preview leaves its tab in front, which would hide the rows. */
    private void execute() {
        if (report.getValue().state() == State.PREVIEWED && optimizations.isSelected()) {
            tabs.getSelectionModel().selectFirst();
        }
        editor.focus();
        model.execute();
    }

    private void preview() {
        tabs.getSelectionModel().select(optimizations);
        editor.focus();
        model.preview();
    }

    private Node body() {
        VBox.setVgrow(editor, Priority.ALWAYS);
        VBox input = Parts.styled(new VBox(editor, controls()), "trial-input");
        BorderPane results = new BorderPane(tabs);
        Label banner = Parts.styled(new Label("", Icons.action("warning")), "banner", "failure");
        banner.setMinHeight(Label.USE_PREF_SIZE);
        report.subscribe(now -> {
            // The editor tells of a mistake in the SQL, at its place.
            Optional<String> failure = now.failure()
                    .filter(thrown -> !(thrown instanceof SqlError))
                    .map(LadleException::describe);
            banner.setText(failure.orElse(""));
            results.setTop(failure.isPresent() ? banner : null);
        });
        SplitPane split = new SplitPane(input, results);
        split.setOrientation(Orientation.VERTICAL);
        split.setDividerPositions(0.3);
        SplitPane.setResizableWithParent(input, false);
        return Parts.styled(ServiceDialog.styled(new BorderPane(split), "trial"), "workbench");
    }

    private Node controls() {
        ComboBox<LogLevel> logLevel =
                Editors.choices(List.of(LogLevel.values()), model.logLevel.get(), model.logLevel::set);
        ComboBox<Integer> maxRows = new ComboBox<>(FXCollections.observableArrayList(TrialModel.ROW_LIMITS));
        maxRows.valueProperty().bindBidirectional(model.maxRows);
        ObservableValue<Boolean> running = report.map(now -> now.state() == State.RUNNING);
        ObservableValue<Boolean> idle = running.map(busy -> !busy);
        return Parts.styled(
                new HBox(
                        Parts.styled(
                                Controls.button(Action.of("Execute SQL", this::execute)
                                        .icon("run")
                                        .when(idle)),
                                Styles.ACCENT),
                        Controls.button(
                                Action.of("Stop", model::stop).icon("stop").when(running)),
                        Controls.button(Action.of("Preview Optimization", this::preview)
                                .icon("preview")
                                .when(idle)),
                        Parts.spring(),
                        Parts.labelFor(logLevel, "Log Level"),
                        logLevel,
                        Parts.labelFor(maxRows, "Max Rows"),
                        maxRows),
                "controls");
    }

    private Node outcome() {
        Label outcome = Parts.label("", "outcome");
        outcome.setId("query-outcome");
        outcome.setMinWidth(Label.USE_PREF_SIZE);
        report.subscribe(now -> {
            outcome.setText(now.summary());
            outcome.pseudoClassStateChanged(States.ACCENT, now.state() == State.RUNNING);
            outcome.pseudoClassStateChanged(States.SUCCESS, now.state() == State.ANSWERED);
            outcome.pseudoClassStateChanged(States.DANGER, now.state() == State.FAILED);
        });
        return outcome;
    }

    private Node rows() {
        RowsTable table = new RowsTable();
        table.setId("query-results");
        report.subscribe(now -> now.rows()
                .ifPresentOrElse(
                        table::show,
                        () -> table.showNothing(
                                now.state() == State.RUNNING
                                        ? ""
                                        : "Press Execute SQL, or Ctrl+Enter. Ctrl+Space completes a name.")));
        return table;
    }

    private Node log(Function<Report, Side> side) {
        LogTab log = new LogTab(report.map(now -> side.apply(now).log()));
        Label placeholder = Parts.label("", "hint");
        placeholder
                .textProperty()
                .bind(report.map(now -> side.apply(now).metrics().isEmpty()
                        ? now.whyNoRun()
                        : "Nothing was logged at this Log Level."));
        log.setPlaceholder(placeholder);
        return log;
    }

    private Node chart(Function<Report, Side> side) {
        GanttChart chart = new GanttChart("");
        report.subscribe(now -> {
            if (side.apply(now).metrics().isEmpty()) {
                chart.showNothing(now.whyNoRun());
            } else {
                chart.show(side.apply(now).metrics());
            }
        });
        return chart;
    }
}
