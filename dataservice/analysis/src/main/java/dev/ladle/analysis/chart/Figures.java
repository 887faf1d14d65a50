package dev.ladle.analysis.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/** Numbers as charts and pivot tables write them, the same on every machine. */
public final class Figures {
    private static final List<String> THOUSANDS = List.of("", "k", "M", "B", "T");
    private static final double LEAST_PLAIN = 1e-6;
    private static final double MOST_PLAIN = 1e15;

    private Figures() {}

    /** With two decimals unless it is whole; a small number keeps three digits. */
    public static String full(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        if (value != 0 && Math.abs(value) < 0.1) {
            return rounded(value, 3);
        }
        if (Math.abs(value) >= MOST_PLAIN) {
            return rounded(value, 6);
        }
        return String.format(Locale.ROOT, value == Math.rint(value) ? "%,.0f" : "%,.2f", value + 0.0);
    }

    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Three digits, such as 1.25M. */
    static String brief(double value) {
        double size = Math.abs(value);
        int thousands = size < 999.5 || size >= MOST_PLAIN / 2 ? 0 : (int) (Math.log10(size / 0.9995) / 3);
        return rounded(value / Math.pow(1000, thousands), 3) + THOUSANDS.get(thousands);
    }

    /** All ticks of an axis get the same unit and decimals, and enough of them to differ. */
    static String tick(double value, double step, double largest) {
        if (value == 0) {
            return "0";
        }
        if (largest >= MOST_PLAIN || step < LEAST_PLAIN) {
            return rounded(value, (int) Math.ceil(Math.log10(largest / step)) + 1);
        }
        int thousands = largest < 10_000 ? 0 : (int) (Math.log10(largest) / 3);
        while (thousands > 0 && step < Math.pow(1000, thousands) / 10) {
            thousands--;
        }
        double unit = Math.pow(1000, thousands);
        int decimals = Math.max(0, (int) Math.ceil(-Math.log10(step / unit) - 1e-9));
        return String.format(Locale.ROOT, "%,." + decimals + "f", value / unit) + THOUSANDS.get(thousands);
    }

    static String percent(double share) {
        return share < 0.001 ? "<0.1%" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    private static String rounded(double value, int digits) {
        BigDecimal number = BigDecimal.valueOf(value)
                .round(new MathContext(digits, RoundingMode.HALF_UP))
                .stripTrailingZeros();
        double size = Math.abs(value);
        return size >= MOST_PLAIN / 2 || size < LEAST_PLAIN ? number.toString() : number.toPlainString();
    }
}
