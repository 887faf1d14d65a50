package dev.ladle.steps.lookup;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.ValueOrder;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Converts the keys of the main stream to the types of the lookup stream's. Thread-safe. */
final class LookupKeys {
    private final Schema fields;
    private final List<Key> keys = new ArrayList<>();

    /**
     * The keys of some rows.
     *
     * @param inexact the rows whose keys the lookup's types cannot hold, such as 1.4 for an Integer; they match nothing
     */
    record Wanted(Batch keys, int[] inexact) {
        Wanted(Batch keys) {
            this(keys, new int[0]);
        }
    }

    /** @param back undoes a conversion that may round, so that rounding shows */
    private record Key(
            int column, Converter there, @Nullable Converter back, ValueOrder order) {}

    LookupKeys(Schema input, int[] columns, Schema fields, Conversions conversions) {
        this.fields = fields;
        for (int column : columns) {
            Field from = input.field(column);
            Field to = fields.field(keys.size());
            Converter there = (values, _) -> values;
            Converter back = null;
            if (from.type() != to.type()) {
                there = to.type() == ValueType.STRING
                        ? conversions.plainText(from)
                        : conversions.converter(from, to.type());
                if ((from.type().isNumeric() && to.type().isNumeric())
                        || (from.type().isTemporal() && to.type().isTemporal())) {
                    back = conversions.converter(to, from.type());
                }
            }
            keys.add(new Key(column, there, back, ValueOrder.of(from, conversions)));
        }
    }

    Wanted of(Batch rows) {
        RowErrors errors = new RowErrors();
        Column[] converted = new Column[keys.size()];
        IntStream inexact = IntStream.empty();
        for (int i = 0; i < converted.length; i++) {
            Key key = keys.get(i);
            Column values = rows.column(key.column(), errors);
            Converter back = key.back();
            converted[i] = key.there().convert(values, back == null ? errors : new RowErrors());
            if (back != null) {
                Column restored = back.convert(converted[i], new RowErrors());
                inexact = IntStream.concat(
                        inexact,
                        IntStream.range(0, rows.size())
                                .filter(row -> key.order().compare(values, row, restored, row) != 0));
            }
        }
        errors.throwFirst(rows);
        return new Wanted(new Batch(fields, rows.size(), converted), inexact.toArray());
    }
}
