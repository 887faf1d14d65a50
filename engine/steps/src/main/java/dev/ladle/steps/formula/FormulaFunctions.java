package dev.ladle.steps.formula;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The operators and functions by name. Those for logic and numbers are defined here. */
final class FormulaFunctions {
    static final int ANY = Integer.MAX_VALUE;
    static final FormulaFunctions ALL = new FormulaFunctions();

    private static final int LARGEST_EXACT_POWER = 100;
    static final int MOST_PLACES = 1000;

    private final Map<String, Definition> byName = new HashMap<>();

    @FunctionalInterface
    interface Body {
        Object apply(Call call);
    }

    private record Definition(int fewest, int most, Body body) {}

    private FormulaFunctions() {
        defineOperators();
        defineLogic();
        defineInformation();
        defineMathematics();
        defineRounding();
        TextFormulas.define(this);
        DateFormulas.define(this);
        MaskFormulas.define(this);
    }

    void define(String name, int fewest, int most, Body body) {
        byName.put(name, new Definition(fewest, most, body));
    }

    Term call(String name, List<Term> arguments, Coercions coercions) {
        Definition function = byName.get(name);
        if (function == null) {
            throw new LadleException(
                    "There is no function " + name + "." + Spelling.hint(name, List.copyOf(byName.keySet())));
        }
        if (arguments.size() < function.fewest() || arguments.size() > function.most()) {
            throw new LadleException(name + " cannot take " + arguments.size() + " argument(s).");
        }
        return new Term.Applied(
                name, function.body(), arguments, arguments.stream().anyMatch(Term::readsFields), coercions);
    }

    private void defineOperators() {
        define("+", 2, 2, call -> call.number(0).add(call.number(1)));
        define(
                "-",
                1,
                2,
                call -> call.count() == 1
                        ? call.number(0).negate()
                        : call.number(0).subtract(call.number(1)));
        define("*", 2, 2, call -> call.number(0).multiply(call.number(1)));
        define("/", 2, 2, call -> Coercions.quotient(call.number(0), call.number(1)));
        define("%", 1, 1, call -> call.number(0).movePointLeft(2));
        define("^", 2, 2, FormulaFunctions::power);
        define("&", 2, 2, call -> call.text(0) + call.text(1));
        define("=", 2, 2, call -> call.compare() == 0);
        define("<>", 2, 2, call -> call.compare() != 0);
        define("<", 2, 2, call -> call.compare() < 0);
        define("<=", 2, 2, call -> call.compare() <= 0);
        define(">", 2, 2, call -> call.compare() > 0);
        define(">=", 2, 2, call -> call.compare() >= 0);
    }

    private void defineLogic() {
        define("TRUE", 0, 0, _ -> true);
        define("FALSE", 0, 0, _ -> false);
        define("NULL", 0, 0, _ -> NotAvailable.unlessPresent(null));
        define("NA", 0, 0, _ -> NotAvailable.unlessPresent(null));
        define("NOT", 1, 1, call -> !call.logical(0));
        define("AND", 1, ANY, call -> call.indexes().allMatch(call::logical));
        define("OR", 1, ANY, call -> call.indexes().anyMatch(call::logical));
        define("XOR", 1, ANY, call -> call.indexes().filter(call::logical).count() % 2 == 1);
        define(
                "IF",
                2,
                3,
                call -> call.logical(0) ? call.value(1) : call.count() == 3 ? call.value(2) : (Object) false);
        define("EQUALS", 2, 2, call -> call.compare() == 0);
        define(
                "IN",
                2,
                ANY,
                call -> call.indexes()
                        .skip(1)
                        .anyMatch(index -> call.as().compare(call.value(0), call.value(index)) == 0));
        define("IFNA", 2, 2, call -> call.value(isNotAvailable(call) ? 1 : 0));
        define("CHOOSE", 2, ANY, call -> call.value(call.atLeast(1, 0, 1)));
    }

    private void defineInformation() {
        define("ISBLANK", 1, 1, FormulaFunctions::isNotAvailable);
        define("ISNA", 1, 1, FormulaFunctions::isNotAvailable);
        define("ISERR", 1, 1, call -> failure(call) instanceof LadleException);
        define("ISERROR", 1, 1, call -> failure(call) != null);
        define("ISLOGICAL", 1, 1, call -> call.value(0) instanceof Boolean);
        define("ISNUMBER", 1, 1, call -> call.value(0) instanceof Number);
        define("ISTEXT", 1, 1, FormulaFunctions::isText);
        define("ISNONTEXT", 1, 1, call -> !isText(call));
        define("ISEVEN", 1, 1, call -> !call.number(0).toBigInteger().testBit(0));
        define("ISODD", 1, 1, call -> call.number(0).toBigInteger().testBit(0));
        define(
                "COUNT",
                1,
                ANY,
                call -> call.known().stream()
                        .filter(value -> !Coercions.isWords(value))
                        .count());
        define("COUNTA", 1, ANY, call -> call.known().size());
        define("COUNTBLANK", 1, ANY, call -> call.count() - call.known().size());
        define("VALUE", 1, 1, call -> call.number(0));
        define("N", 1, 1, call -> Coercions.isWords(call.value(0)) ? BigDecimal.ZERO : call.number(0));
    }

    private void defineMathematics() {
        define("ABS", 1, 1, call -> call.number(0).abs());
        define("SIGN", 1, 1, call -> call.number(0).signum());
        define("POWER", 2, 2, FormulaFunctions::power);
        define("PI", 0, 0, _ -> Math.PI);
        define("LOG", 1, 2, call -> Math.log10(call.real(0)) / (call.count() == 2 ? Math.log10(call.real(1)) : 1));
        define("ACOSH", 1, 1, call -> Math.log(call.real(0) + Math.sqrt(call.real(0) * call.real(0) - 1)));
        define("VAR", 2, ANY, call -> variance(call.numbers()));
        define("ATAN2", 2, 2, call -> Math.atan2(call.real(1), call.real(0)));
        define("MOD", 2, 2, call -> {
            BigDecimal divisor = call.number(1);
            BigDecimal rest = call.number(0).remainder(divisor);
            return rest.signum() * divisor.signum() < 0 ? rest.add(divisor) : rest;
        });
        Map.<String, DoubleUnaryOperator>of(
                        "SQRT",
                        Math::sqrt,
                        "EXP",
                        Math::exp,
                        "LN",
                        Math::log,
                        "LOG10",
                        Math::log10,
                        "SIN",
                        Math::sin,
                        "COS",
                        Math::cos,
                        "TAN",
                        Math::tan,
                        "ASIN",
                        Math::asin,
                        "ACOS",
                        Math::acos,
                        "ATAN",
                        Math::atan)
                .forEach((name, function) -> define(name, 1, 1, call -> function.applyAsDouble(call.real(0))));
        defineTotals("", Call::numbers);
        defineTotals(
                "A",
                call -> call.indexes()
                        .mapToObj(call::value)
                        .map(value -> Coercions.isWords(value)
                                ? BigDecimal.ZERO
                                : call.as().number(value))
                        .toList());
    }

    private void defineTotals(String suffix, Function<Call, List<BigDecimal>> numbers) {
        define("SUM" + suffix, 1, ANY, call -> sum(numbers.apply(call)));
        define("AVERAGE" + suffix, 1, ANY, call -> mean(numbers.apply(call)));
        define("MAX" + suffix, 1, ANY, call -> Collections.max(numbers.apply(call)));
        define("MIN" + suffix, 1, ANY, call -> Collections.min(numbers.apply(call)));
    }

    static RoundingMode rounding(String function) {
        return switch (function) {
            case "INT" -> RoundingMode.FLOOR;
            case "ROUND" -> RoundingMode.HALF_UP;
            case "ROUNDUP" -> RoundingMode.UP;
            default -> RoundingMode.DOWN;
        };
    }

    private void defineRounding() {
        for (String name : List.of("INT", "TRUNC", "ROUND", "ROUNDUP", "ROUNDDOWN")) {
            RoundingMode mode = rounding(name);
            define(
                    name,
                    1,
                    2,
                    call -> call.number(0).setScale(Math.clamp(call.whole(1, 0), -MOST_PLACES, MOST_PLACES), mode));
        }
        define("EVEN", 1, 1, call -> awayFromZero(call.number(0), false));
        define("ODD", 1, 1, call -> awayFromZero(call.number(0), true));
    }

    private static BigDecimal awayFromZero(BigDecimal number, boolean odd) {
        BigDecimal whole = number.setScale(0, RoundingMode.UP);
        return whole.toBigInteger().testBit(0) == odd
                ? whole
                : whole.add(BigDecimal.valueOf(number.signum() < 0 ? -1 : 1));
    }

    private static BigDecimal sum(List<BigDecimal> numbers) {
        return numbers.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static BigDecimal mean(List<BigDecimal> numbers) {
        return Coercions.quotient(sum(numbers), BigDecimal.valueOf(numbers.size()));
    }

    private static BigDecimal variance(List<BigDecimal> sample) {
        BigDecimal mean = mean(sample);
        return Coercions.quotient(
                sum(sample.stream().map(number -> number.subtract(mean).pow(2)).toList()),
                BigDecimal.valueOf(sample.size() - 1L));
    }

    private static Object power(Call call) {
        BigDecimal base = call.number(0);
        double exponent = call.real(1);
        boolean exact = exponent >= 0 && exponent <= LARGEST_EXACT_POWER && exponent == Math.rint(exponent);
        if (!exact) {
            return Math.pow(base.doubleValue(), exponent);
        }
        // As a text it has a decimal place, like the double that Kettle computes.
        BigDecimal result = base.pow((int) exponent).stripTrailingZeros();
        return result.scale() < 1 ? result.setScale(1, RoundingMode.UNNECESSARY) : result;
    }

    private static boolean isText(Call call) {
        return call.attempted(0).filter(String.class::isInstance).isPresent();
    }

    private static boolean isNotAvailable(Call call) {
        return failure(call) instanceof NotAvailable;
    }

    private static @Nullable RuntimeException failure(Call call) {
        try {
            call.value(0);
            return null;
        } catch (NotAvailable | LadleException e) {
            return e;
        }
    }
}
