package dev.ladle.steps.output;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.database.Inserts;
import dev.ladle.engine.database.RowWriter;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One running copy of {@link TableOutput}. */
final class TableOutputOperator implements Operator.InOrder {
    private final TableOutput settings;
    private final StepContext context;
    private final Database database;
    private final RowWriter writer;
    private final String schema;
    private final String table;

    /** Names the table of each row of a batch, quoted; null for a row that has none, which is noted as an error. */
    @FunctionalInterface
    private interface Tables {
        IntFunction<@Nullable String> of(Batch rows, RowErrors errors);
    }

    private record Truncation(String step, DatabaseConnection database, String table) {}

    TableOutputOperator(TableOutput settings, StepContext context) {
        this.settings = settings;
        this.context = context;
        this.schema = context.expand(settings.schema());
        this.table = context.expand(settings.table());
        if (table.isEmpty() && !settings.tableInField()) {
            throw new LadleException("No target table is given.");
        }
        String commitSize = context.expand(settings.commitSize()).strip();
        if (!commitSize.matches("\\d{1,18}")) {
            throw new LadleException("The commit size '" + commitSize + "' is not a number of rows.");
        }
        this.database = Database.of(context, settings.connection());
        var options = new RowWriter.Options(
                Math.clamp(Long.parseLong(commitSize), 0, Integer.MAX_VALUE),
                settings.batch(),
                settings.ignoreErrors(),
                "TOP001");
        this.writer =
                new RowWriter(context, database, options, context.counters().output());
    }

    @Override
    public void run(Input in, Output out) throws InterruptedException {
        // Nothing is emptied until the earlier steps have given a row or ended well.
        Batch first = in.next();
        RowWriter.Changes changes = first == null ? null : changes(first.schema());
        if (settings.truncate() && !settings.tableInField() && !settings.partitioned()) {
            truncate(out);
        }
        for (Batch rows = first; rows != null && changes != null; rows = in.next()) {
            writer.write(rows, changes, out);
        }
        writer.commit(out);
    }

    /** The first copy to get to a database empties the table, and the others wait for that. */
    private void truncate(Output out) throws InterruptedException {
        CountDownLatch own = new CountDownLatch(1);
        CountDownLatch emptied = context.shared(
                new Truncation(context.name(), database.settings(), schema + "." + table),
                CountDownLatch.class,
                () -> own);
        if (emptied == own) {
            writer.truncate(database.names().table(schema, table));
            if (context.copies() > 1) {
                writer.commit(out);
            }
            own.countDown();
        }
        emptied.await();
    }

    private RowWriter.Changes changes(Schema input) {
        int[] inserted = settings.inserted(input, context);
        Schema columns = settings.columns(input, context);
        Schema output = settings.output(input, context.variables());
        Tables tables = tables(input);
        Inserts inserts = new Inserts(database, columns, mode());
        return (rows, errors) -> inserts.of(
                rows.select(columns, inserted).parsed(errors),
                tables.of(rows, errors),
                keys -> settings.addsKey() ? rows.plus(output, keys) : rows);
    }

    private Inserts.Mode mode() {
        if (settings.addsKey()) {
            return Inserts.Mode.RETURNING_KEYS;
        }
        return settings.batch() && !settings.ignoreErrors() && !context.hasErrorHop()
                ? Inserts.Mode.MANY_ROWS
                : Inserts.Mode.BATCHES;
    }

    private Tables tables(Schema input) {
        if (settings.tableInField()) {
            int index = input.require(context.expand(settings.tableField()));
            return tablesNamedBy(index, input.field(index), "");
        }
        if (!settings.partitioned()) {
            String only = database.names().table(schema, table);
            return (rows, errors) -> row -> only;
        }
        int index = input.require(context.expand(settings.dateField()));
        Field date = input.field(index);
        if (!date.type().isTemporal()) {
            throw new LadleException("The partitioning field '" + date.name() + "' is a "
                    + date.type().label() + ", not a Date.");
        }
        if (!settings.daily() && !settings.monthly()) {
            throw new LadleException("Choose a table per month or per day.");
        }
        return tablesNamedBy(
                index, date.withFormat(Format.NONE.withMask(settings.daily() ? "yyyyMMdd" : "yyyyMM")), table + "_");
    }

    private Tables tablesNamedBy(int index, Field field, String prefix) {
        Converter formatter = Conversions.of(context.variables()).formatter(field);
        Map<String, String> quoted = new HashMap<>();
        return (rows, errors) -> {
            TextColumn names = (TextColumn) formatter.convert(rows.column(index, errors), errors);
            @Nullable String[] tables = new String[rows.size()];
            for (int row = 0; row < tables.length; row++) {
                if (names.length(row) == 0) {
                    errors.add(row, field.name(), "it is empty, so the row has no table");
                } else {
                    tables[row] = quoted.computeIfAbsent(
                            names.string(row), name -> database.names().tableFromData(schema, prefix + name));
                }
            }
            return row -> tables[row];
        };
    }
}
