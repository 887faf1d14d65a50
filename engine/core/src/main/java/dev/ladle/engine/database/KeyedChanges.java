package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.RowFinder.Match;
import dev.ladle.engine.step.Counters;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Inserts, updates and deletes the rows of a table by key. All rows of a batch are looked up at once, and their writes
 * wait until a row comes that could notice them.
 */
public final class KeyedChanges {
    /** The columns of a PostgreSQL table whose update might change what becomes of an insert, or the reverse. */
    private static final String ENTANGLED_COLUMNS = """
            SELECT CAST(a.attname AS text) FROM pg_attribute a JOIN pg_class c ON c.oid = a.attrelid
            WHERE c.oid = CAST(? AS regclass) AND (c.relkind <> 'r' OR c.relhasrules
              OR EXISTS (SELECT 1 FROM pg_trigger WHERE tgrelid = c.oid AND NOT tgisinternal)
              OR EXISTS (SELECT 1 FROM pg_constraint WHERE conrelid = c.oid AND confrelid = c.oid)
              OR EXISTS (SELECT 1 FROM pg_index WHERE indrelid = c.oid AND (indisunique OR indisexclusion)
                AND (a.attnum = ANY (indkey) OR indexprs IS NOT NULL OR indpred IS NOT NULL)))""";

    public enum Action {
        NOTHING,
        INSERT,
        UPDATE,
        DELETE
    }

    /** What is done about a row whose key is not in the table. */
    public enum IfMissing {
        /** Nothing is looked up. */
        UNNOTICED,
        INSERT,
        SKIP,
        FAIL
    }

    private final KeyedTable table;
    private final Database database;
    private final List<ColumnValue> values;
    private final List<ColumnValue> updated;
    private final IfMissing ifMissing;
    private final Counters counters;
    private final RowFinder finder;
    private final WrittenKeys written;
    private final @Nullable Inserts inserts;
    private final PostgresArrays.Sql update;
    private final PostgresArrays arrays;
    private final String delete;
    private final boolean undoable;

    /** Whether writes to different keys give the same outcome in any order, and so in one statement too. */
    private final boolean independent;

    /** {@code inserting} says whether any row may be inserted. */
    public KeyedChanges(
            KeyedTable table,
            List<ColumnValue> values,
            IfMissing ifMissing,
            boolean inserting,
            Schema input,
            StepContext context) {
        if (table.keys().isEmpty()) {
            throw new LadleException("No key is given.");
        }
        this.table = table;
        this.database = table.database();
        this.values = inserting ? values : List.of();
        this.updated = values.stream().filter(ColumnValue::updated).toList();
        this.ifMissing = ifMissing;
        this.counters = context.counters();
        this.finder = RowFinder.forComparing(table, ColumnValue.columns(updated), table.where());
        this.written = new WrittenKeys(table, values, inserting, input);
        this.independent = database.dialect() == Dialect.POSTGRESQL && database.call(this::updatesAreIndependent);
        this.inserts = this.values.isEmpty()
                ? null
                : new Inserts(
                        database,
                        ColumnValue.fields(values, input),
                        context.hasErrorHop() && !independent ? Inserts.Mode.BATCHES : Inserts.Mode.MANY_ROWS);
        this.update = new PostgresArrays.Sql(
                table.update(ColumnValue.columns(updated), table.where()),
                table.update(ColumnValue.columns(updated)) + " FROM " + PostgresArrays.ROWS + " WHERE "
                        + table.where());
        this.arrays = new PostgresArrays(database);
        this.delete = "DELETE FROM " + table.name() + " WHERE " + table.where();
        this.undoable = database.dialect() != Dialect.MYSQL
                || database.call(session -> Inserts.hasRollback(session, table.name()));
    }

    private boolean updatesAreIndependent(Session session) throws SQLException {
        // Redshift passes for version 8, and has no such catalog.
        if (session.connection().getMetaData().getDatabaseMajorVersion() < 9) {
            return false;
        }
        Batch entangled = new Statements(database).firstRows(0, ENTANGLED_COLUMNS, table.name());
        List<String> names = IntStream.range(0, entangled.size())
                .mapToObj(row -> String.valueOf(entangled.value(0, row)))
                .toList();
        // System columns are listed only if the whole table is.
        return !names.contains("ctid")
                && ColumnValue.columns(updated).stream()
                        .allMatch(column ->
                                written.keeps(column) || names.stream().noneMatch(column::equalsIgnoreCase));
    }

    /**
     * The change for some rows.
     *
     * @param result makes the step's output from a Boolean column that says whether each key was found
     */
    public Change of(Batch rows, IntFunction<Action> actions, RowErrors errors, Function<Column, Batch> result) {
        return new Rows(rows, actions, ifMissing == IfMissing.FAIL ? errors.verbatim() : errors, result);
    }

    private final class Rows implements Change {
        private final Batch rows;
        private final IntFunction<Action> wanted;
        private final Function<Column, Batch> result;
        private final Batch keyValues;
        private final Batch newValues;
        private final Batch insertedValues;
        private final Parameters keys;
        private final Parameters updates;
        private final @Nullable Match[] matches;
        private final @Nullable Action[] done;
        private final Map<Action, IntStream.Builder> pending = new EnumMap<>(Action.class);

        Rows(Batch rows, IntFunction<Action> wanted, RowErrors errors, Function<Column, Batch> result) {
            this.rows = rows;
            this.wanted = wanted;
            this.result = result;
            this.keyValues = table.keyValues(rows, errors);
            this.newValues = ColumnValue.of(updated, rows, errors);
            this.insertedValues = ColumnValue.of(values, rows, errors);
            this.keys = new Parameters(database, keyValues);
            this.updates = new Parameters(database, newValues);
            this.matches = new Match[rows.size()];
            this.done = new Action[rows.size()];
        }

        @Override
        public boolean isBatched() {
            return undoable;
        }

        @Override
        public boolean canBeUndone(Session session) {
            return undoable;
        }

        @Override
        public void applyAll(Session session) throws SQLException {
            written.start(rows);
            finder.find(
                    keys, IntStream.range(0, rows.size()).filter(this::looksUp).toArray(), matches);
            for (int row = 0; row < rows.size(); row++) {
                boolean stale = written.mayHave(row);
                if (stale && looksUp(row)) {
                    flush(session);
                    finder.findOne(keys, row, matches);
                }
                Action action = decide(row);
                done[row] = action;
                if (action != Action.NOTHING) {
                    if (mustFollowPending(action, stale)) {
                        flush(session);
                    }
                    pending.computeIfAbsent(action, _ -> IntStream.builder()).add(row);
                    written.add(row);
                }
            }
            flush(session);
        }

        private boolean mustFollowPending(Action action, boolean stale) {
            boolean others = pending.size() > (pending.containsKey(action) ? 1 : 0);
            return others && (stale || !independent || action == Action.DELETE || pending.containsKey(Action.DELETE));
        }

        private void flush(Session session) throws SQLException {
            for (var group : pending.entrySet()) {
                send(session, group.getKey(), group.getValue().build().toArray());
            }
            pending.clear();
        }

        @Override
        public void applyOne(Session session, int row) throws SQLException {
            done[row] = null;
            if (looksUp(row)) {
                finder.findOne(keys, row, matches);
            }
            Action action = decide(row);
            send(session, action, new int[] {row});
            done[row] = action;
        }

        private boolean looksUp(int row) {
            return ifMissing != IfMissing.UNNOTICED && wanted.apply(row) != Action.INSERT;
        }

        private Action decide(int row) throws SQLException {
            Action action = wanted.apply(row);
            Match match = matches[row];
            if (match == null && looksUp(row)) {
                if (ifMissing == IfMissing.FAIL) {
                    throw new FieldFault(
                            table.keys().stream()
                                    .flatMap(key -> key.fields().stream())
                                    .toList(),
                            "Entry to update with following key could not be found: " + keyValues.row(row));
                }
                return ifMissing == IfMissing.INSERT ? Action.INSERT : Action.NOTHING;
            }
            return action == Action.UPDATE && (updated.isEmpty() || (match != null && isCurrent(row, match)))
                    ? Action.NOTHING
                    : action;
        }

        private boolean isCurrent(int row, Match match) {
            StoredValues stored = new StoredValues(database);
            for (int index = 0; index < updated.size(); index++) {
                if (!stored.same(
                        newValues.schema().field(index),
                        newValues.value(index, row),
                        match.values().get(index))) {
                    return false;
                }
            }
            return true;
        }

        private void send(Session session, Action action, int[] some) throws SQLException {
            switch (action) {
                case INSERT -> insert(session, some);
                case UPDATE -> update(some);
                case DELETE -> table.change(delete, some, keys);
                case NOTHING -> {}
            }
        }

        /** Rows that were looked up have different keys, since one that may repeat a key sends those before it. */
        private void update(int[] some) throws SQLException {
            KeyedTable.Use atOnce = statement -> {
                if (statement.executeUpdate() < some.length) {
                    throw new SQLException("Some keys are equal after all, or their rows are gone.");
                }
            };
            if (!independent || ifMissing == IfMissing.UNNOTICED || !arrays.run(update, some, atOnce, updates, keys)) {
                table.change(update.one(), some, updates, keys);
            }
        }

        private void insert(Session session, int[] some) throws SQLException {
            if (inserts == null) {
                throw new LadleException("There are no fields to insert.");
            }
            Change change = inserts.of(insertedValues.take(some), _ -> table.name(), _ -> rows);
            if (some.length == 1) {
                change.applyOne(session, 0);
            } else {
                change.applyAll(session);
            }
        }

        @Override
        public Batch result() {
            long[] found = new long[rows.size()];
            for (int row = 0; row < found.length; row++) {
                found[row] = !looksUp(row) || matches[row] != null ? 1 : 0;
                counters.input().add(looksUp(row) ? 1 : 0);
                counters.output().add(done[row] == Action.INSERT ? 1 : 0);
                counters.updated().add(done[row] == Action.UPDATE || done[row] == Action.DELETE ? 1 : 0);
            }
            return result.apply(LongColumn.of(found));
        }
    }
}
