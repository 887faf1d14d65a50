package dev.ladle.plugins.hbase;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.ValueType;

/** The types of row keys, in Kettle's bytes. A signed one has its first bit flipped, so that bytes sort as values do. */
public enum KeyType implements AnnotatedChoice, Encoding {
    @Option(code = "String", label = "String")
    STRING(CellType.STRING),
    @Option(code = "Integer", label = "Integer")
    INTEGER(CellType.INTEGER),
    @Option(code = "UnsignedInteger", label = "Unsigned integer")
    UNSIGNED_INTEGER(CellType.INTEGER),
    @Option(code = "Long", label = "Long")
    LONG(CellType.LONG),
    @Option(code = "UnsignedLong", label = "Unsigned long")
    UNSIGNED_LONG(CellType.LONG),
    @Option(code = "Date", label = "Date")
    DATE(CellType.DATE),
    @Option(code = "UnsignedDate", label = "Unsigned date")
    UNSIGNED_DATE(CellType.DATE),
    @Option(code = "Binary", label = "Binary")
    BINARY(CellType.BINARY);

    private final CellType plain;

    KeyType(CellType plain) {
        this.plain = plain;
    }

    @Override
    public ValueType type() {
        return plain.type();
    }

    @Override
    public byte[] encode(Object value) {
        byte[] bytes = plain.encode(value);
        if (hasWidth() && !isSigned() && bytes[0] < 0) {
            throw new LadleException(value + " is negative, and the key is unsigned.");
        }
        return isSigned() ? flipped(bytes) : bytes;
    }

    @Override
    public Object decode(byte[] bytes) {
        if (hasWidth()) {
            byte[] whole = CellType.ofLength(plain == CellType.INTEGER ? Integer.BYTES : Long.BYTES, bytes);
            return plain.decode(isSigned() ? flipped(whole) : whole);
        }
        return plain.decode(bytes);
    }

    boolean hasWidth() {
        return this != STRING && this != BINARY;
    }

    private boolean isSigned() {
        return this == INTEGER || this == LONG || this == DATE;
    }

    private static byte[] flipped(byte[] bytes) {
        byte[] copy = bytes.clone();
        copy[0] ^= Byte.MIN_VALUE;
        return copy;
    }
}
