package dev.ladle.engine.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import java.util.Arrays;
import java.util.Objects;

/**
 * The parts of the texts of a column, row after row. Every row has at least one.
 *
 * @param firsts where each row's parts start, and after them the number of parts
 */
public record Splitting(TextColumn parts, int[] firsts) {

    /**
     * Splits without copying. An empty delimiter splits between characters.
     *
     * @param enclosure delimiters between two of these do not count; empty for none
     */
    public static Splitting at(TextColumn texts, String delimiter, String enclosure) {
        byte[] data = texts.data();
        byte[] mark = delimiter.getBytes(UTF_8);
        byte[] quote = enclosure.getBytes(UTF_8);
        int[] firsts = new int[texts.size() + 1];
        int[] starts = new int[2 * texts.size()];
        int[] ends = new int[starts.length];
        int count = 0;
        for (int row = 0; row < texts.size(); row++) {
            int limit = texts.ends()[row];
            int from = texts.starts()[row];
            do {
                int end = endOfPart(data, from, limit, mark);
                end = quote.length == 0 ? end : endWithEnclosures(data, from, end, limit, mark, quote);
                if (count == starts.length) {
                    starts = Arrays.copyOf(starts, 2 * count);
                    ends = Arrays.copyOf(ends, 2 * count);
                }
                starts[count] = from;
                ends[count++] = end;
                from = end == limit ? limit + 1 : end + mark.length;
            } while (from <= limit);
            firsts[row + 1] = count;
        }
        return new Splitting(new TextColumn(data, starts, ends, null, count), firsts);
    }

    public static Splitting at(TextColumn texts, Regex delimiter, String field, RowErrors errors) {
        ColumnBuilder.Texts parts = new ColumnBuilder.Texts(2 * texts.size());
        int[] firsts = new int[texts.size() + 1];
        delimiter.forEach(texts, field, errors, (row, text, matcher) -> {
            firsts[row] = parts.size();
            int from = 0;
            while (matcher.find()) {
                // As in String.split, an empty match at the start makes no empty first part.
                if (matcher.end() > 0) {
                    parts.add(text.substring(from, matcher.start()));
                    from = matcher.end();
                }
            }
            parts.add(text.substring(from));
        });
        firsts[texts.size()] = parts.size();
        return new Splitting(parts.build(), firsts);
    }

    /** Drops the first and the last enclosure of each part that has two. */
    public Splitting without(String enclosure) {
        byte[] data = parts.data();
        byte[] quote = enclosure.getBytes(UTF_8);
        ColumnBuilder.Texts bare = new ColumnBuilder.Texts(parts.size());
        for (int part = 0; part < parts.size(); part++) {
            int from = parts.starts()[part];
            int end = parts.ends()[part];
            int open = indexOf(data, from, end, quote);
            int close = end - quote.length;
            while (close > open && !startsWith(data, close, end, quote)) {
                close--;
            }
            if (close >= open + quote.length) {
                bare.addPart(data, from, open);
                bare.addPart(data, open + quote.length, close);
                from = close + quote.length;
            }
            bare.addBytes(data, from, end);
        }
        return new Splitting(bare.build(), firsts);
    }

    public int count(int row) {
        return firsts[row + 1] - firsts[row];
    }

    /** Each row's part at a position, counted from 0; null where it has none, or an empty one. */
    public TextColumn part(int position) {
        int[] picked = new int[firsts.length - 1];
        for (int row = 0; row < picked.length; row++) {
            int part = firsts[row] + position;
            picked[row] = part < firsts[row + 1] && parts.length(part) > 0 ? part : -1;
        }
        return parts.take(picked, picked.length);
    }

    /** Each row's first part that starts with the prefix, with or without it; null where there is none. */
    public TextColumn partStartingWith(String prefix, boolean dropPrefix) {
        byte[] id = prefix.getBytes(UTF_8);
        int rows = firsts.length - 1;
        TextColumn found = new TextColumn(parts.data(), new int[rows], new int[rows], new boolean[rows], rows);
        for (int row = 0; row < rows; row++) {
            for (int part = firsts[row + 1] - 1; part >= firsts[row]; part--) {
                if (startsWith(parts.data(), parts.starts()[part], parts.ends()[part], id)) {
                    found.starts()[row] = parts.starts()[part] + (dropPrefix ? id.length : 0);
                    found.ends()[row] = parts.ends()[part];
                }
            }
            Objects.requireNonNull(found.nulls())[row] = found.length(row) == 0;
        }
        return found;
    }

    /** Where the bytes of a part, which is not empty, first stand; the limit if nowhere. */
    static int indexOf(byte[] data, int from, int limit, byte[] part) {
        for (int at = from; at < limit; at++) {
            if (data[at] == part[0] && (part.length == 1 || startsWith(data, at, limit, part))) {
                return at;
            }
        }
        return limit;
    }

    private static int endOfPart(byte[] data, int from, int limit, byte[] mark) {
        if (mark.length > 0) {
            return indexOf(data, from, limit, mark);
        }
        int end = Math.min(from + 1, limit);
        while (end < limit && (data[end] & 0xC0) == 0x80) {
            end++;
        }
        return end;
    }

    /** An enclosure that is never closed takes the rest of the text if it starts the part. In {@code 5" pipe} it is a letter. */
    private static int endWithEnclosures(byte[] data, int from, int plainEnd, int limit, byte[] mark, byte[] quote) {
        int end = plainEnd;
        for (int open = indexOf(data, from, end, quote); open < end; ) {
            int close = indexOf(data, open + quote.length, limit, quote);
            if (close == limit) {
                return startsWith(data, from, limit, quote) ? limit : end;
            }
            end = close < end ? end : endOfPart(data, close + quote.length, limit, mark);
            open = indexOf(data, close + quote.length, end, quote);
        }
        return end;
    }

    private static boolean startsWith(byte[] data, int from, int limit, byte[] part) {
        return limit - from >= part.length && Arrays.equals(data, from, from + part.length, part, 0, part.length);
    }
}
