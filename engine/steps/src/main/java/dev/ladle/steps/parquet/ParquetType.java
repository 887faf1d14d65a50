package dev.ladle.steps.parquet;

import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.ValueType;

/** The types that a column can be written as. Kettle stores its own number for one, or in older files a value type. */
public enum ParquetType implements AnnotatedChoice {
    @Option(code = "0", label = "By the field", aliases = "Null")
    AUTOMATIC(ValueType.NONE),
    @Option(
            code = "21",
            label = "UTF8",
            aliases = {"UTF8", "String", "Internet Address", "12"})
    TEXT(ValueType.STRING),
    @Option(code = "2", label = "Boolean", aliases = "Boolean")
    BOOLEAN(ValueType.BOOLEAN),
    @Option(
            code = "5",
            label = "Int32",
            aliases = {"Int32", "13", "14"})
    INT32(ValueType.INTEGER),
    @Option(
            code = "15",
            label = "Int64",
            aliases = {"Int64", "Integer"})
    INT64(ValueType.INTEGER),
    @Option(code = "4", label = "Float", aliases = "Float")
    FLOAT(ValueType.NUMBER),
    @Option(
            code = "3",
            label = "Double",
            aliases = {"Double", "Number"})
    DOUBLE(ValueType.NUMBER),
    @Option(
            code = "7",
            label = "Decimal",
            aliases = {"Decimal", "BigNumber", "8", "9", "10"})
    DECIMAL(ValueType.BIG_NUMBER),
    @Option(code = "11", label = "Date", aliases = "Date")
    DATE(ValueType.DATE),
    @Option(
            code = "23",
            label = "TimestampMillis",
            aliases = {"TimestampMillis", "Timestamp"})
    TIMESTAMP_MILLIS(ValueType.DATE),
    @Option(code = "TimestampMicros", label = "TimestampMicros")
    TIMESTAMP_MICROS(ValueType.TIMESTAMP),
    @Option(code = "16", label = "Int96", aliases = "Int96")
    INT96(ValueType.TIMESTAMP),
    @Option(
            code = "1",
            label = "ByteArray",
            aliases = {"ByteArray", "Binary"})
    BINARY(ValueType.BINARY);

    /** What a field is converted to first. */
    final ValueType valueType;

    ParquetType(ValueType valueType) {
        this.valueType = valueType;
    }

    ParquetType forField(ValueType field) {
        if (this != AUTOMATIC) {
            return this;
        }
        return switch (field) {
            case BOOLEAN -> BOOLEAN;
            case INTEGER -> INT64;
            case NUMBER -> DOUBLE;
            case BIG_NUMBER -> DECIMAL;
            case DATE -> TIMESTAMP_MILLIS;
            case TIMESTAMP -> TIMESTAMP_MICROS;
            case BINARY -> BINARY;
            case STRING, INTERNET_ADDRESS, NONE, SERIALIZABLE -> TEXT;
        };
    }
}
