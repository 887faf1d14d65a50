package org.pentaho.di.core.util;

import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

public final class StringUtil {
    private StringUtil() {}

    /** So many random letters between the two ends. */
    public static String generateRandomString(int length, String prefix, String suffix, boolean upperCase) {
        StringBuilder text = new StringBuilder(Objects.toString(prefix, ""));
        ThreadLocalRandom.current().ints(length, 'a', 'z' + 1).forEach(text::appendCodePoint);
        text.append(Objects.toString(suffix, ""));
        return upperCase ? text.toString().toUpperCase(Locale.ROOT) : text.toString();
    }

    public static boolean isEmpty(String text) {
        return text == null || text.isEmpty();
    }

    public static boolean isVariable(String text) {
        return text != null && text.strip().matches("\\$\\{.*}|%%.*%%|\\$\\[.*]");
    }
}
