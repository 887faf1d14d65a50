package dev.ladle.designer.form;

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
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.Variables;
import dev.ladle.icons.Glyphs;
import dev.ladle.icons.Icons;
import dev.ladle.icons.Tint;
import java.util.List;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The dialog of a step, generated from its settings record. */
public final class StepDialog {
    private static final Duration PAUSE_BEFORE_CHECKING = Duration.millis(250);

    private final StepModel model;
    private final DialogFrame frame;

    private StepDialog(@Nullable Window owner, StepModel model) {
        this.model = model;
        this.frame = new DialogFrame(owner, model.type().title(), model.activity());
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
        new DialogFrame(owner, "Missing Plugins", activity)
                .header(
                        Icons.tile(Glyphs.UNKNOWN, Tint.of(""), FormDialog.ICON_SIZE),
                        step.name(),
                        "Its settings are kept as they are.")
                .body(message(StepTypes.missingPluginMessage(step.type())))
                .showToRead();
    }

    static Node message(String text) {
        Label message = Parts.label(text, "message");
        message.setId("message");
        return message;
    }

    private void open(Consumer<Edit> onOk) {
        StepType type = model.type();
        TextField name = new TextField();
        name.setId("step-name");
        name.setText(model.nameProperty().get());
        name.textProperty().addListener((_, _, text) -> model.nameProperty().set(text));
        Label nameLabel = Parts.label("Step name", "help");
        nameLabel.setLabelFor(name);
        Editors editors = new Editors(model.form(), model.offers(), model.activity())
                .withConnectionButtons(this::connectionButtons);
        frame.header(
                        Icons.tile(type.id(), Tint.of(type.folder().name()), FormDialog.ICON_SIZE),
                        type.title(),
                        type.help(),
                        Parts.styled(new VBox(nameLabel, name), "step-name"))
                .body(FormView.of(model.form(), editors))
                .action("preview", "Preview", () -> model.preview(this::showRows));
        PauseTransition checking = new PauseTransition(PAUSE_BEFORE_CHECKING);
        checking.setOnFinished(_ -> frame.warn(model.warnings()));
        model.form().valueProperty().subscribe(_ -> checking.playFromStart());
        frame.show(() -> onOk.accept(model.edit()));
        name.requestFocus();
    }

    private List<Node> connectionButtons(TextField chosen) {
        Button edit = Editors.button(
                "edit-connection",
                "Edit…",
                () -> openConnection(model.variables().expand(chosen.getText()), chosen));
        edit.disableProperty().bind(chosen.textProperty().isEmpty());
        return List.of(edit, Editors.button("new-connection", "New…", () -> openConnection("", chosen)));
    }

    private void openConnection(String name, TextField chosen) {
        ConnectionDialog.show(frame.stage(), model.draft(), name, model.variables(), edit -> {
            model.put(edit);
            String newName = edit.connection().text("name");
            if (!newName.equals(name)) {
                chosen.setText(newName);
            }
        });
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
