package dev.ladle.steps.lookup;

/**
 * The Jaro similarity as Kettle's Fuzzy match has it. Its Calculator has another: here the reach follows the shorter text,
 * and any score gets Winkler's bonus.
 */
final class JaroScore {
    private static final int LONGEST_START = 4;
    private static final double BONUS_PER_CHARACTER = 0.1;

    private JaroScore() {}

    static double of(String a, String b) {
        int reach = Math.min(a.length(), b.length()) / 2 + 1;
        StringBuilder inA = shared(a, b, reach);
        StringBuilder inB = shared(b, a, reach);
        if (inA.isEmpty() || inA.length() != inB.length()) {
            return 0;
        }
        int outOfOrder = 0;
        for (int i = 0; i < inA.length(); i++) {
            outOfOrder += inA.charAt(i) == inB.charAt(i) ? 0 : 1;
        }
        int swaps = outOfOrder / 2;
        double shared = inA.length();
        return (shared / a.length() + shared / b.length() + (shared - swaps) / shared) / 3;
    }

    static double withCommonStart(String a, String b) {
        int longest = Math.min(LONGEST_START, Math.min(a.length(), b.length()));
        int start = 0;
        while (start < longest && a.charAt(start) == b.charAt(start)) {
            start++;
        }
        double score = of(a, b);
        return score + start * BONUS_PER_CHARACTER * (1 - score);
    }

    /** The characters of a text that the other has near the same place. */
    private static StringBuilder shared(String text, String other, int reach) {
        StringBuilder shared = new StringBuilder();
        boolean[] taken = new boolean[other.length()];
        for (int i = 0; i < text.length(); i++) {
            for (int j = Math.max(0, i - reach); j < Math.min(i + reach, taken.length); j++) {
                if (!taken[j] && other.charAt(j) == text.charAt(i)) {
                    taken[j] = true;
                    shared.append(text.charAt(i));
                    break;
                }
            }
        }
        return shared;
    }
}
