package dev.ladle.steps.output;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.ColumnValue;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.database.Dialect;
import dev.ladle.engine.database.KeyedTable;
import dev.ladle.engine.database.PostgresCopy;
import dev.ladle.engine.database.RowWriter;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsTable;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

@Step(
        id = "PGBulkLoader",
        title = "PostgreSQL bulk loader",
        folder = Folder.OUTPUT,
        help = "Loads rows into a PostgreSQL table with COPY, in one transaction.",
        inert = {"PsqlPath", "enclosure", "delimiter", "stop_on_error"})
public record PostgresBulkLoader(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(
                tag = "dbname_override",
                label = "Database",
                kind = Kind.VARIABLE_TEXT,
                help = "Leave it empty for the connection's own.")
        String databaseName,

        @Setting(tag = "schema", label = "Target schema", kind = Kind.VARIABLE_TEXT)
        String schema,

        @Setting(tag = "table", label = "Target table", kind = Kind.TABLE, required = true)
        String table,

        @Setting(
                tag = "load_action",
                label = "Load action",
                kind = Kind.VARIABLE_TEXT,
                initial = "INSERT",
                suggestions = {"INSERT", "TRUNCATE"},
                help = "TRUNCATE empties the table when the first row comes.")
        String action,

        @Setting(tag = "mapping", label = "Fields to load") List<Loaded> fields)
        implements PassesValues, NeedsTable {

    public enum DateMask implements AnnotatedChoice {
        @Option(code = "PASS THROUGH", label = "The field's own")
        OWN,
        @Option(code = "DATE", label = "Date")
        DATE,
        @Option(code = "DATETIME", label = "Date and time")
        DATE_TIME
    }

    /** Kettle's two tags have each other's names. */
    public record Loaded(
            @Setting(tag = "stream_name", label = "Table field", kind = Kind.COLUMN)
            String column,

            @Setting(tag = "field_name", label = "Stream field", kind = Kind.FIELD)
            String field,

            @Setting(tag = "date_mask", label = "Date mask") DateMask dateMask) {

        Field masked(Field source) {
            return !source.type().isTemporal() || dateMask == DateMask.OWN
                    ? source
                    : source.withType(ValueType.DATE)
                            .withFormat(Format.NONE.withMask(
                                    dateMask == DateMask.DATE ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss.SSS"));
        }
    }

    private List<ColumnValue> values() {
        return fields.stream()
                .map(each -> new ColumnValue(each.column(), each.field(), false))
                .toList();
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public List<Finding> check() {
        return fields.isEmpty() ? List.of(Finding.problem("There are no fields to load.")) : List.of();
    }

    @Override
    public Table neededTable(Environment environment, Schema input) {
        return new Table(
                environment.expand(connection),
                environment.expand(schema),
                environment.expand(table),
                ColumnValue.fields(values(), input));
    }

    @Override
    public Operator open(StepContext context) {
        boolean truncates = context.expand(action).equalsIgnoreCase("TRUNCATE");
        if (fields.isEmpty()) {
            throw new LadleException("There are no fields to load.");
        }
        if (truncates && context.copies() > 1) {
            throw new LadleException("Each copy of the step would truncate what the others have loaded. Run one copy.");
        }
        DatabaseConnection settings = Database.settingsFor(context, connection);
        String otherDatabase = context.expand(databaseName).strip();
        Database database =
                Database.of(context, otherDatabase.isEmpty() ? settings : settings.withDatabase(otherDatabase));
        if (database.dialect() != Dialect.POSTGRESQL) {
            throw new LadleException(
                    "The connection '" + settings.name() + "' is not to PostgreSQL. Use Table output.");
        }
        String name = database.names().table(context.expand(schema), context.expand(table));
        RowWriter writer = new RowWriter(
                context,
                database,
                new RowWriter.Options(0, false, false, "PGB001"),
                context.counters().output());
        return writer.writingAll(input -> {
            RowWriter.Changes changes = loading(new KeyedTable(database, name, List.of()), input, context);
            if (truncates) {
                writer.truncate(name);
            }
            return changes;
        });
    }

    private RowWriter.Changes loading(KeyedTable target, Schema input, StepContext context) {
        Schema sources = ColumnValue.fields(values(), input);
        Schema masked = new Schema(IntStream.range(0, sources.size())
                .mapToObj(index -> fields.get(index).masked(sources.field(index)))
                .toList());
        Conversions conversions = Conversions.of(context.variables());
        PostgresCopy copy = new PostgresCopy(target, masked);
        return (rows, errors) -> {
            Batch values = ColumnValue.of(values(), rows, errors);
            Column[] columns = new Column[masked.size()];
            Arrays.setAll(
                    columns,
                    index -> sources.field(index).type() == masked.field(index).type()
                            ? values.stored(index)
                            : conversions
                                    .converter(sources.field(index), ValueType.DATE)
                                    .convert(values.stored(index), errors));
            return copy.of(new Batch(masked, rows.size(), columns), rows, errors);
        };
    }
}
