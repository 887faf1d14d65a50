package dev.ladle.designer.analysis;

import atlantafx.base.theme.Styles;
import dev.ladle.analysis.chart.Chart;
import dev.ladle.analysis.pivot.Pivot;
import dev.ladle.analysis.pivot.PivotFiles;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.code.CodeEditor;
import dev.ladle.designer.code.Language;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.export.FileExport;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.icons.Icons;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import javafx.util.Subscription;

/** The Analyzer: fields at the left, shelves above, and the table or a chart. */
final class AnalyzerWindow {
    static final String ICON = "analyzer";

    private static final int PICTURE_WIDTH = 1000;
    private static final int PICTURE_HEIGHT = 600;

    private final Workspace workspace;
    private final Editor editor;
    private final AnalyzerModel model;
    private final DialogFrame frame;
    private final BorderPane result = Parts.styled(new BorderPane(), "result");
    private final Label progress = Parts.label("", "hint");
    private final Timeline ticking = new Timeline(new KeyFrame(Duration.millis(200), _ -> showProgress()));
    private final ObservableValue<Boolean> busy;
    private final ObservableValue<Boolean> answered;

    private AnalyzerWindow(Window owner, Workspace workspace, Editor editor, String step) {
        this.workspace = workspace;
        this.editor = editor;
        model = new AnalyzerModel(editor, step, Platform::runLater);
        frame = DialogFrame.beside(owner, "Analyzer - " + step);
        busy = model.activity.statusProperty().map(status -> status.state() == Activity.State.BUSY);
        answered = model.table.map(Optional::isPresent);
    }

    static void show(Window owner, Workspace workspace, Editor editor, String step) {
        new AnalyzerWindow(owner, workspace, editor, step).open();
    }

    static <P extends Parent> P styled(P view, String styleClass) {
        view.getStylesheets()
                .add(Objects.requireNonNull(AnalyzerWindow.class.getResource("analysis.css"))
                        .toExternalForm());
        return Parts.styled(view, styleClass);
    }

    private void open() {
        Stage stage = frame.header(new FormDialog.Header(ICON, "Analyzer", model.step), status())
                .body(body())
                .action("refresh", "Refresh", model::refresh)
                .action("edit-model", "Model…", () -> ModelDialog.show(frame.stage(), workspace, editor, model.step))
                .tool(Controls.button(Action.of("Show the SQL", this::showSql).when(answered)))
                .tool(exports())
                .showToRead();
        model.table.subscribe(this::showResult);
        model.chartKind.subscribe(this::showResult);
        model.activity.statusProperty().subscribe(status -> follow(status.state()));
        Subscription theme = workspace.memory().dark().subscribe((_, _) -> showResult());
        ListChangeListener<Editor> closing = _ -> {
            if (!workspace.editors().contains(editor)) {
                stage.close();
            }
        };
        workspace.editors().addListener(closing);
        stage.showingProperty().subscribe(() -> {
            workspace.editors().removeListener(closing);
            theme.unsubscribe();
            model.close();
        });
        ticking.setCycleCount(Animation.INDEFINITE);
        model.refresh();
    }

    private Node body() {
        Shelves shelves = new Shelves(model);
        shelves.disableProperty().bind(model.hasRows.not());
        Label banner = Parts.styled(new Label("", Icons.action("warning")), "banner");
        banner.textProperty().bind(model.warning);
        banner.visibleProperty().bind(model.warning.isNotEmpty());
        banner.managedProperty().bind(banner.visibleProperty());
        BorderPane page = new BorderPane(result);
        page.setTop(new VBox(banner, shelves, tools()));
        page.setMinSize(0, 0);
        FieldList fields = new FieldList(model, shelves);
        fields.disableProperty().bind(model.hasRows.not());
        BorderPane body = new BorderPane(page);
        body.setLeft(fields);
        return Parts.styled(styled(body, "analyzer"), "workbench");
    }

    private Node tools() {
        HBox tools = Parts.styled(new HBox(view("Table", Optional.empty())), "views");
        for (Chart.Kind kind : Chart.Kind.values()) {
            tools.getChildren().add(view(kind.label(), Optional.of(kind)));
        }
        tools.getChildren()
                .addAll(
                        Parts.spring(),
                        Controls.button(Action.of(
                                        "Largest First",
                                        () -> model.change(model.pivot
                                                .get()
                                                .withLargestFirst(
                                                        !model.pivot.get().largestFirst())))
                                .checked(model.pivot.map(Pivot::largestFirst))),
                        Controls.button(Action.of(
                                "Swap", () -> model.change(model.pivot.get().swapped()))),
                        Controls.button(
                                Action.of("Back", model::back).icon("undo").when(model.canGoBack)));
        return tools;
    }

    private Button view(String title, Optional<Chart.Kind> kind) {
        Button button = Controls.button(
                Action.of(title, () -> model.chartKind.set(kind)).checked(model.chartKind.map(kind::equals)));
        button.setId("view-" + kind.map(Chart.Kind::name).orElse("TABLE"));
        return button;
    }

    private Node status() {
        ProgressIndicator spinner = new ProgressIndicator();
        Button cancel = Parts.styled(Controls.button(Action.of("Cancel", model::cancel)), Styles.SMALL);
        for (Node part : List.<Node>of(spinner, cancel)) {
            part.visibleProperty().bind(busy);
            part.managedProperty().bind(busy);
        }
        progress.setId("analyzer-progress");
        return styled(new HBox(spinner, progress, cancel), "analyzer-status");
    }

    private void follow(Activity.State state) {
        result.setOpacity(state == Activity.State.BUSY ? 0.5 : 1);
        result.setMouseTransparent(state == Activity.State.BUSY);
        if (state == Activity.State.BUSY) {
            ticking.play();
        } else {
            ticking.stop();
        }
        showProgress();
        if (model.table.get().isEmpty()) {
            showResult();
        }
    }

    private void showProgress() {
        String doing = busy.getValue() ? model.activity.statusProperty().get().text() + " " : "";
        progress.setText(busy.getValue() || model.hasRows.get() ? doing + model.rowCount() : "");
    }

    private void showResult() {
        boolean focused = result.isFocusWithin();
        Drilling drilling = new Drilling(model, result);
        Activity.Status status = model.activity.statusProperty().get();
        result.setCenter(model.chart()
                .<Node>map(
                        chart -> new ChartView(chart, workspace.memory().dark().getValue(), drilling))
                .or(() -> model.table.get().map(table -> new PivotView(table, drilling)))
                .orElseGet(() -> Parts.label(
                        busy.getValue() ? "" : status.text(),
                        status.state() == Activity.State.FAILED ? "refusal" : "hint")));
        if (focused && result.getCenter() instanceof PivotView table) {
            table.focus();
        }
    }

    private void showSql() {
        model.table.get().ifPresent(table -> {
            CodeEditor sql = new CodeEditor(Language.SQL, table.sql(), (_, _) -> List.of(), _ -> {});
            sql.area().setEditable(false);
            sql.setId("pivot-sql");
            new DialogFrame(frame.stage(), "SQL", DialogFrame.newActivity())
                    .header(new FormDialog.Header(
                            "data-service",
                            "SQL",
                            "The queries behind the table. 'source' is the rows of " + model.step + "."))
                    .body(styled(new BorderPane(sql), "analyzer-detail"))
                    .showToRead();
        });
    }

    private Node exports() {
        FileExport export = new FileExport(workspace, editor);
        MenuButton button = new MenuButton("Export");
        button.setId("export");
        button.disableProperty().bind(answered.map(ready -> !ready));
        List<Entry> formats = List.of(
                Action.of(
                        "Table as CSV…",
                        () -> model.table
                                .get()
                                .ifPresent(table -> export.save(model.step, ".csv", new PivotFiles(table)::writeCsv))),
                Action.of(
                        "Table as Excel…",
                        () -> model.table
                                .get()
                                .ifPresent(
                                        table -> export.save(model.step, ".xlsx", new PivotFiles(table)::writeExcel))),
                Action.of("Chart as PNG…", () -> model.chart().ifPresent(chart -> exportPicture(export, chart.chart())))
                        .when(model.chartKind.map(Optional::isPresent)));
        button.getItems()
                .setAll(List.copyOf(
                        Controls.menu(new Entry.Group("Export", formats)).getItems()));
        return button;
    }

    private void exportPicture(FileExport export, Chart chart) {
        boolean dark = workspace.memory().dark().getValue();
        export.save(model.step, ".png", out -> out.write(chart.png(PICTURE_WIDTH, PICTURE_HEIGHT, dark)));
    }
}
