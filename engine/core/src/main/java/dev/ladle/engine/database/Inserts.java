package dev.ladle.engine.database;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Inserts rows into some columns of any number of tables. */
public final class Inserts {
    private static final int MOST_ROWS_PER_STATEMENT = 128;
    private static final int MOST_STATEMENT_BYTES = 1 << 20;
    private static final int MOST_OPEN_STATEMENTS = 100;
    private static final Pattern ENGINE_WITH_ROLLBACK = Pattern.compile("(?i)ENGINE=(InnoDB|RocksDB|TokuDB)");

    public enum Mode {
        /** Statements of many rows, where those are faster. Constraints are checked after each statement. */
        MANY_ROWS,
        BATCHES,
        /** One by one, fetching the key that the table generates for each. */
        RETURNING_KEYS
    }

    private record Table(String insert, boolean canBeUndone) {}

    private record Shape(String table, int rows) {}

    private final Database database;
    private final Schema columns;

    /** SQLite's driver would turn each String back into the bytes that it was made of. */
    private final boolean textAsBytes;

    private final String markers;
    private final Mode mode;
    private final PostgresArrays arrays;
    private final Map<String, Table> tables = new HashMap<>();
    private final Map<Shape, PreparedStatement> statements = new HashMap<>();

    /** Each field names a column. */
    public Inserts(Database database, Schema columns, Mode mode) {
        if (columns.size() == 0) {
            throw new LadleException("There are no fields to insert.");
        }
        this.database = database;
        this.columns = columns;
        this.mode = mode;
        this.arrays = new PostgresArrays(database);
        this.textAsBytes = database.dialect() == Dialect.SQLITE && database.call(Session::hasUtf8File);
        this.markers = columns.fields().stream()
                .map(field -> textAsBytes && field.type() == ValueType.STRING ? "CAST(? AS TEXT)" : "?")
                .collect(Collectors.joining(", ", "(", ")"));
    }

    /**
     * The change that inserts some rows.
     *
     * @param values a field for each column
     * @param tableOfRow the quoted name of each row's table; null for a row that has already failed
     * @param result makes the step's output from the generated keys, which mean nothing unless they were asked for
     */
    public Change of(Batch values, IntFunction<@Nullable String> tableOfRow, Function<LongColumn, Batch> result) {
        return new Rows(values, tableOfRow, result);
    }

    private final class Rows implements Change {
        private final Parameters values;
        private final IntFunction<@Nullable String> tableOfRow;
        private final Function<LongColumn, Batch> result;
        private final Map<String, int[]> rowsByTable = new LinkedHashMap<>();
        private final long[] keys;
        private final boolean[] keyless;

        Rows(Batch rows, IntFunction<@Nullable String> tableOfRow, Function<LongColumn, Batch> result) {
            this.values = new Parameters(database, rows, textAsBytes);
            this.tableOfRow = tableOfRow;
            this.result = result;
            this.keys = new long[rows.size()];
            this.keyless = new boolean[rows.size()];
            Arrays.fill(keyless, true);
            Map<String, IntStream.Builder> groups = new LinkedHashMap<>();
            for (int row = 0; row < rows.size(); ) {
                String table = tableOfRow.apply(row);
                IntStream.Builder group =
                        table == null ? IntStream.builder() : groups.computeIfAbsent(table, _ -> IntStream.builder());
                while (row < rows.size() && Objects.equals(table, tableOfRow.apply(row))) {
                    group.add(row++);
                }
            }
            groups.forEach(
                    (table, group) -> rowsByTable.put(table, group.build().toArray()));
        }

        @Override
        public boolean isBatched() {
            return mode != Mode.RETURNING_KEYS;
        }

        @Override
        public boolean canBeUndone(Session session) {
            return rowsByTable.keySet().stream()
                    .allMatch(name -> table(session, name).canBeUndone());
        }

        @Override
        public void applyAll(Session session) throws SQLException {
            int most = mode == Mode.MANY_ROWS
                            && canBeUndone(session)
                            && values.widestRow() * MOST_ROWS_PER_STATEMENT < MOST_STATEMENT_BYTES
                    ? Math.clamp(database.dialect().mostInsertedValues / columns.size(), 1, MOST_ROWS_PER_STATEMENT)
                    : 1;
            for (var group : rowsByTable.entrySet()) {
                int[] rows = group.getValue();
                if (mode == Mode.MANY_ROWS && sendArrays(session, group.getKey(), rows)) {
                    continue;
                }
                int inFullStatements = rows.length - rows.length % most;
                send(session, new Shape(group.getKey(), most), rows, 0, inFullStatements);
                send(session, new Shape(group.getKey(), 1), rows, inFullStatements, rows.length);
            }
        }

        private boolean sendArrays(Session session, String table, int[] rows) throws SQLException {
            String insert = table(session, table).insert();
            var sql = new PostgresArrays.Sql(
                    insert + " VALUES " + markers,
                    insert + " SELECT " + markers.substring(1, markers.length() - 1) + " FROM " + PostgresArrays.ROWS);
            return arrays.run(sql, rows, PreparedStatement::executeUpdate, values);
        }

        private void send(Session session, Shape shape, int[] rows, int from, int to) throws SQLException {
            if (from == to) {
                return;
            }
            PreparedStatement statement = statement(session, shape);
            try {
                for (int next = from; next < to; next += shape.rows()) {
                    for (int i = 0; i < shape.rows(); i++) {
                        values.set(statement, 1 + i * columns.size(), rows[next + i]);
                    }
                    statement.addBatch();
                    if (shape.rows() > 1 && database.dialect() == Dialect.MYSQL) {
                        executeWithoutWarnings(statement);
                    }
                }
                statement.executeBatch();
            } catch (SQLException e) {
                throw failure(session, shape, e);
            }
        }

        @Override
        public void applyOne(Session session, int row) throws SQLException {
            Shape shape = new Shape(requireNonNull(tableOfRow.apply(row)), 1);
            PreparedStatement statement = statement(session, shape);
            try {
                values.set(statement, 1, row);
                statement.executeUpdate();
            } catch (SQLException e) {
                throw failure(session, shape, e);
            }
            if (mode == Mode.RETURNING_KEYS) {
                keys[row] = generatedKey(session, statement, shape.table());
                keyless[row] = false;
            }
        }

        @Override
        public Batch result() {
            return result.apply(new LongColumn(keys, keyless, keys.length));
        }
    }

    /** Outside its strict mode, MySQL only warns of a NULL that it would refuse in a statement of one row. */
    private static void executeWithoutWarnings(PreparedStatement statement) throws SQLException {
        statement.executeBatch();
        SQLException warning = statement.getWarnings();
        if (warning != null) {
            throw warning;
        }
    }

    /** PostgreSQL returns the whole row, and the key need not be its first column. */
    private static long generatedKey(Session session, PreparedStatement statement, String table) {
        try (ResultSet keys = statement.getGeneratedKeys()) {
            if (!keys.next()) {
                throw new LadleException("The table " + table + " has generated no key.");
            }
            ResultSetMetaData columns = keys.getMetaData();
            int column = columns.getColumnCount();
            while (column > 1 && !columns.isAutoIncrement(column)) {
                column--;
            }
            return keys.getLong(column);
        } catch (SQLException e) {
            throw new LadleException("Cannot read the key that " + table + " has generated: " + session.describe(e));
        }
    }

    /** Some drivers cannot use a statement again after it has failed. */
    private SQLException failure(Session session, Shape shape, SQLException cause) throws SQLException {
        requireNonNull(statements.remove(shape)).close();
        return new SQLException(
                "Cannot insert into " + shape.table() + ": " + session.describe(cause), cause.getSQLState());
    }

    private PreparedStatement statement(Session session, Shape shape) throws SQLException {
        PreparedStatement statement = statements.get(shape);
        if (statement == null) {
            if (statements.size() == MOST_OPEN_STATEMENTS) {
                for (PreparedStatement open : statements.values()) {
                    open.close();
                }
                statements.clear();
            }
            statement = prepare(session, shape);
            statements.put(shape, statement);
        }
        return session.running(statement);
    }

    private PreparedStatement prepare(Session session, Shape shape) {
        String sql = table(session, shape.table()).insert() + " VALUES " + markers
                + (", " + markers).repeat(shape.rows() - 1);
        try {
            return mode == Mode.RETURNING_KEYS
                    ? session.connection().prepareStatement(sql, Statement.RETURN_GENERATED_KEYS)
                    : session.connection().prepareStatement(sql);
        } catch (SQLException e) {
            throw unusable(session, shape.table(), e);
        }
    }

    private Table table(Session session, String name) {
        return tables.computeIfAbsent(name, _ -> {
            try {
                // Kettle has quoted names such as "Name" in the tables that it made, and only the table can tell.
                List<String> existing = database.dialect() == Dialect.POSTGRESQL
                        ? Database.columns(session, name)
                        : columnsIfReadable(session, name);
                String names = columns.names().stream()
                        .map(column -> database.names().column(column, existing))
                        .collect(Collectors.joining(", "));
                return new Table(
                        "INSERT INTO " + name + " (" + names + ")",
                        database.dialect() != Dialect.MYSQL || hasRollback(session, name));
            } catch (SQLException e) {
                throw unusable(session, name, e);
            }
        });
    }

    private static List<String> columnsIfReadable(Session session, String table) {
        try {
            return session.dialect().folding == Dialect.Folding.NONE ? List.of() : Database.columns(session, table);
        } catch (SQLException _) {
            // The right to insert does not bring the right to read.
            return List.of();
        }
    }

    static boolean hasRollback(Session session, String table) throws SQLException {
        try (Statement statement = session.connection().createStatement();
                ResultSet definition = session.running(statement).executeQuery("SHOW CREATE TABLE " + table)) {
            return definition.next()
                    && ENGINE_WITH_ROLLBACK.matcher(definition.getString(2)).find();
        } catch (SQLException e) {
            if ("42S02".equals(e.getSQLState())) {
                throw e;
            }
            // The table is there, but this user may not see its definition.
            return false;
        }
    }

    private static LadleException unusable(Session session, String table, SQLException cause) {
        return new LadleException("Cannot insert into " + table + ": " + session.describe(cause));
    }
}
