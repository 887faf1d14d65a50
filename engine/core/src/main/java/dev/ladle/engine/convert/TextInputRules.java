package dev.ladle.engine.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.TextColumn;
import java.util.Arrays;

/** What text inputs do before they parse: put in the default, and empty the texts that stand for null. */
final class TextInputRules {
    private final String marker;
    private final byte[] markerBytes;
    private final byte[] replacement;
    private final boolean missingIsEmpty;
    private final boolean keepsBlanks;

    TextInputRules(String nullIf, String ifNull, boolean missingIsEmpty, boolean keepsBlanks) {
        this.marker = nullIf;
        this.markerBytes = nullIf.getBytes(UTF_8);
        this.replacement = ifNull.getBytes(UTF_8);
        this.missingIsEmpty = missingIsEmpty;
        this.keepsBlanks = keepsBlanks;
    }

    TextColumn apply(TextColumn raw) {
        TextColumn text = replacement.length == 0 ? raw : withDefaults(raw);
        byte[] data = text.data();
        int[] starts = text.starts();
        int[] ends = text.ends();
        for (int row = 0; row < text.size(); row++) {
            if (starts[row] < ends[row] && standsForNull(data, starts[row], ends[row])) {
                ends = ends == text.ends() ? Arrays.copyOf(ends, text.size()) : ends;
                ends[row] = starts[row];
            }
        }
        return new TextColumn(data, starts, ends, missingIsEmpty ? null : text.nulls(), text.size());
    }

    private TextColumn withDefaults(TextColumn text) {
        ColumnBuilder.Texts filled = new ColumnBuilder.Texts(text.size());
        for (int row = 0; row < text.size(); row++) {
            if (text.length(row) == 0 || matchesMarker(text.data(), text.starts()[row], text.ends()[row])) {
                filled.addBytes(replacement, 0, replacement.length);
            } else {
                filled.addFrom(text, row);
            }
        }
        return filled.build();
    }

    private boolean standsForNull(byte[] data, int from, int to) {
        return marker.isEmpty() ? !keepsBlanks && WhiteSpace.isBlank(data, from, to) : matchesMarker(data, from, to);
    }

    /** Ignores case, and spaces after the marker. */
    private boolean matchesMarker(byte[] data, int from, int to) {
        int end = from + markerBytes.length;
        if (end > to || WhiteSpace.skipTrailing(data, end, to, true) != end) {
            return false;
        }
        for (int i = 0; i < markerBytes.length; i++) {
            byte found = data[from + i];
            if (found < 0) {
                return marker.equalsIgnoreCase(new String(data, from, markerBytes.length, UTF_8));
            }
            if (Character.toLowerCase(found) != Character.toLowerCase(markerBytes[i])) {
                return false;
            }
        }
        return true;
    }
}
