package dev.ladle.engine.compare;

import java.util.Locale;

/** What became of a part of a document, or of a setting. */
public enum Verdict {
    SAME(" "),
    ADDED("+"),
    REMOVED("-"),
    /** It may have changed as well. */
    RENAMED(">"),
    CHANGED("~");

    private final String sign;

    Verdict(String sign) {
        this.sign = sign;
    }

    /** The sign and the word, such as {@code + added}. */
    public String caption() {
        return sign + " " + name().toLowerCase(Locale.ROOT);
    }

    public String sign() {
        return sign;
    }
}
