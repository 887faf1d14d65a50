package org.pentaho.di.core;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The helpers that scripts call most. They pass a null through. */
public final class Const {
    public static final String CR = System.lineSeparator();
    public static final String FILE_SEPARATOR = File.separator;

    private static final Pattern WORD_START = Pattern.compile("(?<![\\p{L}\\p{Nd}_])\\p{L}");

    private Const() {}

    public static String NVL(String text, String otherwise) {
        return isEmpty(text) ? otherwise : text;
    }

    public static boolean isEmpty(CharSequence text) {
        return text == null || text.isEmpty();
    }

    public static boolean isWindows() {
        return File.separatorChar == '\\';
    }

    public static byte[] createByteArray(int size) {
        return new byte[size];
    }

    public static String trim(String text) {
        return text == null ? null : text.strip();
    }

    public static String ltrim(String text) {
        return text == null ? null : text.stripLeading();
    }

    public static String rtrim(String text) {
        return text == null ? null : text.stripTrailing();
    }

    /** Cuts a longer text. */
    public static String rightPad(String text, int length) {
        return (NVL(text, "") + " ".repeat(length)).substring(0, length);
    }

    public static String replace(String text, String part, String with) {
        return text == null || part == null || with == null ? null : text.replace(part, with);
    }

    public static String initCap(String text) {
        return text == null
                ? null
                : WORD_START
                        .matcher(text.toLowerCase(Locale.ROOT))
                        .replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT));
    }

    public static String getDigitsOnly(String text) {
        return text == null ? null : text.replaceAll("\\P{Nd}", "");
    }

    public static String removeDigits(String text) {
        return text == null ? null : text.replaceAll("\\p{Nd}", "");
    }

    public static int toInt(String text, int otherwise) {
        return parsed(text, Integer::valueOf, otherwise);
    }

    public static long toLong(String text, long otherwise) {
        return parsed(text, Long::valueOf, otherwise);
    }

    public static double toDouble(String text, double otherwise) {
        return parsed(text, Double::valueOf, otherwise);
    }

    public static String nullToEmpty(String text) {
        return NVL(text, "");
    }

    /** An empty last part is left out. */
    public static String[] splitString(String text, char separator) {
        return splitString(text, String.valueOf(separator));
    }

    /** The separator matches in any case, and an empty last part is left out. */
    public static String[] splitString(String text, String separator) {
        String[] parts = Pattern.compile(separator, Pattern.LITERAL | Pattern.CASE_INSENSITIVE)
                .split(nullToEmpty(text), -1);
        return parts[parts.length - 1].isEmpty() ? Arrays.copyOf(parts, parts.length - 1) : parts;
    }

    /** In any case; -1 if it is not there. */
    public static int indexOfString(String text, String[] among) {
        return IntStream.range(0, among == null ? 0 : among.length)
                .filter(index -> text != null && text.equalsIgnoreCase(among[index]))
                .findFirst()
                .orElse(-1);
    }

    public static String getStackTracker(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return trace.toString();
    }

    private static <T> T parsed(String text, Function<String, T> parse, T otherwise) {
        try {
            return text == null ? otherwise : parse.apply(text);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }
}
