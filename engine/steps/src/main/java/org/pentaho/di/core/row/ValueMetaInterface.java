package org.pentaho.di.core.row;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.util.Date;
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

    Field field();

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
}
