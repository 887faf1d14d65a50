package dev.ladle.engine.value;

import java.util.List;

/** Kettle's value types, each with the column that holds it and the Java class of one boxed value. */
public enum ValueType implements Choice {
    /** No type was chosen. Held in an {@link ObjectColumn}. */
    NONE(0, "None"),
    /** {@link DoubleColumn}; Double. */
    NUMBER(1, "Number"),
    /** {@link TextColumn}; String. */
    STRING(2, "String"),
    /** {@link LongColumn} of epoch milliseconds; Instant. */
    DATE(3, "Date"),
    /** {@link LongColumn} of 0 and 1; Boolean. */
    BOOLEAN(4, "Boolean"),
    /** {@link LongColumn}; Long. */
    INTEGER(5, "Integer"),
    /** {@link ObjectColumn}; BigDecimal. */
    BIG_NUMBER(6, "BigNumber"),
    /** {@link ObjectColumn}; any object. */
    SERIALIZABLE(7, "Serializable"),
    /** {@link ObjectColumn}; byte[]. */
    BINARY(8, "Binary"),
    /** {@link ObjectColumn}; Instant, with nanoseconds. */
    TIMESTAMP(9, "Timestamp"),
    /** {@link ObjectColumn}; InetAddress. */
    INTERNET_ADDRESS(10, "Internet Address");

    private final int id;
    private final String code;

    ValueType(int id, String code) {
        this.id = id;
        this.code = code;
    }

    /** The number that Kettle's protocols and older files use. */
    public int id() {
        return id;
    }

    @Override
    public String code() {
        return code;
    }

    @Override
    public List<String> aliases() {
        return this == NONE ? List.of("-", "", "0") : List.of(Integer.toString(id));
    }

    public boolean isNumeric() {
        return this == INTEGER || this == NUMBER || this == BIG_NUMBER;
    }

    public boolean isTemporal() {
        return this == DATE || this == TIMESTAMP;
    }
}
