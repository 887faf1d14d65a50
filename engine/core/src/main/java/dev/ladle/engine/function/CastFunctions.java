package dev.ladle.engine.function;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;

/** Conversions as expressions. The source's mask and symbols apply. */
public final class CastFunctions {
    private final Conversions conversions;

    CastFunctions(Conversions conversions) {
        this.conversions = conversions;
    }

    /** A String that stays one is trimmed as its field says. */
    public Expression to(ValueType type, Expression value) {
        boolean trims = type == ValueType.STRING && value.field().format().trim() != Trim.NONE;
        return value.type() == type && !trims ? value : value.map(type, conversions.converter(value.field(), type));
    }

    /** By the value's mask. */
    public Expression text(Expression value) {
        return to(ValueType.STRING, value);
    }

    /** Integers, Numbers and Dates in one fixed spelling, whatever their masks. */
    public Expression plainText(Expression value) {
        return value.type() == ValueType.STRING
                ? text(value)
                : value.map(ValueType.STRING, conversions.plainText(value.field()));
    }

    /** To Integer, refusing a text with a fraction instead of cutting it off. */
    Expression wholeNumber(Expression value) {
        if (value.type() != ValueType.STRING) {
            return to(ValueType.INTEGER, value);
        }
        return Boxed.of(
                ValueType.INTEGER,
                arguments -> {
                    try {
                        return ((BigDecimal) arguments[0]).longValueExact();
                    } catch (ArithmeticException e) {
                        throw new BadArgument(0, "is not a whole number that fits an Integer");
                    }
                },
                to(ValueType.BIG_NUMBER, value));
    }

    /** Refuses, when a function is bound, what is no number. */
    static ValueType numericType(Expression value) {
        if (!value.type().isNumeric()) {
            throw new LadleException("The field '" + value.name() + "' is of type "
                    + value.type().label() + ", and a number is needed.");
        }
        return value.type();
    }
}
