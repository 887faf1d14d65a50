package dev.ladle.engine.logtable;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.BatchIds;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.database.SqlNames;
import dev.ladle.engine.database.Statements;
import dev.ladle.engine.database.TableDefinition;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.logtable.LogTable.Column;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Schema;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A log table in its database. It connects for each piece of work, so a long run holds no connection that could expire. */
public final class LogStore {
    /** H2 and HSQLDB cannot lock a table, so the runs of one process take turns at drawing a batch id. */
    private static final Map<List<String>, Object> BEGINNING = new ConcurrentHashMap<>();

    private static final int MOST_PENDING_ROWS = 1000;
    private static final long MILLISECONDS_A_DAY = Duration.ofDays(1).toMillis();

    private final LogTableKind kind;
    private final LogTable settings;
    private final Environment environment;
    private final DatabaseConnection connection;
    private final List<LogRow> pending = new ArrayList<>();

    /** The end of the date range of the last run that ended well, and the latest change that it knew of. */
    record LastSuccess(Optional<Instant> end, Optional<Instant> dependencies) {
        static final LastSuccess NONE = new LastSuccess(Optional.empty(), Optional.empty());
    }

    private LogStore(LogTableKind kind, Environment environment, LogTable settings, DatabaseConnection connection) {
        this.kind = kind;
        this.settings = settings;
        this.environment = environment;
        this.connection = connection;
    }

    /** As in Kettle, a table on a connection that does not exist is not in use; the log is told so. */
    public static Optional<LogStore> find(LogTableKind kind, Environment environment, Log log) {
        if (!kind.namesTable(environment.document(), environment.variables())) {
            return Optional.empty();
        }
        LogTable settings = kind.read(environment.document());
        String name = actual(kind, environment, settings.connection(), "DB");
        String table = actual(kind, environment, settings.table(), "TABLE");
        if (name.isBlank() || table.isBlank()) {
            return Optional.empty();
        }
        Optional<DatabaseConnection> connection = Connections.of(environment).find(name);
        if (connection.isEmpty()) {
            log.minimal("The log table '" + table + "' is not written, since there is no connection '" + name + "'.");
        }
        return connection.map(found -> new LogStore(kind, environment, settings, found));
    }

    public DatabaseConnection connection() {
        return connection;
    }

    /** Connects to nothing. */
    public String createTable() {
        return TableDefinition.createTable(
                connection, environment.variables(), schemaName(), tableName(), schema(settings.written()));
    }

    /** The latest rows of the document, newest first. */
    public Batch history(int most) {
        return reading(statements -> {
            SqlNames names = statements.database().names();
            Optional<Column> name = settings.column(nameField());
            String sql = "SELECT " + list(names, settings.written(), "") + " FROM " + table(names)
                    + name.map(column -> " WHERE " + names.name(column.name()) + " = ?")
                            .orElse("")
                    + newestFirst(names);
            return statements.firstRows(
                    most,
                    sql,
                    name.stream().map(_ -> environment.document().name()).toArray(String[]::new));
        });
    }

    LogTable settings() {
        return settings;
    }

    boolean isSameTableAs(LogStore other) {
        return connection.equals(other.connection)
                && schemaName().equals(other.schemaName())
                && tableName().equals(other.tableName());
    }

    /** The row is written by the next {@link #flush()} at the latest. */
    synchronized void add(LogRow row) {
        pending.add(row);
        if (pending.size() == MOST_PENDING_ROWS) {
            flush();
        }
    }

    synchronized void flush() {
        if (!pending.isEmpty()) {
            List<LogRow> rows = List.copyOf(pending);
            pending.clear();
            writing(statements -> insert(statements, rows));
        }
    }

    /** Inserts a run's first row, and returns the batch id that it got, if the table has those. */
    OptionalLong begin(LogRow row) {
        Optional<Column> key = settings.column(keyField());
        synchronized (BEGINNING.computeIfAbsent(List.of(settings.connection(), settings.table()), _ -> new Object())) {
            writing(statements -> {
                if (key.isPresent()) {
                    BatchIds ids = new BatchIds(statements.database(), environment.variables());
                    row.with(
                            keyField(),
                            ids.next(schemaName(), tableName(), key.get().name()));
                }
                insert(statements, List.of(row));
            });
        }
        return key.isPresent() && row.get(keyField()) instanceof Long id ? OptionalLong.of(id) : OptionalLong.empty();
    }

    /** Rewrites the row of the run. Without a batch id to find it by, Kettle adds another. */
    void update(LogRow row) {
        Optional<Column> key = settings.column(keyField());
        List<Column> others = settings.written().stream()
                .filter(column -> column.field() != keyField())
                .toList();
        writing(statements -> {
            SqlNames names = statements.database().names();
            if (key.isEmpty()) {
                insert(statements, List.of(row));
            } else if (!others.isEmpty()) {
                statements.change(
                        "UPDATE " + table(names) + " SET " + list(names, others, " = ?") + " WHERE "
                                + names.name(key.get().name()) + " = ?",
                        batch(Stream.concat(others.stream(), key.stream()).toList(), List.of(row)));
            }
        });
    }

    /** Zero if rows are kept for ever. */
    Duration timeout() {
        return Duration.ofMillis(Math.round(MILLISECONDS_A_DAY
                * Amounts.read(environment, "number of days to keep log rows", settings.timeoutDays())));
    }

    /** Zero if the table is written only at the start and the end. */
    Duration interval() {
        return Amounts.seconds(environment, "logging interval", settings.interval());
    }

    void deleteExpired() {
        if (timeout().isPositive()) {
            Column date = dateColumn().orElseThrow(() -> failure("clean", "Its rows have no log date."));
            LogRow limit = new LogRow().with(date.field(), Instant.now().minus(timeout()));
            writing(statements -> {
                SqlNames names = statements.database().names();
                statements.change(
                        "DELETE FROM " + table(names) + " WHERE " + names.name(date.name()) + " < ?",
                        batch(List.of(date), List.of(limit)));
            });
        }
    }

    LastSuccess lastSuccess() {
        List<Column> needed = columns(LogField.ENDDATE, LogField.ERRORS, LogField.STATUS, nameField());
        if (needed.size() < 4) {
            return LastSuccess.NONE;
        }
        List<Column> dates = columns(LogField.ENDDATE, LogField.DEPDATE);
        return reading(statements -> {
            SqlNames names = statements.database().names();
            Object[] tested = needed.stream()
                    .skip(1)
                    .map(column -> names.name(column.name()))
                    .toArray();
            String sql = "SELECT " + list(names, dates, "") + " FROM " + table(names)
                    + " WHERE %s = 0 AND %s = 'end' AND %s = ?".formatted(tested) + newestFirst(names);
            Batch last = statements.firstRows(1, sql, environment.document().name());
            return last.size() == 0
                    ? LastSuccess.NONE
                    : new LastSuccess(
                            statements.date(last.value(0, 0)),
                            statements.date(dates.size() > 1 ? last.value(1, 0) : null));
        });
    }

    private void insert(Statements statements, List<LogRow> rows) throws SQLException {
        SqlNames names = statements.database().names();
        List<Column> columns = settings.written();
        statements.change(
                "INSERT INTO " + table(names) + " (" + list(names, columns, "") + ") VALUES ("
                        + String.join(", ", Collections.nCopies(columns.size(), "?")) + ")",
                batch(columns, rows));
    }

    private interface Reading<T> {
        T from(Statements statements) throws SQLException;
    }

    private interface Writing {
        void to(Statements statements) throws SQLException;
    }

    private <T> T reading(Reading<T> work) {
        try (Database database = Database.forLooking(connection, environment.variables())) {
            return database.call(_ -> work.from(new Statements(database)));
        } catch (LadleException e) {
            throw failure("read", LadleException.describe(e));
        }
    }

    private void writing(Writing work) {
        try (Database database = Database.open(connection, environment.variables())) {
            database.run(session -> {
                work.to(new Statements(database));
                session.commit(this);
            });
        } catch (LadleException e) {
            throw failure("write", LadleException.describe(e));
        }
    }

    private LadleException failure(String verb, String cause) {
        return new LadleException(
                "Cannot " + verb + " the log table '" + tableName() + "' on '" + connection.name() + "': " + cause);
    }

    private List<Column> columns(LogField... fields) {
        return Stream.of(fields)
                .flatMap(field -> settings.column(field).stream())
                .toList();
    }

    private Optional<Column> dateColumn() {
        return columns(LogField.LOGDATE, LogField.LOG_DATE).stream().findFirst();
    }

    private String newestFirst(SqlNames names) {
        List<Column> order = columns(LogField.LOGDATE, LogField.LOG_DATE, LogField.ENDDATE, keyField());
        return order.isEmpty() ? "" : " ORDER BY " + list(names, order, " DESC");
    }

    private LogField keyField() {
        return kind == LogTableKind.JOB ? LogField.ID_JOB : LogField.ID_BATCH;
    }

    private LogField nameField() {
        return environment.document() instanceof Job ? LogField.JOBNAME : LogField.TRANSNAME;
    }

    private String table(SqlNames names) {
        return names.table(schemaName(), tableName());
    }

    private String schemaName() {
        return actual(kind, environment, settings.schema(), "SCHEMA");
    }

    private String tableName() {
        return actual(kind, environment, settings.table(), "TABLE");
    }

    private static String actual(LogTableKind kind, Environment environment, String setting, String variable) {
        return environment.expand(
                setting.isEmpty()
                        ? environment
                                .variables()
                                .get(kind.variablePrefix() + variable)
                                .orElse("")
                        : setting);
    }

    private static String list(SqlNames names, List<Column> columns, String suffix) {
        return columns.stream()
                .map(column -> names.name(column.name()) + suffix)
                .collect(Collectors.joining(", "));
    }

    private static Schema schema(List<Column> columns) {
        return new Schema(columns.stream()
                .map(column -> column.field().named(column.name()))
                .toList());
    }

    private static Batch batch(List<Column> columns, List<LogRow> rows) {
        BatchBuilder batch = new BatchBuilder(schema(columns), rows.size());
        for (LogRow row : rows) {
            for (int index = 0; index < columns.size(); index++) {
                batch.column(index).add(row.get(columns.get(index).field()));
            }
            batch.endRow();
        }
        return batch.build();
    }
}
