package dev.ladle.steps.formula;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The operators and functions by name. Those for logic and numbers are defined here. */
final class FormulaFunctions {
    static final int ANY = Integer.MAX_VALUE;
    static final FormulaFunctions ALL = new FormulaFunctions();

    private static final int LARGEST_EXACT_POWER = 100;
    private static final int MOST_PLACES = 1000;

    private final Map<String, Definition> byName = new HashMap<>();

    @FunctionalInterface
    interface Body {
        @Nullable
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
        define("&", 2, 2, call -> call.as().text(call.present(0)) + call.as().text(call.present(1)));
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
        define("NULL", 0, 0, _ -> null);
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
        define("IFNA", 2, 2, call -> call.value(isNotAvailable(call) ? 1 : 0));
        define("CHOOSE", 2, ANY, call -> call.value(call.atLeast(1, 0, 1)));
    }

    private void defineInformation() {
        define("ISBLANK", 1, 1, call -> call.value(0) == null);
        define("ISNA", 1, 1, FormulaFunctions::isNotAvailable);
        define("ISERR", 1, 1, call -> failure(call) instanceof LadleException);
        define("ISERROR", 1, 1, call -> failure(call) != null);
        define("ISLOGICAL", 1, 1, call -> call.value(0) instanceof Boolean);
        define("ISNUMBER", 1, 1, call -> call.value(0) instanceof Number);
        define("ISTEXT", 1, 1, call -> call.value(0) instanceof String);
        define("ISNONTEXT", 1, 1, call -> !(call.value(0) instanceof String));
        define("ISEVEN", 1, 1, call -> !call.number(0).toBigInteger().testBit(0));
        define("ISODD", 1, 1, call -> call.number(0).toBigInteger().testBit(0));
        define(
                "COUNT",
                1,
                ANY,
                call -> call.values().stream().filter(Number.class::isInstance).count());
        define("COUNTA", 1, ANY, call -> call.values().size());
        define("COUNTBLANK", 1, ANY, call -> call.count() - call.values().size());
        define("VALUE", 1, 1, call -> call.number(0));
        define("N", 1, 1, call -> call.value(0) instanceof String ? BigDecimal.ZERO : call.number(0));
    }

    private void defineMathematics() {
        define("ABS", 1, 1, call -> call.number(0).abs());
        define("SIGN", 1, 1, call -> call.number(0).signum());
        define("POWER", 2, 2, FormulaFunctions::power);
        define("PI", 0, 0, _ -> Math.PI);
        define("LOG", 1, 2, call -> Math.log10(call.real(0)) / (call.count() == 2 ? Math.log10(call.real(1)) : 1));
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
        for (String suffix : List.of("", "A")) {
            define("SUM" + suffix, 1, ANY, FormulaFunctions::sum);
            define(
                    "AVERAGE" + suffix,
                    1,
                    ANY,
                    call -> call.values().isEmpty()
                            ? null
                            : Coercions.quotient(
                                    sum(call), BigDecimal.valueOf(call.values().size())));
            define(
                    "MAX" + suffix,
                    1,
                    ANY,
                    call -> call.values().stream()
                            .map(call.as()::number)
                            .reduce(BigDecimal::max)
                            .orElse(null));
            define(
                    "MIN" + suffix,
                    1,
                    ANY,
                    call -> call.values().stream()
                            .map(call.as()::number)
                            .reduce(BigDecimal::min)
                            .orElse(null));
        }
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

    private static BigDecimal sum(Call call) {
        return call.values().stream().map(call.as()::number).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static Object power(Call call) {
        BigDecimal base = call.number(0);
        double exponent = call.real(1);
        boolean exact = exponent >= 0 && exponent <= LARGEST_EXACT_POWER && exponent == Math.rint(exponent);
        return exact ? base.pow((int) exponent) : (Object) Math.pow(base.doubleValue(), exponent);
    }

    private static boolean isNotAvailable(Call call) {
        return failure(call) instanceof NotAvailable;
    }

    private static @Nullable RuntimeException failure(Call call) {
        try {
            return call.value(0) == null ? new NotAvailable() : null;
        } catch (NotAvailable | LadleException e) {
            return e;
        }
    }
}
