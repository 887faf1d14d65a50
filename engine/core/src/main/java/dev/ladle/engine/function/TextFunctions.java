package dev.ladle.engine.function;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

/** Functions of text. An argument of another type is formatted by its mask. */
public final class TextFunctions {
    private static final int LONGEST_REPETITION = 16 << 20;
    private static final int CASE_BIT = 0x20;
    private static final int LETTERS = 26;

    /** The languages in which an ASCII letter may change its case to one that is not. */
    private static final Set<String> DOTTED_I = Set.of("tr", "az");

    private final CastFunctions casts;
    private final Locale locale;

    TextFunctions(CastFunctions casts, Locale locale) {
        this.casts = casts;
        this.locale = locale;
    }

    public TextFunctions in(Locale other) {
        return new TextFunctions(casts, other);
    }

    public Expression concat(Expression first, Expression second) {
        return casts.text(first)
                .combine(
                        casts.text(second), ValueType.STRING, (a, b, errors) -> concat((TextColumn) a, (TextColumn) b));
    }

    public Expression upper(Expression text) {
        return changeCase(text, 'a', value -> value.toUpperCase(locale));
    }

    public Expression lower(Expression text) {
        return changeCase(text, 'A', value -> value.toLowerCase(locale));
    }

    /** Each word starts with a capital and goes on in lower case. A word is made of letters, digits and underscores. */
    public Expression capitalizeWords(Expression text) {
        return casts.text(text).map(ValueType.STRING, (column, _) -> {
            TextColumn changed = copy((TextColumn) column);
            boolean ascii = true;
            for (int row = 0; row < changed.size(); row++) {
                ascii &= capitalize(changed.data(), changed.starts()[row], changed.ends()[row]);
            }
            return ascii ? changed : redoBeyondAscii((TextColumn) column, changed, TextFunctions::capitalize);
        });
    }

    /** In UTF-16 units, as Java counts. */
    public Expression length(Expression text) {
        return casts.text(text).map(ValueType.INTEGER, (column, errors) -> lengths((TextColumn) column));
    }

    public Expression repeat(Expression text, Expression times) {
        return Boxed.of(
                ValueType.STRING,
                arguments -> repeat((String) arguments[0], (Long) arguments[1]),
                casts.text(text),
                casts.to(ValueType.INTEGER, times));
    }

    /** The text without the code points that the test picks. */
    public Expression remove(Expression text, IntPredicate unwanted) {
        return new CharacterMapping(character -> unwanted.test(character.codePointAt(0)) ? "" : character)
                .applyTo(casts.text(text));
    }

    public Expression nullIfEmpty(Expression text) {
        return casts.text(text).map(ValueType.STRING, (column, _) -> {
            TextColumn texts = (TextColumn) column;
            boolean[] empty = new boolean[texts.size()];
            for (int row = 0; row < empty.length; row++) {
                empty[row] = texts.length(row) == 0;
            }
            return new TextColumn(texts.data(), texts.starts(), texts.ends(), empty, empty.length);
        });
    }

    private Expression changeCase(Expression text, char firstLetter, UnaryOperator<String> general) {
        if (DOTTED_I.contains(locale.getLanguage())) {
            return Boxed.ofText(ValueType.STRING, casts.text(text), general::apply);
        }
        return casts.text(text)
                .map(ValueType.STRING, (column, errors) -> changeCase((TextColumn) column, firstLetter, general));
    }

    /** Flips the ASCII letters from {@code firstLetter} on; rows with other characters are then done again in full. */
    private static TextColumn changeCase(TextColumn text, char firstLetter, UnaryOperator<String> general) {
        TextColumn flipped = copy(text);
        return flipLetters(flipped.data(), firstLetter) ? flipped : redoBeyondAscii(text, flipped, general);
    }

    /** With the bytes of its rows alone, which may be changed in place. */
    private static TextColumn copy(TextColumn text) {
        byte[] data = new byte[totalLength(text.totalLength())];
        int[] starts = new int[text.size()];
        int[] ends = new int[text.size()];
        int at = 0;
        for (int row = 0; row < starts.length; row++) {
            starts[row] = at;
            at = append(text, row, data, at);
            ends[row] = at;
        }
        return new TextColumn(data, starts, ends, text.nulls(), text.size());
    }

    /** Returns whether all bytes are ASCII. */
    private static boolean flipLetters(byte[] data, char firstLetter) {
        int seen = 0;
        for (int i = 0; i < data.length; i++) {
            int offset = data[i] - firstLetter;
            int isLetter = (~offset & (offset - LETTERS)) >> 31;
            seen |= data[i];
            data[i] = (byte) (data[i] ^ (isLetter & CASE_BIT));
        }
        return seen >= 0;
    }

    private static TextColumn redoBeyondAscii(TextColumn text, TextColumn flipped, UnaryOperator<String> general) {
        ColumnBuilder.Texts results = new ColumnBuilder.Texts(text.size());
        for (int row = 0; row < text.size(); row++) {
            if (isAscii(text, row)) {
                results.addFrom(flipped, row);
            } else {
                results.add(general.apply(text.string(row)));
            }
        }
        return results.build();
    }

    /** Whether each of the row's characters is one byte. */
    public static boolean isAscii(TextColumn text, int row) {
        int seen = 0;
        for (int i = text.starts()[row]; i < text.ends()[row]; i++) {
            seen |= text.data()[i];
        }
        return seen >= 0;
    }

    private static TextColumn concat(TextColumn first, TextColumn second) {
        int size = first.size();
        boolean[] nulls = Results.either(first.nulls(), second.nulls(), size);
        byte[] data = new byte[totalLength(first.totalLength() + second.totalLength())];
        int[] starts = new int[size];
        int[] ends = new int[size];
        int at = 0;
        for (int row = 0; row < size; row++) {
            starts[row] = at;
            if (nulls == null || !nulls[row]) {
                at = append(second, row, data, append(first, row, data, at));
            }
            ends[row] = at;
        }
        return new TextColumn(data, starts, ends, nulls, size);
    }

    private static int append(TextColumn text, int row, byte[] data, int at) {
        System.arraycopy(text.data(), text.starts()[row], data, at, text.length(row));
        return at + text.length(row);
    }

    private static int totalLength(long bytes) {
        if (bytes >= Integer.MAX_VALUE - 8) {
            throw new LadleException("The texts of one batch of rows are beyond the limit of 2 GB.");
        }
        return (int) bytes;
    }

    private static LongColumn lengths(TextColumn text) {
        long[] lengths = new long[text.size()];
        for (int row = 0; row < lengths.length; row++) {
            lengths[row] =
                    isAscii(text, row) ? text.length(row) : text.string(row).length();
        }
        return Results.longs(lengths, text.nulls());
    }

    /** Returns whether all bytes are ASCII. */
    private static boolean capitalize(byte[] data, int from, int to) {
        int seen = 0;
        boolean inWord = false;
        for (int at = from; at < to; at++) {
            int lower = data[at] | CASE_BIT;
            boolean letter = lower >= 'a' && lower <= 'z';
            data[at] = letter ? (byte) (inWord ? lower : lower ^ CASE_BIT) : data[at];
            inWord = letter || data[at] == '_' || (data[at] >= '0' && data[at] <= '9');
            seen |= data[at];
        }
        return seen >= 0;
    }

    static String capitalize(String text) {
        StringBuilder result = new StringBuilder(text.length());
        boolean inWord = false;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int character = text.codePointAt(at);
            result.appendCodePoint(inWord ? Character.toLowerCase(character) : Character.toUpperCase(character));
            inWord = Character.isLetterOrDigit(character) || character == '_';
        }
        return result.toString();
    }

    private static String repeat(String text, long times) {
        if (times < 0) {
            throw new BadArgument(1, "is no number of times to repeat a text");
        }
        if (times > LONGEST_REPETITION / Math.max(1, text.length())) {
            throw new BadArgument(1, "repetitions are beyond the limit of " + LONGEST_REPETITION + " characters");
        }
        return text.repeat((int) times);
    }
}
