package dev.ladle.designer.results;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.run.Rows;
import dev.ladle.designer.run.RunRequest;
import dev.ladle.designer.run.Runner;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.logtable.LogStore;
import dev.ladle.engine.logtable.LogTableKind;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.BorderPane;

/** Earlier runs: those of this tab, or the rows of a log table, which are read only when the user asks. */
final class HistoryTab extends BorderPane {
    private static final int MOST_ROWS = 500;
    private static final String THIS_TAB = "Runs in this tab";
    private static final Schema PAST_RUNS = Schema.of(
            Field.of("Started", ValueType.DATE).withMask("yyyy/MM/dd HH:mm:ss"),
            Field.of("Outcome", ValueType.STRING),
            Field.of("Seconds", ValueType.NUMBER).withMask("0.000"),
            Field.of("Rows", ValueType.INTEGER).withMask("#,##0"),
            Field.of("Error", ValueType.STRING));

    private final Editor editor;
    private final RowsTable table = new RowsTable();
    private final ComboBox<String> source = new ComboBox<>();
    private final List<LogTableKind> kinds;
    private int reading;

    HistoryTab(Editor editor) {
        this.editor = editor;
        kinds = LogTableKind.of(editor.document());
        table.setId("history");
        source.setId("history-source");
        source.setAccessibleText("Source of the history");
        source.getItems().add(THIS_TAB);
        kinds.forEach(kind -> source.getItems().add(kind + " log table"));
        source.setValue(THIS_TAB);
        setCenter(table);
        setBottom(Tables.bar(source, Controls.button(Action.of("Refresh", this::refresh))));
        source.valueProperty().subscribe(_ -> refresh());
        editor.runner().history().subscribe(this::refresh);
    }

    private void refresh() {
        int chosen = source.getItems().indexOf(source.getValue());
        int turn = ++reading;
        if (chosen == 0) {
            showPastRuns();
            return;
        }
        table.showNothing("Reading…");
        Document document = editor.document();
        RunRequest request = editor.runner().lastRequest();
        editor.runner()
                .background()
                .call(
                        () -> read(kinds.get(chosen - 1), document, request),
                        rows -> {
                            if (turn == reading) {
                                table.show(rows);
                            }
                        },
                        failure -> {
                            if (turn == reading) {
                                table.showNothing(LadleException.describe(failure));
                            }
                        });
    }

    private static Rows read(LogTableKind kind, Document document, RunRequest request) {
        Variables variables = RunVariables.of(document, request.inherited(), request.parameters());
        LogStore table = LogStore.find(kind, Environment.of(document, variables), Log.SILENT)
                .orElseThrow(() -> new LadleException(
                        "There is no such log table. Set one up under Logging in the settings (Ctrl+T)."));
        return new Rows(List.of(table.history(MOST_ROWS)), Conversions.of(variables));
    }

    private void showPastRuns() {
        BatchBuilder rows = new BatchBuilder(PAST_RUNS, 0);
        for (Runner.PastRun run : editor.runner().history()) {
            String outcome = run.status().name().toLowerCase(Locale.ROOT).replace('_', ' ');
            rows.addRow(List.of(
                    run.started(),
                    outcome,
                    run.elapsed().toMillis() / 1000.0,
                    run.rows(),
                    run.failure().isEmpty() ? "none" : run.failure()));
        }
        table.show(new Rows(List.of(rows.build()), Conversions.of(Variables.NONE)));
    }
}
