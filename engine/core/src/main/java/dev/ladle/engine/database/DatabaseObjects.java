package dev.ladle.engine.database;

import static java.util.Objects.requireNonNullElse;

import dev.ladle.engine.value.Schema;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lists what a database holds, of all schemas or of one. */
public record DatabaseObjects(Database database) {
    private static final Pattern SYSTEM_SCHEMA = Pattern.compile(
            "(?i)information_schema|performance_schema|pg_catalog|pg_toast|mysql|sys|sysibm|sqlj|syscs_\\w+");

    public enum Type {
        CATALOG,
        SCHEMA,
        TABLE,
        VIEW,
        PROCEDURE,
        SYNONYM
    }

    /** One object, named as the database lists it. The schema is empty if it is in none. */
    public record Found(Type type, String schema, String name) {
        public boolean isSystem() {
            return SYSTEM_SCHEMA
                    .matcher(type == Type.CATALOG || type == Type.SCHEMA ? name : schema)
                    .matches();
        }
    }

    /** With an empty schema, those of all schemas but the system's. MySQL's schemas are its databases. */
    public List<Found> list(Type type, String schema) {
        if (type == Type.SCHEMA) {
            return (schema.isEmpty() ? new Catalog(database).schemas() : List.of(schema))
                    .stream().map(name -> new Found(type, "", name)).toList();
        }
        List<Found> all = database.call(session -> {
            DatabaseMetaData about = session.connection().getMetaData();
            String catalog = isMySql() && !schema.isEmpty()
                    ? schema
                    : session.connection().getCatalog();
            return switch (type) {
                case CATALOG -> catalogs(about);
                case PROCEDURE -> procedures(about, catalog);
                default -> tables(about, catalog, type);
            };
        });
        boolean exact = all.stream().anyMatch(found -> found.schema().equals(schema));
        return all.stream()
                .filter(found -> found.schema().isEmpty()
                        || (schema.isEmpty()
                                ? isMySql() || !found.isSystem()
                                : exact
                                        ? found.schema().equals(schema)
                                        : found.schema().equalsIgnoreCase(schema)))
                .distinct()
                .toList();
    }

    /** The name as SQL and other steps take it: in quotes only if it needs them. */
    public String name(Found found, boolean withSchema) {
        if (found.type() == Type.CATALOG || found.type() == Type.SCHEMA) {
            return found.name();
        }
        SqlNames names = database.names();
        return (withSchema && !found.schema().isEmpty() ? names.listed(found.schema()) + "." : "")
                + names.listed(found.name());
    }

    /** A statement that makes a table with the same column names and primary key, and room for the same values. */
    public String creation(Found table, boolean withSchema) {
        Dialect dialect = database.dialect();
        Schema fields = Query.fields(database, SqlText.plain("SELECT * FROM " + name(table, true)));
        List<String> key = database.call(session -> {
            Map<Integer, String> columns = new TreeMap<>();
            String schema = table.schema().isEmpty() ? null : table.schema();
            try (ResultSet found = session.connection()
                    .getMetaData()
                    .getPrimaryKeys(isMySql() ? schema : null, isMySql() ? null : schema, table.name())) {
                while (found.next()) {
                    columns.put(found.getInt("KEY_SEQ"), dialect.quote(found.getString("COLUMN_NAME")));
                }
            }
            return List.copyOf(columns.values());
        });
        Schema columns = new Schema(fields.fields().stream()
                .map(field -> field.named(dialect.quote(field.name())))
                .toList());
        return TableDefinition.createTable(database, name(table, withSchema), columns, key) + ";";
    }

    private boolean isMySql() {
        return database.dialect() == Dialect.MYSQL;
    }

    private static List<Found> catalogs(DatabaseMetaData about) throws SQLException {
        List<Found> catalogs = new ArrayList<>();
        try (ResultSet found = about.getCatalogs()) {
            while (found.next()) {
                catalogs.add(new Found(Type.CATALOG, "", found.getString(1)));
            }
        }
        return catalogs;
    }

    private List<Found> tables(DatabaseMetaData about, @Nullable String catalog, Type type) throws SQLException {
        List<Found> tables = new ArrayList<>();
        try (ResultSet found = about.getTables(catalog, null, "%", null)) {
            while (found.next()) {
                if (String.valueOf(found.getString("TABLE_TYPE"))
                        .matches("(BASE |PARTITIONED |MATERIALIZED )?" + type)) {
                    tables.add(found(type, found));
                }
            }
        }
        return tables;
    }

    private List<Found> procedures(DatabaseMetaData about, @Nullable String catalog) throws SQLException {
        List<Found> procedures = new ArrayList<>();
        addProcedures(about.getProcedures(catalog, null, "%"), procedures);
        if (database.dialect() == Dialect.POSTGRESQL) {
            addProcedures(about.getFunctions(catalog, null, "%"), procedures);
        }
        return procedures;
    }

    private void addProcedures(ResultSet found, List<Found> procedures) throws SQLException {
        try (found) {
            while (found.next()) {
                procedures.add(found(Type.PROCEDURE, found));
            }
        }
    }

    /** JDBC's lists all start with the catalog, the schema and the name. */
    private Found found(Type type, ResultSet row) throws SQLException {
        return new Found(type, requireNonNullElse(row.getString(isMySql() ? 1 : 2), ""), row.getString(3));
    }
}
