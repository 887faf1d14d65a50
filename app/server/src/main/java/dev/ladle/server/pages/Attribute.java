package dev.ladle.server.pages;

import java.util.Optional;

/** The attributes that pages use. None holds script or style, and an address can only be a {@link Link}. */
enum Attribute {
    ARIA_CURRENT,
    ARIA_LABEL,
    CHARSET,
    CLASS,
    CONTENT,
    DATA_CONFIRM,
    DATA_LIVE,
    DATA_NEXT,
    DATA_REFRESH,
    DATA_STARTED,
    DATA_THEN,
    ID,
    LANG,
    LIST,
    MAX,
    METHOD,
    NAME,
    PLACEHOLDER,
    REL,
    REQUIRED,
    ROLE,
    ROWS,
    SELECTED,
    SPELLCHECK,
    TABINDEX,
    TITLE,
    TYPE,
    VALUE;

    private enum Address {
        ACTION,
        HREF
    }

    /** An attribute of one element, left out if it has no text. */
    static final class Value {
        private final Enum<?> name;
        private final Optional<String> text;

        private Value(Enum<?> name, Optional<String> text) {
            this.name = name;
            this.text = text;
        }

        Enum<?> name() {
            return name;
        }

        Optional<String> text() {
            return text;
        }

        Value when(boolean wanted) {
            return new Value(name, text.filter(_ -> wanted));
        }
    }

    static Value href(Link link) {
        return new Value(Address.HREF, Optional.of(link.toString()));
    }

    static Value action(Link link) {
        return new Value(Address.ACTION, Optional.of(link.toString()));
    }

    Value is(Object value) {
        return new Value(this, Optional.of(value.toString()));
    }

    Value on() {
        return is("");
    }
}
