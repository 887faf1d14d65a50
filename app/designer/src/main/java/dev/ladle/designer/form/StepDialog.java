package dev.ladle.designer.form;

import dev.ladle.designer.diagram.StepLook;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.StepModel;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.results.RowsTable;
import dev.ladle.designer.run.Rows;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.NeedsTable;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.Variables;
import dev.ladle.icons.Icons;
import dev.ladle.icons.Tint;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The dialog of a step, generated from its settings record. */
public final class StepDialog {
    private final StepModel model;
    private final DraftDialog dialog;
    private final DialogFrame frame;

    private StepDialog(@Nullable Window owner, StepModel model) {
        this.model = model;
        this.dialog = new DraftDialog(owner, model, model.type().helpPage(), StepLook.of(model.type()), "Step name");
        this.frame = dialog.frame();
    }

    public static void show(
            @Nullable Window owner,
            Transformation transformation,
            String stepName,
            Variables variables,
            Consumer<Edit> onOk) {
        show(owner, transformation, stepName, variables, new Discoveries(), onOk);
    }

    /** Offers the fields that files and databases have told so far, and adds to them. */
    public static void show(
            @Nullable Window owner,
            Transformation transformation,
            String stepName,
            Variables variables,
            Discoveries discoveries,
            Consumer<Edit> onOk) {
        StepNode step = transformation.requireStep(stepName);
        Activity activity = DialogFrame.newActivity();
        if (StepTypes.installed().find(step.type()).isPresent()) {
            new StepDialog(owner, new StepModel(transformation, stepName, variables, discoveries, activity)).open(onOk);
            return;
        }
        DraftDialog.showMissing(owner, step.name(), StepTypes.missingPluginMessage(step.type()));
    }

    static Node message(String text) {
        Label message = Parts.label(text, "message");
        message.setId("message");
        return message;
    }

    private void open(Consumer<Edit> onOk) {
        frame.body(dialog.form()).action("preview", "Preview", () -> model.preview(this::showRows));
        if (model.form().value() instanceof NeedsTable) {
            frame.action(
                    "table-sql",
                    "SQL",
                    () -> model.tableChanges((link, script) -> SqlDialog.show(frame.stage(), link, script)));
        }
        dialog.show(onOk);
    }

    private void showRows(Batch rows) {
        RowsTable table = new RowsTable();
        table.setId("preview-rows");
        table.setPrefSize(880, 420);
        table.show(new Rows(List.of(rows), Conversions.of(model.variables())));
        String count = rows.size() == 1 ? "1 row" : rows.size() + " rows";
        new DialogFrame(frame.stage(), "Preview", DialogFrame.newActivity())
                .header(
                        Icons.tile("preview", Tint.APPLICATION, FormDialog.ICON_SIZE),
                        model.nameProperty().get(),
                        (rows.size() == StepModel.PREVIEW_ROWS ? "The first " : "") + count + ". Nothing was written.")
                .body(table)
                .showToRead();
    }
}
