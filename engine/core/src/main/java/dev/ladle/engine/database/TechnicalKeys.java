package dev.ladle.engine.database;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Inserts rows into a dimension, each with a new technical key. */
public final class TechnicalKeys {
    public enum Method implements AnnotatedChoice {
        @Option(code = "tablemax", label = "Table maximum + 1")
        TABLE_MAXIMUM,
        @Option(code = "sequence", label = "Sequence")
        SEQUENCE,
        @Option(code = "autoinc", label = "Auto increment")
        GENERATED
    }

    private record Counter(String connection, String table, String column) {}

    private final KeyedTable table;
    private final Method method;
    private final String nextValue;
    private final AtomicLong highest;
    private final Schema columns;
    private final Inserts inserts;

    /** The sequence is quoted, and the fields are those inserted beside the key. Where a database lacks the method, the maximum serves. */
    public TechnicalKeys(
            KeyedTable table, String column, Method wanted, String sequence, Schema fields, StepContext context) {
        Database database = table.database();
        Dialect dialect = database.dialect();
        boolean lacking = wanted == Method.SEQUENCE
                ? dialect == Dialect.SQLITE || dialect == Dialect.MYSQL
                : wanted == Method.GENERATED && dialect == Dialect.ORACLE;
        this.table = table;
        this.method = lacking ? Method.TABLE_MAXIMUM : wanted;
        this.nextValue = method == Method.SEQUENCE ? dialect.nextValue(sequence) : "";
        this.highest = context.shared(
                new Counter(database.settings().name(), table.name(), column), AtomicLong.class, AtomicLong::new);
        this.columns = method == Method.GENERATED ? fields : fields.plus(Field.of(column, ValueType.INTEGER));
        this.inserts = new Inserts(
                database, columns, method == Method.GENERATED ? Inserts.Mode.RETURNING_KEYS : Inserts.Mode.BATCHES);
        if (method == Method.TABLE_MAXIMUM) {
            highest.accumulateAndGet(
                    database.call(_ -> table.number("SELECT MAX(" + table.column(column) + ") FROM " + table.name())),
                    Math::max);
        }
    }

    /** For the connection's thread. Gives the key of the new row. */
    public long insert(Session session, List<@Nullable Object> values) throws SQLException {
        List<@Nullable Object> all = new ArrayList<>(values);
        long key = 0;
        if (method != Method.GENERATED) {
            key = method == Method.SEQUENCE ? table.number(nextValue) : highest.incrementAndGet();
            all.add(key);
        }
        Schema one = Schema.of(Field.of("key", ValueType.INTEGER));
        Change change = inserts.of(
                new BatchBuilder(columns, 1).addRow(all).build(), _ -> table.name(), keys -> new Batch(one, 1, keys));
        change.applyOne(session, 0);
        return method == Method.GENERATED
                ? (Long) requireNonNull(change.result().value(0, 0))
                : key;
    }

    /** A key or version as it was read. */
    public static long whole(@Nullable Object stored, String column) {
        if (stored instanceof Number number) {
            return number.longValue();
        }
        throw new LadleException("The column '" + column + "' holds "
                + (stored == null ? "a NULL" : RowErrors.quote(stored.toString())) + " instead of a number.");
    }
}
