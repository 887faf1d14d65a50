package dev.ladle.engine.text;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers with one decimal and one grouping symbol. It learns their digits, currency and minus from those that fit. */
final class NumberReading implements Reading {
    private static final int DIGITS_OF_A_LONG = 18;
    private static final int DIGITS_OF_A_DOUBLE = 15;
    private static final int LONGEST = 200;
    /** The general currency sign has a meaning of its own in a mask. */
    private static final String CURRENCY = "[\\p{Sc}&&[^¤]]";

    private final String decimal;
    private final String grouping;
    private final boolean grouped;
    private final Pattern shape;
    private int mostDigits;
    private int fewestDecimals = Integer.MAX_VALUE;
    private int mostDecimals;
    private boolean hasExponent;
    private @Nullable Affixes positive;
    private @Nullable Affixes negative;

    /** What stands before and after the digits. */
    private record Affixes(String before, String after) {
        static final Affixes NONE = new Affixes("", "");
        static final Affixes MINUS = new Affixes("-", "");

        String around(String digits) {
            return before + digits + after;
        }
    }

    private NumberReading(String decimal, String grouping, boolean grouped) {
        this.decimal = decimal;
        this.grouping = grouping;
        this.grouped = grouped;
        String whole = grouped ? "[1-9]\\d{0,2}(?:[" + grouping + "]\\d{3})*" : "[1-9]\\d*";
        shape = Pattern.compile("(?<open>[-−(]?)(?<before>(?:" + CURRENCY + "\\h?)?)(?<minus>-?)(?<whole>0|" + whole
                + ")(?:[" + decimal + "](?<decimals>\\d+))?(?<exponent>(?:[eE][+-]\\d\\d?)?)(?<after>(?:\\h?"
                + CURRENCY + ")?)(?<close>[-)]?)");
    }

    /** A plain space does not group, as it also divides telephone numbers. */
    static List<NumberReading> all() {
        return List.of(
                new NumberReading(".", ",", false),
                new NumberReading(".", ",", true),
                new NumberReading(",", ".", false),
                new NumberReading(",", ".", true),
                new NumberReading(",", "\u00A0", true),
                new NumberReading(",", "\u202F", true),
                new NumberReading(".", "'", true),
                new NumberReading(".", "’", true));
    }

    String decimal() {
        return decimal;
    }

    /** Written as programs write numbers, which is taken at its word. */
    boolean isPlain() {
        return decimal.equals(".") && !grouped && Affixes.NONE.equals(positive) && hasUsualMinus();
    }

    /** Whether the numbers have no symbol among their digits, and so mean the same everywhere. */
    boolean hasOnlyDigits() {
        return !grouped && mostDecimals == 0;
    }

    @Override
    public boolean fits(String text) {
        Matcher number = shape.matcher(text);
        if (text.length() > LONGEST || !number.matches() || !takeAffixes(number)) {
            return false;
        }
        int decimals = number.end("decimals") - number.start("decimals");
        mostDigits =
                Math.max(mostDigits, number.group("whole").replace(grouping, "").length() + decimals);
        fewestDecimals = Math.min(fewestDecimals, decimals);
        mostDecimals = Math.max(mostDecimals, decimals);
        hasExponent |= !number.group("exponent").isEmpty();
        return true;
    }

    /** All numbers must have one currency, and the negative ones one kind of sign. */
    private boolean takeAffixes(Matcher number) {
        String sign = number.group("open") + number.group("minus") + number.group("close");
        Affixes currency = new Affixes(number.group("before"), number.group("after"));
        Affixes signed = new Affixes(
                number.group("open") + currency.before + number.group("minus"), currency.after + number.group("close"));
        boolean isBare = signed.equals(Affixes.NONE) || signed.equals(Affixes.MINUS);
        // (1) and 12- are as likely to be a footnote and a code.
        boolean mayBeNoAmount = !number.group("close").isEmpty()
                && currency.equals(Affixes.NONE)
                && number.group("decimals") == null
                && !number.group("whole").contains(grouping);
        if (!List.of("", "-", "−", "()").contains(sign)
                || mayBeNoAmount
                || (!isBare && !number.group("exponent").isEmpty())
                || (positive != null && !positive.equals(currency))
                || (negative != null && !sign.isEmpty() && !negative.equals(signed))) {
            return false;
        }
        positive = currency;
        negative = sign.isEmpty() ? negative : signed;
        return true;
    }

    private boolean hasUsualMinus() {
        return negative == null
                || (positive != null && negative.equals(new Affixes("-" + positive.before, positive.after)));
    }

    @Override
    public Field field(String name) {
        boolean whole = mostDecimals == 0 && !hasExponent;
        ValueType type = mostDigits > (whole ? DIGITS_OF_A_LONG : DIGITS_OF_A_DOUBLE)
                ? ValueType.BIG_NUMBER
                : whole ? ValueType.INTEGER : ValueType.NUMBER;
        String digits = grouped ? "#,##0" : "0";
        if (type != ValueType.INTEGER) {
            // Rows beyond the sample may have more decimals.
            int spare = Math.max(mostDecimals, DIGITS_OF_A_DOUBLE) - fewestDecimals;
            digits += "." + "0".repeat(fewestDecimals) + "#".repeat(spare);
        }
        String mask = (positive == null ? digits : positive.around(digits))
                + (negative == null || hasUsualMinus() ? "" : ";" + negative.around(digits));
        return Field.of(name, type).withFormat(Format.NONE.withMask(mask).withSymbols(decimal, grouping, ""));
    }
}
