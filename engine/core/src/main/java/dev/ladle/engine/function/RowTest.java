package dev.ladle.engine.function;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;

/** A question that each row answers with yes or no. Safe to call from several threads at once. */
@FunctionalInterface
public interface RowTest {
    RowTest ALWAYS = (rows, candidates, errors) -> candidates;
    RowTest NEVER = (rows, candidates, errors) -> Selection.NONE;

    /** The candidates for which the test holds. Only candidates can fail, and one that did may or may not be selected. */
    Selection select(Batch rows, Selection candidates, RowErrors errors);

    default Selection select(Batch rows, RowErrors errors) {
        return select(rows, Selection.all(rows.size()), errors);
    }

    default RowTest not() {
        return (rows, candidates, errors) -> candidates.without(select(rows, candidates, errors));
    }

    /** The other test sees only the rows for which this one holds. */
    default RowTest and(RowTest other) {
        return (rows, candidates, errors) -> {
            Selection first = select(rows, candidates, errors);
            return first.count() == 0 ? first : other.select(rows, first, errors);
        };
    }

    /** The other test sees only the rows for which this one does not hold. */
    default RowTest or(RowTest other) {
        return (rows, candidates, errors) -> {
            Selection first = select(rows, candidates, errors);
            return first.count() == candidates.count()
                    ? first
                    : first.plus(other.select(rows, candidates.without(first), errors));
        };
    }

    default RowTest xor(RowTest other) {
        return (rows, candidates, errors) -> {
            Selection first = select(rows, candidates, errors);
            Selection second = other.select(rows, candidates, errors);
            return first.without(second).plus(second.without(first));
        };
    }

    /** The answers as Booleans. */
    default Expression asBoolean() {
        return new Expression(Field.of("", ValueType.BOOLEAN), (rows, errors) -> {
            Selection selected = select(rows, errors);
            long[] answers = new long[rows.size()];
            for (int i = 0; i < selected.count(); i++) {
                answers[selected.rows()[i]] = 1;
            }
            return LongColumn.of(answers);
        });
    }
}
