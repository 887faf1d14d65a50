package dev.ladle.engine.convert;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Mismatch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import org.jspecify.annotations.Nullable;

/** One value cannot be converted. It becomes a row error, so it has no stack trace. */
final class BadValue extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable Mismatch mismatch;

    BadValue(String reason) {
        this(reason, null);
    }

    private BadValue(String reason, @Nullable Mismatch mismatch) {
        super(reason, null, false, false);
        this.mismatch = mismatch;
    }

    static BadValue ofMismatch(Mismatch mismatch, String predicate) {
        return new BadValue(RowErrors.quote(mismatch.text()) + " " + predicate, mismatch);
    }

    /** Starts with the value: {@code 'x1' is not an Integer}. */
    static BadValue of(Object value, String predicate) {
        return new BadValue(RowErrors.quote(value.toString()) + " " + predicate);
    }

    static BadValue ofMask(String mask, IllegalArgumentException cause) {
        return new BadValue("the format " + RowErrors.quote(mask) + " is not valid: " + cause.getMessage());
    }

    static String withArticle(ValueType type) {
        return switch (type) {
            case INTEGER, INTERNET_ADDRESS -> "an " + type.label();
            case NONE -> "a field with no type";
            default -> "a " + type.label();
        };
    }

    void report(RowErrors errors, int row, Field field) {
        if (mismatch == null) {
            errors.add(row, field.name(), String.valueOf(getMessage()));
        } else {
            errors.addMismatch(row, String.valueOf(getMessage()), mismatch);
        }
    }
}
