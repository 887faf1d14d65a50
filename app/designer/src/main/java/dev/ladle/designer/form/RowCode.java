package dev.ladle.designer.form;

import dev.ladle.designer.code.CodeEditor;
import dev.ladle.designer.code.Language;
import dev.ladle.designer.form.model.Column;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.form.model.SettingWords;
import dev.ladle.designer.form.model.Sheet;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.step.Kind;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A code editor below a table, for the code of the row that the cursor is in. */
final class RowCode {
    private final Sheet sheet;
    private final SheetTable table;
    private final int index;
    private final Column column;
    private final CodeEditor editor;
    private String shown;
    private boolean following;

    private RowCode(FormModel<?> form, Sheet sheet, SheetTable table, int index, Offers offers) {
        this.sheet = sheet;
        this.table = table;
        this.index = index;
        this.column = sheet.columns().get(index);
        this.shown = sheet.text(0, column);
        Kind kind = column.property().kind();
        this.editor =
                new CodeEditor(Language.of(kind).orElseThrow(), shown, new SettingWords(offers, kind), this::take);
        editor.area().setId(sheet.slot().name() + "-code");
        editor.area().setAccessibleText(column.title());
        table.getFocusModel().focusedCellProperty().subscribe(this::follow);
        form.onChange(this::follow);
    }

    /** Empty if no column holds code. */
    static Optional<RowCode> of(FormModel<?> form, Sheet sheet, SheetTable table, Offers offers) {
        List<Column> columns = sheet.columns();
        return IntStream.range(0, columns.size())
                .filter(index ->
                        Language.of(columns.get(index).property().kind()).isPresent())
                .mapToObj(index -> new RowCode(form, sheet, table, index, offers))
                .findFirst();
    }

    /** A program gets the room, and an expression leaves it to the table. */
    Node below(Node rows) {
        VBox.setVgrow(isProgram() ? editor : rows, Priority.ALWAYS);
        return Parts.styled(new VBox(rows, editor), isProgram() ? "programs" : "expressions");
    }

    /** Takes the focus if the cursor is on code that a cell's single line cannot hold. */
    boolean takesOver() {
        boolean takes = table.column() == index && (isProgram() || shown.contains("\n"));
        if (takes) {
            editor.area().requestFocus();
        }
        return takes;
    }

    private boolean isProgram() {
        return column.property().kind() == Kind.JAVASCRIPT
                || column.property().setting().initial().contains("\n");
    }

    private void take(String code) {
        if (!following) {
            shown = code;
            sheet.set(table.row(), index, code);
        }
    }

    private void follow() {
        String code = sheet.text(table.row(), column);
        if (!code.equals(shown)) {
            shown = code;
            following = true;
            editor.area().replaceText(code);
            following = false;
            editor.area().getUndoManager().forgetHistory();
            editor.area().moveTo(0);
            editor.area().showParagraphAtTop(0);
        }
    }
}
