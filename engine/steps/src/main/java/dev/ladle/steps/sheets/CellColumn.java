package dev.ladle.steps.sheets;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.convert.WallClock;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The values of one field as cells hold them: each a number, a text or neither. A number or date that a cell cannot
 * hold, such as a long account number or a day before 1900, is text.
 *
 * @param numbers NaN where the cell is no number; a date is a count of days, a Boolean 0 or 1
 * @param texts null where the cell is no text, or altogether if none is
 */
record CellColumn(double[] numbers, @Nullable TextColumn texts) {
    /** 1 January 10000, in Excel's count of days. */
    static final int DAY_AFTER_LAST = 2_958_466;

    private static final int LONGEST_TEXT = 32_767;
    private static final int DAY_OF_1970 = 25_569;
    private static final int FIRST_OF_MARCH_1900 = 61;
    private static final double LARGEST_EXACT = 1e15;

    static CellColumn of(Batch rows, int index, boolean asText, Conversions conversions, RowErrors errors) {
        Field field = rows.schema().field(index);
        Column values = rows.column(index, errors);
        double[] numbers = new double[rows.size()];
        Arrays.fill(numbers, Double.NaN);
        if (!asText
                && (field.type().isNumeric() || field.type() == ValueType.DATE || field.type() == ValueType.BOOLEAN)) {
            boolean allFit = fill(numbers, values, field.type(), conversions.wallClock());
            return new CellColumn(numbers, allFit ? null : misfits(numbers, values, field, conversions));
        }
        TextColumn texts = (TextColumn) conversions.formatter(field).convert(values, errors);
        for (int row = 0; row < texts.size(); row++) {
            if (texts.length(row) > LONGEST_TEXT && texts.string(row).length() > LONGEST_TEXT) {
                errors.add(
                        row,
                        field.name(),
                        RowErrors.quote(texts.string(row)) + " is longer than the " + LONGEST_TEXT
                                + " characters that a cell holds");
            }
        }
        return new CellColumn(numbers, texts);
    }

    /** Null if the cell is no text. */
    @Nullable
    String text(int row) {
        return texts == null || texts.isNull(row) ? null : texts.string(row);
    }

    private static boolean fill(double[] numbers, Column values, ValueType type, WallClock clock) {
        boolean allFit = true;
        for (int row = 0; row < numbers.length; row++) {
            if (!values.isNull(row)) {
                numbers[row] = switch (values) {
                    case LongColumn longs ->
                        type == ValueType.DATE
                                ? days(clock.toLocal(longs.values()[row]))
                                : whole((double) longs.values()[row]);
                    case DoubleColumn doubles -> finite(doubles.values()[row]);
                    default -> values.value(type, row) instanceof BigDecimal big ? ofBig(big) : Double.NaN;
                };
                allFit &= !Double.isNaN(numbers[row]);
            }
        }
        return allFit;
    }

    private static double ofBig(BigDecimal big) {
        return big.scale() <= 0 ? whole(big.doubleValue()) : finite(big.doubleValue());
    }

    private static double whole(double value) {
        return Math.abs(value) < LARGEST_EXACT ? value : Double.NaN;
    }

    private static double finite(double value) {
        return Double.isFinite(value) ? value : Double.NaN;
    }

    /** Excel counts a 29 February 1900, which never was. */
    private static double days(long local) {
        double days = (WallClock.epochDay(local) + DAY_OF_1970)
                + WallClock.millisOfDay(local) / (double) WallClock.MILLIS_PER_DAY;
        if (days < 1 || days >= DAY_AFTER_LAST) {
            return Double.NaN;
        }
        return days < FIRST_OF_MARCH_1900 ? days - 1 : days;
    }

    private static TextColumn misfits(double[] numbers, Column values, Field field, Conversions conversions) {
        ColumnBuilder.Texts texts = new ColumnBuilder.Texts(numbers.length);
        for (int row = 0; row < numbers.length; row++) {
            Object value = Double.isNaN(numbers[row]) ? values.value(field.type(), row) : null;
            texts.add(value == null || value instanceof Instant ? conversions.format(field, value) : value.toString());
        }
        return texts.build();
    }
}
