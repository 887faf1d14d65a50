package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** Runs a user's script. Outside a transaction, each statement is permanent as soon as it has run. */
public final class SqlScript {
    private SqlScript() {}

    /** Runs the statements that semicolons separate, up to the first that fails. */
    public static void run(Database database, String script) {
        List<String> statements = SqlText.statements(script, database.dialect());
        for (int index = 0; index < statements.size(); index++) {
            try {
                runWhole(database, statements.get(index));
            } catch (LadleException e) {
                // Its text is left out, since it may hold a password.
                throw new LadleException(
                        "Statement " + (index + 1) + " of " + statements.size() + " failed: " + e.getMessage(), e);
            }
        }
    }

    /** Sends the text in one piece, as the body of a procedure or a trigger needs. */
    public static void runWhole(Database database, String sql) {
        database.run(session -> {
            // Some statements, such as VACUUM, cannot run in a transaction, so none is begun.
            if (session.isInTransaction()) {
                session.beginWriting();
            }
            try (Statement statement = session.connection().createStatement()) {
                send(session.running(statement), sql, database.dialect());
            }
            session.commit(database);
        });
    }

    private static void send(Statement statement, String sql, Dialect dialect) throws SQLException {
        if (dialect == Dialect.SQLITE) {
            // Its execute() drops whatever follows the first statement.
            statement.executeUpdate(sql);
            return;
        }
        // A failure may show only when its result is reached.
        boolean hasRows = statement.execute(sql);
        while (hasRows || statement.getUpdateCount() != -1) {
            hasRows = statement.getMoreResults();
        }
    }
}
