package dev.ladle.engine.order;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.text.Collator;
import java.time.Instant;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How the values of one field compare. Null equals null and is smaller than any value. Thread-safe. */
public final class ValueOrder {
    private final Field field;
    private final boolean emptyIsNull;
    private final boolean descending;
    private final @Nullable Collator collator;

    private ValueOrder(Field field, Conversions conversions) {
        this.field = field;
        this.emptyIsNull = conversions.emptyIsNull();
        this.descending = field.ordering().descending();
        this.collator = field.ordering().collatorStrength() >= 0 ? collator(field, conversions) : null;
    }

    static Collator collator(Field field, Conversions conversions) {
        Collator collator = Collator.getInstance(conversions.locale());
        collator.setStrength(Math.min(field.ordering().collatorStrength(), Collator.IDENTICAL));
        return collator;
    }

    /** The type in which values of two types compare: the first, unless the second is a finer one of its kind. */
    public static ValueType commonType(ValueType left, ValueType right) {
        if (left != right && left.isNumeric() && right.isNumeric()) {
            return left == ValueType.BIG_NUMBER || right == ValueType.BIG_NUMBER
                    ? ValueType.BIG_NUMBER
                    : ValueType.NUMBER;
        }
        return left == ValueType.DATE && right == ValueType.TIMESTAMP ? right : left;
    }

    /** Follows the field's {@link Field#ordering()}, its direction included. */
    public static ValueOrder of(Field field, Conversions conversions) {
        return new ValueOrder(field, conversions);
    }

    /** Both columns have the field's type, and neither is lazy. */
    public int compare(Column a, int rowA, Column b, int rowB) {
        return descending ? ascending(b, rowB, a, rowA) : ascending(a, rowA, b, rowB);
    }

    /** Whether a value counts as null, as an empty text does by default. */
    public boolean isNull(Column column, int row) {
        return (emptyIsNull && column instanceof TextColumn text) ? text.length(row) == 0 : column.isNull(row);
    }

    private int ascending(Column a, int rowA, Column b, int rowB) {
        boolean nullA = isNull(a, rowA);
        boolean nullB = isNull(b, rowB);
        if (nullA || nullB) {
            return Boolean.compare(nullB, nullA);
        }
        if (a instanceof LongColumn longs) {
            return Long.compare(longs.values()[rowA], ((LongColumn) b).values()[rowB]);
        }
        if (a instanceof DoubleColumn doubles) {
            return Double.compare(doubles.values()[rowA], ((DoubleColumn) b).values()[rowB]);
        }
        if (a instanceof TextColumn text) {
            return compareTexts(text, rowA, (TextColumn) b, rowB);
        }
        return compareBoxed(((ObjectColumn) a).values()[rowA], ((ObjectColumn) b).values()[rowB]);
    }

    private int compareTexts(TextColumn a, int rowA, TextColumn b, int rowB) {
        if (collator != null) {
            return collator.compare(a.string(rowA), b.string(rowB));
        }
        return field.ordering().ignoreCase()
                ? TextOrder.compareIgnoringCase(a, rowA, b, rowB)
                : TextOrder.compare(a, rowA, b, rowB);
    }

    private int compareBoxed(@Nullable Object a, @Nullable Object b) {
        if (a instanceof BigDecimal x && b instanceof BigDecimal y) {
            return x.compareTo(y);
        }
        if (a instanceof Instant x && b instanceof Instant y) {
            return x.compareTo(y);
        }
        if (a instanceof byte[] x && b instanceof byte[] y) {
            return x.length != y.length ? Integer.compare(x.length, y.length) : Arrays.compare(x, y);
        }
        if (a instanceof InetAddress x && b instanceof InetAddress y) {
            return new BigInteger(1, x.getAddress()).compareTo(new BigInteger(1, y.getAddress()));
        }
        throw incomparable(field);
    }

    static LadleException incomparable(Field field) {
        return new LadleException("The field '" + field.name() + "' has the type "
                + field.type().label() + ", whose values cannot be compared.");
    }
}
