package dev.ladle.designer.editing;

import dev.ladle.canvas.model.Item;
import dev.ladle.designer.editing.Verification.Line;
import dev.ladle.designer.editing.Verification.Result;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.results.Tables;
import dev.ladle.designer.run.RunRequest;
import dev.ladle.engine.document.Transformation;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The results of Verify and of Check Selected Steps. */
final class VerifyDialog {
    private VerifyDialog() {}

    /** With no steps named, the whole transformation is checked. */
    static void show(Window owner, Editor editor, List<String> steps) {
        TableView<Line> table = EditingDialogs.table("checks", "Results of the checks", "");
        EditingDialogs.addColumn(table, "Step", 200, Line::step);
        table.getColumns()
                .add(Tables.column(
                        "Result",
                        80,
                        false,
                        line -> new Tables.Cell(
                                line.result().label, line.result() == Result.OK, line.result() == Result.ERROR)));
        EditingDialogs.addColumn(table, "Remark", 560, Line::remark);
        table.setPrefSize(860, 320);
        VBox.setVgrow(table, Priority.ALWAYS);
        Label detail = Parts.label("", "check-detail");
        detail.textProperty()
                .bind(table.getSelectionModel()
                        .selectedItemProperty()
                        .map(Line::remark)
                        .orElse(""));

        Activity activity = DialogFrame.newActivity();
        FormDialog.Header header = new FormDialog.Header(
                "check", "Results of transformation checks", "Double-click a line to select its step.");
        DialogFrame frame = EditingDialogs.frame(owner, activity, header, new VBox(table, detail));
        EditingDialogs.onOpen(table, table.getSelectionModel(), line -> {
            if (!line.step().isEmpty()) {
                frame.stage().close();
                editor.board().focus(new Item.OfNode(line.step()));
            }
        });
        RunRequest request = editor.runner().lastRequest();
        Transformation flow = editor.transformation().orElseThrow();
        activity.start(
                "Checking the steps and testing their connections…",
                () -> Verification.of(flow, editor.discoveries(), request, steps),
                lines -> {
                    table.getItems().setAll(lines);
                    table.getSelectionModel().selectFirst();
                    if (lines.stream().allMatch(line -> line.result() == Result.OK || line.result() == Result.REMARK)) {
                        activity.report("No problems were found.");
                    }
                });
        frame.showToRead();
    }
}
