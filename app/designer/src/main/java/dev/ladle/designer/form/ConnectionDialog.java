package dev.ladle.designer.form;

import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.ConnectionModel;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.form.model.Slot;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.database.DatabaseType;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.variable.Variables;
import dev.ladle.icons.Icons;
import dev.ladle.icons.Tint;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The dialog of a database connection, with Test and Share. */
public final class ConnectionDialog {
    private ConnectionDialog() {}

    /**
     * Opens once the shared file has been read.
     *
     * @param name the connection to edit, the document's own or a shared one; empty for a new one
     * @param onOk is not called if nothing changed
     */
    public static void show(
            @Nullable Window owner,
            Document document,
            String name,
            Variables variables,
            Consumer<? super PutConnection> onOk) {
        Activity activity = DialogFrame.newActivity();
        if (name.isEmpty()) {
            open(owner, ConnectionModel.ofNew(document, variables, activity), variables, onOk);
            return;
        }
        Activity loading = DialogFrame.newActivity();
        loading.statusProperty().subscribe(status -> {
            if (status.state() == Activity.State.FAILED) {
                new DialogFrame(owner, "Database connection", activity)
                        .header(Icons.tile("database", Tint.APPLICATION, FormDialog.ICON_SIZE), name, "")
                        .body(StepDialog.message(status.text()))
                        .showToRead();
            }
        });
        loading.start(
                "",
                () -> ConnectionModel.load(document, name, variables, activity),
                model -> open(owner, model, variables, onOk));
    }

    private static void open(
            @Nullable Window owner, ConnectionModel model, Variables variables, Consumer<? super PutConnection> onOk) {
        String help = model.isShared()
                ? "This connection is shared: a change reaches every file that uses it."
                : "Kept in this file. Share it to use it in others too.";
        FormDialog.Header header = new FormDialog.Header("database", "Database connection", help);
        Editors editors = new Editors(model.form(), Offers.of(variables), model.activity())
                .withButtons(
                        slot -> slot.name().equals("database") ? List.of(browsing(model.form(), slot)) : List.of());
        DialogFrame frame = new DialogFrame(owner, header.title(), model.activity())
                .header(header)
                .body(FormView.of(model.form(), editors))
                .action("test", "Test", model::test);
        if (!model.isShared()) {
            frame.action("share", "Share", model::share);
        }
        model.form()
                .valueProperty()
                .subscribe(connection -> frame.warn(connection.check().stream()
                        .map(finding -> "Not supported: " + finding.message())
                        .toList()));
        frame.showUntilClosed(() -> model.accept(onOk, frame.stage()::close));
    }

    /** Shown while the database is a file. Its name is given in full, since the connection may be shared. */
    private static Button browsing(FormModel<DatabaseConnection> form, Slot slot) {
        Button browse = Browsing.button(slot, Kind.INPUT_FILE, Optional.empty(), file -> form.set(slot, file));
        browse.visibleProperty()
                .bind(form.valueProperty()
                        .map(connection -> connection.type() == DatabaseType.SQLITE
                                && connection.access() == DatabaseConnection.Access.NATIVE));
        browse.managedProperty().bind(browse.visibleProperty());
        return browse;
    }
}
