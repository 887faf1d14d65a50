package org.apache.commons.lang;

/** Commons Lang 2's name for the class of Lang 3. In Lang 2, an empty text passes the tests for kinds of characters. */
@SuppressWarnings({"deprecation", "SameNameButDifferent"}) // Its constructor is never called.
public final class StringUtils extends org.apache.commons.lang3.StringUtils {
    private StringUtils() {}

    public static boolean isAlpha(String text) {
        return "".equals(text) || org.apache.commons.lang3.StringUtils.isAlpha(text);
    }

    public static boolean isAlphanumeric(String text) {
        return "".equals(text) || org.apache.commons.lang3.StringUtils.isAlphanumeric(text);
    }

    public static boolean isNumeric(String text) {
        return "".equals(text) || org.apache.commons.lang3.StringUtils.isNumeric(text);
    }
}
