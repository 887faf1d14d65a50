package dev.ladle.engine.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.TextColumn;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A replacement that is read once, where {@link Matcher} reads it again for each match, and that is put together from bytes.
 *
 * @param texts one more than the groups, which stand between them
 */
record Replacement(byte[][] texts, int[] groups) {
    private static final Pattern GROUP = Pattern.compile("\\$(\\d)(?!\\d)");

    static Replacement literal(String text) {
        return new Replacement(new byte[][] {text.getBytes(UTF_8)}, new int[0]);
    }

    /** Null if it has more than plain text and the numbers of existing groups; {@link Matcher} then sees to it. */
    static @Nullable Replacement withGroups(String text, int groupCount) {
        String[] texts = GROUP.split(text, -1);
        int[] groups = GROUP.matcher(text)
                .results()
                .mapToInt(group -> text.charAt(group.start(1)) - '0')
                .toArray();
        boolean plain = Stream.of(texts).noneMatch(part -> part.contains("$") || part.contains("\\"))
                && IntStream.of(groups).allMatch(group -> group <= groupCount);
        return plain
                ? new Replacement(
                        Stream.of(texts).map(part -> part.getBytes(UTF_8)).toArray(byte[][]::new), groups)
                : null;
    }

    /** Adds the row with all matches replaced. It has one byte a character, and the matcher stands at its first match. */
    void addTo(ColumnBuilder.Texts results, TextColumn column, int row, Matcher matcher) {
        byte[] data = column.data();
        int start = column.starts()[row];
        int kept = start;
        do {
            results.addPart(data, kept, start + matcher.start());
            for (int i = 0; i < texts.length; i++) {
                results.addPart(texts[i], 0, texts[i].length);
                if (i < groups.length && matcher.start(groups[i]) >= 0) {
                    results.addPart(data, start + matcher.start(groups[i]), start + matcher.end(groups[i]));
                }
            }
            kept = start + matcher.end();
        } while (matcher.find());
        results.addBytes(data, kept, column.ends()[row]);
    }
}
