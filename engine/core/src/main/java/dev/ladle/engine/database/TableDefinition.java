package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.NeedsTable;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The SQL that makes a table fit for some fields. */
public final class TableDefinition {
    private static final int LONGEST_VARCHAR = 4000;
    static final int DEFAULT_DECIMALS = 10;

    private final Dialect dialect;
    private final DatabaseConnection.Advanced rules;
    private final SqlNames names;

    private TableDefinition(Dialect dialect, DatabaseConnection.Advanced rules, SqlNames names) {
        this.dialect = dialect;
        this.rules = rules;
        this.names = names;
    }

    /** Laid out as in Kettle's scripts. Connects to nothing. */
    public static String createTable(
            DatabaseConnection connection, Variables variables, String schema, String table, Schema fields) {
        SqlNames names = SqlNames.of(connection, variables);
        TableDefinition definition = new TableDefinition(names.dialect(), connection.advanced(), names);
        return fields.fields().stream()
                .map(field -> names.readable(field.name()) + " "
                        + (names.dialect() == Dialect.SQLITE ? kettlesSqliteType(field) : definition.type(field)))
                .collect(Collectors.joining(
                        "\n, ", "CREATE TABLE " + names.readableTable(schema, table) + "\n(\n  ", "\n)\n"));
    }

    /** No type limits a value in SQLite, so Kettle's choice loses nothing. */
    private static String kettlesSqliteType(Field field) {
        return switch (field.type()) {
            case INTEGER, NUMBER, BIG_NUMBER -> {
                boolean whole = field.type() == ValueType.INTEGER || field.precision() == 0;
                yield whole && field.length() >= 0 && field.length() <= 18 ? "INTEGER" : "NUMERIC";
            }
            case DATE, TIMESTAMP -> "DATETIME";
            case BOOLEAN -> "CHAR(1)";
            case BINARY -> "BLOB";
            case STRING, INTERNET_ADDRESS, NONE, SERIALIZABLE -> "TEXT";
        };
    }

    /** The table's name and the columns of its primary key are already quoted. */
    static String createTable(Database database, String table, Schema fields, List<String> key) {
        return of(database).create(table, fields, key);
    }

    private static TableDefinition of(Database database) {
        return new TableDefinition(database.dialect(), database.settings().advanced(), database.names());
    }

    /**
     * A script that creates the table or adds the columns that it lacks and widens those that are too small; empty if
     * it needs nothing. It never drops or narrows a column, since that could lose values.
     */
    public static String changes(Database database, NeedsTable.Table table) {
        if (table.name().isBlank()) {
            throw new LadleException("Name the table first.");
        }
        if (table.columns().size() == 0) {
            throw new LadleException("No fields are known for the table. Draw a hop to this step, or list its fields.");
        }
        TableDefinition definition = of(database);
        String name = database.names().table(table.schema(), table.name());
        boolean listed =
                database.tables(table.schema()).stream().anyMatch(each -> definition.means(table.name(), each));
        List<StoredColumn> existing;
        try {
            existing = database.storedColumns(name);
        } catch (LadleException e) {
            if (listed) {
                throw e;
            }
            return definition.create(name, table.columns(), List.of()) + ";\n";
        }
        return definition.alter(new Widening(database, definition, name), table.columns(), existing);
    }

    private String create(String table, Schema fields, List<String> key) {
        String constraint = key.isEmpty() ? "" : ",\n    PRIMARY KEY (" + String.join(", ", key) + ")";
        return fields.fields().stream()
                .map(field -> "    " + column(field))
                .collect(Collectors.joining(",\n", "CREATE TABLE " + table + " (\n", constraint + "\n)"));
    }

    private String alter(Widening widening, Schema fields, List<StoredColumn> existing) {
        String add = dialect == Dialect.SQL_SERVER || dialect == Dialect.ORACLE ? " ADD " : " ADD COLUMN ";
        return fields.fields().stream()
                .map(field -> existing.stream()
                        .filter(column -> means(field.name(), column.name()))
                        .min(Comparator.comparing(column -> !column.name().equals(dialect.folding.apply(field.name()))))
                        .map(column -> widening.of(column, field))
                        .orElseGet(() -> "ALTER TABLE " + widening.table() + add + column(field) + ";\n"))
                .collect(Collectors.joining());
    }

    /** Whether a name from a step's settings, which may be quoted, is one that the database lists. */
    private boolean means(String setting, String listed) {
        return listed.equalsIgnoreCase(setting) || dialect.quote(listed).equalsIgnoreCase(names.name(setting));
    }

    private String column(Field field) {
        return names.name(field.name()) + " " + type(field);
    }

    String type(Field field) {
        return switch (field.type()) {
            case INTEGER -> dialect == Dialect.SQLITE ? "INTEGER" : dialect == Dialect.ORACLE ? "NUMBER(38)" : "BIGINT";
            case NUMBER -> dialect == Dialect.SQLITE ? "REAL" : "DOUBLE PRECISION";
            case BIG_NUMBER -> decimal(field.length(), field.precision());
            case BOOLEAN ->
                !rules.booleans()
                        ? "CHAR(1)"
                        : dialect == Dialect.SQL_SERVER ? "BIT" : dialect == Dialect.ORACLE ? "NUMBER(1)" : "BOOLEAN";
            case DATE, TIMESTAMP ->
                switch (dialect) {
                    case SQLITE -> field.type() == ValueType.DATE ? "DATETIME" : "TIMESTAMP";
                    case MYSQL -> "DATETIME(6)";
                    case SQL_SERVER -> "DATETIME2";
                    default -> "TIMESTAMP";
                };
            case BINARY ->
                switch (dialect) {
                    case POSTGRESQL -> "BYTEA";
                    case MYSQL -> "LONGBLOB";
                    case SQL_SERVER -> "VARBINARY(MAX)";
                    default -> "BLOB";
                };
            case INTERNET_ADDRESS -> dialect == Dialect.POSTGRESQL ? "INET" : text(45);
            case STRING, NONE, SERIALIZABLE -> text(field.length());
        };
    }

    private String decimal(int length, int precision) {
        int most = dialect == Dialect.DERBY ? 31 : dialect == Dialect.MYSQL ? 65 : 38;
        if (dialect == Dialect.POSTGRESQL || dialect == Dialect.ORACLE) {
            return dialect == Dialect.ORACLE ? "NUMBER" : "NUMERIC";
        }
        return "DECIMAL(" + most + ", " + (length > 0 && precision >= 0 ? Math.min(precision, 30) : DEFAULT_DECIMALS)
                + ")";
    }

    /** A field's length limits no value, so it limits a column only where an unlimited one is a lesser type. */
    String text(int length) {
        boolean limited = length > 0 && length <= LONGEST_VARCHAR;
        return switch (dialect) {
            case SQLITE, POSTGRESQL -> "TEXT";
            case H2 -> "VARCHAR";
            case MYSQL -> limited ? "VARCHAR(" + length + ")" : "LONGTEXT";
            case SQL_SERVER -> "NVARCHAR(" + (limited ? length : "MAX") + ")";
            case ORACLE ->
                length > LONGEST_VARCHAR ? "CLOB" : "VARCHAR2(" + (limited ? length : LONGEST_VARCHAR) + " CHAR)";
            default -> length > LONGEST_VARCHAR ? "CLOB" : "VARCHAR(" + (limited ? length : LONGEST_VARCHAR) + ")";
        };
    }
}
