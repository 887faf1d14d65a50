package dev.ladle.designer.form.model;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.settings.Reading;
import dev.ladle.engine.settings.TypedPasswords;
import dev.ladle.engine.step.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A list setting as a spreadsheet. After the last row comes an empty one, and writing there adds a row. */
public final class Sheet {
    private static final Set<Kind> FIELD_KINDS =
            EnumSet.of(Kind.FIELD, Kind.ANY_FIELD, Kind.FIRST_INFO_FIELD, Kind.SECOND_INFO_FIELD);

    private final FormModel<?> form;
    private final Slot slot;

    public Sheet(FormModel<?> form, Slot slot) {
        this.form = form;
        this.slot = slot;
    }

    /** Whether a setting of this kind names a field that comes in. */
    static boolean namesFields(Kind kind) {
        return FIELD_KINDS.contains(kind);
    }

    public Slot slot() {
        return slot;
    }

    public List<Column> columns() {
        return GridData.columns(form.value(), slot.property()).orElseGet(() -> Column.of(slot.property()));
    }

    public int size() {
        return rows().size();
    }

    /** Empty for the one after the last. */
    public Optional<Object> row(int row) {
        return row < size() ? Optional.of(rows().get(row)) : Optional.empty();
    }

    /** For the one after the last, a new row. */
    public Object rowOrNew(int row) {
        return row(row).orElseGet(this::newRow);
    }

    /** Whether the columns are the settings of a record, and not those of a Data grid's data. */
    public boolean isOfRecords() {
        return slot.property().shape() == Property.Shape.ROWS
                && GridData.columns(form.value(), slot.property()).isEmpty();
    }

    public void setRow(int row, Object value) {
        List<Object> rows = new ArrayList<>(rows());
        if (row < rows.size()) {
            rows.set(row, value);
        } else {
            rows.add(value);
        }
        replace(rows);
    }

    public String text(int row, Column column) {
        return misread(row, column)
                .map(Reading.Misread::text)
                .orElseGet(() -> row < size() ? column.text().apply(rows().get(row)) : "");
    }

    /** Whether the cell shows a text of the file's that is no value. */
    public boolean isMisread(int row, Column column) {
        return misread(row, column).isPresent();
    }

    private Optional<Reading.Misread> misread(int row, Column column) {
        return row < size() ? form.misread(slot, row, column.property()) : Optional.empty();
    }

    public void set(int row, int column, String text) {
        write(row, column, List.of(List.of(text)));
    }

    public void insert(int row) {
        List<Object> rows = new ArrayList<>(rows());
        rows.add(Math.min(row, rows.size()), newRow());
        replace(rows);
    }

    public void remove(Set<Integer> removed) {
        List<?> rows = rows();
        replace(IntStream.range(0, rows.size())
                .filter(row -> !removed.contains(row))
                .mapToObj(rows::get)
                .toList());
    }

    /** Moves the rows from {@code first} to {@code last} one place up (-1) or down (1), if there is room. */
    public boolean move(int first, int last, int direction) {
        int from = Math.min(first, first + direction);
        int to = Math.max(last, last + direction) + 1;
        if (from < 0 || to > size()) {
            return false;
        }
        List<Object> rows = new ArrayList<>(rows());
        Collections.rotate(rows.subList(from, to), direction);
        replace(rows);
        return true;
    }

    public void clear(Set<Integer> cleared, Set<Integer> columns) {
        List<Column> all = columns();
        List<Object> rows = new ArrayList<>(rows());
        for (int row : cleared) {
            for (int column : row < rows.size() ? columns : Set.<Integer>of()) {
                rows.set(row, all.get(column).change().apply(rows.get(row), ""));
            }
        }
        replace(rows);
    }

    /** As a spreadsheet puts cells on the clipboard. A password goes as a variable, which Ladle can paste. */
    public String copy(Set<Integer> rows, Set<Integer> columns) {
        List<Column> all = columns();
        return ClipboardTable.join(rows.stream()
                .filter(row -> row < size())
                .map(row -> columns.stream()
                        .map(column -> copied(row, all.get(column)))
                        .toList())
                .toList());
    }

    private String copied(int row, Column column) {
        return column.isPassword() ? TypedPasswords.hidden(text(row, column)) : text(row, column);
    }

    /** Writes over the cells from this one on, adding rows as needed. If any cell is refused, none changes. */
    public void paste(int row, int column, String clipboard) {
        write(row, column, ClipboardTable.split(clipboard));
    }

    List<?> rows() {
        return (List<?>) form.get(slot);
    }

    void replace(List<?> rows) {
        form.set(slot, List.copyOf(rows));
    }

    Object newRow() {
        return slot.property().shape() == Property.Shape.TEXTS
                ? ""
                : slot.property().form().initial();
    }

    private void write(int firstRow, int firstColumn, List<List<String>> block) {
        List<Column> columns = columns();
        List<Object> rows = new ArrayList<>(rows());
        List<Reading.Misread> overwritten = new ArrayList<>();
        int row = Math.min(firstRow, rows.size());
        for (List<String> cells : block) {
            if (firstColumn + cells.size() > columns.size()) {
                throw new LadleException("The pasted rows have " + cells.size() + " columns, but only "
                        + (columns.size() - firstColumn) + " fit here.");
            }
            if (row == rows.size()) {
                rows.add(newRow());
            }
            for (int i = 0; i < cells.size(); i++) {
                misread(row, columns.get(firstColumn + i)).ifPresent(overwritten::add);
                rows.set(row, columns.get(firstColumn + i).change().apply(rows.get(row), cells.get(i)));
            }
            row++;
        }
        overwritten.forEach(form::repair);
        replace(rows);
    }
}
