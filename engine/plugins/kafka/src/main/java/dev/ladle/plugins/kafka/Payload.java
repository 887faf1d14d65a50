package dev.ladle.plugins.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.ValueType;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A key or a message as bytes, in the forms of Kafka's own serializers. */
final class Payload {
    static final Set<ValueType> TYPES = Set.of(ValueType.STRING, ValueType.INTEGER, ValueType.NUMBER, ValueType.BINARY);

    private Payload() {}

    /** A value of any other type than {@link #TYPES} goes as its formatted text. */
    static byte @Nullable [] of(Batch rows, int column, int row, Conversions conversions) {
        ValueType type = rows.schema().field(column).type();
        return switch (rows.value(column, row)) {
            case null -> null;
            case byte[] bytes -> bytes;
            case String text -> text.getBytes(UTF_8);
            case Long whole
            when type == ValueType.INTEGER ->
                ByteBuffer.allocate(Long.BYTES).putLong(whole).array();
            case Double number ->
                ByteBuffer.allocate(Double.BYTES).putDouble(number).array();
            default -> conversions.text(rows, column, row).getBytes(UTF_8);
        };
    }

    static @Nullable Object read(byte @Nullable [] bytes, ValueType type) {
        if (bytes == null || type == ValueType.BINARY) {
            return bytes;
        }
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        if (type == ValueType.STRING) {
            try {
                return UTF_8.newDecoder().decode(buffer).toString();
            } catch (CharacterCodingException e) {
                throw new LadleException("it is not UTF-8 text. Read it as Binary.", e);
            }
        }
        if (bytes.length != Long.BYTES) {
            throw new LadleException(
                    "it has " + bytes.length + " bytes, where Kafka's numbers have 8. Read it as a String.");
        }
        if (type == ValueType.INTEGER) {
            return buffer.getLong();
        }
        return buffer.getDouble();
    }
}
