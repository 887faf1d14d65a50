package dev.ladle.engine.function;

import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.BiFunction;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** How far apart, or how alike, two Strings are. */
public final class Similarity {
    /** The work grows with the product of the two lengths. */
    private static final long LARGEST_PRODUCT = 1_000_000_000;

    /** What to say of a value if it {@link #areTooLong}. */
    public static final String TOO_LONG =
            "is too long to compare: the two lengths multiply to more than " + LARGEST_PRODUCT;

    private static final double LEAST_JARO_FOR_BONUS = 0.7;
    private static final double BONUS_PER_CHARACTER = 0.1;

    private Similarity() {}

    /** The fewest insertions, deletions and replacements that turn one into the other. */
    public static Expression levenshtein(Expression a, Expression b) {
        return of(ValueType.INTEGER, a, b, Similarity::edits);
    }

    /** As {@link #levenshtein}, with a swap of neighbours as one edit. */
    public static Expression damerauLevenshtein(Expression a, Expression b) {
        DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance();
        return of(ValueType.INTEGER, a, b, (x, y) -> distance.apply(x, y).longValue());
    }

    /** The score of the best alignment, where a gap or a mismatch counts -1 and case is ignored. */
    public static Expression needlemanWunsch(Expression a, Expression b) {
        return of(ValueType.INTEGER, a, b, (x, y) -> -edits(x.toLowerCase(Locale.ROOT), y.toLowerCase(Locale.ROOT)));
    }

    /** From 0 for nothing in common to 1 for equal. */
    public static Expression jaro(Expression a, Expression b) {
        return of(ValueType.NUMBER, a, b, Similarity::jaro);
    }

    /** {@link #jaro} with a bonus for a common start. As in Kettle, all of that start counts, not just four characters. */
    public static Expression jaroWinkler(Expression a, Expression b) {
        return of(ValueType.NUMBER, a, b, Similarity::jaroWinkler);
    }

    private static Expression of(
            ValueType result, Expression a, Expression b, BiFunction<String, String, Object> measure) {
        return Boxed.of(
                result,
                arguments -> {
                    String first = (String) arguments[0];
                    String second = (String) arguments[1];
                    if (areTooLong(first, second)) {
                        throw new BadArgument(0, TOO_LONG);
                    }
                    return measure.apply(first, second);
                },
                a,
                b);
    }

    public static boolean areTooLong(String a, String b) {
        return (long) a.length() * b.length() > LARGEST_PRODUCT;
    }

    /** The share of the pairs of neighbouring letters that both have. Case does not count, and no pair spans two words. */
    public static double letterPairs(String a, String b) {
        int[] first = sortedPairs(a);
        int[] second = sortedPairs(b);
        if (first.length + second.length == 0) {
            return a.equalsIgnoreCase(b) ? 1 : 0;
        }
        int shared = 0;
        for (int i = 0, j = 0; i < first.length && j < second.length; ) {
            int order = Integer.compare(first[i], second[j]);
            shared += order == 0 ? 1 : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return 2.0 * shared / (first.length + second.length);
    }

    private static int[] sortedPairs(String text) {
        String upper = text.toUpperCase(Locale.ROOT);
        int[] pairs = new int[upper.length()];
        int count = 0;
        for (int i = 1; i < upper.length(); i++) {
            if (!Character.isWhitespace(upper.charAt(i - 1)) && !Character.isWhitespace(upper.charAt(i))) {
                pairs[count++] = (upper.charAt(i - 1) << Character.SIZE) | upper.charAt(i);
            }
        }
        Arrays.sort(pairs, 0, count);
        return Arrays.copyOf(pairs, count);
    }

    private static long edits(String a, String b) {
        return LevenshteinDistance.getDefaultInstance().apply(a, b);
    }

    private static double jaroWinkler(String a, String b) {
        double jaro = jaro(a, b);
        if (jaro < LEAST_JARO_FOR_BONUS) {
            return jaro;
        }
        int mismatch = Arrays.mismatch(a.toCharArray(), b.toCharArray());
        int commonStart = mismatch < 0 ? a.length() : mismatch;
        return jaro + Math.min(BONUS_PER_CHARACTER, 1.0 / Math.max(a.length(), b.length())) * commonStart * (1 - jaro);
    }

    private static double jaro(String a, String b) {
        String longer = a.length() > b.length() ? a : b;
        String shorter = a.length() > b.length() ? b : a;
        int reach = Math.max(longer.length() / 2 - 1, 0);
        boolean[] taken = new boolean[longer.length()];
        StringBuilder matched = new StringBuilder();
        for (int i = 0; i < shorter.length(); i++) {
            for (int j = Math.max(i - reach, 0); j <= i + reach && j < taken.length; j++) {
                if (!taken[j] && longer.charAt(j) == shorter.charAt(i)) {
                    taken[j] = true;
                    matched.append(shorter.charAt(i));
                    break;
                }
            }
        }
        int outOfOrder = 0;
        for (int j = 0, next = 0; j < taken.length; j++) {
            if (taken[j] && longer.charAt(j) != matched.charAt(next++)) {
                outOfOrder++;
            }
        }
        double matches = matched.length();
        int swaps = outOfOrder / 2;
        return matches == 0 ? 0 : (matches / a.length() + matches / b.length() + (matches - swaps) / matches) / 3;
    }
}
