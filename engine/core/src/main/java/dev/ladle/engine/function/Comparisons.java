package dev.ladle.engine.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.ValueOrder;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigDecimal;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Compares by Kettle's order, in which null equals null and is less than any value, and the left field says whether case
 * counts. For SQL's rules, join the test to {@link NullFunctions#isNotNull} of both sides.
 */
public final class Comparisons {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final CastFunctions casts;
    private final Conversions conversions;

    Comparisons(CastFunctions casts, Conversions conversions) {
        this.casts = casts;
        this.conversions = conversions;
    }

    /** The right side is converted to the type of the left, unless that would cut off a fraction or make text of a number. */
    public RowTest compare(Expression left, Relation relation, Expression right) {
        if (left.type() == ValueType.STRING && right.type().isNumeric()) {
            return textWithNumber(left, relation, right);
        }
        if (left.type() != ValueType.INTEGER) {
            return inType(left.type(), left, relation, right);
        }
        return switch (right.type()) {
            case NUMBER -> inType(ValueType.NUMBER, left, relation, right);
            case BIG_NUMBER, STRING -> integerWithDecimal(left, relation, casts.to(ValueType.BIG_NUMBER, right));
            default -> inType(ValueType.INTEGER, left, relation, right);
        };
    }

    private RowTest integerWithDecimal(Expression left, Relation relation, Expression right) {
        if (right.constantValue() instanceof BigDecimal decimal
                && decimal.compareTo(BigDecimal.valueOf(decimal.longValue())) == 0) {
            return inType(ValueType.INTEGER, left, relation, right);
        }
        return inType(ValueType.BIG_NUMBER, left, relation, right);
    }

    /** A text that is no number has no place among numbers, but it is plainly not equal to one. */
    private RowTest textWithNumber(Expression text, Relation relation, Expression number) {
        ValueType type = number.type() == ValueType.NUMBER ? ValueType.NUMBER : ValueType.BIG_NUMBER;
        Field padded = text.field().withFormat(text.field().format().withTrim(Trim.BOTH));
        Expression parsed = casts.to(type, text.as(padded));
        if (!relation.isAboutEquality()) {
            return inType(type, parsed, relation, number);
        }
        Expression orNull = new Expression(parsed.field(), (rows, errors) -> parsed.evaluate(rows, new RowErrors()));
        RowTest isNumber = new NullFunctions(casts, true).isNotNull(orNull);
        RowTest equal = inType(ValueType.STRING, text, Relation.EQUAL, number)
                .or(isNumber.and(inType(type, orNull, Relation.EQUAL, number)));
        return relation == Relation.EQUAL ? equal : equal.not();
    }

    private RowTest inType(ValueType type, Expression first, Relation relation, Expression second) {
        Field field = first.field()
                .withType(type)
                .withOrdering(first.field().ordering().ascending());
        Expression left = casts.to(type, first);
        Expression right = casts.to(type, casts.to(type, second).as(field));
        Object constant = right.constantValue();
        if (constant instanceof Double number) {
            return (rows, candidates, errors) -> numbers(
                    (DoubleColumn) left.evaluate(rows, candidates::contains, errors), relation, number, candidates);
        }
        if (constant != null && Column.repeat(type, constant, 1) instanceof LongColumn one) {
            long value = one.values()[0];
            return (rows, candidates, errors) ->
                    longs((LongColumn) left.evaluate(rows, candidates::contains, errors), relation, value, candidates);
        }
        if (constant instanceof String text
                && !text.isEmpty()
                && relation.isAboutEquality()
                && !field.ordering().ignoreCase()
                && field.ordering().collatorStrength() < 0) {
            byte[] utf8 = text.getBytes(UTF_8);
            return (rows, candidates, errors) ->
                    texts((TextColumn) left.evaluate(rows, candidates::contains, errors), relation, utf8, candidates);
        }
        ValueOrder order = ValueOrder.of(field, conversions);
        return (rows, candidates, errors) -> {
            Column a = left.evaluate(rows, candidates::contains, errors);
            Column b = right.evaluate(rows, candidates::contains, errors);
            return candidates.where(row -> relation.count(Integer.signum(order.compare(a, row, b, row))) == 1);
        };
    }

    private static Selection longs(LongColumn column, Relation relation, long constant, Selection candidates) {
        long[] values = column.values();
        int[] rows = candidates.rows();
        int[] kept = new int[candidates.count()];
        int count = 0;
        for (int i = 0; i < kept.length; i++) {
            int row = rows[i];
            int order = (values[row] > constant ? 1 : 0) - (values[row] < constant ? 1 : 0);
            kept[count] = row;
            count += relation.count(column.isNull(row) ? -1 : order);
        }
        return new Selection(kept, count);
    }

    private static Selection numbers(DoubleColumn column, Relation relation, double constant, Selection candidates) {
        double[] values = column.values();
        int[] rows = candidates.rows();
        int[] kept = new int[candidates.count()];
        int count = 0;
        for (int i = 0; i < kept.length; i++) {
            int row = rows[i];
            kept[count] = row;
            count += relation.count(column.isNull(row) ? -1 : Double.compare(values[row], constant));
        }
        return new Selection(kept, count);
    }

    /** For equality alone. The constant is not empty, so a null row differs from it. */
    private static Selection texts(TextColumn column, Relation relation, byte[] constant, Selection candidates) {
        Selection alike = sameStart(column, constant, candidates);
        Selection equal = constant.length <= Long.BYTES
                ? alike
                : alike.where(row -> Arrays.equals(
                        column.data(), column.starts()[row], column.ends()[row], constant, 0, constant.length));
        return relation == Relation.EQUAL ? equal : candidates.without(equal);
    }

    /** The rows with the constant's length and its first eight bytes, found with no branch on the values. */
    private static Selection sameStart(TextColumn column, byte[] constant, Selection candidates) {
        long mask = -1L >>> (Byte.SIZE * Math.max(0, Long.BYTES - constant.length));
        long wanted = word(constant, 0);
        byte[] data = column.data();
        int[] starts = column.starts();
        int[] ends = column.ends();
        int[] rows = candidates.rows();
        int[] kept = new int[candidates.count()];
        int count = 0;
        for (int i = 0; i < kept.length; i++) {
            int row = rows[i];
            long differences =
                    ((word(data, starts[row]) ^ wanted) & mask) | (ends[row] - starts[row] - constant.length);
            kept[count] = row;
            count += Long.numberOfLeadingZeros(differences) >>> 6;
        }
        return new Selection(kept, count);
    }

    private static long word(byte[] data, int from) {
        return from <= data.length - Long.BYTES
                ? (long) WORDS.get(data, from)
                : (long) WORDS.get(Arrays.copyOfRange(data, from, from + Long.BYTES), 0);
    }
}
