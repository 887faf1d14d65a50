package dev.ladle.designer.window;

import dev.ladle.designer.workspace.Prompts;
import dev.ladle.engine.LadleException;
import java.lang.System.Logger.Level;
import java.util.Arrays;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.Region;
import javafx.stage.Window;

/** Questions and complaints as small modal dialogs. */
public final class Alerts implements Prompts {
    private final Window owner;
    private boolean reportingFault;

    public Alerts(Window owner) {
        this.owner = owner;
    }

    static Dialog<ButtonType> dialog(Window owner, String heading, String text, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle("Ladle");
        dialog.setHeaderText(heading);
        dialog.setContentText(text);
        dialog.getDialogPane().getStyleClass().add("prompt");
        dialog.getDialogPane().getButtonTypes().setAll(buttons);
        dialog.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        return dialog;
    }

    @Override
    public Answer askToSave(String title) {
        ButtonType save = new ButtonType("Save", ButtonData.OK_DONE);
        ButtonType discard = new ButtonType("Don't save", ButtonData.LEFT);
        String heading = "Save the changes to " + title + "?";
        ButtonType answer = dialog(owner, heading, "They are lost if you do not.", discard, ButtonType.CANCEL, save)
                .showAndWait()
                .orElse(ButtonType.CANCEL);
        if (answer == save) {
            return Answer.SAVE;
        }
        return answer == discard ? Answer.DISCARD : Answer.CANCEL;
    }

    @Override
    public boolean askToStop(String title) {
        ButtonType stop = new ButtonType("Stop and close", ButtonData.OK_DONE);
        return dialog(owner, title + " is still running.", "Closing it stops the run.", ButtonType.CANCEL, stop)
                .showAndWait()
                .filter(stop::equals)
                .isPresent();
    }

    @Override
    public String choose(String question, String detail, String... answers) {
        ButtonType[] buttons = new ButtonType[answers.length];
        Arrays.setAll(
                buttons,
                index -> new ButtonType(
                        answers[index],
                        switch (answers.length - index) {
                            case 1 -> ButtonData.OK_DONE;
                            case 2 -> ButtonData.CANCEL_CLOSE;
                            default -> ButtonData.LEFT;
                        }));
        return dialog(owner, question, detail, buttons)
                .showAndWait()
                .map(ButtonType::getText)
                .orElse(answers[answers.length - 2]);
    }

    @Override
    public void complain(String what, String why) {
        dialog(owner, what, why, ButtonType.OK).show();
    }

    /** A fault of the designer's own. One that repeats on every frame opens only one dialog. */
    public void reportFault(Throwable fault) {
        System.getLogger(Alerts.class.getName()).log(Level.ERROR, "The designer met a fault", fault);
        if (!reportingFault) {
            reportingFault = true;
            Platform.runLater(() -> {
                dialog(owner, "Something went wrong", LadleException.describe(fault), ButtonType.OK)
                        .showAndWait();
                reportingFault = false;
            });
        }
    }
}
