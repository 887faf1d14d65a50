package dev.ladle.engine.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.DecimalFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A number mask with no exponent, compiled to UTF-8.
 *
 * @param groupSize 0 for no grouping
 * @param alwaysPoint the mask starts or ends with its decimal point, which is then written even with no fraction
 * @param multiplier 100 for a percentage
 */
record PlainNumberMask(
        byte[] positivePrefix,
        byte[] negativePrefix,
        byte[] positiveSuffix,
        byte[] negativeSuffix,
        byte[] decimal,
        byte[] grouping,
        int groupSize,
        int leastWholeDigits,
        int leastDecimals,
        int mostDecimals,
        boolean alwaysPoint,
        int multiplier) {
    private static final int LONGEST_MASK = 200;
    private static final String AFFIX = "([^#,.;'%‰¤E\\d]*)";
    private static final Pattern SHAPE =
            Pattern.compile(AFFIX + "([#,]*+[0,]*+)(\\.(0*)(#*))?" + AFFIX + "(?:;" + AFFIX + "[#0,.]+" + AFFIX + ")?");

    /** Without loading the JDK's formats. Null for a mask with percent, currency or quotes, or of a rare shape. */
    static @Nullable PlainNumberMask compile(String pattern, char decimal, char grouping) {
        Matcher parts = SHAPE.matcher(pattern);
        if (pattern.length() > LONGEST_MASK || !parts.matches() || !isSeparator(decimal) || !isSeparator(grouping)) {
            return null;
        }
        String whole = parts.group(2);
        if (whole.isEmpty() || whole.endsWith(",")) {
            return null;
        }
        boolean hasPoint = parts.group(3) != null;
        int leastDecimals = hasPoint ? parts.group(4).length() : 0;
        int mostDecimals = hasPoint ? leastDecimals + parts.group(5).length() : 0;
        int zeros = whole.length() - whole.replace("0", "").length();
        String prefix = parts.group(1);
        String suffix = parts.group(6);
        boolean ownNegative = parts.group(7) != null
                && !(parts.group(7).equals(prefix) && parts.group(8).equals(suffix));
        return new PlainNumberMask(
                prefix.getBytes(UTF_8),
                (ownNegative ? parts.group(7) : "-".concat(prefix)).getBytes(UTF_8),
                suffix.getBytes(UTF_8),
                (ownNegative ? parts.group(8) : suffix).getBytes(UTF_8),
                String.valueOf(decimal).getBytes(UTF_8),
                String.valueOf(grouping).getBytes(UTF_8),
                whole.contains(",") ? whole.length() - 1 - whole.lastIndexOf(',') : 0,
                // DecimalFormat reads #.# as 0.#.
                hasPoint && zeros + leastDecimals == 0 ? 1 : zeros,
                leastDecimals,
                mostDecimals,
                hasPoint && mostDecimals == 0,
                1);
    }

    /** As the JDK has understood the pattern. Null for a mask with an exponent. */
    static @Nullable PlainNumberMask of(String pattern, DecimalFormat format) {
        char decimal = format.getDecimalFormatSymbols().getDecimalSeparator();
        char grouping = format.getDecimalFormatSymbols().getGroupingSeparator();
        if (pattern.length() > LONGEST_MASK
                || pattern.contains("E0")
                || !isSeparator(decimal)
                || !isSeparator(grouping)) {
            return null;
        }
        return new PlainNumberMask(
                format.getPositivePrefix().getBytes(UTF_8),
                format.getNegativePrefix().getBytes(UTF_8),
                format.getPositiveSuffix().getBytes(UTF_8),
                format.getNegativeSuffix().getBytes(UTF_8),
                String.valueOf(decimal).getBytes(UTF_8),
                String.valueOf(grouping).getBytes(UTF_8),
                format.isGroupingUsed() ? format.getGroupingSize() : 0,
                format.getMinimumIntegerDigits(),
                format.getMinimumFractionDigits(),
                format.getMaximumFractionDigits(),
                format.isDecimalSeparatorAlwaysShown(),
                format.getMultiplier());
    }

    private static boolean isSeparator(char symbol) {
        return !Character.isLetterOrDigit(symbol) && !Character.isSurrogate(symbol) && symbol != '-';
    }
}
