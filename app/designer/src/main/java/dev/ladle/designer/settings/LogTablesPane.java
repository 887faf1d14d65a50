package dev.ladle.designer.settings;

import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.SetLogTable;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.logtable.LogStore;
import dev.ladle.engine.logtable.LogTableKind;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.variable.Variables;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javafx.collections.ObservableList;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;

/** The Logging page of a transformation's or job's settings. */
public final class LogTablesPane extends BorderPane {
    private final Document document;
    private final Variables variables;
    private final Map<LogTableKind, LogTablePage> pages = new EnumMap<>(LogTableKind.class);
    private final ListView<LogTableKind> kinds = new ListView<>();

    record Script(
            @Setting(tag = "sql", label = "SQL", kind = Kind.SQL, required = true)
            String sql) {}

    public LogTablesPane(
            Document document, Variables variables, ObservableList<String> connections, Activity activity) {
        this.document = document;
        this.variables = variables;
        getStyleClass().add("log-tables");
        getStylesheets()
                .add(Objects.requireNonNull(LogTablesPane.class.getResource("settings.css"))
                        .toExternalForm());
        kinds.setId("log-tables");
        kinds.setAccessibleText("Log tables");
        kinds.getItems().setAll(LogTableKind.of(document));
        kinds.getSelectionModel().selectFirst();
        kinds.getSelectionModel().selectedItemProperty().subscribe(kind -> {
            if (kind != null) {
                setCenter(pages.computeIfAbsent(
                        kind, _ -> new LogTablePage(kind, document, connections, () -> showSql(kind, activity))));
            }
        });
        setLeft(kinds);
    }

    /** What has been entered so far. */
    public Edit edit() {
        return Edit.all(
                "Edit log tables",
                pages.entrySet().stream()
                        .<Edit>map(page ->
                                new SetLogTable(page.getKey(), page.getValue().value()))
                        .toList());
    }

    private void showSql(LogTableKind kind, Activity activity) {
        Environment draft = Environment.of(edit().applyTo(document), variables);
        activity.start(
                "",
                () -> {
                    LogStore table = LogStore.find(kind, draft, Log.SILENT)
                            .orElseThrow(() -> new LadleException("Choose a connection and name the table first."));
                    return Map.entry(table.connection(), table.createTable());
                },
                found -> showSql(found.getKey(), found.getValue()));
    }

    private void showSql(DatabaseConnection connection, String sql) {
        Activity activity = DialogFrame.newActivity();
        FormModel<Script> form = new FormModel<>(new Script(sql));
        StackPane body = new StackPane(FormDialog.view(form, Offers.GENERAL, activity));
        body.setPrefHeight(420);
        new DialogFrame(getScene().getWindow(), "SQL", activity)
                .header(new FormDialog.Header(
                        "database", "Create the log table", "On the connection " + connection.name() + "."))
                .body(body)
                .action("execute", "Execute", () -> {
                    String script = form.value().sql();
                    activity.start(
                            "Executing…",
                            () -> {
                                connection.execute(variables, script);
                                return "The SQL has been executed.";
                            },
                            activity::report);
                })
                .showToRead();
    }
}
