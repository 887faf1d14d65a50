package dev.ladle.engine.value;

import java.io.Serializable;

/** One column of a stream. Length and precision are -1 when unset; they shape conversions and never limit a value. */
public record Field(String name, ValueType type, int length, int precision, Format format, Ordering ordering)
        implements Serializable {

    /** A field with no mask, length or precision. */
    public static Field of(String name, ValueType type) {
        return new Field(name, type, -1, -1, Format.NONE, Ordering.NATURAL);
    }

    public Field named(String name) {
        return new Field(name, type, length, precision, format, ordering);
    }

    public Field withType(ValueType type) {
        return new Field(name, type, length, precision, format, ordering);
    }

    public Field withSize(int length, int precision) {
        return new Field(name, type, length, precision, format, ordering);
    }

    public Field withFormat(Format format) {
        return new Field(name, type, length, precision, format, ordering);
    }

    public Field withOrdering(Ordering ordering) {
        return new Field(name, type, length, precision, format, ordering);
    }

    public Field withMask(String mask) {
        return withFormat(format.withMask(mask));
    }
}
