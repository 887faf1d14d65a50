package dev.ladle.engine.function;

import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;

/** Functions of Strings that count in code points, from 1. Those that cut a text copy none of it. */
public final class TextParts {
    private TextParts() {}

    public static Expression length(Expression text) {
        return text.map(ValueType.INTEGER, (column, _) -> {
            TextColumn texts = (TextColumn) column;
            long[] lengths = new long[texts.size()];
            for (int row = 0; row < lengths.length; row++) {
                lengths[row] = characters(texts, row);
            }
            return Results.longs(lengths, texts.nulls());
        });
    }

    /** The characters from {@code start} on; a negative start counts from the end. */
    public static Expression from(Expression text, Expression start) {
        return text.combine(start, ValueType.STRING, (a, b, _) -> cut((TextColumn) a, (LongColumn) b, true));
    }

    /** At most so many characters from the start. */
    public static Expression left(Expression text, Expression count) {
        return text.combine(count, ValueType.STRING, (a, b, _) -> cut((TextColumn) a, (LongColumn) b, false));
    }

    /** Where a part first stands in a text, or 0. */
    public static Expression position(Expression part, Expression text) {
        Boxed.Body search = arguments -> {
            String whole = (String) arguments[0];
            int index = whole.indexOf((String) arguments[1]);
            return index < 0 ? 0L : whole.codePointCount(0, index) + 1L;
        };
        return Boxed.of(ValueType.INTEGER, search, text, part);
    }

    /** Removes any of the given characters from the chosen ends. */
    public static Expression trim(Expression text, Expression characters, Trim ends) {
        Boxed.Body trimming = arguments -> {
            String value = (String) arguments[0];
            String unwanted = (String) arguments[1];
            int from = 0;
            int to = value.length();
            while (ends != Trim.RIGHT && from < to && unwanted.indexOf(value.codePointAt(from)) >= 0) {
                from = value.offsetByCodePoints(from, 1);
            }
            while (ends != Trim.LEFT && from < to && unwanted.indexOf(value.codePointBefore(to)) >= 0) {
                to = value.offsetByCodePoints(to, -1);
            }
            return value.substring(from, to);
        };
        return Boxed.of(ValueType.STRING, trimming, text, characters);
    }

    private static TextColumn cut(TextColumn text, LongColumn places, boolean keepsRest) {
        boolean[] nulls = Results.either(text.nulls(), places.nulls(), text.size());
        int[] starts = new int[text.size()];
        int[] ends = new int[text.size()];
        for (int row = 0; row < starts.length; row++) {
            if (nulls == null || !nulls[row]) {
                long place = places.values()[row];
                long before = !keepsRest ? place : place < 0 ? characters(text, row) + place : place - 1;
                int split = skip(text, row, before);
                starts[row] = keepsRest ? split : text.starts()[row];
                ends[row] = keepsRest ? text.ends()[row] : split;
            }
        }
        return new TextColumn(text.data(), starts, ends, nulls, starts.length);
    }

    private static int skip(TextColumn text, int row, long characters) {
        int at = text.starts()[row];
        for (long i = 0; i < characters && at < text.ends()[row]; i++) {
            at = LikePattern.nextCharacter(text.data(), at, text.ends()[row]);
        }
        return at;
    }

    private static int characters(TextColumn text, int row) {
        int count = 0;
        for (int at = text.starts()[row]; at < text.ends()[row]; at++) {
            count += (text.data()[at] & 0xC0) == 0x80 ? 0 : 1;
        }
        return count;
    }
}
