package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Matcher;

/** A step's or a dialog's use of a database. Closing it rolls back what it has not committed. */
public final class Database implements AutoCloseable {
    private final DatabaseConnection settings;
    private final Address address;
    private final SqlNames names;
    private final Session session;
    private final boolean shared;
    private final Variables variables;
    private final Conversions conversions;

    private Database(
            DatabaseConnection settings, Variables variables, Address address, Session session, boolean shared) {
        this.settings = settings;
        this.address = address;
        this.names = new SqlNames(address.dialect(), settings.advanced(), variables);
        this.session = session;
        this.shared = shared;
        this.variables = variables;
        this.conversions = Conversions.of(variables);
    }

    /** Connects outside a run. */
    public static Database open(DatabaseConnection settings, Variables variables) {
        Address address = Address.of(settings, variables);
        return new Database(settings, variables, address, new Session(address, Session.Commits.AS_STEPS_ASK), false)
                .connected();
    }

    /** Connects outside a run, to change nothing. */
    public static Database forLooking(DatabaseConnection settings, Variables variables) {
        Address address = Address.of(settings, variables);
        return new Database(settings, variables, address, lookingSession(address), false).connected();
    }

    /**
     * Connects for a step, until it ends. The steps of a transactional transformation share a connection, and so do all
     * that use one SQLite file, which would otherwise lock each other out.
     */
    public static Database of(StepContext context, String connection) {
        return of(context, settingsFor(context, connection));
    }

    /** Of a partitioned connection, the copy of a partitioned step gets its own partition. */
    public static DatabaseConnection settingsFor(StepContext context, String connection) {
        DatabaseConnection settings = Connections.of(context).require(connection);
        return context.partitionId().map(settings::inPartition).orElse(settings);
    }

    public static Database of(StepContext context, DatabaseConnection settings) {
        Address address = Address.of(settings, context.variables());
        boolean transactional = context.transformation().isTransactional();
        Optional<SqliteFile> file = SqliteFile.of(address);
        boolean shared = !context.isPreview() && (transactional || file.isPresent());
        Supplier<Session> create = () -> context.isPreview()
                ? lookingSession(address)
                : new Session(address, transactional ? Session.Commits.WITH_THE_RUN : Session.Commits.AS_STEPS_ASK);
        Object key = file.isPresent()
                ? address.withUrl(address.url()
                        .replaceFirst(
                                "[^?]*",
                                Matcher.quoteReplacement(file.get().path().toString())))
                : settings;
        Session session = shared ? context.shared(key, Session.class, create) : create.get();
        return context.own(new Database(settings, context.variables(), address, session, shared).connected());
    }

    /** SQLite would create a missing file. */
    private static Session lookingSession(Address address) {
        return new Session(
                missingFile(address).isPresent() ? address.withUrl("jdbc:sqlite::memory:") : address,
                Session.Commits.NEVER);
    }

    private static Optional<Path> missingFile(Address address) {
        return SqliteFile.of(address)
                .map(SqliteFile::path)
                .filter(file -> Files.notExists(file) && Files.isDirectory(file.resolveSibling("")));
    }

    private Database connected() {
        try {
            call(Session::connection);
            return this;
        } catch (LadleException e) {
            close();
            throw new LadleException(
                    "Cannot connect to '" + settings.name() + "' (" + address + "): " + e.getMessage(), e);
        }
    }

    /** What the connection leads to, also if it is a generic one. */
    DatabaseType type() {
        return address.type();
    }

    public Dialect dialect() {
        return address.dialect();
    }

    public SqlNames names() {
        return names;
    }

    public DatabaseConnection settings() {
        return settings;
    }

    Conversions conversions() {
        return conversions;
    }

    /** The zone in which a field's dates are sent. */
    TimeZone zoneOf(Field field) {
        return field.format().zone().isEmpty() || variables.isOn("KETTLE_COMPATIBILITY_DB_IGNORE_TIMEZONE")
                ? TimeZone.getTimeZone(conversions.zone())
                : TimeZone.getTimeZone(field.format().zone());
    }

    Session session() {
        return session;
    }

    /** Has the connection's thread do the work, and waits. An interrupt cancels it. */
    public <T> T call(Session.Work<T> work) {
        return session.start(work).await();
    }

    public void run(Session.Action action) {
        call(own -> {
            action.run(own);
            return own;
        });
    }

    /** Runs statements separated by semicolons, and commits them. */
    public void execute(String script) {
        run(own -> {
            own.beginWriting();
            own.execute(script);
            own.commit(this);
        });
    }

    /** Draws values from a sequence whose name is already quoted. */
    public long[] nextValues(String sequence, int count) {
        boolean atOnce = dialect() == Dialect.POSTGRESQL;
        String sql = dialect().nextValue(sequence) + (atOnce ? " FROM generate_series(1, " + count + ")" : "");
        return call(own -> {
            long[] values = new long[count];
            try (PreparedStatement query = own.connection().prepareStatement(sql)) {
                for (int drawn = 0; drawn < count; ) {
                    try (ResultSet next = own.running(query).executeQuery()) {
                        while (next.next()) {
                            values[drawn++] = next.getLong(1);
                        }
                    }
                }
            }
            return values;
        });
    }

    String describe() {
        Optional<Path> missing = missingFile(address);
        if (missing.isPresent()) {
            return "The file " + missing.get() + " does not exist yet. The first run will create it.";
        }
        return call(own -> {
            DatabaseMetaData about = own.connection().getMetaData();
            if (dialect() == Dialect.SQLITE) {
                // Connecting does not look at what the file holds.
                own.execute("SELECT count(*) FROM sqlite_master");
            }
            return "Connected to " + about.getDatabaseProductName() + " " + about.getDatabaseProductVersion() + ".";
        });
    }

    public List<String> tables(String schema) {
        return call(own -> {
            Connection connection = own.connection();
            String chosen = names.schemaOrPreferred(schema);
            boolean catalogs = dialect() == Dialect.MYSQL && !chosen.isEmpty();
            String wanted = chosen.isEmpty() ? connection.getSchema() : chosen;
            Set<String> tables = new TreeSet<>();
            try (ResultSet found =
                    connection.getMetaData().getTables(catalogs ? chosen : connection.getCatalog(), null, "%", null)) {
                while (found.next()) {
                    String owner = found.getString("TABLE_SCHEM");
                    if (String.valueOf(found.getString("TABLE_TYPE")).matches("(?!SYSTEM).*(TABLE|VIEW|SYNONYM)")
                            && (owner == null || wanted == null || owner.equalsIgnoreCase(wanted))) {
                        tables.add(found.getString("TABLE_NAME"));
                    }
                }
            }
            return List.copyOf(tables);
        });
    }

    /** The columns of a table whose name is already quoted. */
    public List<String> columns(String table) {
        return call(own -> columns(own, table));
    }

    static List<String> columns(Session session, String table) throws SQLException {
        return described(session, table, columns -> {
            List<String> names = new ArrayList<>();
            for (int column = 1; column <= columns.getColumnCount(); column++) {
                names.add(columns.getColumnLabel(column));
            }
            return names;
        });
    }

    /** As {@link #columns(String)}, with their types, for which some drivers ask the server again. */
    List<StoredColumn> storedColumns(String table) {
        return call(own -> described(own, table, StoredColumn::allOf));
    }

    private interface Description<T> {
        T of(ResultSetMetaData columns) throws SQLException;
    }

    /** The query is only described where the driver can do that, which in PostgreSQL takes no right to read. */
    private static <T> T described(Session session, String table, Description<T> description) throws SQLException {
        try (PreparedStatement query =
                session.connection().prepareStatement("SELECT * FROM " + table + " WHERE 1 = 0")) {
            ResultSetMetaData described = session.running(query).getMetaData();
            return description.of(
                    described != null ? described : query.executeQuery().getMetaData());
        }
    }

    @Override
    public void close() {
        if (!shared) {
            session.end(false);
        }
    }
}
