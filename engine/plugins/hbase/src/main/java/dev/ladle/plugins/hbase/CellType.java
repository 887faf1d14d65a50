package dev.ladle.plugins.hbase;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Instant;
import java.util.Locale;

/** The types of a mapping's columns, in Kettle's bytes. Numbers are big-endian, and are read at any of their widths. */
public enum CellType implements AnnotatedChoice, Encoding {
    @Option(code = "String", label = "String")
    STRING(ValueType.STRING),
    @Option(code = "Integer", label = "Integer, 4 bytes")
    INTEGER(ValueType.INTEGER),
    @Option(code = "Long", label = "Long, 8 bytes")
    LONG(ValueType.INTEGER),
    @Option(code = "Float", label = "Float, 4 bytes")
    FLOAT(ValueType.NUMBER),
    @Option(code = "Double", label = "Double, 8 bytes", aliases = "Number")
    DOUBLE(ValueType.NUMBER),
    @Option(code = "BigNumber", label = "BigNumber")
    BIG_NUMBER(ValueType.BIG_NUMBER),
    @Option(code = "Date", label = "Date")
    DATE(ValueType.DATE),
    @Option(code = "Boolean", label = "Boolean")
    BOOLEAN(ValueType.BOOLEAN),
    @Option(code = "Binary", label = "Binary")
    BINARY(ValueType.BINARY),
    @Option(code = "Serializable", label = "Serializable")
    SERIALIZABLE(ValueType.SERIALIZABLE);

    private final ValueType type;

    CellType(ValueType type) {
        this.type = type;
    }

    @Override
    public ValueType type() {
        return type;
    }

    @Override
    public byte[] encode(Object value) {
        return switch (this) {
            case STRING, BIG_NUMBER -> value.toString().getBytes(UTF_8);
            case INTEGER ->
                ByteBuffer.allocate(Integer.BYTES).putInt(narrow((long) value)).array();
            case LONG -> ByteBuffer.allocate(Long.BYTES).putLong((long) value).array();
            case FLOAT ->
                ByteBuffer.allocate(Float.BYTES)
                        .putFloat(narrow((double) value))
                        .array();
            case DOUBLE ->
                ByteBuffer.allocate(Double.BYTES).putDouble((double) value).array();
            case DATE -> LONG.encode(((Instant) value).toEpochMilli());
            case BOOLEAN -> STRING.encode((boolean) value ? "Y" : "N");
            case BINARY -> (byte[]) value;
            case SERIALIZABLE -> throw javaObjects();
        };
    }

    @Override
    public Object decode(byte[] bytes) {
        return switch (this) {
            case STRING -> text(bytes);
            case INTEGER, LONG -> whole(bytes);
            case FLOAT, DOUBLE -> number(bytes);
            case BIG_NUMBER -> bigNumber(bytes);
            case DATE -> Instant.ofEpochMilli(whole(ofLength(Long.BYTES, bytes)));
            case BOOLEAN -> truth(bytes);
            case BINARY -> bytes;
            case SERIALIZABLE -> throw javaObjects();
        };
    }

    static byte[] ofLength(int length, byte[] bytes) {
        if (bytes.length != length) {
            throw wrongLength(bytes, Integer.toString(length));
        }
        return bytes;
    }

    private static int narrow(long value) {
        if (value != (int) value) {
            throw new LadleException(value + " does not fit the 4 bytes of an Integer. Map it as a Long.");
        }
        return (int) value;
    }

    private static float narrow(double value) {
        if (Double.isFinite(value) && Float.isInfinite((float) value)) {
            throw new LadleException(value + " does not fit the 4 bytes of a Float. Map it as a Double.");
        }
        return (float) value;
    }

    private static String text(byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new LadleException("It is not UTF-8 text. Map it as Binary.", e);
        }
    }

    private static long whole(byte[] bytes) {
        return switch (bytes.length) {
            case Short.BYTES -> ByteBuffer.wrap(bytes).getShort();
            case Integer.BYTES -> ByteBuffer.wrap(bytes).getInt();
            case Long.BYTES -> ByteBuffer.wrap(bytes).getLong();
            default -> throw wrongLength(bytes, "2, 4 or 8");
        };
    }

    private static double number(byte[] bytes) {
        return switch (bytes.length) {
            case Float.BYTES -> ByteBuffer.wrap(bytes).getFloat();
            case Double.BYTES -> ByteBuffer.wrap(bytes).getDouble();
            default -> throw wrongLength(bytes, "4 or 8");
        };
    }

    private static BigDecimal bigNumber(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        try {
            return new BigDecimal(text);
        } catch (NumberFormatException e) {
            throw new LadleException(RowErrors.quote(text) + " is not a number.", e);
        }
    }

    private static boolean truth(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        return switch (text.toUpperCase(Locale.ROOT)) {
            case "Y", "YES", "T", "TRUE", "1", "\1" -> true;
            case "N", "NO", "F", "FALSE", "0", "\0" -> false;
            default -> {
                boolean floats = bytes.length == Float.BYTES || bytes.length == Double.BYTES;
                long whole = (floats || bytes.length == Short.BYTES) ? whole(bytes) : -1;
                if (whole != 0 && whole != 1 && !(floats && number(bytes) == 1)) {
                    throw new LadleException(RowErrors.quote(text) + " is not a Boolean.");
                }
                yield whole != 0;
            }
        };
    }

    private static LadleException wrongLength(byte[] bytes, String expected) {
        return new LadleException("It has " + bytes.length + " bytes, where its type has " + expected + ".");
    }

    private static LadleException javaObjects() {
        return new LadleException("Serialized Java objects are not supported. Map the column as Binary.");
    }
}
