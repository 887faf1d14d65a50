package dev.ladle.designer.form;

import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.SetErrorHandling;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import dev.ladle.icons.Glyphs;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** A dialog for any record of settings. Like all dialogs here it is modal to its owner, and showing it does not block. */
public final class FormDialog {
    static final double ICON_SIZE = 36;

    private FormDialog() {}

    /** What a dialog's header says. The icon is one of {@link Glyphs}. */
    public record Header(String icon, String title, String help) {}

    /** If {@code onOk} throws a {@link LadleException}, the dialog shows that instead of closing. */
    public static <R extends Record> void show(
            @Nullable Window owner, Header header, R settings, Offers offers, Consumer<R> onOk) {
        FormModel<R> form = new FormModel<>(settings);
        frame(owner, header, form, offers, DialogFrame.newActivity()).show(() -> onOk.accept(form.accepted()));
    }

    public static void showErrorHandling(
            @Nullable Window owner, Transformation transformation, String stepName, Consumer<Edit> onOk) {
        String source = transformation.requireStep(stepName).name();
        ErrorHandling before = transformation.errorHandling(source).orElseGet(() -> ErrorHandling.of(source, ""));
        Offers targets = new Offers() {
            @Override
            public List<String> values(Property property) {
                return property.kind() != Kind.TARGET_STEP
                        ? List.of()
                        : transformation.steps().stream()
                                .map(StepNode::name)
                                .filter(name ->
                                        !name.equals(source) && !FlowOrder.leadsTo(transformation, name, source))
                                .toList();
            }
        };
        String help = "Rows that '" + source + "' cannot process go to another step instead of failing the run.";
        show(owner, new Header("warning", "Error handling", help), before, targets, handling -> {
            if (handling.equals(before)) {
                return;
            }
            if (handling.enabled() && handling.target().isEmpty()) {
                throw new LadleException("Choose the step that takes the rejected rows.");
            }
            handOver(new SetErrorHandling(handling), transformation, onOk);
        });
    }

    static DialogFrame frame(
            @Nullable Window owner, Header header, FormModel<?> form, Offers offers, Activity activity) {
        return new DialogFrame(owner, header.title(), activity).header(header).body(view(form, offers, activity));
    }

    /** Only the form, for a dialog that is laid out by hand. */
    public static Node view(FormModel<?> form, Offers offers, Activity activity) {
        return FormView.of(form, new Editors(form, offers, activity));
    }

    /** The title of a section, as forms have it. */
    public static Node heading(String title) {
        return FormView.heading(title);
    }

    /** Tries the edit first, so that a refusal comes while the dialog is open. */
    private static void handOver(Edit edit, Transformation transformation, Consumer<Edit> onOk) {
        edit.applyTo(transformation);
        onOk.accept(edit);
    }
}
