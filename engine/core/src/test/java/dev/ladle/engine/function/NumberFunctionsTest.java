package dev.ladle.engine.function;

import static dev.ladle.engine.function.Samples.FUNCTIONS;
import static dev.ladle.engine.function.Samples.column;
import static dev.ladle.engine.function.Samples.generate;
import static dev.ladle.engine.function.Samples.results;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.Test;

class NumberFunctionsTest {
    private static final int ROWS = 5000;
    private final Random random = new Random(7);

    @Test
    void aQuotientIsExactIfItEnds() {
        Random seeded = new Random(4);
        for (int i = 0; i < 2000; i++) {
            BigDecimal a = BigDecimal.valueOf(seeded.nextLong() >> seeded.nextInt(64), seeded.nextInt(4));
            BigDecimal b = BigDecimal.valueOf((seeded.nextLong(-15, 15) | 1) << seeded.nextInt(60), seeded.nextInt(4));
            BigDecimal lengthy = a.divide(b, new MathContext(200));
            assertThat(Operation.quotient(a, b, MathContext.UNLIMITED))
                    .isEqualTo(lengthy.precision() < 200 ? lengthy : a.divide(b, MathContext.DECIMAL128));
        }
    }

    @Test
    void integersGiveTheExactResultOrAnError() {
        Arithmetic arithmetic = FUNCTIONS.arithmetic();
        agree(arithmetic::add, BigInteger::add);
        agree(arithmetic::subtract, BigInteger::subtract);
        agree(arithmetic::multiply, BigInteger::multiply);
        agree(arithmetic::divide, BigInteger::divide);
        agree(arithmetic::remainder, BigInteger::remainder);
    }

    @Test
    void numbersAreRoundedAsTheyAreWritten() {
        List<Double> numbers = generate(
                ROWS,
                () -> BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(6))
                        .doubleValue());
        List<Long> places = generate(ROWS, () -> random.nextLong(-2, 12));
        for (Rounding.Mode mode : Rounding.Mode.values()) {
            Expression rounded = FUNCTIONS
                    .rounding()
                    .round(column("a", ValueType.NUMBER, numbers), column("b", ValueType.INTEGER, places), mode);
            List<Object> actual = results(rounded, ROWS);
            for (int row = 0; row < ROWS; row++) {
                BigDecimal exact = mode.round(
                        BigDecimal.valueOf(numbers.get(row)), places.get(row).intValue());
                assertThat(actual.get(row)).isEqualTo(exact.doubleValue());
            }
        }
    }

    @Test
    void anEnormousExponentIsRefusedAtOnce() {
        Expression huge = column("a", ValueType.BIG_NUMBER, List.of(new BigDecimal("1E+999999999")));
        Expression sum = FUNCTIONS.arithmetic().add(huge, Expression.constant(ValueType.INTEGER, 1L));
        assertThatThrownBy(() -> results(sum, 1)).hasMessageContaining("field 'a': '1E+999999999' has an exponent");
    }

    private void agree(BinaryOperator<Expression> function, BinaryOperator<BigInteger> model) {
        List<Long> a = generate(ROWS, this::awkwardInteger);
        List<Long> b = generate(ROWS, this::awkwardInteger);
        RowErrors errors = new RowErrors();
        List<Object> actual = results(
                function.apply(column("a", ValueType.INTEGER, a), column("b", ValueType.INTEGER, b)), ROWS, errors);
        for (int row = 0; row < ROWS; row++) {
            boolean hasNull = a.get(row) == null || b.get(row) == null;
            Long expected = hasNull ? null : exactly(model, a.get(row), b.get(row));
            assertThat(actual.get(row)).isEqualTo(expected);
            assertThat(errors.has(row)).isEqualTo(!hasNull && expected == null);
        }
    }

    private static Long exactly(BinaryOperator<BigInteger> model, long a, long b) {
        try {
            return model.apply(BigInteger.valueOf(a), BigInteger.valueOf(b)).longValueExact();
        } catch (ArithmeticException e) {
            return null;
        }
    }

    private Long awkwardInteger() {
        return switch (random.nextInt(10)) {
            case 0 -> null;
            case 1 -> Long.MIN_VALUE;
            case 2 -> Long.MAX_VALUE;
            case 3 -> random.nextLong(-1, 2);
            default -> random.nextLong() >> random.nextInt(64);
        };
    }
}
