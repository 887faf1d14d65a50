package dev.ladle.engine.condition;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.ValueType;

/**
 * The fixed right side of a condition. Whatever its mask and the locale, its text has a point before the decimals, and a
 * date is spelt as {@link #DATE_MASK}.
 */
public record Constant(
        @Setting(tag = "name", label = "", initial = "constant")
        String name,

        @Setting(tag = "type", label = "Type") ValueType type,
        @Setting(tag = "text", label = "Value") String text,

        @Setting(tag = "length", label = "Length", kind = Kind.LENGTH, absent = "-1")
        int length,

        @Setting(tag = "precision", label = "Precision", kind = Kind.PRECISION, absent = "-1")
        int precision,

        @Setting(tag = "isnull", label = "Null") boolean isNull,

        @Setting(tag = "mask", label = "Format", kind = Kind.MASK)
        String mask) {

    public static final String DATE_MASK = "yyyy/MM/dd HH:mm:ss.SSS";

    /** What a condition with no {@code <value>} has. */
    public static final Constant NONE = new Constant("", ValueType.NONE, "", -1, -1, false, "");

    /** An empty text gives a null. */
    public static Constant of(ValueType type, String text) {
        return new Constant("constant", type, text, -1, -1, text.isEmpty(), "");
    }

    public boolean hasValue() {
        return type != ValueType.NONE && !isNull && !text.isEmpty();
    }

    public String describe() {
        if (!hasValue()) {
            return "null";
        }
        return type.isNumeric() || type == ValueType.BOOLEAN ? text.strip() : "'" + text + "'";
    }
}
