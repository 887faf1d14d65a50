package dev.ladle.engine.function;

import dev.ladle.engine.value.ValueType;
import java.util.HexFormat;

/** Strings as hexadecimal digits and back, with a fixed number of digits for each character. */
public final class Hex {
    /** For the characters of Latin-1. */
    public static final Hex BYTES = new Hex(2);

    /** For UTF-16 units. */
    public static final Hex CHARACTERS = new Hex(4);

    private final int digits;

    private Hex(int digits) {
        this.digits = digits;
    }

    public Expression encode(Expression text) {
        HexFormat format = HexFormat.of().withUpperCase();
        return Boxed.ofText(ValueType.STRING, text, value -> {
            StringBuilder hex = new StringBuilder();
            for (int i = 0; i < value.length(); i++) {
                if (value.charAt(i) >> (4 * digits) != 0) {
                    throw new BadArgument(0, "has a character that does not fit a byte");
                }
                hex.append(format.toHexDigits(value.charAt(i), digits));
            }
            return hex.toString();
        });
    }

    /** The first character may lack its leading zeros. */
    public Expression decode(Expression hex) {
        return Boxed.ofText(ValueType.STRING, hex, value -> {
            if (!value.chars().allMatch(HexFormat::isHexDigit)) {
                throw new BadArgument(0, "is not made of hexadecimal digits");
            }
            StringBuilder text = new StringBuilder();
            for (int end = Math.floorMod(value.length() - 1, digits) + 1; end <= value.length(); end += digits) {
                text.append((char) HexFormat.fromHexDigits(value, Math.max(0, end - digits), end));
            }
            return text.toString();
        });
    }
}
