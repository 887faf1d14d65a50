package dev.ladle.steps.utility;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.hash.HashedKeys;
import dev.ladle.engine.hash.KeyTable;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.SpillFile;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.ValueOrder;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A set of values that a field's values are looked up in. Those beyond the memory budget are searched on disk. */
final class AllowedValues {
    private final Field compared;
    private final KeyEncoder encoder;
    private final KeyTable table = new KeyTable();
    private @Nullable SpillFile rest;

    /** The batches have one field, which may be of another type than {@code field}. */
    AllowedValues(Field field, Source<Batch> values, StepContext context) {
        Conversions conversions = Conversions.of(context.variables());
        Batch first = values.next();
        compared = first == null
                ? field
                : field.withType(ValueOrder.commonType(
                        field.type(), first.schema().field(0).type()));
        encoder = KeyEncoder.of(Schema.of(compared), new int[] {0}, conversions);
        for (Batch rows = first; rows != null; rows = values.next()) {
            add(converted(rows, compared.type(), conversions), context.memory());
        }
    }

    /** The first column in another type. A value that does not convert fails the step. */
    static Column converted(Batch values, ValueType type, Conversions conversions) {
        Field own = values.schema().field(0);
        RowErrors errors = new RowErrors();
        Column column = own.type() == type
                ? values.column(0)
                : conversions.converter(own, type).convert(values.column(0), errors);
        errors.throwFirst();
        return column;
    }

    private void add(Column values, Memory memory) {
        HashedKeys keys = hashed(values);
        // A table that doubles as it grows takes about this much for each key.
        if (rest == null && memory.tryHold(2 * keys.keys().bytes() + 48L * values.size())) {
            table.add(keys);
        } else {
            rest = rest == null ? memory.newSpillFile() : rest;
            rest.write(new Batch(Schema.of(compared), values.size(), values));
        }
    }

    private HashedKeys hashed(Column values) {
        return HashedKeys.of(encoder.encode(new Column[] {values}, values.size()));
    }

    /** The type that values are looked up in. */
    ValueType type() {
        return compared.type();
    }

    /** Which rows of a column hold an allowed value. */
    IntPredicate among(Column values) {
        HashedKeys keys = hashed(values);
        int[] found = table.find(keys);
        IntPredicate held = row -> found[row] != KeyTable.ABSENT;
        return rest == null ? held : held.or(onDisk(keys, rest));
    }

    private IntPredicate onDisk(HashedKeys keys, SpillFile file) {
        KeyTable wanted = new KeyTable();
        int[] numbers = wanted.add(keys);
        boolean[] found = new boolean[wanted.size()];
        for (Batch allowed : file.read()) {
            for (int number : wanted.find(hashed(allowed.stored(0)))) {
                if (number != KeyTable.ABSENT) {
                    found[number] = true;
                }
            }
        }
        return row -> found[numbers[row]];
    }
}
