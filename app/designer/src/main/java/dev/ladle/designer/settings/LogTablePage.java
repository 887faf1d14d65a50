package dev.ladle.designer.settings;

import dev.ladle.designer.look.Parts;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.logtable.LogTable;
import dev.ladle.engine.logtable.LogTable.Column;
import dev.ladle.engine.logtable.LogTableKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The settings of one log table, and its columns. */
final class LogTablePage extends VBox {
    private final GridPane settings = Parts.styled(new GridPane(), "settings");
    private final ComboBox<String> connection;
    private final TextField schema;
    private final TextField table;
    private final TextField timeout;
    private final TextField interval;
    private final TextField mostLines;
    private final List<Supplier<Column>> columns = new ArrayList<>();
    private int placed;

    LogTablePage(LogTableKind kind, Document document, ObservableList<String> connections, Runnable showSql) {
        LogTable before = kind.read(document);
        connection = picker(connections, before.connection());
        connection.setId("log-connection");
        connection.setPromptText("${" + kind.variablePrefix() + "DB}");
        place("Connection", connection);
        timeout = field("log-timeout", "Days to keep rows", before.timeoutDays(), "For ever", true);
        schema = field("log-schema", "Schema", before.schema(), "${" + kind.variablePrefix() + "SCHEMA}", true);
        interval =
                field("log-interval", "Seconds between updates", before.interval(), "At the end", kind.hasInterval());
        table = field("log-table", "Table", before.table(), "${" + kind.variablePrefix() + "TABLE}", true);
        mostLines = field("log-lines", "Lines of the log to keep", before.mostLines(), "5000", kind.isMain());

        List<String> steps = document instanceof Transformation flow
                ? flow.steps().stream().map(StepNode::name).toList()
                : List.of();
        GridPane grid = Parts.styled(new GridPane(), "columns");
        before.columns().forEach(column -> addColumn(grid, column, kind.takesStep(column), steps));
        ScrollPane scroller = new ScrollPane(grid);
        scroller.setFitToWidth(true);
        scroller.setPrefHeight(200);
        setVgrow(scroller, Priority.ALWAYS);
        Button sql = new Button("SQL…");
        sql.setId("log-sql");
        sql.setOnAction(_ -> showSql.run());
        getStyleClass().add("page");
        getChildren()
                .addAll(
                        settings,
                        Parts.styled(new HBox(Parts.label("Columns", "heading"), Parts.spring(), sql), "block-bar"),
                        scroller);
    }

    LogTable value() {
        return new LogTable(
                connection.getEditor().getText(),
                schema.getText(),
                table.getText(),
                mostLines.getText(),
                interval.getText(),
                timeout.getText(),
                columns.stream().map(Supplier::get).toList());
    }

    private void addColumn(GridPane grid, Column column, boolean takesStep, List<String> steps) {
        CheckBox enabled = new CheckBox(column.id());
        enabled.setMnemonicParsing(false);
        enabled.setSelected(column.enabled());
        TextField name = new TextField(column.name());
        name.setAccessibleText("The column for " + column.id());
        name.disableProperty().bind(enabled.selectedProperty().not());
        GridPane.setHgrow(name, Priority.ALWAYS);
        grid.addRow(columns.size(), enabled, name);
        ComboBox<String> step = picker(FXCollections.observableArrayList(steps), column.step());
        if (takesStep) {
            step.setId("step-" + column.id());
            step.setPromptText("The step to count");
            step.setAccessibleText("The step to count in " + column.id());
            step.disableProperty().bind(name.disableProperty());
            grid.add(step, 2, columns.size());
        }
        columns.add(() -> new Column(
                column.id(),
                enabled.isSelected(),
                name.getText().isBlank() ? column.name() : name.getText(),
                step.getEditor().getText()));
    }

    private TextField field(String id, String label, String text, String prompt, boolean applies) {
        TextField field = new TextField(text);
        field.setId(id);
        field.setPromptText(prompt);
        if (applies) {
            place(label, field);
        } else {
            placed++;
        }
        return field;
    }

    /** Two to a line: where the table is on the left, and numbers on the right. */
    private void place(String label, Control control) {
        boolean left = placed % 2 == 0;
        control.setMaxWidth(left ? Double.MAX_VALUE : 110);
        GridPane.setHgrow(control, left ? Priority.ALWAYS : Priority.NEVER);
        settings.add(Parts.labelFor(control, label), left ? 0 : 2, placed / 2);
        settings.add(control, left ? 1 : 3, placed / 2);
        placed++;
    }

    private static ComboBox<String> picker(ObservableList<String> offered, String text) {
        ComboBox<String> box = new ComboBox<>(offered);
        box.setEditable(true);
        box.setValue(text);
        box.getEditor().setText(text);
        return box;
    }
}
