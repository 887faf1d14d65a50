package dev.ladle.designer.repository;

import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.settings.Property;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Cursor;
import javafx.stage.Window;

/** A small form whose answer changes a repository or a server. It stays open until that has worked, and says why if it has not. */
public final class Question<R extends Record> {

    private final Background background;
    private final Activity activity = DialogFrame.newActivity();
    private final FormModel<R> form;
    private final DialogFrame frame;
    private List<String> picks = List.of();
    private String picked = "";
    private boolean working;

    Question(Window owner, Background background, String title, String help, R answer) {
        this(owner, background, new FormDialog.Header(RepositoryActions.ICON, title, help), answer);
    }

    public Question(Window owner, Background background, FormDialog.Header header, R answer) {
        this.background = background;
        form = new FormModel<>(answer);
        frame = new DialogFrame(owner, header.title(), activity).header(header);
    }

    /** Offers values for one setting. */
    public Question<R> offering(String setting, List<String> values) {
        picked = setting;
        picks = values;
        return this;
    }

    /** A button that closes the form and does something else. */
    Question<R> instead(String id, String text, Runnable other) {
        frame.action(id, text, () -> {
            frame.stage().close();
            other.run();
        });
        return this;
    }

    /** The work is done off the UI thread. */
    public <T> void ask(String verb, Function<R, T> work, Consumer<T> then) {
        Offers offers = new Offers() {
            @Override
            public List<String> values(Property property) {
                return property.name().equals(picked) ? picks : List.of();
            }
        };
        frame.body(FormDialog.view(form, offers, activity)).accepting(verb).showUntilClosed(() -> accept(work, then));
    }

    private <T> void accept(Function<R, T> work, Consumer<T> then) {
        R answer = form.accepted();
        if (working) {
            return;
        }
        working = true;
        frame.stage().getScene().setCursor(Cursor.WAIT);
        background.write(
                () -> work.apply(answer),
                result -> {
                    frame.stage().close();
                    then.accept(result);
                },
                failure -> {
                    working = false;
                    frame.stage().getScene().setCursor(Cursor.DEFAULT);
                    activity.fail(LadleException.describe(failure));
                    // It may have been closed while the work went on.
                    frame.stage().show();
                });
    }
}
