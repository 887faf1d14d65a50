package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.sql.CallableStatement;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A stored procedure or function, which a step calls once for each row. */
public final class Procedure {
    private static final String IS_PROCEDURE =
            "SELECT 1 FROM pg_proc WHERE oid = to_regproc(CAST(? AS text)) AND prokind = 'p'";
    private static final int FIRST_POSTGRESQL_WITH_PROCEDURES = 11;

    /**
     * What one marker of the call does.
     *
     * @param sends whether it takes the next of a row's values
     * @param returns the type of what comes back in it, or null if nothing does
     */
    public record Marker(boolean sends, @Nullable ValueType returns) {}

    private final Database database;
    private final StepContext context;
    private final List<Marker> markers;
    private final Schema returned;
    private final boolean commitsEach;
    private final String sql;
    private @Nullable CallableStatement prepared;

    /** The first marker of a function is its result. */
    public Procedure(
            Database database,
            String name,
            boolean function,
            List<Marker> markers,
            boolean commitsEach,
            StepContext context) {
        if (database.dialect() == Dialect.SQLITE) {
            throw new LadleException("SQLite has no stored procedures. Use Execute SQL script or Database join.");
        }
        this.database = database;
        this.context = context;
        this.markers = markers;
        this.commitsEach = commitsEach;
        this.returned = new Schema(markers.stream()
                .flatMap(marker -> Stream.ofNullable(marker.returns()))
                .map(type -> Field.of("", type))
                .toList());
        int arguments = markers.size() - (function ? 1 : 0);
        String call = name
                + (arguments == 0 && name.endsWith(")")
                        ? ""
                        : "(" + String.join(", ", Collections.nCopies(arguments, "?")) + ")");
        // PostgreSQL's driver turns JDBC's form into a SELECT, which cannot run a procedure.
        this.sql = function
                ? "{? = call " + call + "}"
                : isPostgresProcedure(name) ? "CALL " + call : "{call " + call + "}";
    }

    private boolean isPostgresProcedure(String name) {
        return database.dialect() == Dialect.POSTGRESQL
                && database.call(session ->
                        session.connection().getMetaData().getDatabaseMajorVersion() >= FIRST_POSTGRESQL_WITH_PROCEDURES
                                && hasRow(session, name.split("\\(", 2)[0]));
    }

    /** A {@link Query} would begin a transaction, in which a procedure may not commit. */
    private static boolean hasRow(Session session, String name) throws SQLException {
        try (var query = session.connection().prepareStatement(IS_PROCEDURE)) {
            query.setString(1, name);
            return session.running(query).executeQuery().next();
        }
    }

    /** What came back for each row, with nulls for those that failed. With no error hop, no call follows a failure. */
    public Batch call(Batch values, RowErrors errors) {
        Parameters parameters = new Parameters(database, values);
        return database.call(session -> {
            BatchBuilder results = new BatchBuilder(returned, values.size());
            boolean goesOn = true;
            for (int row = 0; row < values.size(); row++) {
                @Nullable Object[] result = new Object[returned.size()];
                if (goesOn && !errors.has(row)) {
                    attempt(session, parameters, row, result, errors);
                }
                goesOn &= context.hasErrorHop() || !errors.has(row);
                results.addRow(Arrays.asList(result));
            }
            return results.build();
        });
    }

    public void commit() {
        database.run(session -> session.commit(this));
    }

    private void attempt(Session session, Parameters parameters, int row, @Nullable Object[] result, RowErrors errors)
            throws SQLException {
        Session.Action call = same -> execute(same, parameters, row, result);
        if (!commitsEach) {
            session.hold(this);
        }
        boolean inTransaction = !commitsEach || session.isInTransaction();
        if (inTransaction) {
            session.beginWriting();
        }
        (inTransaction ? RowWriter.attemptRow(session, context, call) : RowWriter.unguarded(session, call))
                .ifPresent(failure -> errors.add(row, "", session.describe(failure)));
        if (commitsEach) {
            session.commit(this);
        }
    }

    private void execute(Session session, Parameters parameters, int row, @Nullable Object[] result)
            throws SQLException {
        if (prepared == null) {
            prepared = session.connection().prepareCall(sql);
        }
        CallableStatement call = session.running(prepared);
        for (int index = 0, value = 0; index < markers.size(); index++) {
            ValueType returns = markers.get(index).returns();
            if (returns != null) {
                call.registerOutParameter(index + 1, sqlType(returns));
            }
            if (markers.get(index).sends()) {
                parameters.setOne(call, index + 1, value++, row);
            }
        }
        boolean hasRows = call.execute();
        // SQL Server reports a late error only to those who read all results. H2 keeps what it returns in the first.
        while (database.dialect() == Dialect.SQL_SERVER && (hasRows || call.getUpdateCount() != -1)) {
            hasRows = call.getMoreResults();
        }
        for (int index = 0, value = 0; index < markers.size(); index++) {
            ValueType returns = markers.get(index).returns();
            if (returns != null) {
                Object read = read(call, index + 1, returns);
                result[value++] = call.wasNull() ? null : read;
            }
        }
    }

    private static int sqlType(ValueType type) {
        return switch (type) {
            case NUMBER -> Types.DOUBLE;
            case BIG_NUMBER -> Types.DECIMAL;
            case INTEGER -> Types.BIGINT;
            case STRING -> Types.VARCHAR;
            case DATE, TIMESTAMP -> Types.TIMESTAMP;
            case BOOLEAN -> Types.BOOLEAN;
            case BINARY -> Types.VARBINARY;
            default ->
                throw new LadleException("A procedure cannot return the type " + type.label() + ". Choose another.");
        };
    }

    private static @Nullable Object read(CallableStatement call, int marker, ValueType type) throws SQLException {
        return switch (type) {
            case NUMBER -> call.getDouble(marker);
            case BIG_NUMBER -> call.getBigDecimal(marker);
            case INTEGER -> call.getLong(marker);
            case DATE, TIMESTAMP -> {
                Timestamp time = call.getTimestamp(marker);
                yield time == null ? null : time.toInstant();
            }
            case BOOLEAN -> call.getBoolean(marker);
            case BINARY -> call.getBytes(marker);
            default -> call.getString(marker);
        };
    }
}
