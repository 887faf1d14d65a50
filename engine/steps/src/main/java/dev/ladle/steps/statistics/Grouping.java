package dev.ladle.steps.statistics;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the group steps are asked to do, and the fields that come of it.
 *
 * @param numbersLines the last aggregate is a count that runs along the rows
 */
record Grouping(
        Form form, List<GroupField> group, List<Aggregate> aggregates, boolean numbersLines, Variables variables) {
    private static final String SUMS_ARE_NUMBERS =
            "KETTLE_COMPATIBILITY_MEMORY_GROUP_BY_SUM_AVERAGE_RETURN_NUMBER_TYPE";

    enum Form {
        CONSECUTIVE,
        ALL_ROWS,
        HASHED,
        /** Consecutive, with sums, averages and counts as Numbers. */
        IN_NUMBERS
    }

    /** Fields that the input lacks are taken for Strings; a run with rows refuses them. */
    Schema output(Schema input) {
        Conversions conversions = Conversions.of(variables);
        Schema kept = form == Form.ALL_ROWS
                ? input
                : Schema.EMPTY.plus(
                        group.stream().map(key -> fieldOf(input, key.name())).toList());
        return kept.plus(aggregates.stream()
                .map(aggregate -> result(aggregate, fieldOf(input, aggregate.subject()), conversions))
                .toList());
    }

    private static Field fieldOf(Schema input, String name) {
        return input.indexOf(name) < 0 ? Field.of(name, ValueType.STRING) : input.field(name);
    }

    ValueType operand(AggregateType type, ValueType subject) {
        boolean sums = type == AggregateType.SUM || type == AggregateType.AVERAGE;
        return (sums && (form == Form.IN_NUMBERS || (form == Form.HASHED && variables.isOn(SUMS_ARE_NUMBERS))))
                ? ValueType.NUMBER
                : type.operand(subject);
    }

    /** Kettle's steps differ in what a result inherits from its subject, and that shows when it is written as text. */
    private Field result(Aggregate aggregate, Field subject, Conversions conversions) {
        AggregateType type = aggregate.type();
        Field plain = conversions.newField(aggregate.name(), type.result(operand(type, subject.type())));
        if (form == Form.IN_NUMBERS) {
            return type.picks()
                    ? subject.named(aggregate.name())
                    : conversions.newField(aggregate.name(), ValueType.NUMBER);
        }
        if (form == Form.CONSECUTIVE) {
            if (type.picks()) {
                return subject.named(aggregate.name());
            }
            return type.counts() ? plain : plain.withSize(subject.length(), subject.precision());
        }
        Field sized = type.counts() ? plain.withSize(10, 0) : plain;
        boolean maskFits = !aggregate.subject().isEmpty()
                && (type.picks() || !subject.type().isTemporal());
        return maskFits ? sized.withMask(subject.format().mask()) : sized;
    }

    Spread spread(Schema input, Function<List<String>, Spread> byKeys) {
        if (group.isEmpty()) {
            return new Spread.Not("all rows make one group");
        }
        for (Aggregate aggregate : aggregates) {
            if (aggregate.type() == AggregateType.AVERAGE
                    && operand(
                                    aggregate.type(),
                                    fieldOf(input, aggregate.subject()).type())
                            == ValueType.INTEGER) {
                return new Spread.Not("the type of the average '" + aggregate.name() + "' depends on all groups");
            }
        }
        return byKeys.apply(group.stream().map(GroupField::name).toList());
    }

    Operator open(boolean rowWithoutInput, StepContext context) {
        for (Aggregate aggregate : aggregates) {
            if (aggregate.type() == AggregateType.NONE) {
                throw new LadleException(aggregate.untyped());
            }
        }
        return Operator.inOrder((in, out) -> {
            Batch first = in.next();
            if (first != null) {
                run(first, in, out, context);
            } else if (rowWithoutInput) {
                out.emit(rowOfNoGroup(output(in.schema())));
            }
        });
    }

    private void run(Batch first, Input in, Output out, StepContext context) {
        BoundGrouping bound = new BoundGrouping(this, first.schema(), context);
        GroupOutput output = new GroupOutput(output(first.schema()), bound.results(), context, out);
        if (form == Form.HASHED) {
            new HashedGroups(bound, context, output).run(first, in);
        } else {
            new ConsecutiveGroups(bound, form == Form.ALL_ROWS, context, output).run(first, in);
        }
        output.finish();
    }

    private Batch rowOfNoGroup(Schema output) {
        List<@Nullable Object> row = new ArrayList<>();
        group.forEach(_ -> row.add(null));
        for (Aggregate aggregate : aggregates) {
            ValueType type = output.field(row.size()).type();
            if (aggregate.type().counts()) {
                row.add(type == ValueType.NUMBER ? (Object) 0.0 : (Object) 0L);
            } else if (form == Form.HASHED) {
                row.add(null);
            } else {
                row.add(aggregate.type().picks() || type != ValueType.STRING ? inPlaceOfNull(type) : "");
            }
        }
        return new BatchBuilder(output, 1).addRow(row).build();
    }

    /** What an aggregate gives for a group with no values. */
    @Nullable
    Object inPlaceOfNull(ValueType type) {
        if (!variables.isOn("KETTLE_AGGREGATION_ALL_NULLS_ARE_ZERO")) {
            return null;
        }
        return switch (type) {
            case INTEGER -> Long.valueOf(0);
            case NUMBER -> Double.valueOf(0);
            case BIG_NUMBER -> BigDecimal.ZERO;
            case STRING -> "";
            default -> null;
        };
    }
}
