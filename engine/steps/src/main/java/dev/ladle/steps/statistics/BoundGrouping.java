package dev.ladle.steps.statistics;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.ValueOrder;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A {@link Grouping} bound to the fields that arrive. It works on operands: the keys, then the aggregates' subjects. */
final class BoundGrouping {
    private final Grouping grouping;
    private final Schema input;
    private final StepContext context;
    private final Conversions conversions;
    private final List<Operand> operands = new ArrayList<>();
    private final Schema operandFields;
    private final Converter[] converters;
    private final int[] operandOf;
    private final Schema results;

    /** A column of the input, in the type that it is needed in. */
    private record Operand(int column, ValueType type) {}

    BoundGrouping(Grouping grouping, Schema input, StepContext context) {
        this.grouping = grouping;
        this.input = input;
        this.context = context;
        conversions = Conversions.of(context.variables());
        for (GroupField key : grouping.group()) {
            operands.add(new Operand(
                    input.require(key.name()), input.field(key.name()).type()));
        }
        operandOf = grouping.aggregates().stream().mapToInt(this::addOperand).toArray();
        operandFields = new Schema(operands.stream()
                .map(operand -> input.field(operand.column()).withType(operand.type()))
                .toList());
        converters = operands.stream().map(this::converter).toArray(Converter[]::new);
        results = new Schema(
                IntStream.range(0, operandOf.length).mapToObj(this::result).toList());
    }

    private int addOperand(Aggregate aggregate) {
        if (aggregate.type() == AggregateType.COUNT_ANY) {
            return Count.ROWS;
        }
        int column = input.require(aggregate.subject());
        Operand operand = new Operand(
                column, grouping.operand(aggregate.type(), input.field(column).type()));
        if (!operands.contains(operand)) {
            operands.add(operand);
        }
        return operands.indexOf(operand);
    }

    private Converter converter(Operand operand) {
        Field field = input.field(operand.column());
        return field.type() == operand.type() ? (column, _) -> column : conversions.converter(field, operand.type());
    }

    private Field result(int index) {
        Aggregate aggregate = grouping.aggregates().get(index);
        ValueType operand = operandOf[index] == Count.ROWS
                ? ValueType.NONE
                : operands.get(operandOf[index]).type();
        boolean mayHaveFraction = aggregate.type() == AggregateType.AVERAGE && operand == ValueType.INTEGER;
        return Field.of(
                aggregate.name(),
                mayHaveFraction ? ValueType.BIG_NUMBER : aggregate.type().result(operand));
    }

    Conversions conversions() {
        return conversions;
    }

    /** The places of the keys among the operands. */
    int[] keys() {
        return IntStream.range(0, grouping.group().size()).toArray();
    }

    int[] keysInInput() {
        return IntStream.of(keys()).map(key -> operands.get(key).column()).toArray();
    }

    Schema operandFields() {
        return operandFields;
    }

    /** The aggregates as they are worked out. An average of Integers is a BigNumber until {@link GroupOutput}. */
    Schema results() {
        return results;
    }

    /** Thread-safe. */
    Batch operands(Batch rows) {
        RowErrors errors = new RowErrors();
        Column[] columns = new Column[converters.length];
        Arrays.setAll(
                columns, i -> converters[i].convert(rows.column(operands.get(i).column(), errors), errors));
        errors.throwFirst(rows);
        return new Batch(operandFields, rows.size(), columns).at(rows.position());
    }

    /** Whether an aggregate has a value of its own for each row. */
    boolean runs(int index) {
        return grouping.aggregates().get(index).type().isCumulative()
                || (grouping.numbersLines() && index == operandOf.length - 1);
    }

    Aggregators newAggregators() {
        Tally.Sheet sheet = new Tally.Sheet();
        return new Aggregators(
                IntStream.range(0, operandOf.length)
                        .mapToObj(index -> newAggregator(index, sheet))
                        .toList(),
                results,
                grouping::inPlaceOfNull);
    }

    private Aggregator newAggregator(int index, Tally.Sheet sheet) {
        Aggregate aggregate = grouping.aggregates().get(index);
        AggregateType type = aggregate.type();
        int column = operandOf[index];
        return switch (type) {
            case COUNT_ANY, COUNT_ALL -> new Count(sheet, column, conversions.emptyIsNull());
            case SUM, AVERAGE, CUM_SUM, CUM_AVG -> newSum(type, column, sheet);
            case STD_DEV, STD_DEV_SAMPLE -> new Deviation(sheet, column, type == AggregateType.STD_DEV_SAMPLE);
            case MIN, MAX, FIRST, LAST, FIRST_INCL_NULL, LAST_INCL_NULL -> newPick(type, column, sheet);
            case COUNT_DISTINCT -> new DistinctCount(sheet, operandFields, column, conversions, context);
            case MEDIAN -> new Percentile(sheet, sortedValues(column, SortedValues.Order.ASCENDING), 50, false);
            case PERCENTILE, PERCENTILE_NEAREST_RANK ->
                new Percentile(
                        sheet,
                        sortedValues(column, SortedValues.Order.ASCENDING),
                        percent(aggregate),
                        type == AggregateType.PERCENTILE_NEAREST_RANK);
            case CONCAT_COMMA, CONCAT_STRING ->
                new Concatenation(
                        sortedValues(column, SortedValues.Order.AS_ADDED),
                        type == AggregateType.CONCAT_COMMA ? ", " : context.expand(aggregate.value()),
                        context.memory());
            case NONE -> throw new LadleException(aggregate.untyped());
        };
    }

    private Aggregator newSum(AggregateType type, int column, Tally.Sheet sheet) {
        Field field = operandFields.field(column);
        if (type.isCumulative() && grouping.form() != Grouping.Form.ALL_ROWS) {
            return new Aggregator.AlwaysNull();
        }
        boolean averages = type == AggregateType.AVERAGE || type == AggregateType.CUM_AVG;
        return switch (field.type()) {
            case INTEGER -> new IntegerSum(sheet, column, field.name(), type);
            case NUMBER ->
                context.variables().isOn(MemoryGroupBy.DECIMAL_SUMS)
                        ? new DecimalSum(sheet, column, averages)
                        : new NumberSum(sheet, column, averages);
            default -> new BigNumberSum(sheet, column, averages);
        };
    }

    private Aggregator newPick(AggregateType type, int column, Tally.Sheet sheet) {
        Field field = operandFields.field(column);
        boolean nullIsLeast =
                type == AggregateType.MIN && context.variables().isOn("KETTLE_AGGREGATION_MIN_NULL_IS_VALUED");
        boolean primitive = switch (field.type()) {
            case INTEGER, NUMBER, DATE, BOOLEAN -> true;
            default -> false;
        };
        if (primitive && !nullIsLeast && (type == AggregateType.MIN || type == AggregateType.MAX)) {
            return new Extreme(sheet, column, type == AggregateType.MAX);
        }
        ValueOrder order = ValueOrder.of(field.withOrdering(field.ordering().ascending()), conversions);
        boolean skipsEmpty = grouping.form() == Grouping.Form.HASHED;
        return new Pick(operandFields, column, type, order, skipsEmpty, nullIsLeast);
    }

    private SortedValues sortedValues(int column, SortedValues.Order order) {
        long share = context.memory().limit() / (2L * operandOf.length);
        return new SortedValues(operandFields, column, order, conversions, context, share);
    }

    private double percent(Aggregate aggregate) {
        String text = context.expand(aggregate.value()).strip();
        String refusal = "The percentile of '" + aggregate.name() + "' must be above 0 and at most 100, but is "
                + RowErrors.quote(text) + ".";
        try {
            double percent = Double.parseDouble(text);
            if (percent > 0 && percent <= 100) {
                return percent;
            }
        } catch (NumberFormatException e) {
            throw new LadleException(refusal, e);
        }
        throw new LadleException(refusal);
    }
}
