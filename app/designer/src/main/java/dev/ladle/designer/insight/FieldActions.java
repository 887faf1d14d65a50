package dev.ladle.designer.insight;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.check.Lineage;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.RenameField;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.function.Supplier;
import javafx.stage.Window;

/** Renames and traces the fields that a step puts out. */
public record FieldActions(Supplier<Window> owner, Editor editor, String step) {
    private static final int MOST_LISTED = 200;

    record Renaming(
            @Setting(tag = "field", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(tag = "name", label = "New name", required = true)
            String name) {}

    /** For the step's menu. */
    public Entry menu() {
        List<String> names = names().stream().limit(MOST_LISTED).toList();
        List<Entry> traces = names.stream()
                .<Entry>map(name -> Action.of(name, () -> trace(name)))
                .toList();
        return new Entry.Group(
                "Fields",
                List.of(
                        Action.of("Rename Field…", () -> rename(names.getFirst()))
                                .when(!names.isEmpty()),
                        new Entry.Group("Trace Field", traces)));
    }

    List<Entry> of(String field) {
        return List.of(Action.of("Rename Field…", () -> rename(field)), Action.of("Trace Field", () -> trace(field)));
    }

    private void rename(String field) {
        List<String> names = names();
        Offers offers = new Offers() {
            @Override
            public List<String> values(Property property) {
                return property.kind() == Kind.FIELD ? names : List.of();
            }
        };
        FormDialog.Header header = new FormDialog.Header(
                "edit",
                "Rename field",
                "Renames it where it is made and in every setting, but not in scripts, SQL or formulas.");
        FormDialog.show(owner.get(), header, new Renaming(field, field), offers, chosen -> {
            Edit edit = new RenameField(step, chosen.field, chosen.name, variables(), editor.discoveries());
            // Tried first, so that a refusal comes while the dialog is open.
            edit.applyTo(editor.document());
            editor.apply(edit);
        });
    }

    private void trace(String field) {
        editor.overlay().set(FieldTrace.of(lineage(), step, field));
    }

    private List<String> names() {
        return lineage().fields().output(step).names();
    }

    private Lineage lineage() {
        Transformation flow = editor.transformation().orElseThrow();
        return new Lineage(flow, Fields.of(flow, variables(), editor.discoveries()));
    }

    private Variables variables() {
        return editor.inspection().getValue().variables();
    }
}
