package dev.ladle.engine.function;

import dev.ladle.engine.value.TextColumn;
import java.util.Arrays;

/** Tests of one String against another. Case counts, and none holds where either is null. */
public final class TextTests {
    private TextTests() {}

    @FunctionalInterface
    private interface PairTest {
        boolean holds(TextColumn text, TextColumn other, int row);
    }

    public static RowTest contains(Expression text, Expression part) {
        return of(text, part, TextTests::contains);
    }

    public static RowTest startsWith(Expression text, Expression prefix) {
        return of(text, prefix, (a, b, row) -> b.length(row) <= a.length(row) && hasAt(a, a.starts()[row], b, row));
    }

    public static RowTest endsWith(Expression text, Expression suffix) {
        return of(
                text,
                suffix,
                (a, b, row) -> b.length(row) <= a.length(row) && hasAt(a, a.ends()[row] - b.length(row), b, row));
    }

    /** SQL's LIKE: % stands for any characters and _ for one, unless it follows {@code escape}, which is ASCII or empty. */
    public static RowTest like(Expression text, Expression pattern, String escape) {
        int sign = escape.isEmpty() ? LikePattern.NO_ESCAPE : escape.charAt(0);
        return of(text, pattern, (a, b, row) -> LikePattern.matches(a, b, row, sign));
    }

    /** Whether the whole text matches a Java regular expression. */
    public static RowTest matches(Expression text, Expression pattern) {
        return (rows, candidates, errors) -> {
            BoundedMatcher matcher = new BoundedMatcher(text.name(), pattern.name(), errors);
            return of(text, pattern, (a, b, row) -> matcher.matches(a.string(row), b.string(row), row))
                    .select(rows, candidates, errors);
        };
    }

    private static RowTest of(Expression text, Expression other, PairTest test) {
        return (rows, candidates, errors) -> {
            TextColumn a = (TextColumn) text.evaluate(rows, candidates::contains, errors);
            TextColumn b = (TextColumn) other.evaluate(rows, row -> candidates.contains(row) && !a.isNull(row), errors);
            return candidates.where(row -> !a.isNull(row) && !b.isNull(row) && test.holds(a, b, row));
        };
    }

    private static boolean contains(TextColumn text, TextColumn part, int row) {
        if (part.length(row) == 0) {
            return true;
        }
        byte[] data = text.data();
        byte first = part.data()[part.starts()[row]];
        int last = text.ends()[row] - part.length(row);
        for (int at = text.starts()[row]; at <= last; at++) {
            if (data[at] == first && hasAt(text, at, part, row)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasAt(TextColumn text, int at, TextColumn part, int row) {
        return Arrays.equals(text.data(), at, at + part.length(row), part.data(), part.starts()[row], part.ends()[row]);
    }
}
