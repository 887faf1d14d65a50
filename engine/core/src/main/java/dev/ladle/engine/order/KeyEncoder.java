package dev.ladle.engine.order;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Ordering;
import dev.ladle.engine.value.Schema;
import java.util.Arrays;
import java.util.List;

/** Turns some fields of a stream into {@link Keys} that order as {@link ValueOrder} does. Thread-safe. */
public final class KeyEncoder {
    private final List<Field> fields;
    private final int[] columns;
    private final Conversions conversions;

    /** The columns at {@code columns} have the types of {@code fields}, and compare by their orderings. */
    public KeyEncoder(List<Field> fields, int[] columns, Conversions conversions) {
        this.fields = List.copyOf(fields);
        this.columns = columns.clone();
        this.conversions = conversions;
    }

    public static KeyEncoder of(Schema schema, int[] columns, Conversions conversions) {
        return new KeyEncoder(schema.select(columns).fields(), columns, conversions);
    }

    /** Keys that are equal only if the values are, whatever an earlier sort said of case and collation. */
    public static KeyEncoder exact(Schema schema, int[] columns, Conversions conversions) {
        List<Field> natural = schema.select(columns).fields().stream()
                .map(field -> field.withOrdering(Ordering.NATURAL))
                .toList();
        return new KeyEncoder(natural, columns, conversions);
    }

    public KeyedRows keyed(Batch rows) {
        return new KeyedRows(rows, encode(rows));
    }

    public Keys encode(Batch rows) {
        Column[] values = new Column[columns.length];
        Arrays.setAll(values, i -> rows.column(columns[i]));
        return encode(values, rows.size());
    }

    /** Takes just the key columns, in the order of the key. */
    public Keys encode(Column[] values, int size) {
        Column[] plain = new Column[values.length];
        int[] lengths = new int[size];
        for (int i = 0; i < values.length; i++) {
            plain[i] = OrderTexts.simplify(values[i], fields.get(i), conversions);
            KeyWriter.measure(plain[i], lengths);
        }
        KeyWriter writer = new KeyWriter(lengths, conversions.emptyIsNull());
        for (int i = 0; i < plain.length; i++) {
            writer.write(plain[i], fields.get(i).ordering().descending());
        }
        return writer.keys();
    }
}
