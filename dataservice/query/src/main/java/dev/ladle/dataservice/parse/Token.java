package dev.ladle.dataservice.parse;

import java.util.Locale;

/** A stretch of a query's text. The value of a quoted one is what the quotes hold. */
record Token(Type type, String value, int start, int end) {
    enum Type {
        WORD,
        QUOTED_NAME,
        TEXT,
        NUMBER,
        BINARY,
        /** Pentaho's {@code [2015/03/18]}. */
        DATE,
        SYMBOL,
        END
    }

    /** A word in upper case, or a symbol; empty for any other token. */
    String key() {
        return type == Type.WORD || type == Type.SYMBOL ? value.toUpperCase(Locale.ROOT) : "";
    }

    boolean is(String key) {
        return (type == Type.WORD || type == Type.SYMBOL) && value.equalsIgnoreCase(key);
    }

    boolean isName() {
        return type == Type.WORD || type == Type.QUOTED_NAME;
    }

    Token through(Token last) {
        return new Token(type, value, start, last.end);
    }
}
