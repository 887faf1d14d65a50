package dev.ladle.engine.database;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.order.ValueOrder;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A table whose rows are found by the fields of a stream. */
public final class KeyedTable {
    private final Database database;
    private final String name;
    private final List<KeyCondition> keys;
    private final List<String> existing;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    /** The name is already quoted. */
    public KeyedTable(Database database, String name, List<KeyCondition> keys) {
        this.database = database;
        this.name = name;
        this.keys = keys;
        try {
            this.existing = database.columns(name);
        } catch (LadleException e) {
            throw new LadleException("Cannot read the table " + name + ": " + e.getMessage(), e);
        }
    }

    public Database database() {
        return database;
    }

    public String name() {
        return name;
    }

    public List<KeyCondition> keys() {
        return keys;
    }

    /** A column's name as SQL has it. */
    public String column(String column) {
        return database.names().column(column, existing);
    }

    /** A query for some columns of all rows. */
    public String select(List<String> columns) {
        return "SELECT " + list(columns) + " FROM " + name;
    }

    String list(List<String> columns) {
        return columns.isEmpty() ? "1" : columns.stream().map(this::column).collect(Collectors.joining(", "));
    }

    /** The fields that some columns are read as. */
    public Schema fields(List<String> columns) {
        return columns.isEmpty() ? Schema.EMPTY : Query.fields(database, SqlText.plain(select(columns)));
    }

    /** The keys as a condition, whose markers take {@link #keyValues}. */
    public String where() {
        return keys.isEmpty()
                ? "1 = 1"
                : keys.stream().map(key -> key.sql(column(key.column()))).collect(Collectors.joining(" AND "));
    }

    /** A statement whose first markers take the new values of the columns. */
    public String update(List<String> columns, String where) {
        return update(columns) + " WHERE " + where;
    }

    /** The same with no condition. */
    String update(List<String> columns) {
        return "UPDATE " + name + " SET "
                + columns.stream().map(column -> column(column) + " = ?").collect(Collectors.joining(", "));
    }

    public Batch keyValues(Batch rows, RowErrors errors) {
        return keyValues(rows, List.of(), errors);
    }

    /** The values for the markers of {@link #where}, converted to the type given for each key, if any are given. */
    public Batch keyValues(Batch rows, List<ValueType> types, RowErrors errors) {
        List<Field> fields = new ArrayList<>();
        List<Column> values = new ArrayList<>();
        for (int index = 0; index < keys.size(); index++) {
            KeyCondition key = keys.get(index);
            for (int source : rows.schema().require(key.fields())) {
                Field field = rows.schema().field(source);
                Column column = rows.column(source, errors);
                if (!types.isEmpty()
                        && types.get(index) != field.type()
                        && key.comparator() != KeyCondition.Comparator.LIKE) {
                    column = database.conversions()
                            .converter(field, types.get(index))
                            .convert(column, errors);
                    field = Field.of(field.name(), types.get(index));
                }
                fields.add(field);
                values.add(column);
                if (key.comparator() == KeyCondition.Comparator.EQUAL_OR_BOTH_NULL) {
                    fields.add(Field.of(field.name(), ValueType.INTEGER));
                    values.add(nullFlags(field, column));
                }
            }
        }
        return new Batch(new Schema(fields), rows.size(), values.toArray(Column[]::new));
    }

    private Column nullFlags(Field field, Column column) {
        ValueOrder order = ValueOrder.of(field, database.conversions());
        long[] flags = new long[column.size()];
        Arrays.setAll(flags, row -> order.isNull(column, row) ? 1 : 0);
        return LongColumn.of(flags);
    }

    /** Runs a statement for each of some rows, with the values of the parts in turn. */
    public void change(String sql, int[] rows, Parameters... parts) throws SQLException {
        use(sql, statement -> {
            for (int row : rows) {
                int marker = 1;
                for (Parameters part : parts) {
                    part.set(statement, marker, row);
                    marker += part.size();
                }
                if (rows.length == 1) {
                    statement.executeUpdate();
                    return;
                }
                statement.addBatch();
            }
            statement.executeBatch();
        });
    }

    /** For the connection's thread. The one value of a query, with 0 for NULL. */
    public long number(String query) throws SQLException {
        long[] value = new long[1];
        use(query, statement -> {
            try (ResultSet result = statement.executeQuery()) {
                value[0] = result.next() ? result.getLong(1) : 0;
            }
        });
        return value[0];
    }

    @FunctionalInterface
    interface Use {
        void of(PreparedStatement statement) throws SQLException;
    }

    /** A statement is prepared once, and again after it has failed, since some drivers cannot go on with it. */
    void use(String sql, Use use) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = database.session().connection().prepareStatement(sql);
            statements.put(sql, statement);
        }
        try {
            use.of(database.session().running(statement));
        } catch (SQLException e) {
            requireNonNull(statements.remove(sql)).close();
            throw e;
        }
    }
}
