package dev.ladle.steps.sheets;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The widths that fit the columns of a table to what is written in them. Formulas count for nothing. */
public final class ColumnWidths {
    private static final int WIDEST_COLUMN = 80;
    private static final int WIDTH_OF_A_NUMBER = 12;
    private static final int MARGIN = 2;

    private final SheetTable table;
    private final int[] widest;

    public ColumnWidths(SheetTable table) {
        this.table = table;
        widest = new int[table.fields().size()];
    }

    public void addTitles() {
        Arrays.setAll(
                widest,
                column -> Math.max(
                        widest[column], table.fields().get(column).heading().length()));
    }

    /** Fails on the first value that no cell can hold. */
    public void add(Batch rows) {
        add(table.cells(rows));
    }

    void add(List<CellColumn> cells) {
        for (int column = 0; column < widest.length; column++) {
            if (!table.fields().get(column).isFormula()) {
                addNumbers(column, cells.get(column).numbers());
                addTexts(column, cells.get(column).texts());
            }
        }
    }

    /** In characters. */
    int of(int column) {
        return Math.min(WIDEST_COLUMN, widest[column] + MARGIN);
    }

    private void addNumbers(int column, double[] numbers) {
        if (!Arrays.stream(numbers).allMatch(Double::isNaN)) {
            int width = table.type(column) == ValueType.DATE ? SheetField.DATE_FORMAT.length() : WIDTH_OF_A_NUMBER;
            widest[column] = Math.max(widest[column], width);
        }
    }

    private void addTexts(int column, @Nullable TextColumn texts) {
        for (int row = 0; texts != null && row < texts.size(); row++) {
            // A text has no more characters than bytes.
            if (texts.length(row) > widest[column]) {
                widest[column] = Math.max(widest[column], texts.string(row).length());
            }
        }
    }
}
