package dev.ladle.steps.lookup;

import dev.ladle.engine.database.ColumnValue;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.KeyCondition;
import dev.ladle.engine.database.KeyedTable;
import dev.ladle.engine.database.RowWriter;
import dev.ladle.engine.database.TechnicalKeys;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsTable;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;

/** Where a dimension is, and how its rows get their technical keys. */
public record DimensionTable(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(tag = "schema", label = "Target schema", kind = Kind.VARIABLE_TEXT)
        String schema,

        @Setting(tag = "table", label = "Target table", kind = Kind.TABLE, required = true)
        String table,

        @Setting(
                tag = "commit",
                label = "Commit size",
                initial = "100",
                help = "Rows between commits. With 0, all rows are written or none.")
        int commitSize,

        @Setting(tag = "fields/return/name", label = "Technical key field", required = true)
        String keyColumn,

        @Setting(tag = "fields/return/creation_method", label = "New keys come from")
        TechnicalKeys.Method method,

        @Setting(tag = "sequence", label = "Sequence", appliesIf = "method=SEQUENCE", required = true)
        String sequence,

        @Setting(tag = "fields/key", label = "Key fields") List<DimensionKey> keys) {

    KeyedTable open(StepContext context, Database database, KeyCondition.Comparator comparator) {
        return new KeyedTable(
                database,
                database.names().table(context.expand(schema), context.expand(table)),
                keys.stream().map(key -> key.condition(comparator)).toList());
    }

    RowWriter writer(StepContext context, Database database, String errorCode) {
        return new RowWriter(
                context,
                database,
                new RowWriter.Options(Math.max(commitSize, 0), false, false, errorCode),
                new LongAdder());
    }

    TechnicalKeys technicalKeys(KeyedTable opened, Schema inserted, StepContext context) {
        String quoted = opened.database().names().table(context.expand(schema), context.expand(sequence));
        return new TechnicalKeys(opened, keyColumn, method, quoted, inserted, context);
    }

    List<ColumnValue> keyValues() {
        return keys.stream().map(DimensionKey::value).toList();
    }

    NeedsTable.Table needed(Environment environment, Schema others) {
        return new NeedsTable.Table(
                environment.expand(connection),
                environment.expand(schema),
                environment.expand(table),
                Schema.of(keyField(keyColumn)).plus(others.fields()));
    }

    static Field keyField(String name) {
        return Field.of(name, ValueType.INTEGER).withSize(10, 0);
    }
}
