package dev.ladle.dataservice.expression;

import dev.ladle.engine.function.Expression;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.statistics.AggregateType;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** SQL's aggregates other than COUNT, as those of Memory group by. */
public final class Aggregates {
    private static final Map<String, AggregateType> BY_NAME = Map.of(
            "SUM", AggregateType.SUM,
            "AVG", AggregateType.AVERAGE,
            "MIN", AggregateType.MIN,
            "MAX", AggregateType.MAX,
            "MEDIAN", AggregateType.MEDIAN,
            "STDDEV", AggregateType.STD_DEV_SAMPLE,
            "STDDEV_SAMP", AggregateType.STD_DEV_SAMPLE,
            "STDDEV_POP", AggregateType.STD_DEV,
            "ANY_VALUE", AggregateType.FIRST);

    private Aggregates() {}

    public static Optional<AggregateType> find(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    public static Set<String> names() {
        return BY_NAME.keySet();
    }

    /** The type that the operand is converted to, which is also that of the result. */
    public static ValueType valueType(AggregateType aggregate, ValueType operand) {
        if (aggregate == AggregateType.MIN || aggregate == AggregateType.MAX || aggregate == AggregateType.FIRST) {
            return operand;
        }
        ValueType number = SqlCasts.number(Expression.constant(operand, null)).type();
        boolean exact = aggregate == AggregateType.SUM
                || (aggregate == AggregateType.AVERAGE && number == ValueType.BIG_NUMBER);
        return exact ? number : ValueType.NUMBER;
    }
}
