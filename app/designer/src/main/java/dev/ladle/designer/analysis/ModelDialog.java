package dev.ladle.designer.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.export.FileExport;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import java.util.List;
import javafx.scene.layout.BorderPane;
import javafx.stage.Window;

/** The Model dialog: a table of levels and one of measures. */
final class ModelDialog {
    private ModelDialog() {}

    static void show(Window owner, Workspace workspace, Editor editor, String step) {
        Activity activity = DialogFrame.newActivity();
        ModelDraft draft = new ModelDraft(editor, step, activity);
        DialogFrame frame = new DialogFrame(owner, "Model", activity);
        Offers offers = new Offers() {
            @Override
            public List<String> values(Property property) {
                return property.kind() == Kind.FIELD ? draft.fields().names() : Offers.super.values(property);
            }

            @Override
            public boolean picks(Property property) {
                return property.kind() == Kind.FIELD || Offers.super.picks(property);
            }
        };
        BorderPane body = AnalyzerWindow.styled(new BorderPane(), "model-dialog");
        draft.form.subscribe(form -> {
            body.setCenter(FormDialog.view(form, offers, activity));
            form.onChange(() -> frame.warn(draft.warnings()));
            frame.warn(draft.warnings());
        });
        frame.header(new FormDialog.Header(
                        AnalyzerWindow.ICON,
                        "Model",
                        "What the rows of '" + step + "' are grouped by, and what is measured."))
                .body(body)
                .action("propose", "Propose Again", draft::propose)
                .action(
                        "export-schema",
                        "Export Mondrian Schema…",
                        () -> draft.export(xml -> new FileExport(workspace, editor)
                                .save(step + ".mondrian", ".xml", out -> out.write(xml.getBytes(UTF_8)))));
        if (draft.isKept()) {
            frame.action("delete-model", "Delete", () -> {
                draft.delete();
                frame.stage().close();
            });
        }
        frame.show(draft::keep);
    }
}
