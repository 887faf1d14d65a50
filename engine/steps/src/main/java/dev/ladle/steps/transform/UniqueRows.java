package dev.ladle.steps.transform;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.KeyChanges;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.plugin.Need;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsOrder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.step.Spreads;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Ordering;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Step(
        id = "Unique",
        title = "Unique rows",
        folder = Folder.TRANSFORM,
        help = "Keeps the first of each run of consecutive rows with equal keys. Sort the rows first to remove all"
                + " duplicates.")
public record UniqueRows(
        @Setting(tag = "count_rows", label = "Add a counter", help = "How many rows each kept row stands for.")
        boolean counts,

        @Setting(
                tag = "count_field",
                label = "Counter field",
                kind = Kind.NEW_FIELD,
                appliesIf = "counts",
                required = true)
        String countField,

        @Setting(tag = "reject_duplicate_row", label = "Send duplicates to the error hop")
        boolean rejects,

        @Setting(
                tag = "error_description",
                label = "Error description",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "rejects")
        String errorDescription,

        @Setting(tag = "fields/field", label = "Fields to compare", help = "With none, whole rows are compared.")
        List<Key> keys)
        implements PassesValues, NeedsOrder, Spreads {

    public record Key(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String name,

            @Setting(tag = "case_insensitive", label = "Ignore case", initial = "N", absent = "Y")
            boolean ignoreCase) {}

    @Override
    public Schema output(StepInputs inputs) {
        return counted(compared(inputs.main()), Conversions.of(inputs.variables()));
    }

    @Override
    public List<Need> neededOrder() {
        return neededOrder(Schema.EMPTY);
    }

    @Override
    public List<Need> neededOrder(Schema input) {
        return List.of(new Need(
                "",
                keys.isEmpty() ? input.names() : keys.stream().map(Key::name).toList(),
                false,
                keys.stream().filter(Key::ignoreCase).map(Key::name).toList()));
    }

    private Schema compared(Schema input) {
        Schema output = input;
        for (Key key : keys) {
            int index = input.indexOf(key.name());
            if (index >= 0) {
                Field field = input.field(index);
                Ordering was = field.ordering();
                output = output.with(
                        index,
                        field.withOrdering(new Ordering(was.descending(), key.ignoreCase(), was.collatorStrength())));
            }
        }
        return output;
    }

    private Schema counted(Schema kept, Conversions conversions) {
        return counts
                ? kept.plus(conversions.newField(countField, ValueType.INTEGER).withSize(10, 0))
                : kept;
    }

    @Override
    public Spread spread(Schema input, Environment environment) {
        return new Spread.Runs(neededOrder(input).getFirst().keys(), compared(input));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> {
            Batch first = in.next();
            if (first != null) {
                run(first, in, out, context);
            }
        });
    }

    private void run(Batch first, Input in, Output out, StepContext context) {
        Conversions conversions = Conversions.of(context.variables());
        Schema kept = compared(first.schema());
        List<String> names = keys.stream().map(Key::name).toList();
        int[] columns = keys.isEmpty() ? IntStream.range(0, kept.size()).toArray() : kept.require(names);
        Counter counter = new Counter(counted(kept, conversions), out);
        for (KeyChanges batch : KeyChanges.of(first, in, KeyEncoder.of(kept, columns, conversions)::keyed)) {
            if (counts) {
                counter.add(batch);
            } else {
                out.emitLater(emitter ->
                        emitter.emit(batch.rows().take(batch.starts()).as(kept)));
            }
            if (rejects
                    && out.hasErrorHop()
                    && batch.starts().length < batch.rows().size()) {
                out.reject(batch.rows(), duplicates(batch, String.join(",", names), context.expand(errorDescription)));
            }
        }
        counter.emitWaiting();
    }

    private static RowErrors duplicates(KeyChanges batch, String fields, String description) {
        RowErrors duplicates = new RowErrors().coded("UNR001").verbatim();
        int next = 0;
        for (int row = 0; row < batch.rows().size(); row++) {
            if (next < batch.starts().length && batch.starts()[next] == row) {
                next++;
            } else {
                duplicates.add(row, fields, description);
            }
        }
        return duplicates;
    }

    /** Holds the first row of the latest key back until its count is known. */
    private static final class Counter {
        private final Schema output;
        private final Output out;
        private @Nullable Batch waiting;
        private long count;

        Counter(Schema output, Output out) {
            this.output = output;
            this.out = out;
        }

        void add(KeyChanges batch) {
            Batch rows = batch.rows();
            int[] starts = batch.starts();
            if (starts.length == 0) {
                count += rows.size();
                return;
            }
            count += starts[0];
            emitWaiting();
            long[] counts = new long[starts.length - 1];
            Arrays.setAll(counts, i -> starts[i + 1] - starts[i]);
            out.emit(rows.take(starts, counts.length).plus(output, LongColumn.of(counts)));
            int last = starts[starts.length - 1];
            waiting = rows.slice(last, last + 1);
            count = (long) rows.size() - last;
        }

        void emitWaiting() {
            if (waiting != null) {
                out.emit(waiting.plus(output, LongColumn.of(count)));
            }
        }
    }
}
