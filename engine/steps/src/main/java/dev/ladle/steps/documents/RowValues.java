package dev.ladle.steps.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.memory.Unspillable;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows that a parser fills, with their values still as text. For one thread at a time. */
public abstract class RowValues {
    static final int MOST_BATCH_BYTES = 4 << 20;

    private static final int MOST_PLAIN_DIGITS = 1000;
    private static final String INSTANT_MASK = "yyyy-MM-dd HH:mm:ss.SSS";

    final List<Field> pathFields;
    final StepContext context;
    Cells[] cells;
    /** The number of rows that have ended, and so the index of the one being filled. */
    int size;

    private final ValueType[] types;
    private final Unspillable tree;

    RowValues(List<Field> pathFields, StepContext context) {
        this.pathFields = pathFields;
        this.context = context;
        types = pathFields.stream().map(Field::type).toArray(ValueType[]::new);
        cells = Stream.generate(() -> new Cells(16, 64)).limit(types.length).toArray(Cells[]::new);
        tree = new Unspillable(
                context.memory(), "What the paths need of the document", "Use plain paths, split the document");
        clearRow();
    }

    public abstract void endRow();

    /** The account for what the parser holds of a document. */
    public Unspillable tree() {
        return tree;
    }

    public ValueType type(int field) {
        return types[field];
    }

    /** Whether the field of the row being filled is not null. */
    public boolean isSet(int field) {
        return !cells[field].isNull(size);
    }

    /** Text is converted by the field's mask. */
    public void setText(int field, @Nullable String text) {
        if (text == null) {
            cells[field].clear(size);
        } else {
            cells[field].set(size, text.getBytes(UTF_8), false);
        }
    }

    /** As {@link #setText}; or if {@code isNumber}, digits with perhaps a sign and a point, for a numeric field. */
    public void setCharacters(int field, char[] text, int from, int to, boolean isNumber) {
        cells[field].set(size, text, from, to, isNumber);
    }

    /** For a numeric field, whatever its mask and symbols. */
    public void setNumber(int field, Number number) {
        String text = number.toString();
        if (number instanceof Double real && !Double.isFinite(real) && types[field] == ValueType.NUMBER) {
            text = String.valueOf(
                    Conversions.of(context.variables()).in(Locale.US).format(literalField(field), real));
        } else if (text.indexOf('E') >= 0) {
            BigDecimal exact = new BigDecimal(text);
            text = Math.abs((long) exact.scale()) > MOST_PLAIN_DIGITS ? text : exact.toPlainString();
        }
        cells[field].set(size, text.getBytes(UTF_8), true);
    }

    /** For a Date or Timestamp field, whatever its mask. */
    public void setInstant(int field, Instant instant) {
        String text = Conversions.of(context.variables()).format(literalField(field), instant);
        cells[field].set(size, String.valueOf(text).getBytes(UTF_8), true);
    }

    /** The field with the one spelling that literals have. */
    final Field literalField(int field) {
        Field plain = Field.of(pathFields.get(field).name(), types[field]);
        return plain.type().isTemporal()
                ? plain.withFormat(Format.NONE.withMask(INSTANT_MASK).withZone("UTC"))
                : plain;
    }

    /** Empty cells with room for about as much as these hold. */
    final Cells[] newCells() {
        Cells[] empty = new Cells[cells.length];
        Arrays.setAll(empty, i -> new Cells(size + size / 8 + 1, cells[i].bytes() + cells[i].bytes() / 8));
        return empty;
    }

    final long bytes() {
        long bytes = 0;
        for (Cells column : cells) {
            bytes += column.bytes();
        }
        return bytes;
    }

    final void clearRow() {
        for (Cells column : cells) {
            column.clear(size);
        }
    }
}
