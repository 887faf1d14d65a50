package dev.ladle.designer.form;

import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.StepModel;
import dev.ladle.designer.insight.DialogSample;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.sample.Sampler;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.NeedsTable;
import dev.ladle.engine.variable.Variables;
import dev.ladle.picture.StepLook;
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
        show(owner, transformation, stepName, variables, new Sampler(new Discoveries()), onOk);
    }

    /** Offers the fields that files and databases have told so far, and adds to them. */
    public static void show(
            @Nullable Window owner,
            Transformation transformation,
            String stepName,
            Variables variables,
            Sampler sampler,
            Consumer<Edit> onOk) {
        StepNode step = transformation.requireStep(stepName);
        Activity activity = DialogFrame.newActivity();
        if (StepTypes.installed().find(step.type()).isPresent()) {
            new StepDialog(owner, new StepModel(transformation, stepName, variables, sampler.discoveries(), activity))
                    .open(sampler, onOk);
            return;
        }
        DraftDialog.showMissing(owner, step.name(), StepTypes.missingPluginMessage(step.type()));
    }

    static Node message(String text) {
        Label message = Parts.label(text, "message");
        message.setId("message");
        return message;
    }

    private void open(Sampler sampler, Consumer<Edit> onOk) {
        DialogSample body = new DialogSample(dialog.form(), model, sampler);
        frame.body(body).action("preview", "Preview", body::preview);
        if (model.form().value() instanceof NeedsTable) {
            frame.action(
                    "table-sql",
                    "SQL",
                    () -> model.tableChanges((link, script) -> SqlDialog.show(frame.stage(), link, script)));
        }
        dialog.show(onOk);
    }
}
