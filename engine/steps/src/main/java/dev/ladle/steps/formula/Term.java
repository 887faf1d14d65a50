package dev.ladle.steps.formula;

import dev.ladle.engine.LadleException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled part of a formula. Its value is a number, String, Boolean, Date or byte[]. */
sealed interface Term {
    /** Throws {@link NotAvailable}, or a {@link LadleException} for any other error. */
    Object evaluate(@Nullable Object[] fields);

    boolean readsFields();

    record Literal(Object value) implements Term {
        @Override
        public Object evaluate(@Nullable Object[] fields) {
            return value;
        }

        @Override
        public boolean readsFields() {
            return false;
        }
    }

    /** The place is among the fields that the formula names. */
    record Reference(int place) implements Term {
        @Override
        public Object evaluate(@Nullable Object[] fields) {
            return NotAvailable.unlessPresent(fields[place]);
        }

        @Override
        public boolean readsFields() {
            return true;
        }
    }

    /** A function or an operator. */
    record Applied(
            String name, FormulaFunctions.Body body, List<Term> arguments, boolean readsFields, Coercions coercions)
            implements Term {
        @Override
        public Object evaluate(@Nullable Object[] fields) {
            try {
                Object result = body.apply(new Call(arguments, fields, coercions));
                if (result instanceof Integer whole) {
                    return BigDecimal.valueOf(whole);
                }
                return result instanceof Double ? coercions.number(result) : result;
            } catch (ArithmeticException | DateTimeException | IllegalArgumentException | IndexOutOfBoundsException e) {
                throw new LadleException(name + ": " + e.getMessage(), e);
            }
        }
    }
}
