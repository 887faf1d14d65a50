package dev.ladle.analysis.pivot;

import dev.ladle.analysis.chart.Figures;
import dev.ladle.engine.cube.Level;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.Month;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The texts of members and of measured values. */
public final class Labels {
    public static final String TOTAL = "Total";

    private static final Pattern ZERO_PARTS = Pattern.compile("(?: 00:00:00)?\\.0+$|0+$");

    private Labels() {}

    public static String of(Level level, @Nullable Object member) {
        return switch (member) {
            case null -> "(null)";
            case String text -> text.isEmpty() ? "(empty)" : text;
            case Long quarter when level.part() == Level.Part.QUARTER -> "Q" + quarter;
            case Long month
            when level.part() == Level.Part.MONTH ->
                Month.of(month.intValue()).getDisplayName(TextStyle.SHORT, Locale.ENGLISH);
            case Double number
            when Double.isFinite(number) ->
                BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
            case BigDecimal number -> number.toPlainString();
            case Instant time -> time(time);
            default -> member.toString();
        };
    }

    /** Empty for null. All but Integers get two decimals, so that a column lines up. */
    public static String value(@Nullable Number value) {
        if (value == null) {
            return "";
        }
        if (value instanceof Long whole) {
            return Figures.count(whole);
        }
        double size = Math.abs(value.doubleValue());
        boolean extreme = (size > 0 && size < 0.1) || (size >= 1e15 && value instanceof Double);
        if (extreme) {
            return Figures.full(value.doubleValue());
        }
        return value instanceof BigDecimal exact
                ? String.format(Locale.ROOT, "%,.2f", exact)
                : String.format(Locale.ROOT, "%,.2f", value.doubleValue());
    }

    /** In the machine's zone and Kettle's calendar, without the parts that are zero. */
    private static String time(Instant time) {
        String full = String.format(
                Locale.ROOT, "%1$tF %1$tT.%2$09d", time.toEpochMilli(), time.get(ChronoField.NANO_OF_SECOND));
        return ZERO_PARTS.matcher(full).replaceFirst("");
    }
}
