package org.pentaho.di.compatibility;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.script.ScriptDates;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.UnaryOperator;
import org.pentaho.di.core.Const;

/** A field in compatibility mode. Each operation changes the value in place and returns it; a null stays null, but in a sum. */
@SuppressWarnings("JavaUtilDate") // Scripts are written against it.
public final class Value extends PlainValue {
    private interface Change {
        Object get() throws ParseException;
    }

    public Value(String name) {
        super(Field.of(name, ValueType.NONE), null);
    }

    public Value(String name, Object value) {
        this(name);
        setValue(value);
    }

    public Value(Field field, Object value) {
        super(field, value);
    }

    public Value Clone() {
        return new Value(field, value instanceof Date date ? date.clone() : value);
    }

    public int compare(Object operand) {
        Value other = of(operand);
        if (isNull() || other.isNull()) {
            return Boolean.compare(other.isNull(), isNull());
        }
        return isString()
                ? getString()
                        .stripTrailing()
                        .compareToIgnoreCase(other.getString().stripTrailing())
                : getBigNumber().compareTo(other.getBigNumber());
    }

    public boolean isEqualTo(Object other) {
        return compare(other) == 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Value && isEqualTo(other);
    }

    @Override
    public int hashCode() {
        return isNull() ? 0 : 1;
    }

    public Value equal(Object other) {
        return decided(compare(other) == 0);
    }

    public Value different(Object other) {
        return decided(compare(other) != 0);
    }

    public Value greater(Object other) {
        return decided(compare(other) > 0);
    }

    public Value greater_equal(Object other) {
        return decided(compare(other) >= 0);
    }

    public Value smaller(Object other) {
        return decided(compare(other) < 0);
    }

    public Value smaller_equal(Object other) {
        return decided(compare(other) <= 0);
    }

    public Value bool_and(Object other) {
        return decided(getBoolean() && of(other).getBoolean());
    }

    public Value bool_or(Object other) {
        return decided(getBoolean() || of(other).getBoolean());
    }

    public Value bool_xor(Object other) {
        return decided(getBoolean() != of(other).getBoolean());
    }

    public Value bool_not() {
        return decided(!getBoolean());
    }

    public Value like(Object part) {
        return changed(() -> getString().contains(of(part).getString()));
    }

    public Value nvl(Object otherwise) {
        setValue(isNull() ? otherwise : value);
        return this;
    }

    public Value plus(Object other) {
        if (isNull() && isNumeric()) {
            value = 0L;
        }
        return isString()
                ? text(text -> text + of(other).getString())
                : calculated(orZero(other), BigDecimal::add, Double::sum);
    }

    public Value minus(Object other) {
        return calculated(orZero(other), BigDecimal::subtract, (a, b) -> a - b);
    }

    public Value multiply(Object other) {
        return calculated(other, BigDecimal::multiply, (a, b) -> a * b);
    }

    public Value divide(Object other) {
        return calculated(other, (a, b) -> a.divide(b, MathContext.DECIMAL128), (a, b) -> a / b);
    }

    public Value mod(Object other) {
        return calculated(other, BigDecimal::remainder, (a, b) -> a % b);
    }

    public Value abs() {
        return exact(BigDecimal::abs);
    }

    public Value sign() {
        return exact(number -> BigDecimal.valueOf(number.signum()));
    }

    public Value ceil() {
        return exact(number -> number.setScale(0, RoundingMode.CEILING));
    }

    public Value floor() {
        return exact(number -> number.setScale(0, RoundingMode.FLOOR));
    }

    public Value round() {
        return changed(() -> (double) Math.round(getNumber()));
    }

    public Value round(int places) {
        return exact(number -> number.setScale(places, RoundingMode.HALF_EVEN));
    }

    public Value trunc() {
        return isDate() ? trunc(3) : floor();
    }

    public Value trunc(int level) {
        return isDate()
                ? changed(() -> ScriptDates.truncated(getDate(), level))
                : exact(number -> number.setScale(level, RoundingMode.FLOOR));
    }

    public Value power(double exponent) {
        return changed(() -> Math.pow(getNumber(), exponent));
    }

    public Value sqrt() {
        return changed(() -> Math.sqrt(getNumber()));
    }

    public Value exp() {
        return changed(() -> Math.exp(getNumber()));
    }

    public Value log() {
        return changed(() -> Math.log(getNumber()));
    }

    public Value sin() {
        return changed(() -> Math.sin(getNumber()));
    }

    public Value asin() {
        return changed(() -> Math.asin(getNumber()));
    }

    public Value acos() {
        return changed(() -> Math.acos(getNumber()));
    }

    public Value atan() {
        return changed(() -> Math.atan(getNumber()));
    }

    public Value cos() {
        return changed(() -> Math.cos(getNumber()));
    }

    public Value tan() {
        return changed(() -> Math.tan(getNumber()));
    }

    public Value length() {
        setValue((long) getStringLength());
        return this;
    }

    public Value upper() {
        return text(text -> text.toUpperCase(Locale.ROOT));
    }

    public Value lower() {
        return text(text -> text.toLowerCase(Locale.ROOT));
    }

    public Value initcap() {
        return text(Const::initCap);
    }

    public Value trim() {
        return text(Const::trim);
    }

    public Value ltrim() {
        return text(Const::ltrim);
    }

    public Value rtrim() {
        return text(Const::rtrim);
    }

    public Value lpad(int length) {
        return lpad(length, " ");
    }

    public Value lpad(int length, String filler) {
        return text(text -> filler.repeat(length) + text).rightstr(length);
    }

    public Value rpad(int length) {
        return rpad(length, " ");
    }

    public Value rpad(int length, String filler) {
        return text(text -> text + filler.repeat(length)).leftstr(length);
    }

    public Value replace(Object part, Object with) {
        return text(text -> text.replace(of(part).getString(), String.valueOf(of(with).getString())));
    }

    public Value substr(int from) {
        return substr(from, -1);
    }

    public Value substr(int from, int to) {
        return text(text -> text.substring(from, to < 0 ? text.length() : to));
    }

    public Value leftstr(int length) {
        return substr(0, Math.clamp(length, 0, getStringLength()));
    }

    public Value rightstr(int length) {
        return substr(getStringLength() - Math.clamp(length, 0, getStringLength()));
    }

    public Value startsWith(String start) {
        return changed(() -> getString().startsWith(start));
    }

    /** The arguments, all optional, are the mask and the decimal, grouping and currency symbols. */
    public Value num2str(String... format) {
        return changed(() -> numberFormat(format).format(value));
    }

    public Value str2num(String... format) {
        return changed(() -> numberFormat(format).parse(getString()).doubleValue());
    }

    public Value dat2str(String... format) {
        return changed(() -> dateFormat(format).format(getDate()));
    }

    public Value str2dat(String... format) {
        return changed(() -> dateFormat(format).parse(getString()));
    }

    public Value dat2num() {
        return changed(this::getNumber);
    }

    public Value num2dat() {
        return changed(this::getDate);
    }

    public Value sysdate() {
        setValue(new Date());
        return this;
    }

    public Value add_days(int days) {
        return dated(calendar -> calendar.add(Calendar.DATE, days));
    }

    public Value add_months(int months) {
        return dated(calendar -> calendar.add(Calendar.MONTH, months));
    }

    public Value first_day() {
        return dated(calendar -> calendar.set(Calendar.DATE, 1));
    }

    public Value last_day() {
        return dated(calendar -> calendar.set(Calendar.DATE, calendar.getActualMaximum(Calendar.DATE)));
    }

    private static Value of(Object operand) {
        return new Value("", operand);
    }

    private static SimpleDateFormat dateFormat(String[] format) {
        return new SimpleDateFormat(
                format.length == 0 ? ScriptDates.DEFAULT_MASK : format[0], Locale.getDefault(Locale.Category.FORMAT));
    }

    private static DecimalFormat numberFormat(String[] given) {
        String[] format = Arrays.copyOf(given, 4);
        DecimalFormatSymbols symbols = new DecimalFormatSymbols();
        symbols.setDecimalSeparator(
                Const.NVL(format[1], "" + symbols.getDecimalSeparator()).charAt(0));
        symbols.setGroupingSeparator(
                Const.NVL(format[2], "" + symbols.getGroupingSeparator()).charAt(0));
        symbols.setCurrencySymbol(Const.NVL(format[3], symbols.getCurrencySymbol()));
        return new DecimalFormat(Const.NVL(format[0], "#,##0.###"), symbols);
    }

    private Value decided(boolean outcome) {
        setValue(outcome);
        return this;
    }

    private Value text(UnaryOperator<String> change) {
        return changed(() -> change.apply(getString()));
    }

    private Value dated(Consumer<Calendar> change) {
        return changed(() -> ScriptDates.changed(getDate(), change));
    }

    private static Object orZero(Object operand) {
        return of(operand).isNull() ? 0L : operand;
    }

    private Value calculated(Object operand, BinaryOperator<BigDecimal> exactly, DoubleBinaryOperator roughly) {
        Value other = of(operand);
        if (other.isNull()) {
            setNull();
        }
        return isNumber() || (isInteger() && other.getNumber() % 1 != 0)
                ? changed(() -> roughly.applyAsDouble(getNumber(), other.getNumber()))
                : exact(number -> exactly.apply(number, other.getBigNumber()));
    }

    private Value exact(UnaryOperator<BigDecimal> change) {
        return changed(() -> {
            BigDecimal result = change.apply(getBigNumber());
            return isInteger()
                    ? (Object) result.toBigInteger().longValueExact()
                    : isBigNumber() ? result : (Object) result.doubleValue();
        });
    }

    private Value changed(Change change) {
        try {
            setValue(isNull() ? null : change.get());
            return this;
        } catch (ParseException e) {
            throw new LadleException(getName() + ": " + e.getMessage(), e);
        }
    }
}
