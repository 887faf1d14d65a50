package dev.ladle.engine.database;

import dev.ladle.engine.value.Batch;
import java.sql.SQLException;
import java.util.List;

/** What a step does to a database for some rows. The methods that take a session run on the connection's thread. */
public interface Change {
    /** Whether {@link #applyAll} may be used. */
    boolean isBatched();

    /** Whether a rollback to a savepoint undoes the change, as it does not in MyISAM tables. */
    boolean canBeUndone(Session session) throws SQLException;

    /** Does at once what {@link #applyOne} would do for each row in turn. When in doubt, it throws. */
    void applyAll(Session session) throws SQLException;

    /** An SQLException is the row's failure; any other exception is the step's. */
    void applyOne(Session session, int row) throws SQLException;

    /** The rows as the step puts them out, one for each that it was given. */
    Batch result();

    /** A row's failure that lies in some of its fields. */
    final class FieldFault extends SQLException {
        private static final long serialVersionUID = 1;

        final String fields;

        FieldFault(List<String> fields, String message) {
            super(message);
            this.fields = String.join(", ", fields);
        }
    }

    /** A change that has no faster way than one row after another. */
    interface RowByRow extends Change {
        @Override
        default boolean isBatched() {
            return false;
        }

        /** Elsewhere a statement may commit by itself, and one that fails leaves the transaction usable. */
        @Override
        default boolean canBeUndone(Session session) {
            return session.dialect() == Dialect.POSTGRESQL || session.dialect() == Dialect.SQLITE;
        }

        @Override
        default void applyAll(Session session) {
            throw new IllegalStateException("The change is not batched.");
        }
    }
}
