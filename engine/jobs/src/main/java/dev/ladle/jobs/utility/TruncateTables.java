package dev.ladle.jobs.utility;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.database.Tables;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.jobs.common.Databases;
import dev.ladle.jobs.common.PreviousRow;
import dev.ladle.jobs.common.SuccessRule;
import dev.ladle.jobs.common.Tally;
import java.util.List;

@Entry(
        id = "TRUNCATE_TABLES",
        title = "Truncate tables",
        folder = EntryFolder.UTILITY,
        help = "Empties tables in the order given, up to the first that fails.")
public record TruncateTables(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(
                tag = "arg_from_previous",
                label = "Use the previous result's rows",
                help = "Their first two fields are the table and its schema.")
        boolean fromRows,

        @Setting(tag = "fields/field", label = "Tables", appliesIf = "!fromRows")
        List<Table> tables)
        implements EntrySettings {

    public record Table(
            @Setting(tag = "name", label = "Table", kind = Kind.TABLE)
            String name,

            @Setting(tag = "schemaname", label = "Schema", kind = Kind.VARIABLE_TEXT)
            String schema) {}

    @Override
    public Result run(EntryContext context, Result previous) {
        if (fromRows && previous.rows().size() == 0) {
            return previous.succeeded();
        }
        Tables database = new Tables(Databases.connect(context, connection));
        Iterable<Table> chosen = fromRows
                ? PreviousRow.each(previous, context, row -> new Table(row.text(0), row.text(1)))
                : tables.stream()
                        .map(table -> new Table(context.expand(table.name()), context.expand(table.schema())))
                        .toList();
        Tally tally = Tally.of(context, SuccessRule.NO_ERRORS, "");
        for (Table table : chosen) {
            if (!table.name().isBlank()) {
                tally.attempt(() -> {
                    database.truncate(table.schema(), table.name());
                    tally.done("Emptied " + table.name());
                });
            }
        }
        return tally.deleted(previous);
    }
}
