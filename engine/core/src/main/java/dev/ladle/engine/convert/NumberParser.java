package dev.ladle.engine.convert;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Mismatch;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.ParsePosition;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text to Integer, Number or BigNumber. */
final class NumberParser implements Converter {
    /** For the length of a text and the size of its exponent, since time grows with the square of either. */
    private static final int MOST_DIGITS = 100_000;

    /** As spreadsheets and most programs write it. A mask knows only {@code E3} and {@code E-3}. */
    private static final Pattern SIGNED_EXPONENT = Pattern.compile("(?<=\\d)[eE](?:\\+|(-))(?=\\d)");

    private final Field field;
    private final NumberMask mask;
    private final boolean lenient;

    NumberParser(Field field, NumberMask mask, boolean lenient) {
        this.field = field;
        this.mask = mask;
        this.lenient = lenient;
    }

    @Override
    public Column convert(Column column, RowErrors errors) {
        Pass pass = new Pass((TextColumn) column, errors);
        return switch (field.type()) {
            case INTEGER -> pass.integers();
            case NUMBER -> pass.numbers();
            default -> pass.bigNumbers();
        };
    }

    private final class Pass extends ColumnParsing<Number> {
        private final @Nullable NumberScanner scanner = NumberScanner.of(mask.plain());
        private final ParsePosition position = new ParsePosition(0);
        private @Nullable DecimalFormat format;

        Pass(TextColumn text, RowErrors errors) {
            super(field, text, errors);
        }

        LongColumn integers() {
            long[] values = new long[text.size()];
            for (int row = 0; row < values.length; row++) {
                if (scanner != null && scan(scanner, row)) {
                    values[row] = scanner.truncated();
                } else {
                    Number parsed = parseOrNull(row);
                    values[row] = parsed == null ? 0 : parsed.longValue();
                }
            }
            return new LongColumn(values, nulls.flags(), values.length);
        }

        DoubleColumn numbers() {
            double[] values = new double[text.size()];
            for (int row = 0; row < values.length; row++) {
                if (scanner != null && scan(scanner, row) && scanner.fitsDouble()) {
                    values[row] = scanner.toDouble();
                } else {
                    Number parsed = parseOrNull(row);
                    values[row] = parsed == null ? 0 : parsed.doubleValue();
                }
            }
            return new DoubleColumn(values, nulls.flags(), values.length);
        }

        ObjectColumn bigNumbers() {
            @Nullable Object[] values = new Object[text.size()];
            for (int row = 0; row < values.length; row++) {
                values[row] = scanner != null && scan(scanner, row) ? scanner.toBigDecimal() : parseOrNull(row);
            }
            return new ObjectColumn(values, values.length);
        }

        private boolean scan(NumberScanner with, int row) {
            int from = text.starts()[row];
            int to = text.ends()[row];
            return from < to && with.scan(text.data(), from, to);
        }

        @Override
        Number parse(String value) {
            if (value.length() > MOST_DIGITS) {
                throw tooManyDigits(value);
            }
            Number parsed = parseByMask(value);
            if (field.type() == ValueType.NUMBER && parsed != null) {
                if (Double.isInfinite(parsed.doubleValue()) && !value.contains("∞")) {
                    throw BadValue.of(value, "is too large for a Number");
                }
                return parsed;
            }
            if (field.type() == ValueType.BIG_NUMBER) {
                BigDecimal big = parsed instanceof BigDecimal exact ? exact : parseAsJava(value);
                if (Math.abs((long) big.scale()) > MOST_DIGITS) {
                    throw tooManyDigits(value);
                }
                return big;
            }
            if (parsed instanceof BigDecimal exact) {
                return Casts.truncate(exact);
            }
            throw notANumber(value);
        }

        private @Nullable Number parseByMask(String value) {
            if (format == null) {
                format = mask.newFormat();
                format.setParseBigDecimal(field.type() != ValueType.NUMBER);
            }
            String text = field.type() == ValueType.INTEGER
                    ? value
                    : SIGNED_EXPONENT.matcher(value).replaceFirst("E$1");
            position.setIndex(0);
            try {
                Number parsed = format.parse(text, position);
                if (lenient) {
                    return parsed;
                }
                if (position.getIndex() < text.length()) {
                    return null;
                }
                if (mask.misreadsDecimals(text, format.getGroupingSize())) {
                    throw BadValue.of(
                            value,
                            "seems to have decimals, but '" + mask.grouping()
                                    + "' is the field's grouping symbol. Set its decimal and grouping symbols");
                }
                return parsed;
            } catch (ArithmeticException | NumberFormatException e) {
                throw tooManyDigits(value);
            }
        }

        private BigDecimal parseAsJava(String value) {
            try {
                return new BigDecimal(value);
            } catch (NumberFormatException e) {
                throw notANumber(value);
            }
        }

        private BadValue notANumber(String value) {
            String under = mask.pattern().isEmpty() ? "" : " in the format " + RowErrors.quote(mask.pattern());
            String advice = value.equals(value.strip()) ? "" : ". Set the field's trim type to remove the spaces";
            return BadValue.ofMismatch(
                    new Mismatch(field, value, mask.pattern(), position.getIndex()),
                    "is not " + BadValue.withArticle(field.type()) + under + advice);
        }

        private static BadValue tooManyDigits(String value) {
            return BadValue.of(value, "has more than " + MOST_DIGITS + " digits");
        }
    }
}
