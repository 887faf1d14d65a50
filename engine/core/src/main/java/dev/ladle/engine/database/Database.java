package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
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
import java.util.TreeSet;

/** A step's or a dialog's use of a database. Closing it rolls back what it has not committed. */
public final class Database implements AutoCloseable {
    private final DatabaseConnection settings;
    private final Address address;
    private final SqlNames names;
    private final Session session;
    private final boolean shared;

    private Database(DatabaseConnection settings, Variables variables, Address address, Session session, boolean shared) {
        this.settings = settings;
        this.address = address;
        this.names = new SqlNames(address.dialect(), settings.advanced(), variables);
        this.session = session;
        this.shared = shared;
    }

    /** Connects outside a run. */
    public static Database open(DatabaseConnection settings, Variables variables) {
        Address address = Address.of(settings, variables);
        return new Database(settings, variables, address, new Session(address, Session.Commits.AS_STEPS_ASK), false).connected();
    }

    /** Connects outside a run, to change nothing. */
    public static Database forLooking(DatabaseConnection settings, Variables variables) {
        Address address = Address.of(settings, variables);
        return new Database(settings, variables, address, lookingSession(address), false).connected();
    }

    /** SQLite would create a missing file. */
    private static Session lookingSession(Address address) {
        return new Session(missingFile(address).isPresent() ? address.withUrl("jdbc:sqlite::memory:") : address, Session.Commits.NEVER);
    }

    private static Optional<Path> missingFile(Address address) {
        return SqliteFile.of(address).map(SqliteFile::path).filter(file -> Files.notExists(file) && Files.isDirectory(file.resolveSibling("")));
    }

    private Database connected() {
        try {
            call(Session::connection);
            return this;
        } catch (LadleException e) {
            close();
            throw new LadleException("Cannot connect to '" + settings.name() + "' (" + address + "): " + e.getMessage(), e);
        }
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
            try (ResultSet found = connection.getMetaData().getTables(catalogs ? chosen : connection.getCatalog(), null, "%", null)) {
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

    /** The query is only described where the driver can do that, which in PostgreSQL takes no right to read. */
    static List<String> columns(Session session, String table) throws SQLException {
        try (PreparedStatement query = session.connection().prepareStatement("SELECT * FROM " + table + " WHERE 1 = 0")) {
            ResultSetMetaData described = session.running(query).getMetaData();
            ResultSetMetaData columns = described != null ? described : query.executeQuery().getMetaData();
            List<String> names = new ArrayList<>();
            for (int column = 1; column <= columns.getColumnCount(); column++) {
                names.add(columns.getColumnLabel(column));
            }
            return names;
        }
    }

    @Override
    public void close() {
        if (!shared) {
            session.end(false);
        }
    }
}
