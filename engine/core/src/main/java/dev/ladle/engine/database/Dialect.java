package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import java.util.Locale;
import java.util.Map;

/** How the SQL of one family of databases differs from the others'. */
public enum Dialect {
    // A misspelt name in double quotes would be taken for a text by SQLite.
    SQLITE("``", Folding.NONE, "", "DELETE FROM", 32_766),
    POSTGRESQL("\"\"", Folding.LOWER, "SELECT nextval('%s')", "TRUNCATE TABLE", 32_767),
    MYSQL("``", Folding.NONE, "SELECT NEXT VALUE FOR %s", "TRUNCATE TABLE", 32_767),
    SQL_SERVER("[]", Folding.NONE, "SELECT NEXT VALUE FOR %s", "TRUNCATE TABLE", 0),
    ORACLE("\"\"", Folding.UPPER, "SELECT %s.nextval FROM dual", "TRUNCATE TABLE", 0),
    H2("\"\"", Folding.UPPER, "SELECT NEXT VALUE FOR %s", "TRUNCATE TABLE", 0),
    DERBY("\"\"", Folding.UPPER, "VALUES NEXT VALUE FOR %s", "DELETE FROM", 0),
    HSQLDB("\"\"", Folding.UPPER, "CALL NEXT VALUE FOR %s", "TRUNCATE TABLE", 0),
    MONETDB("\"\"", Folding.LOWER, "SELECT NEXT VALUE FOR %s", "DELETE FROM", 0),
    STANDARD("\"\"", Folding.UPPER, "SELECT NEXT VALUE FOR %s", "DELETE FROM", 0);

    /** What becomes of the case of a name that is not quoted. With NONE, quoting does not change what a name means. */
    enum Folding {
        NONE,
        LOWER,
        UPPER;

        String apply(String name) {
            return switch (this) {
                case NONE -> name;
                case LOWER -> name.toLowerCase(Locale.ROOT);
                case UPPER -> name.toUpperCase(Locale.ROOT);
            };
        }
    }

    private final String quotes;
    private final String nextValue;
    final Folding folding;
    final String truncate;

    /** How many values an INSERT of several rows may have; 0 where the driver's own batches are as fast. */
    final int mostInsertedValues;

    Dialect(String quotes, Folding folding, String nextValue, String truncate, int mostInsertedValues) {
        this.quotes = quotes;
        this.folding = folding;
        this.nextValue = nextValue;
        this.truncate = truncate;
        this.mostInsertedValues = mostInsertedValues;
    }

    /** One name, whatever characters it holds. */
    public String quote(String name) {
        String close = quotes.substring(1);
        return quotes.charAt(0) + name.replace(close, close + close) + close;
    }

    /** The query for the next value of a sequence, whose name is already quoted. */
    public String nextValue(String sequence) {
        if (nextValue.isEmpty()) {
            throw new LadleException("SQLite has no sequences. Use a counter, or a key that the table generates.");
        }
        return nextValue.replace("%s", this == POSTGRESQL ? sequence.replace("'", "''") : sequence);
    }

    /** Whether {@link #folding} is sure to hold for a name. H2 has settings for it, and others differ beyond ASCII. */
    boolean hasFixedFolding(String name) {
        return folding == Folding.NONE || (this != H2 && this != STANDARD && name.matches("\\w+"));
    }

    boolean releasesSavepoints() {
        return this != SQL_SERVER && this != ORACLE && this != HSQLDB;
    }

    /** Driver options that the user's own override. */
    Map<String, String> driverDefaults() {
        return switch (this) {
            // Read and write, create, URIs, and no mutex: one thread uses the connection.
            case SQLITE -> Map.of("open_mode", Integer.toString(0x2 | 0x4 | 0x40 | 0x8000));
            // A server must not be able to ask for this machine's files, nor give up on a reader that later steps hold
            // up.
            case MYSQL -> Map.of("allowLocalInfile", "false", "sessionVariables", "net_write_timeout=86400");
            // Kettle's drivers encrypt only on request, and files rely on that.
            case SQL_SERVER -> Map.of("encrypt", "false");
            default -> Map.of();
        };
    }
}
