package dev.ladle.jobs.conditions;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.database.Tables;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.jobs.common.Databases;

@Entry(
        id = "TABLE_EXISTS",
        title = "Table exists",
        folder = EntryFolder.CONDITIONS,
        help = "Succeeds if a database has a table or view.")
public record TableExists(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(tag = "schemaname", label = "Schema", kind = Kind.VARIABLE_TEXT)
        String schema,

        @Setting(tag = "tablename", label = "Table", kind = Kind.TABLE, required = true)
        String table)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) {
        Tables tables = new Tables(Databases.connect(context, connection));
        return previous.decided(tables.has(context.expand(schema), context.expand(table)));
    }
}
