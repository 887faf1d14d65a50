package dev.ladle.engine.convert;

import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.net.InetAddress;
import java.time.Instant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Conversions between types other than String. A value that does not fit its new type is an error. */
final class Casts {
    private static final int LONG_DIGITS = 19;
    private static final long MILLIS_TO_YEAR_10000 = 253_402_300_800_000L;

    private final Field from;
    /** Where the decimal point moves between a timestamp's seconds and its number. */
    private final int timestampDigits;

    Casts(Field from, boolean timestampsAreNanoseconds) {
        this.from = from;
        this.timestampDigits = timestampsAreNanoseconds ? 9 : 3;
    }

    Converter to(ValueType to) {
        ValueType source = from.type();
        if (source == to || sharesLongs(source, to)) {
            return (column, errors) -> column;
        }
        if (!isPossible(source, to)) {
            return impossible(from, to);
        }
        if (to == ValueType.NUMBER && (source == ValueType.INTEGER || sharesLongs(source, ValueType.INTEGER))) {
            return (column, errors) -> widen((LongColumn) column);
        }
        if (source == ValueType.NUMBER && to == ValueType.INTEGER) {
            return (column, errors) -> round((DoubleColumn) column, errors);
        }
        return eachValue(from, to, value -> cast(value, to));
    }

    /** Converts boxed values one by one; the function is not given nulls, and may throw {@link BadValue}. */
    static Converter eachValue(Field from, ValueType to, Function<Object, @Nullable Object> function) {
        return (column, errors) -> {
            ColumnBuilder converted = ColumnBuilder.of(to, column.size());
            for (int row = 0; row < column.size(); row++) {
                Object value = column.value(from.type(), row);
                try {
                    converted.add(value == null ? null : function.apply(value));
                } catch (BadValue bad) {
                    bad.report(errors, row, from);
                    converted.addNull();
                }
            }
            return converted.build();
        };
    }

    static Converter impossible(Field from, ValueType to) {
        return eachValue(from, to, value -> {
            if (value.equals("")) {
                return null;
            }
            throw new BadValue(
                    BadValue.withArticle(from.type()) + " cannot be converted to " + BadValue.withArticle(to));
        });
    }

    /** Drops the fraction. */
    static long truncate(BigDecimal value) {
        long wholeDigits = (long) value.precision() - value.scale();
        if (wholeDigits <= 0 || value.signum() == 0) {
            return 0;
        }
        if (wholeDigits < LONG_DIGITS) {
            return value.longValue();
        }
        if (wholeDigits > LONG_DIGITS || value.toBigInteger().bitLength() >= Long.SIZE) {
            throw beyondInteger(value);
        }
        return value.longValue();
    }

    private static BadValue beyondInteger(Object value) {
        return BadValue.of(value, "does not fit in an Integer, which has 64 bits");
    }

    private static boolean sharesLongs(ValueType from, ValueType to) {
        return from == ValueType.INTEGER
                ? to == ValueType.DATE
                : to == ValueType.INTEGER && (from == ValueType.DATE || from == ValueType.BOOLEAN);
    }

    private static boolean isPossible(ValueType from, ValueType to) {
        return (from.isTemporal() && to.isTemporal())
                || (from.isNumeric() && countsAsNumber(to))
                || (to.isNumeric() && countsAsNumber(from));
    }

    private static boolean countsAsNumber(ValueType type) {
        return type.isNumeric() || type.isTemporal() || type == ValueType.BOOLEAN || type == ValueType.INTERNET_ADDRESS;
    }

    private static DoubleColumn widen(LongColumn column) {
        long[] longs = column.values();
        double[] doubles = new double[column.size()];
        for (int row = 0; row < doubles.length; row++) {
            doubles[row] = (double) longs[row];
        }
        return new DoubleColumn(doubles, column.nulls(), doubles.length);
    }

    private LongColumn round(DoubleColumn column, RowErrors errors) {
        double[] doubles = column.values();
        long[] longs = new long[column.size()];
        NullRows nulls = new NullRows(column.nulls(), longs.length);
        for (int row = 0; row < longs.length; row++) {
            double value = doubles[row];
            if (value >= -0x1p63 && value < 0x1p63) {
                longs[row] = Math.round(value);
            } else {
                beyondInteger(value).report(errors, row, from);
                nulls.add(row);
            }
        }
        return new LongColumn(longs, nulls.flags(), longs.length);
    }

    private Object cast(Object value, ValueType to) {
        if (value instanceof Instant instant && to.isTemporal()) {
            return instant;
        }
        if (value instanceof Double number && to == ValueType.BOOLEAN) {
            return Math.abs(number) >= 1;
        }
        BigDecimal number = toDecimal(value);
        return switch (to) {
            case INTEGER -> truncate(value instanceof Instant ? number.setScale(0, RoundingMode.FLOOR) : number);
            case NUMBER -> toDouble(value instanceof Instant ? number.setScale(0, RoundingMode.FLOOR) : number);
            case BOOLEAN -> number.signum() != 0;
            case DATE -> Instant.ofEpochMilli(truncate(number));
            case TIMESTAMP -> toTimestamp(number);
            case INTERNET_ADDRESS -> Addresses.fromNumber(number);
            default -> number;
        };
    }

    private BigDecimal toDecimal(Object value) {
        return switch (value) {
            case Long integer -> BigDecimal.valueOf(integer);
            case Double number when Double.isFinite(number) -> BigDecimal.valueOf(number);
            case Double number -> throw BadValue.of(number, "is not a finite number");
            case Boolean flag -> flag ? BigDecimal.ONE : BigDecimal.ZERO;
            case Instant date when from.type() == ValueType.DATE -> BigDecimal.valueOf(date.toEpochMilli());
            case Instant timestamp -> fromTimestamp(timestamp);
            case InetAddress address -> new BigDecimal(new BigInteger(1, address.getAddress()));
            default -> (BigDecimal) value;
        };
    }

    private static double toDouble(BigDecimal number) {
        double nearest = number.doubleValue();
        if (Double.isInfinite(nearest)) {
            throw BadValue.of(number, "is too large for a Number");
        }
        return nearest;
    }

    private BigDecimal fromTimestamp(Instant timestamp) {
        BigDecimal seconds =
                BigDecimal.valueOf(timestamp.getEpochSecond()).add(BigDecimal.valueOf(timestamp.getNano(), 9));
        return seconds.stripTrailingZeros().movePointRight(timestampDigits);
    }

    private Instant toTimestamp(BigDecimal number) {
        BigDecimal millis = number.scaleByPowerOfTen(3 - timestampDigits);
        if (millis.abs().compareTo(BigDecimal.valueOf(MILLIS_TO_YEAR_10000)) >= 0) {
            throw BadValue.of(
                    number,
                    "is too large for a Timestamp. Numbers count milliseconds unless"
                            + " KETTLE_TIMESTAMP_NUMBER_CONVERSION_MODE is NANOSECONDS");
        }
        long whole = truncate(millis);
        return Instant.ofEpochMilli(whole)
                .plusNanos(truncate(millis.subtract(BigDecimal.valueOf(whole)).movePointRight(6)));
    }
}
