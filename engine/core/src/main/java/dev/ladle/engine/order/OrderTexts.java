package dev.ladle.engine.order;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.Trim;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.text.Collator;
import java.time.Instant;
import java.util.HexFormat;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Replaces values whose order is not that of their bits by texts whose plain order is theirs. */
final class OrderTexts {
    private static final HexFormat HEX = HexFormat.of();

    private OrderTexts() {}

    /** Gives longs, doubles or texts. */
    static Column simplify(Column column, Field field, Conversions conversions) {
        if (column instanceof ObjectColumn boxed) {
            return texts(boxed.size(), boxed::isNull, row -> spell(boxed.values()[row], field));
        }
        if (!(column instanceof TextColumn stored)) {
            return column;
        }
        Trim trim = field.format().trim();
        TextColumn text = trim == Trim.NONE ? stored : conversions.trim(stored, trim);
        if (field.ordering().collatorStrength() >= 0) {
            Collator collator = ValueOrder.collator(field, conversions);
            ValueOrder order = ValueOrder.of(field, conversions);
            // A collation key may be empty, which would count as null.
            return texts(
                    text.size(),
                    row -> order.isNull(text, row),
                    row -> "="
                            + new String(
                                    collator.getCollationKey(text.string(row)).toByteArray(), ISO_8859_1));
        }
        return field.ordering().ignoreCase() ? folded(text) : text;
    }

    private static Column texts(int size, IntPredicate isNull, IntFunction<String> spelling) {
        ColumnBuilder texts = new ColumnBuilder.Texts(size);
        for (int row = 0; row < size; row++) {
            texts.add(isNull.test(row) ? null : spelling.apply(row));
        }
        return texts.build();
    }

    private static Column folded(TextColumn text) {
        ColumnBuilder.Texts folded = new ColumnBuilder.Texts(text.size());
        byte[] lower = new byte[0];
        for (int row = 0; row < text.size(); row++) {
            int length = text.length(row);
            if (length > lower.length) {
                lower = new byte[2 * length];
            }
            if (text.isNull(row)) {
                folded.addNull();
            } else if (lowerAscii(text.data(), text.starts()[row], length, lower)) {
                folded.addBytes(lower, 0, length);
            } else {
                folded.add(TextOrder.fold(text.string(row)));
            }
        }
        return folded.build();
    }

    /** False if the text is not all ASCII. */
    private static boolean lowerAscii(byte[] data, int from, int length, byte[] into) {
        int bits = 0;
        for (int i = 0; i < length; i++) {
            bits |= data[from + i];
            into[i] = TextOrder.lower(data[from + i]);
        }
        return bits >= 0;
    }

    private static String spell(@Nullable Object value, Field field) {
        return switch (value) {
            case BigDecimal number -> spell(number);
            case Instant instant ->
                HEX.toHexDigits(instant.getEpochSecond() ^ Long.MIN_VALUE) + HEX.toHexDigits(instant.getNano());
            case InetAddress address -> spell(new BigDecimal(new BigInteger(1, address.getAddress())));
            case byte[] binary -> {
                StringBuilder text = new StringBuilder(HEX.toHexDigits(binary.length));
                for (byte signed : binary) {
                    text.append((char) (signed + 128));
                }
                yield text.toString();
            }
            case null, default -> throw ValueOrder.incomparable(field);
        };
    }

    /** Sign, exponent, digits. A negative number has them mirrored, and ends high so that more digits come first. */
    private static String spell(BigDecimal number) {
        if (number.signum() == 0) {
            return "1";
        }
        BigDecimal least = number.stripTrailingZeros();
        long exponent = ((long) least.precision() - least.scale()) ^ Long.MIN_VALUE;
        String digits = least.unscaledValue().abs().toString();
        if (number.signum() > 0) {
            return "2" + HEX.toHexDigits(exponent) + digits;
        }
        StringBuilder text = new StringBuilder("0").append(HEX.toHexDigits(~exponent));
        digits.chars().forEach(digit -> text.append((char) ('0' + '9' - digit)));
        return text.append('~').toString();
    }
}
