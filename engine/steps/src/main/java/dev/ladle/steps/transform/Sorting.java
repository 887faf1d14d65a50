package dev.ladle.steps.transform;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.KeyChanges;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.KeyedRows;
import dev.ladle.engine.order.Sorter;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A running Sort rows. */
final class Sorting {
    private static final Field GROUP = Field.of("group", ValueType.INTEGER);

    private final SortRows settings;
    private final Schema output;
    private final StepContext context;
    private final Output out;
    private final Conversions conversions;
    private final int[] keys;

    Sorting(SortRows settings, Schema output, StepContext context, Output out) {
        this.settings = settings;
        this.output = output;
        this.context = context;
        this.out = out;
        conversions = Conversions.of(context.variables());
        keys = output.require(settings.keys().stream().map(SortRows.Key::name).toList());
    }

    void run(Batch first, Input in) {
        int[] presorted = IntStream.range(0, keys.length)
                .filter(i -> settings.keys().get(i).presorted())
                .map(i -> keys[i])
                .toArray();
        if (presorted.length == 0) {
            sortAll(first, in);
        } else {
            KeyEncoder groups = KeyEncoder.of(output, presorted, conversions);
            sortWithinGroups(KeyChanges.of(first, in, rows -> groups.keyed(withParsedKeys(rows))));
        }
    }

    private void sortAll(Batch first, Input in) {
        Sorter sorter = new Sorter(KeyEncoder.of(output, keys, conversions), settings.unique(), context);
        for (KeyedRows rows : in.prepared(first, batch -> sorter.prepare(withParsedKeys(batch)))) {
            sorter.add(rows);
        }
        emit(sorter);
    }

    /** Many small groups are sorted at once, with the group's number as the first key. */
    private void sortWithinGroups(Source<KeyChanges> groups) {
        Schema numbered = output.plus(GROUP);
        int[] groupAndKeys = IntStream.concat(IntStream.of(output.size()), IntStream.of(keys))
                .toArray();
        Sorter sorter = new Sorter(KeyEncoder.of(numbered, groupAndKeys, conversions), settings.unique(), context);
        KeyChanges.inStretches(groups, new KeyChanges.Stretches() {
            @Override
            public void add(Batch rows, int[] numbers) {
                sorter.add(rows.plus(
                        numbered,
                        LongColumn.of(IntStream.of(numbers).asLongStream().toArray())));
            }

            @Override
            public void end() {
                emit(sorter);
            }
        });
    }

    /** As in Kettle, lazily converted keys are converted for good. */
    private Batch withParsedKeys(Batch rows) {
        Column[] columns = new Column[output.size()];
        Arrays.setAll(columns, rows::stored);
        for (int key : keys) {
            columns[key] = rows.column(key);
        }
        return new Batch(output, rows.size(), columns);
    }

    private void emit(Sorter sorter) {
        int[] fields = IntStream.range(0, output.size()).toArray();
        for (Supplier<Batch> rows : sorter.sorted()) {
            out.emitLater(emitter -> emitter.emit(rows.get().select(output, fields)));
        }
        sorter.close();
    }
}
