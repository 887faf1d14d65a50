package dev.ladle.steps.output;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.ColumnValue;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.KeyCondition;
import dev.ladle.engine.database.KeyedTable;
import dev.ladle.engine.database.RowWriter;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsTable;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The table that a step changes by key. */
public record KeyedTarget(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(tag = "lookup/schema", label = "Target schema", kind = Kind.VARIABLE_TEXT)
        String schema,

        @Setting(tag = "lookup/table", label = "Target table", kind = Kind.TABLE)
        String table,

        @Setting(
                tag = "commit",
                label = "Commit size",
                kind = Kind.VARIABLE_TEXT,
                initial = "100",
                help = "Rows between commits. With 0, all rows are written or none.")
        String commitSize,

        @Setting(tag = "lookup/key", label = "Keys to look up")
        List<KeyCondition> keys) {

    static final Traits TRAITS = Traits.IN_ORDER.reaching(Traits.Reach.WRITES);

    /** A step that does the same for every row. */
    Operator open(StepContext context, String errorCode, BiFunction<KeyedTable, Schema, RowWriter.Changes> changes) {
        Database database = Database.of(context, connection);
        return writer(context, database, errorCode).writingAll(input -> changes.apply(table(context, database), input));
    }

    RowWriter writer(StepContext context, Database database, String errorCode) {
        int size = Math.clamp(context.wholeNumber("The commit size", commitSize, 0), 0, Integer.MAX_VALUE);
        return new RowWriter(context, database, new RowWriter.Options(size, false, false, errorCode), new LongAdder());
    }

    KeyedTable table(Environment environment, Database database) {
        if (table.isBlank()) {
            throw new LadleException("No target table is given.");
        }
        return new KeyedTable(
                database, database.names().table(environment.expand(schema), environment.expand(table)), keys);
    }

    NeedsTable.Table needed(List<ColumnValue> values, Environment environment, Schema input) {
        Map<String, ColumnValue> columns = new LinkedHashMap<>();
        Stream.concat(
                        keys.stream()
                                .filter(key -> !key.fields().isEmpty())
                                .map(key -> new ColumnValue(key.column(), key.field(), false)),
                        values.stream())
                .forEach(value -> columns.put(value.column().toLowerCase(Locale.ROOT), value));
        return new NeedsTable.Table(
                environment.expand(connection),
                environment.expand(schema),
                environment.expand(table),
                ColumnValue.fields(List.copyOf(columns.values()), input));
    }
}
