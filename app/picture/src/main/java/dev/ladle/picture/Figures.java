package dev.ladle.picture;

import java.text.NumberFormat;
import java.time.Duration;
import java.util.Locale;

/** How counts, rates and times are written. Ladle speaks English, so its figures do too. */
public final class Figures {
    /** Shared, since making one parses the patterns of every magnitude. */
    private static final NumberFormat COMPACT =
            NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.SHORT);

    static {
        COMPACT.setMaximumFractionDigits(1);
    }

    private Figures() {}

    public static String exact(long count) {
        return String.format(Locale.US, "%,d", count);
    }

    /** Exact while that is short, and then like 12.3K. */
    public static String brief(long count) {
        if (count < 10_000) {
            return exact(count);
        }
        synchronized (COMPACT) {
            return COMPACT.format(count);
        }
    }

    public static String rows(long count) {
        return brief(count) + (count == 1 ? " row" : " rows");
    }

    public static String time(Duration time) {
        return time.toMinutes() == 0
                ? String.format(Locale.US, "%.1f s", time.toMillis() / 1000.0)
                : time.toMinutes() + " min " + time.toSecondsPart() + " s";
    }
}
