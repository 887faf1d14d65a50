package dev.ladle.steps.joins;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.Keys;
import dev.ladle.engine.plugin.Need;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsOrder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.stream.Stream;

@Step(
        id = "MergeRows",
        title = "Merge rows (diff)",
        folder = Folder.JOINS,
        help =
                "Compares two streams that are sorted by a key, and marks each row as identical, changed, new or deleted.")
public record MergeRows(
        @Setting(tag = "reference", label = "Reference rows", kind = Kind.INFO_STEP, required = true)
        String reference,

        @Setting(tag = "compare", label = "Compare rows", kind = Kind.INFO_STEP, required = true)
        String compared,

        @Setting(
                tag = "flag_field",
                label = "Flag field",
                kind = Kind.NEW_FIELD,
                initial = "flagfield",
                required = true)
        String flagField,

        @Setting(tag = "keys/key", label = "Keys to match", kind = Kind.FIRST_INFO_FIELD)
        List<String> keys,

        @Setting(tag = "values/value", label = "Values to compare", kind = Kind.FIRST_INFO_FIELD)
        List<String> values)
        implements StepSettings, NeedsOrder {

    @Override
    public Schema output(StepInputs inputs) {
        return flagged(inputs.from(reference));
    }

    private Schema flagged(Schema input) {
        return input.plus(Field.of(flagField, ValueType.STRING));
    }

    @Override
    public List<Need> neededOrder() {
        return List.of(new Need(reference, keys, true), new Need(compared, keys, true));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public List<Finding> check() {
        return List.of(Finding.difference("Rows that are not in key order are an error."));
    }

    @Override
    public Operator open(StepContext context) {
        Conversions conversions = Conversions.of(context.variables());
        boolean keepsReference =
                context.variables().isOn("KETTLE_COMPATIBILITY_MERGE_ROWS_USE_REFERENCE_STREAM_WHEN_IDENTICAL");
        return Operator.inOrder((in, out) -> {
            SortedInput old = new SortedInput(reference, in.from(reference), keys);
            SortedInput now = new SortedInput(compared, in.from(compared), keys);
            SortedInput.startAll(List.of(old, now), conversions);
            if (old.hasEnded() && now.hasEnded()) {
                return;
            }
            Schema schema = old.hasEnded()
                    ? now.schema()
                    : now.hasEnded() ? old.schema() : requireSameFields(old.schema(), now.schema());
            Difference difference = new Difference(
                    old,
                    now,
                    schema,
                    flagged(schema),
                    KeyEncoder.of(schema, schema.require(values), conversions),
                    keepsReference);
            while (!old.hasEnded() || !now.hasEnded()) {
                out.emit(difference.untilABatchEnds());
                Stream.of(old, now)
                        .filter(side -> !side.hasEnded() && side.isPastBatch())
                        .forEach(SortedInput::nextBatch);
            }
        });
    }

    /** Fields are compared by their position, so two that have changed places would pass unnoticed. */
    private Schema requireSameFields(Schema old, Schema now) {
        old.requireSameTypes(reference, now, compared);
        for (int index = 0; index < old.size(); index++) {
            if (!old.field(index).name().equalsIgnoreCase(now.field(index).name())) {
                throw new LadleException(
                        "Field " + (index + 1) + " is '" + old.field(index).name() + "' in the rows from '" + reference
                                + "', but '" + now.field(index).name() + "' in those from '" + compared
                                + "'. Both need the same fields in the same order.");
            }
        }
        return old;
    }

    private record Difference(
            SortedInput old, SortedInput now, Schema input, Schema output, KeyEncoder values, boolean keepsReference) {
        private static final TextColumn FLAGS = TextColumn.of("identical", "changed", "deleted", "new");

        Batch untilABatchEnds() {
            Batch olds = rest(old);
            Batch nows = rest(now);
            Keys oldValues = values.encode(olds);
            Keys newValues = values.encode(nows);
            int[] ids = new int[olds.size() + nows.size()];
            int[] flags = new int[ids.length];
            int count = 0;
            int a = 0;
            int b = 0;
            while ((a < olds.size() || old.hasEnded()) && (b < nows.size() || now.hasEnded()) && a + b < ids.length) {
                int order = old.hasEnded()
                        ? 1
                        : now.hasEnded() ? -1 : old.keys().compare(old.row() + a, now.keys(), now.row() + b);
                flags[count] = order < 0 ? 2 : order > 0 ? 3 : oldValues.compare(a, newValues, b) == 0 ? 0 : 1;
                ids[count] = order < 0 || (flags[count] == 0 && keepsReference) ? a : olds.size() + b;
                count++;
                a += order <= 0 ? 1 : 0;
                b += order >= 0 ? 1 : 0;
            }
            old.moveTo(old.row() + a);
            now.moveTo(now.row() + b);
            return Batch.concat(List.of(olds, nows)).take(ids, count).plus(output, FLAGS.take(flags, count));
        }

        private Batch rest(SortedInput side) {
            return side.hasEnded()
                    ? new BatchBuilder(input, 0).build()
                    : side.rows().slice(side.row(), side.rows().size()).parsed().as(input);
        }
    }
}
