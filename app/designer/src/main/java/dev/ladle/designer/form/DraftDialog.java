package dev.ladle.designer.form;

import dev.ladle.designer.form.model.Draft;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.settings.HelpPage;
import dev.ladle.icons.Glyphs;
import dev.ladle.icons.Icons;
import dev.ladle.icons.Tint;
import dev.ladle.picture.StepLook;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** What the dialogs of steps and of job entries share: the name, the generated form, warnings and help. */
public final class DraftDialog {
    private static final Duration PAUSE_BEFORE_CHECKING = Duration.millis(250);

    private final Draft draft;
    private final HelpPage help;
    private final DialogFrame frame;
    private final TextField name = new TextField();

    public DraftDialog(@Nullable Window owner, Draft draft, HelpPage help, StepLook look, String nameTitle) {
        this.draft = draft;
        this.help = help;
        draft.offers().chooseOnlyConnection();
        name.setId("step-name");
        name.setText(draft.nameProperty().get());
        name.textProperty().addListener((_, _, text) -> draft.nameProperty().set(text));
        Label nameLabel = Parts.label("Name", "help");
        name.setAccessibleText(nameTitle);
        nameLabel.setLabelFor(name);
        frame = new DialogFrame(owner, help.title(), draft.activity())
                .header(
                        Parts.tile(look, FormDialog.ICON_SIZE),
                        help.title(),
                        help.summary(),
                        Parts.styled(new HBox(nameLabel, name), "step-name"));
        frame.action("help", "Help", this::showHelp);
    }

    /** For a step or entry whose type is not installed. */
    static void showMissing(@Nullable Window owner, String name, String message) {
        new DialogFrame(owner, "Missing Plugins", DialogFrame.newActivity())
                .header(
                        Icons.tile(Glyphs.UNKNOWN, Tint.of(""), FormDialog.ICON_SIZE),
                        name,
                        "Its settings are kept as they are.")
                .body(StepDialog.message(message))
                .showToRead();
    }

    public DialogFrame frame() {
        return frame;
    }

    /** The form, for the frame's body. */
    public Node form() {
        return FormView.of(
                draft.form(),
                new Editors(draft.form(), draft.offers(), draft.activity())
                        .withButtons(new DatabaseButtons(draft, frame.stage())::of));
    }

    public void show(Consumer<Edit> onOk) {
        PauseTransition checking = new PauseTransition(PAUSE_BEFORE_CHECKING);
        checking.setOnFinished(_ -> frame.warn(draft.warnings()));
        draft.form().onChange(checking::playFromStart);
        frame.stage().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F1) {
                showHelp();
                event.consume();
            }
        });
        frame.show(() -> onOk.accept(draft.edit()));
        name.requestFocus();
    }

    private void showHelp() {
        HelpWindow.show(frame.stage(), Optional.of(help));
    }
}
