package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.variable.Variables;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;

/** Draws the batch ids of log tables in the way that a connection's options name. For work on its thread. */
public record BatchIds(Database database, Variables variables) {
    private static final String SEQUENCE = "SEQUENCE_FOR_BATCH_ID";
    private static final String STATEMENT = "AUTOINCREMENT_SQL_FOR_BATCH_ID";

    /** These stand among the driver's options, but are not for the driver. */
    static final List<String> OPTIONS = List.of(SEQUENCE, STATEMENT);

    /** Without an option, one more than the highest id of the table, which stays locked. */
    public long next(String schema, String table, String column) throws SQLException {
        Dialect dialect = database.dialect();
        // Kettle passes over a way that the database lacks, and so has numbered the rows that are there.
        Optional<String> sequence = option(SEQUENCE).filter(_ -> dialect != Dialect.SQLITE && dialect != Dialect.MYSQL);
        if (sequence.isPresent()) {
            return fromSequence(database.names().table(schema, variables.expand(sequence.get())));
        }
        Optional<String> statement = option(STATEMENT).filter(_ -> dialect != Dialect.ORACLE);
        return statement.isPresent()
                ? generatedBy(SqlText.withoutParameters(statement.get(), variables))
                : afterHighest(database.names().table(schema, table), column);
    }

    private Optional<String> option(String name) {
        return database.settings().options().stream()
                .filter(option -> option.name().equals(name))
                .map(option -> option.value().strip())
                .filter(value -> !value.isEmpty() && !value.equals(Address.NO_VALUE))
                .findFirst();
    }

    private long fromSequence(String sequence) throws SQLException {
        Session session = database.session();
        try (Statement query = session.connection().createStatement();
                ResultSet next =
                        session.running(query).executeQuery(database.dialect().nextValue(sequence))) {
            return first(next, SEQUENCE);
        }
    }

    private long generatedBy(String sql) throws SQLException {
        Session session = database.session();
        session.beginWriting();
        try (PreparedStatement statement =
                session.connection().prepareStatement(sql, Statement.RETURN_GENERATED_KEYS)) {
            session.running(statement).executeUpdate();
            try (ResultSet keys = statement.getGeneratedKeys()) {
                return first(keys, STATEMENT);
            }
        }
    }

    private static long first(ResultSet values, String option) throws SQLException {
        if (!values.next() || values.getObject(1) == null) {
            throw new LadleException("The connection's option " + option + " gave no batch id.");
        }
        return values.getLong(1);
    }

    private long afterHighest(String table, String column) throws SQLException {
        Statements statements = new Statements(database);
        statements.lock(table);
        String sql = "SELECT MAX(" + database.names().name(column) + ") FROM " + table;
        return switch (statements.firstRows(1, sql).value(0, 0)) {
            case null -> 1;
            case Number id -> Math.max(0, id.longValue()) + 1;
            default -> throw new LadleException("The column " + column + " does not hold numbers.");
        };
    }
}
