package dev.ladle.jdbc;

import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLInvalidAuthorizationSpecException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTransientConnectionException;
import org.jspecify.annotations.Nullable;

/** The driver's exceptions, each with its SQL state. */
final class Errors {
    static final String CANCELLED = "57014";

    private Errors() {}

    /** Of the class that JDBC gives to that state. */
    static SQLException of(String state, String message) {
        if (state.startsWith("08")) {
            return new SQLTransientConnectionException(message, state);
        }
        if (state.startsWith("28")) {
            return new SQLInvalidAuthorizationSpecException(message, state);
        }
        return state.startsWith("42") ? new SQLSyntaxErrorException(message, state) : new SQLException(message, state);
    }

    static SQLFeatureNotSupportedException unsupported(String what) {
        return new SQLFeatureNotSupportedException(
                what + " is not supported. Data services are read-only, and their rows are read once, in order.",
                "0A000");
    }

    static SQLException cannotConnect(String message, @Nullable Throwable cause) {
        return new SQLNonTransientConnectionException(message, "08001", cause);
    }

    static SQLException cancelled() {
        return of(CANCELLED, "The query was cancelled.");
    }

    static SQLException misuse(String message) {
        return of("HY010", message);
    }

    /** Columns and markers count from 1; the result counts from 0. */
    static int index(int number, int count, String what) throws SQLException {
        if (number < 1 || number > count) {
            throw of("07009", "There is no " + what + " " + number + ": the query has " + count + ".");
        }
        return number - 1;
    }
}
