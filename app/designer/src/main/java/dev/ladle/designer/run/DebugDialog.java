package dev.ladle.designer.run;

import dev.ladle.canvas.model.Item;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Optional;
import javafx.stage.Window;

/** Asks when the preview of a step should pause, and starts it. */
final class DebugDialog {
    private DebugDialog() {}

    static void show(Window owner, Editor editor, String step) {
        Transformation flow = editor.transformation().orElseThrow();
        Schema fields = Fields.of(flow, editor.inspection().getValue().variables(), editor.discoveries())
                .output(step);
        Offers offers = new Offers() {
            @Override
            public List<String> values(Property property) {
                return property.kind() == Kind.FIELD ? fields.names() : Offers.super.values(property);
            }

            @Override
            public Optional<ValueType> typeOf(String field) {
                return fields.indexOf(field) < 0
                        ? Optional.empty()
                        : Optional.of(fields.field(field).type());
            }
        };
        FormModel<Debugging> form = new FormModel<>(editor.runner().lastDebugging(step));
        Activity activity = DialogFrame.newActivity();
        new DialogFrame(owner, "Transformation debug dialog", activity)
                .header(new FormDialog.Header(
                        "preview", "Preview " + step, "Only the steps that feed it run, and they write nothing."))
                .body(FormDialog.view(form, offers, activity))
                .accepting("Preview")
                .show(() -> {
                    Debugging settings = form.accepted().checked();
                    editor.board().select(List.of(new Item.OfNode(step)));
                    editor.runner().debug(flow, step, settings);
                });
    }
}
