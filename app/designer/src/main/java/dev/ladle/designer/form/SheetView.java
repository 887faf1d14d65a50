package dev.ladle.designer.form;

import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.Column;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.form.model.Sheet;
import dev.ladle.designer.form.model.Slot;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.LadleException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Button;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * Edits a list setting as a spreadsheet does. One editor floats over the cursor's cell, so the table may recycle its
 * cells without losing what is being typed.
 */
final class SheetView extends StackPane {
    private final FormModel<?> form;
    private final Sheet sheet;
    private final Offers offers;
    private final Activity activity;
    private final SheetTable table;
    private final Picker plainEditor;
    private final Picker passwordEditor;
    private final Optional<RowCode> code;
    private final Map<KeyCombination, Runnable> keys = new LinkedHashMap<>();
    private Picker editor;
    private @Nullable Entry entry;

    /** The cell being edited, and its text before. */
    private record Entry(int row, int column, String text) {}

    SheetView(FormModel<?> form, Slot slot, Offers offers, Activity activity) {
        this.form = form;
        this.sheet = new Sheet(form, slot);
        this.offers = offers;
        this.activity = activity;
        this.table = new SheetTable(sheet);
        getChildren().add(table);
        this.plainEditor = addEditor(new TextField());
        this.passwordEditor =
                sheet.columns().stream().anyMatch(Column::isPassword) ? addEditor(new PasswordField()) : plainEditor;
        this.editor = plainEditor;
        form.onChange(table::update);
        this.code = RowCode.of(form, sheet, table, offers);
        bindKeys();
        table.addEventFilter(KeyEvent.KEY_PRESSED, this::pressInTable);
        table.addEventHandler(KeyEvent.KEY_TYPED, this::typeInTable);
        table.addEventFilter(ScrollEvent.SCROLL, _ -> commit());
        table.setOnMouseClicked(this::click);
    }

    Editor editor() {
        String id = sheet.slot().name();
        List<Node> tools = new ArrayList<>(List.of(
                tool(
                        id + "-add",
                        "add",
                        "Insert a row (Insert)",
                        () -> insert(table.isFocused() ? table.row() + 1 : sheet.size())),
                tool(id + "-remove", "delete", "Delete the selected rows (Shift+Delete)", this::removeRows),
                tool(id + "-up", "up", "Move up (Alt+Up)", () -> move(-1)),
                tool(id + "-down", "down", "Move down (Alt+Down)", () -> move(1))));
        if (sheet.columns().size() > FormView.MOST_WIDE_COLUMNS && sheet.isOfRecords()) {
            tools.add(Parts.styled(Editors.button(id + "-row", "Edit Row…", this::editRow), "get-fields"));
        }
        offers.getFields(sheet)
                .ifPresent(action -> tools.add(Parts.styled(
                        Editors.button(id + "-get-fields", "Get Fields", () -> activity.attempt(action)),
                        "get-fields")));
        return Editor.filling(code.map(shown -> shown.below(this)).orElse(this), table, tools);
    }

    private Picker addEditor(TextField field) {
        Picker picker = Parts.styled(new Picker(offers, sheet.slot().property(), field), "cell-editor");
        picker.setManaged(false);
        picker.setVisible(false);
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::leaveByKey);
        field.setOnAction(_ -> commit());
        field.focusedProperty().addListener((_, _, focused) -> {
            if (!focused) {
                commit();
            }
        });
        getChildren().add(picker);
        return picker;
    }

    /** A form shows all of a wide row at once, with its help. */
    private void editRow() {
        if (!commit()) {
            return;
        }
        int row = table.row();
        FormModel<Record> rowForm = new FormModel<>((Record) sheet.rowOrNew(row));
        rowForm.valueProperty().subscribe(value -> offers.enterRow(Optional.of(value), row));
        String title = sheet.slot().property().label() + ": row " + (row + 1);
        FormDialog.Header header = new FormDialog.Header("edit", title, "");
        FormDialog.frame(getScene().getWindow(), header, rowForm, offers, DialogFrame.newActivity())
                .show(() -> {
                    rowForm.mistake().ifPresent(mistake -> {
                        throw new LadleException(mistake);
                    });
                    sheet.setRow(row, rowForm.value());
                });
    }

    private Button tool(String id, String icon, String tip, Runnable action) {
        Button tool = Editors.tool(id, icon, tip, () -> {
            if (!table.sheetColumns().isEmpty() && commit()) {
                action.run();
                table.requestFocus();
            }
        });
        tool.setFocusTraversable(false);
        return tool;
    }

    private void bindKeys() {
        bind("Enter", this::editCell);
        bind("F2", this::editCell);
        bind("F4", this::pickForCell);
        bind("Ctrl+Space", this::completeInCell);
        bind("Insert", () -> insert(table.row()));
        bind("Delete", this::delete);
        bind("Backspace", this::delete);
        bind("Shift+Delete", this::removeRows);
        bind("Alt+Up", () -> move(-1));
        bind("Alt+Down", () -> move(1));
        bind("Ctrl+Tab", () -> table.requestFocusTraversal(TraversalDirection.NEXT));
        bind("Ctrl+Shift+Tab", () -> table.requestFocusTraversal(TraversalDirection.PREVIOUS));
        bind("Shortcut+C", this::copy);
        bind("Shortcut+X", () -> {
            copy();
            delete();
        });
        bind("Shortcut+V", () -> {
            String text = Clipboard.getSystemClipboard().getString();
            sheet.paste(table.row(), table.column(), text == null ? "" : text);
        });
    }

    private void bind(String key, Runnable action) {
        keys.put(KeyCombination.valueOf(key), action);
    }

    private void pressInTable(KeyEvent event) {
        if (table.sheetColumns().isEmpty()) {
            return;
        }
        // Tab walks through the cells, and leaves the table from its empty last row.
        if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
            if ((event.isShiftDown() || table.row() < sheet.size()) && step(event.isShiftDown() ? -1 : 1)) {
                event.consume();
            }
            return;
        }
        // The table would take Escape to end an edit of its own, and the dialog would never see it.
        if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            fireEvent(event.copyFor(this, this));
        }
        keys.forEach((key, action) -> {
            if (key.match(event)) {
                event.consume();
                activity.attempt(action);
            }
        });
    }

    private void typeInTable(KeyEvent event) {
        String typed = event.getCharacter();
        // AltGr arrives as Ctrl and Alt together.
        boolean shortcut = event.isShortcutDown() && !event.isAltDown();
        if (shortcut
                || typed.isEmpty()
                || Character.isISOControl(typed.charAt(0))
                || table.sheetColumns().isEmpty()) {
            return;
        }
        event.consume();
        if (!currentColumn().isFlag()) {
            editCell();
            editor.field().setText(typed);
            editor.field().end();
        } else if (typed.equals(" ")) {
            editCell();
        } else if (typed.matches("[yYnN]")) {
            sheet.set(table.row(), table.column(), typed);
        }
    }

    /** A second click edits; so does the first on the empty last row. */
    private void click(MouseEvent event) {
        boolean onCursor = !table.getItems().isEmpty()
                && table.cursorBounds()
                        .filter(cell -> cell.contains(event.getX(), event.getY()))
                        .isPresent();
        if (onCursor && !currentColumn().isFlag() && (event.getClickCount() == 2 || table.row() == sheet.size())) {
            editCell();
        }
    }

    private void leaveByKey(KeyEvent event) {
        KeyCode key = event.getCode();
        if (event.isConsumed() || entry == null) {
            return;
        }
        if (key == KeyCode.ESCAPE) {
            form.dropMistake(sheet.slot());
            activity.quiet();
            closeEditor();
        } else if (key != KeyCode.TAB && key != KeyCode.ENTER && key != KeyCode.UP && key != KeyCode.DOWN) {
            return;
        } else if (commit()) {
            int direction = event.isShiftDown() || key == KeyCode.UP ? -1 : 1;
            if (key == KeyCode.TAB) {
                step(direction);
            } else {
                table.moveTo(table.row() + direction, table.column());
            }
        }
        event.consume();
    }

    private boolean step(int direction) {
        int width = table.sheetColumns().size();
        int cell = table.row() * width + table.column() + direction;
        if (cell >= 0) {
            table.moveTo(cell / width, cell % width);
        }
        return cell >= 0;
    }

    private Column currentColumn() {
        return table.sheetColumns().get(table.column());
    }

    private void editCell() {
        String text = sheet.text(table.row(), currentColumn());
        if (currentColumn().isFlag()) {
            sheet.set(table.row(), table.column(), text.equals("Y") ? "N" : "Y");
            return;
        }
        if (code.filter(RowCode::takesOver).isPresent()) {
            return;
        }
        table.moveTo(table.row(), table.column());
        table.cursorBounds().ifPresent(cell -> {
            offers.enterRow(sheet.row(table.row()), table.row());
            editor = currentColumn().isPassword() ? passwordEditor : plainEditor;
            editor.offerFor(currentColumn().property());
            editor.field().setText(text);
            entry = new Entry(table.row(), table.column(), editor.field().getText());
            double width = Math.min(Math.max(cell.getWidth(), 90), getWidth());
            editor.resizeRelocate(
                    Math.min(cell.getMinX(), getWidth() - width), cell.getMinY(), width, cell.getHeight());
            editor.setVisible(true);
            editor.field().requestFocus();
            editor.field().selectAll();
        });
    }

    private void pickForCell() {
        if (!currentColumn().isFlag()) {
            editCell();
            editor.open();
        }
    }

    private void completeInCell() {
        if (currentColumn().property().type() == String.class) {
            editCell();
            editor.complete();
        }
    }

    /** False if the text is refused, in which case the editor stays. */
    private boolean commit() {
        Entry edited = entry;
        if (edited == null) {
            return true;
        }
        String text = editor.field().getText();
        boolean taken = form.attempt(sheet.slot(), () -> {
            if (!text.equals(edited.text())) {
                sheet.set(edited.row(), edited.column(), text);
            }
        });
        if (taken) {
            closeEditor();
        } else {
            form.mistake().ifPresent(activity::fail);
        }
        return taken;
    }

    private void closeEditor() {
        entry = null;
        if (getScene().getFocusOwner() == editor.field()) {
            table.requestFocus();
        }
        editor.setVisible(false);
    }

    private void insert(int row) {
        sheet.insert(row);
        table.moveTo(Math.min(row, sheet.size() - 1), 0);
    }

    /** Removes rows that are selected whole, and otherwise empties the cells. */
    private void delete() {
        if (table.selectedColumns().size() == table.sheetColumns().size()) {
            removeRows();
        } else {
            sheet.clear(table.selectedRows(), table.selectedColumns());
        }
    }

    private void removeRows() {
        NavigableSet<Integer> rows = table.selectedRows();
        int column = table.column();
        if (!rows.isEmpty()) {
            sheet.remove(rows);
            table.moveTo(rows.first(), column);
        }
    }

    private void move(int direction) {
        NavigableSet<Integer> rows = table.selectedRows();
        int column = table.column();
        if (!rows.isEmpty() && sheet.move(rows.first(), rows.last(), direction)) {
            table.moveTo(rows.first() + direction, column);
            rows.forEach(row -> table.getSelectionModel()
                    .select(row + direction, table.getColumns().get(column + 1)));
        }
    }

    private void copy() {
        ClipboardContent content = new ClipboardContent();
        content.putString(sheet.copy(table.selectedRows(), table.selectedColumns()));
        Clipboard.getSystemClipboard().setContent(content);
    }
}
