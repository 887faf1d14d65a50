package org.pentaho.di.core.row;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.util.Date;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.pentaho.di.core.exception.KettleValueException;

/** A field, as code written for Kettle asks about it and reads its values. */
public interface ValueMetaInterface {
    int TYPE_NONE = 0;
    int TYPE_NUMBER = 1;
    int TYPE_STRING = 2;
    int TYPE_DATE = 3;
    int TYPE_BOOLEAN = 4;
    int TYPE_INTEGER = 5;
    int TYPE_BIGNUMBER = 6;
    int TYPE_SERIALIZABLE = 7;
    int TYPE_BINARY = 8;
    int TYPE_TIMESTAMP = 9;
    int TYPE_INET = 10;

    int TRIM_TYPE_NONE = 0;
    int TRIM_TYPE_LEFT = 1;
    int TRIM_TYPE_RIGHT = 2;
    int TRIM_TYPE_BOTH = 3;

    Field field();

    void change(UnaryOperator<Field> change);

    /** Null unless the code has set it. */
    String getOrigin();

    void setOrigin(String step);

    ValueMetaInterface clone();

    int compare(Object first, Object second) throws KettleValueException;

    /** A value of this field as one of another type, by the field's mask. */
    Object as(ValueType type, Object value) throws KettleValueException;

    default String getName() {
        return field().name();
    }

    default int getType() {
        return field().type().id();
    }

    default String getTypeDesc() {
        return field().type().code();
    }

    default int getLength() {
        return field().length();
    }

    default int getPrecision() {
        return field().precision();
    }

    default String getConversionMask() {
        return field().format().mask().isEmpty() ? null : field().format().mask();
    }

    default boolean isString() {
        return getType() == TYPE_STRING;
    }

    default boolean isInteger() {
        return getType() == TYPE_INTEGER;
    }

    default boolean isNumber() {
        return getType() == TYPE_NUMBER;
    }

    default boolean isBigNumber() {
        return getType() == TYPE_BIGNUMBER;
    }

    default boolean isBoolean() {
        return getType() == TYPE_BOOLEAN;
    }

    default boolean isDate() {
        return field().type().isTemporal();
    }

    default boolean isNumeric() {
        return field().type().isNumeric();
    }

    default boolean isNull(Object value) {
        return value == null || "".equals(value);
    }

    default String getString(Object value) throws KettleValueException {
        return (String) as(ValueType.STRING, value);
    }

    default Long getInteger(Object value) throws KettleValueException {
        return (Long) as(ValueType.INTEGER, value);
    }

    default Double getNumber(Object value) throws KettleValueException {
        return (Double) as(ValueType.NUMBER, value);
    }

    default BigDecimal getBigNumber(Object value) throws KettleValueException {
        return (BigDecimal) as(ValueType.BIG_NUMBER, value);
    }

    default Boolean getBoolean(Object value) throws KettleValueException {
        return (Boolean) as(ValueType.BOOLEAN, value);
    }

    default Date getDate(Object value) throws KettleValueException {
        return (Date) as(ValueType.DATE, value);
    }

    default byte[] getBinary(Object value) throws KettleValueException {
        return (byte[]) as(ValueType.BINARY, value);
    }

    default boolean isBinary() {
        return getType() == TYPE_BINARY;
    }

    default Object convertData(ValueMetaInterface from, Object value) throws KettleValueException {
        return from.as(field().type(), value);
    }

    /** Code is never given a lazy value. */
    default Object convertToNormalStorageType(Object value) throws KettleValueException {
        return value;
    }

    default void setName(String name) {
        change(field -> field.named(name));
    }

    default void setType(int type) {
        change(field -> field.withType(ValueMeta.typeOf(type)));
    }

    default void setLength(int length) {
        setLength(length, getPrecision());
    }

    default void setPrecision(int precision) {
        setLength(getLength(), precision);
    }

    default void setLength(int length, int precision) {
        change(field -> field.withSize(length, precision));
    }

    default void setConversionMask(String mask) {
        format(format -> format.withMask(Objects.toString(mask, "")));
    }

    default void setDecimalSymbol(String symbol) {
        format(format -> format.withSymbols(Objects.toString(symbol, ""), format.grouping(), format.currency()));
    }

    default void setGroupingSymbol(String symbol) {
        format(format -> format.withSymbols(format.decimal(), Objects.toString(symbol, ""), format.currency()));
    }

    default void setTrimType(int trim) {
        format(format -> format.withTrim(
                switch (trim) {
                    case TRIM_TYPE_LEFT -> Trim.LEFT;
                    case TRIM_TYPE_RIGHT -> Trim.RIGHT;
                    case TRIM_TYPE_BOTH -> Trim.BOTH;
                    default -> Trim.NONE;
                }));
    }

    private void format(UnaryOperator<Format> change) {
        change(field -> field.withFormat(change.apply(field.format())));
    }
}
