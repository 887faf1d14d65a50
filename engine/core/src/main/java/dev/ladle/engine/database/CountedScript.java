package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The statements of a script that a step runs, and how many rows they affected. It runs once. */
@SuppressWarnings("EnumOrdinal") // The counts are kept in an array, one for each kind.
public final class CountedScript {
    public enum Count {
        UPDATED,
        INSERTED,
        DELETED,
        READ
    }

    private final List<String> statements;
    private final Database database;
    private final Batch parameters;
    private final long[] counts = new long[Count.values().length];

    /** Each statement that has markers takes all the values of the one row of parameters. */
    public CountedScript(Database database, String sql, boolean whole, Batch parameters) {
        this.database = database;
        this.statements = whole && !sql.isBlank() ? List.of(sql) : SqlText.statements(sql, database.dialect());
        this.parameters = parameters;
    }

    public long count(Count what) {
        return counts[what.ordinal()];
    }

    /** Runs and commits the statements, up to the first that fails, and tells why that one did. */
    public Optional<String> runAndCommit(StepContext context) {
        return database.call(session -> {
            // Some statements, such as VACUUM, cannot run in a transaction, so none is begun.
            boolean inTransaction = session.isInTransaction();
            if (inTransaction) {
                session.beginWriting();
            }
            Optional<SQLException> failure = inTransaction
                    ? RowWriter.attemptRow(session, context, this::run)
                    : RowWriter.unguarded(session, this::run);
            session.commit(database);
            return failure.map(session::describe);
        });
    }

    /** For the connection's thread. */
    public void run(Session session) throws SQLException {
        for (int index = 0; index < statements.size(); index++) {
            try {
                send(session, statements.get(index));
            } catch (SQLException e) {
                // Its text is left out, since it may hold a password.
                throw new SQLException(
                        "Statement " + (index + 1) + " of " + statements.size() + " failed: " + session.describe(e),
                        e.getSQLState());
            }
        }
    }

    private void send(Session session, String sql) throws SQLException {
        Dialect dialect = database.dialect();
        String verb = verb(sql);
        int values = parameters.schema().size();
        int markers = values == 0 ? 0 : SqlText.plain(sql).parameterCount(dialect);
        if (markers > 0) {
            if (markers != values) {
                throw new LadleException(
                        "A statement has " + markers + " question marks, but there are " + values + " parameters.");
            }
            if (dialect == Dialect.SQLITE && SqlText.statements(sql, dialect).size() > 1) {
                throw new LadleException("SQLite cannot bind parameters to several statements that are sent as one.");
            }
            try (PreparedStatement statement = session.connection().prepareStatement(sql)) {
                new Parameters(database, parameters).set(statement, 1, 0);
                tally(statement, session.running(statement).execute(), verb);
            }
            return;
        }
        try (Statement statement = session.connection().createStatement()) {
            // SQLite's execute() drops whatever follows the first statement.
            if (dialect == Dialect.SQLITE && SqlText.statements(sql, dialect).size() > 1) {
                add(verb, session.running(statement).executeUpdate(sql));
            } else {
                tally(statement, session.running(statement).execute(sql), verb);
            }
        }
    }

    private void tally(Statement statement, boolean startsWithRows, String verb) throws SQLException {
        for (boolean hasRows = startsWithRows;
                hasRows || statement.getUpdateCount() != -1;
                hasRows = statement.getMoreResults()) {
            if (hasRows) {
                ResultSet rows = statement.getResultSet();
                while (rows.next()) {
                    counts[Count.READ.ordinal()]++;
                }
            } else {
                add(verb, statement.getUpdateCount());
            }
            if (database.dialect() == Dialect.SQLITE) {
                return;
            }
        }
    }

    private void add(String verb, int rows) {
        int index = List.of("UPDATE", "INSERT", "DELETE").indexOf(verb);
        if (index >= 0) {
            counts[index] += rows;
        }
    }

    private String verb(String sql) {
        return SqlTokens.of(sql, database.dialect()).stream()
                .filter(token ->
                        token.type() == SqlTokens.Type.CODE && !token.text().isBlank())
                .map(token -> token.text().strip().split("\\W", 2)[0].toUpperCase(Locale.ROOT))
                .findFirst()
                .orElse("");
    }
}
