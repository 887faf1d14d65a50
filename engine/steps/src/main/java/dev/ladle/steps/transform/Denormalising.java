package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Boxed;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.memory.Unspillable;
import dev.ladle.engine.order.KeyChanges;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.ValueOrder;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A running Row denormaliser, bound to the fields that arrive. */
final class Denormalising {
    /** For the growing text, its copy and the column. */
    private static final int HEAP_PER_CHARACTER = 4;

    private final Unspillable joinedTexts;
    private final Functions functions;
    private final Schema output;
    private final int[] kept;
    private final KeyEncoder groups;
    private final Expression key;
    private final List<Cell> cells = new ArrayList<>();
    private final Map<String, List<Cell>> cellsByKey = new HashMap<>();
    private final BatchBuilder finished;
    private final boolean nullsAreZero;

    Denormalising(Denormaliser settings, Schema input, StepContext context) {
        joinedTexts = new Unspillable(context.memory(), "The concatenated text", "Make the groups smaller");
        functions = Functions.of(context.variables());
        output = settings.output(input, functions.conversions());
        kept = settings.kept(input);
        groups = KeyEncoder.of(
                input,
                input.require(settings.group().stream()
                        .map(Denormaliser.Grouped::name)
                        .toList()),
                functions.conversions());
        key = functions.casts().plainText(Expression.column(input, settings.keyField()));
        finished = new BatchBuilder(output, 0);
        nullsAreZero = context.variables().isOn("KETTLE_AGGREGATION_ALL_NULLS_ARE_ZERO");
        for (Denormaliser.Target target : settings.targets()) {
            cells.add(new Cell(target, input, output.field(kept.length + cells.size())));
            cellsByKey
                    .computeIfAbsent(context.expand(target.key()), _ -> new ArrayList<>())
                    .add(cells.getLast());
        }
        cellsByKey.remove("");
    }

    void run(Batch first, Input in, Output out) {
        Batch last = null;
        int lastRow = 0;
        for (KeyChanges batch : KeyChanges.of(first, in, groups::keyed)) {
            Batch rows = batch.rows();
            RowErrors errors = new RowErrors();
            TextColumn keys = (TextColumn) key.evaluate(rows, errors);
            List<List<Cell>> filled = IntStream.range(0, rows.size())
                    .mapToObj(row -> cellsByKey.getOrDefault(keys.string(row), List.of()))
                    .toList();
            cells.forEach(cell -> cell.load(rows, filled));
            errors.throwFirst(rows);
            int next = 0;
            for (int row = 0; row < rows.size(); row++) {
                if (next < batch.starts().length && batch.starts()[next] == row) {
                    next++;
                    finishGroup(last, lastRow);
                }
                for (Cell cell : filled.get(row)) {
                    cell.take(rows, row);
                }
                last = rows;
                lastRow = row;
            }
            out.emit(finished.build());
        }
        finishGroup(last, lastRow);
        out.emit(finished.build());
    }

    private void finishGroup(@Nullable Batch last, int row) {
        if (last != null) {
            for (int i = 0; i < output.size(); i++) {
                finished.column(i)
                        .add(
                                i < kept.length
                                        ? last.value(kept[i], row)
                                        : cells.get(i - kept.length).finish());
            }
            finished.endRow();
            joinedTexts.clear();
        }
    }

    /** One new field of the present group. */
    private final class Cell {
        private final Denormaliser.Combination combination;
        private final Field field;
        private final Expression source;
        private final ValueOrder order;
        private Column values = TextColumn.of();
        private RowErrors faults = new RowErrors();
        private int[] positions = new int[0];
        private @Nullable Object value;
        private long count;

        Cell(Denormaliser.Target target, Schema input, Field field) {
            this.combination = target.combination();
            this.field = field;
            Expression given = Expression.column(input, target.source());
            Format format = given.field().format();
            format = field.type().isTemporal() && !target.mask().isEmpty() ? format.withMask(target.mask()) : format;
            format = (target.decimal() + target.grouping() + target.currency()).isEmpty()
                    ? format
                    : format.withSymbols(target.decimal(), target.grouping(), target.currency());
            given = given.as(given.field().withFormat(format));
            if (!target.nullIf().isEmpty() && given.type() == ValueType.STRING) {
                given = Boxed.ofText(ValueType.STRING, given, text -> text.equals(target.nullIf()) ? null : text)
                        .as(given.field());
            }
            this.source = convertsFirst() ? functions.casts().to(field.type(), given) : given;
            this.order = ValueOrder.of(field.withType(source.type()), functions.conversions());
        }

        /** The least or greatest becomes a text only at the end, since "10" comes before "9". */
        private boolean convertsFirst() {
            return switch (combination) {
                case COUNT -> false;
                case MIN, MAX -> field.type() != ValueType.STRING;
                default -> true;
            };
        }

        /** Converts only the rows that have this cell's key: the others may hold values of another kind. */
        void load(Batch rows, List<List<Cell>> filled) {
            int[] own = IntStream.range(0, rows.size())
                    .filter(row -> filled.get(row).contains(this))
                    .toArray();
            positions = new int[rows.size()];
            for (int i = 0; i < own.length; i++) {
                positions[own[i]] = i;
            }
            faults = new RowErrors();
            values = source.evaluate(rows.take(own), faults);
        }

        void take(Batch rows, int row) {
            int position = positions[row];
            if (faults.has(position)) {
                fail(rows, row, faults.first().message());
            }
            Object next = values.value(source.type(), position);
            if (combination == Denormaliser.Combination.LAST) {
                value = next;
            } else if (combination == Denormaliser.Combination.COUNT) {
                count++;
            } else if (next != null && (combination == Denormaliser.Combination.CONCATENATION || !next.equals(""))) {
                count++;
                try {
                    value = value == null ? next : combine(value, next, position);
                } catch (ArithmeticException _) {
                    fail(rows, row, "the sum is too large for an Integer");
                }
            }
        }

        private void fail(Batch rows, int row, String message) {
            RowErrors errors = new RowErrors();
            errors.add(row, source.name(), message);
            errors.throwFirst(rows);
        }

        private Object combine(Object sofar, Object next, int position) {
            return switch (combination) {
                case LAST, COUNT -> next;
                case CONCATENATION -> joined(sofar, ",", next);
                case MIN, MAX -> {
                    int comparison = order.compare(values, position, Column.repeat(source.type(), sofar, 1), 0);
                    yield (combination == Denormaliser.Combination.MIN ? comparison < 0 : comparison > 0)
                            ? next
                            : sofar;
                }
                case SUM, AVERAGE ->
                    switch (sofar) {
                        case Long sum -> Math.addExact(sum, (Long) next);
                        case Double sum -> sum + (Double) next;
                        case BigDecimal sum -> sum.add((BigDecimal) next);
                        default -> joined(sofar, "", next);
                    };
            };
        }

        private StringBuilder joined(Object sofar, String separator, Object next) {
            joinedTexts.add(
                    (long) HEAP_PER_CHARACTER * (separator.length() + text(next).length()));
            return (sofar instanceof StringBuilder all ? all : new StringBuilder(text(sofar)))
                    .append(separator)
                    .append(text(next));
        }

        private String text(Object part) {
            if (part instanceof String text) {
                return text;
            }
            throw new LadleException("The values of '" + field.name() + "' cannot be combined that way as "
                    + field.type().label() + ".");
        }

        @Nullable
        Object finish() {
            Object result = switch (combination) {
                case COUNT -> fromInteger(count);
                case MIN, MAX ->
                    convertsFirst() ? value : functions.conversions().convert(source.field(), field.type(), value);
                case AVERAGE ->
                    switch (value) {
                        case Long sum -> sum / count;
                        case Double sum -> sum / count;
                        case BigDecimal sum -> sum.divide(BigDecimal.valueOf(count), MathContext.DECIMAL128);
                        case null, default -> null;
                    };
                default -> value instanceof StringBuilder joined ? joined.toString() : value;
            };
            value = null;
            count = 0;
            return result == null && nullsAreZero && field.type().isNumeric() ? fromInteger(0) : result;
        }

        private @Nullable Object fromInteger(long number) {
            return functions.conversions().convert(Field.of(field.name(), ValueType.INTEGER), field.type(), number);
        }
    }
}
