package dev.ladle.engine.convert;

import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.Trim;
import java.util.Arrays;

/** Trims UTF-8 slices by moving their bounds. White space is what {@link Character#isWhitespace} says. */
final class WhiteSpace {
    /** All white space beyond ASCII takes three bytes. */
    private static final int WIDE = 3;

    private WhiteSpace() {}

    static TextColumn trim(TextColumn text, Trim trim) {
        return trim(text, trim, false);
    }

    static TextColumn trimSpaces(TextColumn text, Trim trim) {
        return trim(text, trim, true);
    }

    static boolean isBlank(byte[] data, int from, int to) {
        return skipLeading(data, from, to, false) == to;
    }

    private static TextColumn trim(TextColumn text, Trim trim, boolean onlySpaces) {
        if (trim == Trim.NONE) {
            return text;
        }
        int[] starts = trim.left()
                ? trimmedStarts(text.data(), text.starts(), text.ends(), text.size(), onlySpaces)
                : text.starts();
        int[] ends =
                trim.right() ? trimmedEnds(text.data(), starts, text.ends(), text.size(), onlySpaces) : text.ends();
        return new TextColumn(text.data(), starts, ends, text.nulls(), text.size());
    }

    private static int[] trimmedStarts(byte[] data, int[] starts, int[] ends, int size, boolean onlySpaces) {
        int[] trimmed = starts;
        for (int row = 0; row < size; row++) {
            int start = skipLeading(data, starts[row], ends[row], onlySpaces);
            if (start != starts[row]) {
                trimmed = trimmed == starts ? Arrays.copyOf(starts, size) : trimmed;
                trimmed[row] = start;
            }
        }
        return trimmed;
    }

    private static int[] trimmedEnds(byte[] data, int[] starts, int[] ends, int size, boolean onlySpaces) {
        int[] trimmed = ends;
        for (int row = 0; row < size; row++) {
            int end = skipTrailing(data, starts[row], ends[row], onlySpaces);
            if (end != ends[row]) {
                trimmed = trimmed == ends ? Arrays.copyOf(ends, size) : trimmed;
                trimmed[row] = end;
            }
        }
        return trimmed;
    }

    private static int skipLeading(byte[] data, int from, int to, boolean onlySpaces) {
        int at = from;
        while (at < to && data[at] <= ' ') {
            if (isNarrowSpace(data[at], onlySpaces)) {
                at++;
            } else if (!onlySpaces && to - at >= WIDE && isWideSpace(data, at)) {
                at += WIDE;
            } else {
                break;
            }
        }
        return at;
    }

    static int skipTrailing(byte[] data, int from, int to, boolean onlySpaces) {
        int at = to;
        while (at > from && data[at - 1] <= ' ') {
            if (isNarrowSpace(data[at - 1], onlySpaces)) {
                at--;
            } else if (!onlySpaces && at - from >= WIDE && isWideSpace(data, at - WIDE)) {
                at -= WIDE;
            } else {
                break;
            }
        }
        return at;
    }

    private static boolean isNarrowSpace(byte character, boolean onlySpaces) {
        return character == ' ' || (!onlySpaces && character > 0 && Character.isWhitespace(character));
    }

    private static boolean isWideSpace(byte[] data, int at) {
        return (data[at] & 0xF0) == 0xE0
                && Character.isWhitespace((data[at] & 0x0F) << 12 | (data[at + 1] & 0x3F) << 6 | (data[at + 2] & 0x3F));
    }
}
