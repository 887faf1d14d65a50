package org.pentaho.di.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.script.JavaValues;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import java.util.Objects;
import org.pentaho.di.core.Const;

/** The part of a {@link Value} that holds it: it takes the type of what it is given, and reads as any other. */
@SuppressWarnings("JavaUtilDate") // Scripts are written against it.
public abstract class PlainValue {
    private static final String DATE_MASK = "yyyy/MM/dd HH:mm:ss.SSS";

    Field field;
    Object value;

    PlainValue(Field field, Object value) {
        this.field = field;
        this.value = value;
    }

    public String getName() {
        return field.name();
    }

    public void setName(String name) {
        field = field.named(name);
    }

    public int getType() {
        return field.type().id();
    }

    public String getTypeDesc() {
        return field.type().code();
    }

    public int getLength() {
        return field.length();
    }

    public int getPrecision() {
        return field.precision();
    }

    public void setLength(int length) {
        setLength(length, getPrecision());
    }

    public void setPrecision(int precision) {
        setLength(getLength(), precision);
    }

    public void setLength(int length, int precision) {
        field = field.withSize(length, precision);
    }

    public boolean isString() {
        return field.type() == ValueType.STRING;
    }

    public boolean isInteger() {
        return field.type() == ValueType.INTEGER;
    }

    public boolean isNumber() {
        return field.type() == ValueType.NUMBER;
    }

    public boolean isBigNumber() {
        return field.type() == ValueType.BIG_NUMBER;
    }

    public boolean isBoolean() {
        return field.type() == ValueType.BOOLEAN;
    }

    public boolean isDate() {
        return field.type().isTemporal();
    }

    public boolean isNumeric() {
        return field.type().isNumeric();
    }

    public boolean isNull() {
        return value == null;
    }

    public void setNull() {
        value = null;
    }

    /** Lets a script's own Date be converted. */
    public void setValue(Date date) {
        setValue((Object) date);
    }

    public void setValue(Object given) {
        value = given instanceof PlainValue other ? other.value : given;
        if (value != null && JavaValues.typeOf(value) != field.type()) {
            field = Field.of(getName(), JavaValues.typeOf(value));
        }
    }

    public String getString() {
        return switch (value) {
            case null -> null;
            case Date date -> new SimpleDateFormat(DATE_MASK, Locale.ROOT).format(date);
            case Boolean flag -> flag ? "Y" : "N";
            case byte[] bytes -> new String(bytes, UTF_8);
            default -> value.toString();
        };
    }

    public int getStringLength() {
        return isNull() ? 0 : getString().length();
    }

    public double getNumber() {
        return getBigNumber() == null ? 0 : getBigNumber().doubleValue();
    }

    public long getInteger() {
        return value instanceof Double number
                ? Math.round(number)
                : isNull() ? 0 : getBigNumber().longValue();
    }

    public BigDecimal getBigNumber() {
        return switch (value) {
            case null -> null;
            case Date date -> BigDecimal.valueOf(date.getTime());
            case Boolean flag -> flag ? BigDecimal.ONE : BigDecimal.ZERO;
            default ->
                getString().isBlank()
                        ? BigDecimal.ZERO
                        : new BigDecimal(getString().strip());
        };
    }

    public boolean getBoolean() {
        return isString() ? !isNull() && getString().matches("(?i)y|yes|true|1") : getNumber() != 0;
    }

    public Date getDate() throws ParseException {
        return switch (value) {
            case null -> null;
            case Date date -> date;
            case String text -> new SimpleDateFormat(DATE_MASK, Locale.ROOT).parse(text);
            default -> new Date(getInteger());
        };
    }

    public byte[] getBytes() {
        return value instanceof byte[] bytes
                ? bytes
                : isNull() ? null : getString().getBytes(UTF_8);
    }

    /** One of the {@link JavaValues}, for a field of that type. */
    public Object as(ValueType type) {
        return value == null
                ? null
                : switch (type) {
                    case STRING -> getString();
                    case INTEGER -> (Object) getInteger();
                    case BOOLEAN -> (Object) getBoolean();
                    default -> value;
                };
    }

    /** Padded to the length, with a place for the sign of a number. */
    @Override
    public String toString() {
        if (isNull() || isString()) {
            return getLength() > 0 ? Const.rightPad(getString(), getLength()) : Objects.toString(value, "");
        }
        if (!isInteger() && !isNumber()) {
            return isBoolean() ? value.toString() : getString();
        }
        int places = isInteger() ? 0 : Math.max(0, getPrecision());
        String digits = getLength() > 0
                ? "0".repeat(Math.max(1, getLength() - places)) + (places > 0 ? "." + "0".repeat(places) : "")
                : isInteger() ? "0" : "0.0########";
        return new DecimalFormat(" " + digits + ";-" + digits, DecimalFormatSymbols.getInstance(Locale.ROOT))
                .format(value);
    }
}
