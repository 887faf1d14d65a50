package dev.ladle.engine.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A function of texts that treats each character by itself, applied to UTF-8. Safe to use from several threads. */
final class CharacterMapping {
    private static final int ASCII = 0x80;
    private static final int TWO_BYTE_CHARACTERS = 0x800;

    /** Its field is final, so threads that race to store one see it whole. */
    private record Mapped(byte[] utf8) {}

    private final UnaryOperator<String> function;

    /** By byte: whether it is a character that stays as it is. */
    private final boolean[] stays = new boolean[256];

    private final @Nullable Mapped[] remembered = new Mapped[TWO_BYTE_CHARACTERS];

    CharacterMapping(UnaryOperator<String> function) {
        this.function = function;
        for (int character = 0; character < ASCII; character++) {
            String text = Character.toString(character);
            stays[character] = function.apply(text).equals(text);
        }
    }

    Expression applyTo(Expression text) {
        return text.map(ValueType.STRING, (column, _) -> apply((TextColumn) column));
    }

    private TextColumn apply(TextColumn text) {
        int row = 0;
        while (row < text.size() && nextChange(text.data(), text.starts()[row], text.ends()[row]) == text.ends()[row]) {
            row++;
        }
        if (row == text.size()) {
            return text;
        }
        ColumnBuilder.Texts results = new ColumnBuilder.Texts(text.size());
        results.addRange(text, 0, row);
        for (; row < text.size(); row++) {
            if (text.isNull(row)) {
                results.addNull();
            } else {
                add(text.data(), text.starts()[row], text.ends()[row], results);
            }
        }
        return results.build();
    }

    private void add(byte[] data, int start, int end, ColumnBuilder.Texts results) {
        int from = start;
        for (int at; (at = nextChange(data, from, end)) < end; ) {
            results.addPart(data, from, at);
            from = LikePattern.nextCharacter(data, at, end);
            byte[] mapped = map(data, at, from - at);
            results.addPart(mapped, 0, mapped.length);
        }
        results.addBytes(data, from, end);
    }

    private int nextChange(byte[] data, int from, int to) {
        int at = from;
        while (at < to && stays[data[at] & 0xFF]) {
            at++;
        }
        return at;
    }

    private byte[] map(byte[] data, int at, int length) {
        boolean twoBytes = length == 2 && data[at] >= (byte) 0xC2 && data[at] <= (byte) 0xDF;
        int character = length == 1 ? data[at] : twoBytes ? (data[at] & 0x1F) << 6 | (data[at + 1] & 0x3F) : -1;
        Mapped mapped = character < 0 ? null : remembered[character];
        if (mapped == null) {
            mapped = new Mapped(
                    function.apply(new String(data, at, length, UTF_8)).getBytes(UTF_8));
            if (character >= 0) {
                remembered[character] = mapped;
            }
        }
        return mapped.utf8;
    }
}
