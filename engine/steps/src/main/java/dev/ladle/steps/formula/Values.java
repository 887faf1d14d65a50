package dev.ladle.steps.formula;

import dev.ladle.engine.function.Expression;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * What a term gives for each row of a batch. A row with no value holds 0 or the empty text.
 *
 * @param type NUMBER, STRING, BOOLEAN or DATE; NONE if no row has a value
 * @param column with no nulls; the numerators of a NUMBER
 * @param denominators of a NUMBER, all above 0; else empty
 */
record Values(ValueType type, Column column, long[] denominators, byte[] states) {

    static final byte NOT_AVAILABLE = 1;

    /** The row is left to {@link Term#evaluate}, which also words all errors. */
    static final byte DECLINED = 2;

    /** The fraction is exact, while {@link Term#evaluate} has cut off a quotient in it after 40 places. */
    static final byte ROUNDED = 4;

    private static final long[] NO_DENOMINATORS = {};

    /** The term has no column-wise form for arguments of these types. */
    static final class Unsuited extends RuntimeException {
        private static final long serialVersionUID = 1;

        Unsuited() {
            super(null, null, false, false);
        }
    }

    Values(ValueType type, Column column, byte[] states) {
        this(type, column, NO_DENOMINATORS, states);
    }

    static Values of(ValueType type, Column column) {
        byte[] states = new byte[column.size()];
        for (int row = 0; row < states.length; row++) {
            states[row] = column.isNull(row) ? NOT_AVAILABLE : 0;
        }
        return switch (type) {
            case INTEGER -> Fractions.ofWholes(((LongColumn) column).values(), states);
            case NUMBER -> Fractions.ofDoubles(((DoubleColumn) column).values(), states);
            case BIG_NUMBER -> Fractions.ofDecimals((ObjectColumn) column, states);
            case BOOLEAN, DATE ->
                new Values(type, new LongColumn(((LongColumn) column).values(), null, states.length), states);
            case STRING -> {
                TextColumn text = (TextColumn) column;
                yield new Values(
                        type, new TextColumn(text.data(), text.starts(), text.ends(), null, text.size()), states);
            }
            default -> throw new Unsuited();
        };
    }

    static Values none(byte state, int size) {
        byte[] states = new byte[size];
        Arrays.fill(states, state);
        return new Values(ValueType.NONE, LongColumn.of(), states);
    }

    int size() {
        return states.length;
    }

    long[] longs() {
        return ((LongColumn) column).values();
    }

    TextColumn text() {
        return (TextColumn) column;
    }

    /** The first row, that many times. */
    Values first(int times) {
        byte[] repeated = new byte[times];
        Arrays.fill(repeated, states[0]);
        long[] below = new long[type == ValueType.NUMBER ? times : 0];
        Arrays.fill(below, below.length == 0 ? 1 : denominators[0]);
        return new Values(type, column.take(new int[times], times), below, repeated);
    }

    Values with(byte[] other) {
        return new Values(type, column, denominators, other);
    }

    /** The same values, if they are of that type or of none. */
    Values expecting(ValueType wanted) {
        if (type == ValueType.NONE) {
            return of(wanted, Column.repeat(wanted, null, size())).with(states);
        }
        if (type != wanted) {
            throw new Unsuited();
        }
        return this;
    }

    byte[] without(byte state) {
        byte[] changed = new byte[size()];
        for (int row = 0; row < changed.length; row++) {
            changed[row] = (byte) (states[row] & ~state);
        }
        return changed;
    }

    /** The states of a result that needs both. */
    byte[] statesWith(Values other) {
        byte[] both = new byte[size()];
        for (int row = 0; row < both.length; row++) {
            both[row] = (byte) (states[row] | other.states[row]);
        }
        return both;
    }

    Values declining(IntPredicate rows) {
        byte[] changed = states.clone();
        for (int row = 0; row < changed.length; row++) {
            changed[row] |= rows.test(row) ? DECLINED : 0;
        }
        return with(changed);
    }

    /** As an argument of the engine's functions. A NUMBER must be whole. */
    Expression expression() {
        return new Expression(Field.of("", type == ValueType.NUMBER ? ValueType.INTEGER : type), (_, _) -> column);
    }

    /** The result of one of the engine's functions that cannot fail. */
    static Values computed(Expression function, byte[] states) {
        Column column = function.evaluate(new Batch(Schema.EMPTY, states.length), new RowErrors());
        return function.type() == ValueType.INTEGER
                ? Fractions.ofWholes(((LongColumn) column).values(), states.clone())
                : new Values(function.type(), column, states);
    }

    /** The column with nulls in the rows that have no value. */
    Column nulled() {
        int[] rows = new int[size()];
        int seen = 0;
        for (int row = 0; row < rows.length; row++) {
            rows[row] = (states[row] & ~ROUNDED) == 0 ? row : -1;
            seen |= rows[row];
        }
        return seen < 0 ? column.take(rows, rows.length) : column;
    }
}
