package dev.ladle.steps.statistics;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Emits a group step's rows. An average of Integers stays an Integer, as in Kettle, only if no group's has a fraction;
 * so rows wait here until each such average has shown one, or the input has ended.
 */
final class GroupOutput {
    private final Output out;
    private final Conversions conversions;
    private final BatchQueue waiting;
    private final Schema arriving;
    private final Set<Integer> wholeSoFar = new HashSet<>();
    private Schema output;

    /** @param results the last fields of the output, as they are worked out */
    GroupOutput(Schema output, Schema results, StepContext context, Output out) {
        this.output = output;
        this.out = out;
        conversions = Conversions.of(context.variables());
        waiting = new BatchQueue(context.memory());
        List<Field> fields = new ArrayList<>(output.fields());
        int first = output.size() - results.size();
        for (int index = first; index < output.size(); index++) {
            if (results.field(index - first).type() != output.field(index).type()) {
                fields.set(index, results.field(index - first));
                if (fields.get(index).type() == ValueType.BIG_NUMBER) {
                    wholeSoFar.add(index);
                }
            }
        }
        arriving = new Schema(fields);
        // Copies cannot see each other's averages, and must agree on the type.
        if (context.copies() > 1) {
            wholeSoFar.forEach(this::makeNumber);
            wholeSoFar.clear();
        }
    }

    /** The fields of the rows that {@link #emit} takes. */
    Schema arriving() {
        return arriving;
    }

    void emit(Batch rows) {
        for (Integer index : List.copyOf(wholeSoFar)) {
            if (hasFraction((ObjectColumn) rows.stored(index))) {
                makeNumber(index);
                wholeSoFar.remove(index);
            }
        }
        if (wholeSoFar.isEmpty()) {
            finish();
            send(rows);
        } else {
            waiting.add(rows);
        }
    }

    void finish() {
        waiting.forEach(this::send);
    }

    private static boolean hasFraction(ObjectColumn averages) {
        return IntStream.range(0, averages.size())
                .anyMatch(row -> averages.values()[row] instanceof BigDecimal average && average.scale() > 0);
    }

    private void makeNumber(int index) {
        output = output.with(index, conversions.newField(output.field(index).name(), ValueType.NUMBER));
    }

    private void send(Batch rows) {
        Column[] columns = new Column[output.size()];
        for (int index = 0; index < columns.length; index++) {
            ValueType type = output.field(index).type();
            columns[index] = type == arriving.field(index).type()
                    ? rows.stored(index)
                    : conversions.converter(arriving.field(index), type).convert(rows.stored(index), new RowErrors());
        }
        out.emit(new Batch(output, rows.size(), columns));
    }
}
