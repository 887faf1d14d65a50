package dev.ladle.designer.editing;

import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.results.Tables;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Parent;
import javafx.scene.control.Control;
import javafx.scene.control.SelectionModel;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/** What the dialogs of this package have in common. */
final class EditingDialogs {
    static final String STYLESHEET = Objects.requireNonNull(EditingDialogs.class.getResource("editing.css"))
            .toExternalForm();

    private EditingDialogs() {}

    static DialogFrame frame(Window owner, Activity activity, FormDialog.Header header, Parent body) {
        body.getStylesheets().add(STYLESHEET);
        return new DialogFrame(owner, header.title(), activity).header(header).body(body);
    }

    /** Gives a control its id, and the name that a screen reader says. */
    static <C extends Control> C named(C control, String id, String name) {
        control.setId(id);
        control.setAccessibleText(name);
        return control;
    }

    static <R> TableView<R> table(String id, String name, String whileEmpty) {
        TableView<R> table = named(new TableView<>(), id, name);
        Tables.prepare(table);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(Parts.label(whileEmpty, "hint"));
        return table;
    }

    static <R> void addColumn(TableView<R> table, String title, double width, Function<R, String> text) {
        table.getColumns().add(Tables.column(title, width, false, row -> Tables.Cell.of(text.apply(row))));
    }

    /** Lets a double-click or Enter do something with the selected row of a list or a table. */
    static <R> void onOpen(Control view, SelectionModel<R> selection, Consumer<R> open) {
        view.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && !selection.isEmpty()) {
                open.accept(selection.getSelectedItem());
            }
        });
        view.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && !selection.isEmpty()) {
                event.consume();
                open.accept(selection.getSelectedItem());
            }
        });
    }
}
