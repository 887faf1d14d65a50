package dev.ladle.engine.database;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Schema;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Looks at what a database holds. Names are given and taken exactly as the database lists them. */
public record Catalog(Database database) {
    private static final long MOST_BYTES = 16 << 20;

    /** A table or view. The schema is empty for the connection's own. */
    public record Table(String schema, String name) {}

    /** A column, with its type as the database names it. */
    public record TableColumn(String name, String type, boolean nullable) {}

    /** Sorted. Empty where the database has none. */
    public List<String> schemas() {
        return database.call(session -> {
            DatabaseMetaData about = session.connection().getMetaData();
            Set<String> schemas = new TreeSet<>();
            try (ResultSet found = database.dialect() == Dialect.MYSQL ? about.getCatalogs() : about.getSchemas()) {
                while (found.next()) {
                    schemas.add(found.getString(1));
                }
            }
            return List.copyOf(schemas);
        });
    }

    public List<TableColumn> columns(Table table) {
        return database.call(session -> {
            try (Statement query = session.connection().createStatement();
                    ResultSet none =
                            session.running(query).executeQuery("SELECT * FROM " + quoted(table) + " WHERE 1 = 0")) {
                return StoredColumn.allOf(none.getMetaData()).stream()
                        .map(column -> new TableColumn(column.name(), column.declaredType(), column.nullable()))
                        .toList();
            }
        });
    }

    public Batch firstRows(Table table, int most) {
        return rows("SELECT * FROM " + quoted(table), most);
    }

    public long count(Table table) {
        return database.call(session -> {
            try (Statement query = session.connection().createStatement();
                    ResultSet count = session.running(query).executeQuery("SELECT COUNT(*) FROM " + quoted(table))) {
                return count.next() ? count.getLong(1) : 0L;
            }
        });
    }

    /** The query for these columns of a table. */
    public String select(Table table, List<TableColumn> columns) {
        return columns.stream()
                .map(column -> "    " + database.dialect().quote(column.name()))
                .collect(Collectors.joining(",\n", "SELECT\n", "\nFROM " + quoted(table)));
    }

    /** The table as a step's settings must name it: in quotes if the database would change its case. */
    public Table asSettings(Table table) {
        return new Table(asSetting(table.schema()), asSetting(table.name()));
    }

    private String asSetting(String name) {
        return database.dialect().folding.apply(name).equals(name)
                ? name
                : database.dialect().quote(name);
    }

    private Batch rows(String sql, int most) {
        return database.call(_ -> {
            try (Query query = new Query(database, SqlText.plain(sql), 0, most);
                    ResultSet result = query.run(new Parameters(database, new Batch(Schema.EMPTY, 1)), 0)) {
                ResultReader reader = ResultReader.of(database, result, null);
                BatchBuilder rows = new BatchBuilder(reader.schema(), most);
                long bytes = 0;
                for (int row = 0; row < most && bytes < MOST_BYTES && reader.advance(); row++) {
                    bytes += reader.copyTo(rows);
                }
                return rows.build();
            }
        });
    }

    private String quoted(Table table) {
        Dialect dialect = database.dialect();
        String schema = table.schema().isEmpty() ? database.names().qualifier("") : dialect.quote(table.schema()) + ".";
        return schema + dialect.quote(table.name());
    }
}
