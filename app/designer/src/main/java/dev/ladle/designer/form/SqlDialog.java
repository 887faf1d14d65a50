package dev.ladle.designer.form;

import dev.ladle.designer.code.CodeEditor;
import dev.ladle.designer.code.Language;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.Link;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.form.model.SettingWords;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.step.Kind;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Shows SQL that Ladle has written, and runs it, with any changes, when the user says so. */
public final class SqlDialog {
    private SqlDialog() {}

    public static void show(@Nullable Window owner, Link link, String script) {
        Activity activity = DialogFrame.newActivity();
        CodeEditor editor =
                new CodeEditor(Language.SQL, script, new SettingWords(Offers.GENERAL, Kind.SQL), _ -> activity.quiet());
        editor.area().setId("script");
        editor.area().setAccessibleText("SQL");
        Runnable execute = () -> {
            String statements = editor.area().getText();
            activity.start(
                    "Executing…",
                    () -> link.execute(statements),
                    count -> activity.report(
                            count == 1 ? "Executed 1 statement." : "Executed " + count + " statements."));
        };
        Button button = Editors.button("execute", "Execute", execute);
        button.disableProperty().bind(activity.statusProperty().map(status -> status.state() == Activity.State.BUSY));
        new DialogFrame(owner, "SQL", activity)
                .header(new FormDialog.Header(
                        "database",
                        "SQL for " + link.connection(),
                        "Nothing is changed until you choose Execute. You may edit the SQL first."))
                .body(Parts.styled(new StackPane(editor), "page", "script"))
                .tool(button)
                .showToRead();
    }
}
