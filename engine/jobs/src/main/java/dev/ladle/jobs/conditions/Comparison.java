package dev.ladle.jobs.conditions;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.RowErrors;
import java.math.BigDecimal;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** How a number or a date is compared. */
public enum Comparison implements AnnotatedChoice {
    @Option(code = "equal", label = "Equal to")
    EQUAL,
    @Option(code = "different", label = "Different from")
    DIFFERENT,
    @Option(code = "smaller", label = "Less than")
    SMALLER,
    @Option(code = "smallequal", label = "At most")
    AT_MOST,
    @Option(code = "greater", label = "Greater than")
    GREATER,
    @Option(code = "greaterequal", label = "At least")
    AT_LEAST,
    @Option(code = "between", label = "Between")
    BETWEEN,
    @Option(code = "inlist", label = "In the list")
    IN_LIST,
    @Option(code = "notinlist", label = "Not in the list")
    NOT_IN_LIST;

    /** Those that take one setting, for {@code appliesIf}. */
    static final String WITH_A_VALUE = "EQUAL|DIFFERENT|SMALLER|AT_MOST|GREATER|AT_LEAST|IN_LIST|NOT_IN_LIST";

    /** The texts that a value is compared with, their variables expanded. */
    record Operands(String value, String lowest, String highest) {}

    <T extends Comparable<T>> boolean holds(T actual, Operands operands, Function<String, T> parse) {
        ToIntFunction<String> order = text -> actual.compareTo(parse.apply(text));
        return switch (this) {
            case EQUAL -> order.applyAsInt(operands.value()) == 0;
            case DIFFERENT -> order.applyAsInt(operands.value()) != 0;
            case SMALLER -> order.applyAsInt(operands.value()) < 0;
            case AT_MOST -> order.applyAsInt(operands.value()) <= 0;
            case GREATER -> order.applyAsInt(operands.value()) > 0;
            case AT_LEAST -> order.applyAsInt(operands.value()) >= 0;
            case BETWEEN -> order.applyAsInt(operands.lowest()) >= 0 && order.applyAsInt(operands.highest()) <= 0;
            case IN_LIST -> items(operands.value()).anyMatch(item -> order.applyAsInt(item) == 0);
            case NOT_IN_LIST -> !IN_LIST.holds(actual, operands, parse);
        };
    }

    static Stream<String> items(String list) {
        return Stream.of(list.split(",")).map(String::strip);
    }

    static BigDecimal number(String text) {
        try {
            return new BigDecimal(text.strip());
        } catch (NumberFormatException e) {
            throw new LadleException(RowErrors.quote(text) + " is not a number.", e);
        }
    }
}
