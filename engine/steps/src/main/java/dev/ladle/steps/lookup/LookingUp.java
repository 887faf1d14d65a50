package dev.ladle.steps.lookup;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A running Stream lookup. */
final class LookingUp {
    private final StreamLookup settings;
    private final StepContext context;
    private final Conversions conversions;

    LookingUp(StreamLookup settings, StepContext context) {
        this.settings = settings;
        this.context = context;
        conversions = Conversions.of(context.variables());
    }

    void run(Input in, Output out) {
        Input info = in.from(settings.from());
        Batch firstOfTable = info.next();
        Schema tableFields = firstOfTable == null ? info.schema() : firstOfTable.schema();
        Batch defaults = defaults(settings.retrieved(tableFields));
        if (firstOfTable == null) {
            addDefaults(defaults, in, out);
            return;
        }
        int[] columns = tableFields.require(Stream.concat(
                        settings.keys().stream().map(StreamLookup.Key::lookupField),
                        settings.values().stream().map(StreamLookup.Value::name))
                .toList());
        Schema entries = tableFields.select(columns);
        LookupTable.Layout layout = new LookupTable.Layout(entries, defaults, conversions);
        LookupTable table = new LookupTable(layout, 0, context);
        table.load(info.prepared(
                firstOfTable,
                rows -> layout.hashed(rows.select(entries, columns).parsed())));
        Batch first = in.next();
        if (first != null) {
            probe(
                    table,
                    new LookupKeys(first.schema(), keysIn(first.schema()), layout.keyFields(), conversions),
                    first,
                    in,
                    out);
        }
    }

    private void probe(LookupTable table, LookupKeys keys, Batch first, Input in, Output out) {
        Schema output = first.schema().plus(table.valueFields().fields());
        if (table.isWhole()) {
            for (Batch next = first; next != null; next = in.next()) {
                Batch rows = next;
                out.emitLater(emitter -> emitter.emit(rows.plus(output, table.valuesFor(keys.of(rows)))));
            }
            out.flush();
        } else {
            table.probeInParts(in.prepared(first, rows -> table.probe(rows, keys.of(rows))), output, out::emit);
        }
    }

    private int[] keysIn(Schema input) {
        return input.require(
                settings.keys().stream().map(StreamLookup.Key::name).toList());
    }

    private Batch defaults(Schema retrieved) {
        List<@Nullable Object> row = new ArrayList<>();
        for (StreamLookup.Value value : settings.values()) {
            row.add(value.fallbackFor(retrieved.field(row.size()), conversions));
        }
        return new BatchBuilder(retrieved, 1).addRow(row).build();
    }

    private static void addDefaults(Batch defaults, Input in, Output out) {
        Schema output = in.schema().plus(defaults.schema().fields());
        for (Batch rows : in) {
            out.emit(rows.plus(output, defaults.take(new int[rows.size()])));
        }
    }
}
