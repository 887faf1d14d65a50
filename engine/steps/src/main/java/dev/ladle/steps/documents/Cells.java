package dev.ladle.steps.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;

/** The texts that were found for one field of a batch, before they are converted. */
final class Cells {
    private byte[] data;
    private int used;
    private int[] starts;
    private int[] ends;
    private boolean[] nulls;
    private boolean[] literals;

    Cells(int rows, int bytes) {
        data = new byte[bytes];
        starts = new int[rows];
        ends = new int[rows];
        nulls = new boolean[rows];
        literals = new boolean[rows];
    }

    /** Makes the row null, and makes room for it. */
    void clear(int row) {
        if (row == nulls.length) {
            grow(2 * row);
        }
        nulls[row] = true;
        starts[row] = 0;
        ends[row] = 0;
    }

    /** Frees the room of all texts. No row may be read until it is set again. */
    void forget() {
        used = 0;
    }

    boolean isNull(int row) {
        return nulls[row];
    }

    boolean isEmpty(int row) {
        return starts[row] == ends[row];
    }

    boolean isLiteral(int row) {
        return literals[row];
    }

    int bytes() {
        return used;
    }

    byte[] copyOf(int row) {
        return Arrays.copyOfRange(data, starts[row], ends[row]);
    }

    /** A literal is a typed value in the document's own spelling, which no mask applies to. */
    void set(int row, byte[] utf8, boolean literal) {
        makeRoom(utf8.length);
        System.arraycopy(utf8, 0, data, used, utf8.length);
        claim(row, utf8.length, literal);
    }

    void set(int row, char[] text, int from, int to, boolean literal) {
        int length = to - from;
        makeRoom(length);
        byte[] into = data;
        int at = used;
        int allBits = 0;
        for (int i = 0; i < length; i++) {
            char next = text[from + i];
            allBits |= next;
            into[at + i] = (byte) next;
        }
        if (allBits < 0x80) {
            claim(row, length, literal);
        } else {
            set(row, new String(text, from, length).getBytes(UTF_8), literal);
        }
    }

    /** Sets the rows from {@code row} on to those of other cells, which were filled in order. */
    void setAll(int row, Cells other, int from, int count) {
        if (row + count > nulls.length) {
            grow(2 * (row + count));
        }
        int first = from;
        int last = from + count - 1;
        while (first < last && other.nulls[first]) {
            first++;
        }
        while (first < last && other.nulls[last]) {
            last--;
        }
        int length = other.ends[last] - other.starts[first];
        makeRoom(length);
        System.arraycopy(other.data, other.starts[first], data, used, length);
        System.arraycopy(other.nulls, from, nulls, row, count);
        System.arraycopy(other.literals, from, literals, row, count);
        int shift = used - other.starts[first];
        for (int i = 0; i < count; i++) {
            boolean isNull = other.nulls[from + i];
            starts[row + i] = isNull ? 0 : other.starts[from + i] + shift;
            ends[row + i] = isNull ? 0 : other.ends[from + i] + shift;
        }
        used += length;
    }

    /** Converts the literals with one converter and the other texts with another. */
    Column convert(int size, ValueType type, Converter ofLiterals, Converter ofTexts, RowErrors errors) {
        int literalCount = 0;
        int textCount = 0;
        for (int row = 0; row < size; row++) {
            literalCount += !nulls[row] && literals[row] ? 1 : 0;
            textCount += !nulls[row] && !literals[row] ? 1 : 0;
        }
        TextColumn all = new TextColumn(data, starts, ends, nulls, size);
        if (literalCount == 0 || textCount == 0) {
            return (literalCount == 0 ? ofTexts : ofLiterals).convert(all, errors);
        }
        Column fromLiterals = ofLiterals.convert(only(all, true), errors);
        Column fromTexts = ofTexts.convert(only(all, false), errors);
        ColumnBuilder merged = ColumnBuilder.of(type, size);
        for (int row = 0; row < size; row++) {
            merged.addFrom(literals[row] ? fromLiterals : fromTexts, row);
        }
        return merged.build();
    }

    private TextColumn only(TextColumn all, boolean literal) {
        int[] rows = new int[all.size()];
        Arrays.setAll(rows, row -> literals[row] == literal ? row : -1);
        return all.take(rows, rows.length);
    }

    private void grow(int rows) {
        starts = Arrays.copyOf(starts, rows);
        ends = Arrays.copyOf(ends, rows);
        nulls = Arrays.copyOf(nulls, rows);
        literals = Arrays.copyOf(literals, rows);
    }

    private void makeRoom(int length) {
        if (length > data.length - used) {
            data = Arrays.copyOf(data, Math.max(Math.addExact(used, length), 2 * data.length));
        }
    }

    private void claim(int row, int length, boolean literal) {
        starts[row] = used;
        used += length;
        ends[row] = used;
        nulls[row] = false;
        literals[row] = literal;
    }
}
