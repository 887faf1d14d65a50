package dev.ladle.engine.database;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first row of a table for each row of a stream. A server is asked about many rows at once, by a join or a union
 * of the very queries that would ask about each, so its own rules of comparison hold either way.
 */
public final class RowFinder {
    private static final int ROWS_PER_QUERY = 32;
    private static final Match NOT_YET_BOXED = new Match(List.of(), false);

    /** The values of the first row that was found, and whether there is another. */
    public record Match(List<@Nullable Object> values, boolean several) {}

    private final KeyedTable table;
    private final Database database;
    private final Schema fields;
    private final boolean asStored;
    private final String single;
    private final String union;
    private final PostgresArrays.Sql lateral;
    private final PostgresArrays arrays;

    /** Gives values of the types of {@link #fields()}. The order is SQL, or empty. */
    public RowFinder(KeyedTable table, List<String> columns, String where, String order) {
        this(table, columns, where, order, false);
    }

    private RowFinder(KeyedTable table, List<String> columns, String where, String order, boolean asStored) {
        this.table = table;
        this.database = table.database();
        this.fields = table.fields(columns);
        this.asStored = asStored;
        String select = "SELECT " + table.list(columns);
        String rest =
                " FROM " + table.name() + " WHERE " + where + (order.isBlank() ? "" : " ORDER BY " + order + "\n");
        this.single = select + rest;
        this.arrays = new PostgresArrays(database);
        this.lateral = new PostgresArrays.Sql(
                single,
                "SELECT found.*, " + PostgresArrays.PLACE + " - 1 FROM " + PostgresArrays.ROWS + " CROSS JOIN LATERAL ("
                        + single + " LIMIT 2) AS found");
        this.union = IntStream.range(0, ROWS_PER_QUERY)
                .mapToObj(place -> "(" + select + ", " + place + " AS ladle_place" + rest + " LIMIT 2)")
                .collect(Collectors.joining(" UNION ALL "));
    }

    /** For {@link StoredValues}. SQLite's values come as they are, since a column that is being written may get any. */
    public static RowFinder forComparing(KeyedTable table, List<String> columns, String where) {
        return new RowFinder(table, columns, where, "", table.database().dialect() == Dialect.SQLITE);
    }

    public Schema fields() {
        return fields;
    }

    /** For a step's thread. A row whose query fails is added to the errors, and like those already there finds nothing. */
    public @Nullable Match[] find(Batch keys, RowErrors errors) {
        Parameters values = new Parameters(database, keys);
        int[] rows = errors.sound(keys.size());
        @Nullable Match[] matches = new Match[keys.size()];
        database.run(session -> {
            if (RowWriter.attemptAlone(session, _ -> find(values, rows, matches))
                    .isEmpty()) {
                return;
            }
            Arrays.fill(matches, null);
            for (int row : rows) {
                RowWriter.attemptAlone(session, _ -> findOne(values, row, matches))
                        .ifPresent(e -> {
                            matches[row] = null;
                            errors.add(row, "", session.describe(e));
                        });
            }
        });
        return matches;
    }

    /** For the connection's thread. Sets the matches of the given rows, which have none yet. */
    void find(Parameters keys, int[] rows, @Nullable Match[] matches) throws SQLException {
        if (arrays.run(lateral, rows, statement -> read(statement, rows, matches), keys)) {
            return;
        }
        int next = 0;
        if (database.dialect() == Dialect.POSTGRESQL || database.dialect() == Dialect.MYSQL) {
            for (; next + ROWS_PER_QUERY <= rows.length; next += ROWS_PER_QUERY) {
                ask(union, keys, Arrays.copyOfRange(rows, next, next + ROWS_PER_QUERY), matches);
            }
        }
        for (; next < rows.length; next++) {
            findOne(keys, rows[next], matches);
        }
    }

    /** For the connection's thread. Replaces the match of one row. */
    public void findOne(Parameters keys, int row, @Nullable Match[] matches) throws SQLException {
        matches[row] = null;
        ask(single, keys, new int[] {row}, matches);
    }

    private void ask(String sql, Parameters keys, int[] rows, @Nullable Match[] matches) throws SQLException {
        table.use(sql, statement -> {
            statement.setMaxRows(rows.length == 1 ? 2 : 0);
            for (int place = 0; place < rows.length; place++) {
                keys.set(statement, 1 + place * keys.size(), rows[place]);
            }
            read(statement, rows, matches);
        });
    }

    private void read(PreparedStatement statement, int[] rows, @Nullable Match[] matches) throws SQLException {
        BatchBuilder firsts = new BatchBuilder(fields, rows.length);
        int[] finders = new int[rows.length];
        try (ResultSet result = statement.executeQuery()) {
            ResultReader reader = ResultReader.of(database, result, fields);
            while (reader.advance()) {
                int row = rows[rows.length == 1 ? 0 : result.getInt(Math.max(fields.size(), 1) + 1)];
                Match first = matches[row];
                if (first != null) {
                    matches[row] = new Match(first.values(), true);
                } else if (asStored) {
                    matches[row] = new Match(storedValues(result), false);
                } else {
                    finders[firsts.size()] = row;
                    reader.copyTo(firsts);
                    matches[row] = NOT_YET_BOXED;
                }
            }
        }
        Batch found = firsts.build();
        for (int index = 0; index < found.size(); index++) {
            matches[finders[index]] = new Match(
                    found.row(index), requireNonNull(matches[finders[index]]).several());
        }
    }

    private List<@Nullable Object> storedValues(ResultSet result) throws SQLException {
        List<@Nullable Object> values = new ArrayList<>();
        for (int column = 1; column <= fields.size(); column++) {
            Object value = result.getObject(column);
            values.add(value instanceof Integer small ? Long.valueOf(small.longValue()) : value);
        }
        return values;
    }
}
