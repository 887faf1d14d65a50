package dev.ladle.server.carte;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.database.SqlNames;
import dev.ladle.engine.database.Statements;
import dev.ladle.engine.database.TechnicalKeys;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/**
 * Where slave sequences are kept: a row for each, with its name and its next free value.
 *
 * @param start the first value of a sequence that has no row yet
 */
public record SequenceTable(
        DatabaseConnection connection, String schema, String table, String nameColumn, String valueColumn, long start) {
    private static final Schema VALUE_AND_NAME =
            Schema.of(Field.of("value", ValueType.INTEGER), Field.of("name", ValueType.STRING));

    /** The first of some values that nobody else gets. Empty if the sequence has no row and may not get one. */
    Optional<Long> draw(String name, long count, boolean creates) {
        try (Database database = Database.open(connection, Homes.variables())) {
            return database.call(session -> {
                Optional<Long> first = draw(new Statements(database), name, count, creates);
                session.commit(this);
                return first;
            });
        }
    }

    private Optional<Long> draw(Statements statements, String name, long count, boolean creates) throws SQLException {
        SqlNames names = statements.database().names();
        String place = names.table(schema, table);
        String key = names.name(nameColumn);
        String value = names.name(valueColumn);
        statements.lock(place);

        String select = "SELECT " + value + ", " + key + " FROM " + place + " WHERE ";
        Batch row = statements.firstRows(1, select + key + " = ?", name);
        if (row.size() == 0) {
            row = statements.firstRows(1, select + "LOWER(" + key + ") = LOWER(?) ORDER BY 2", name);
        }
        boolean isNew = row.size() == 0;
        if (isNew && !creates) {
            return Optional.empty();
        }
        long first = (isNew || row.value(0, 0) == null) ? start : TechnicalKeys.whole(row.value(0, 0), valueColumn);
        if (first > Long.MAX_VALUE - count) {
            throw new LadleException("It has fewer than " + count + " values left.");
        }
        statements.change(
                isNew
                        ? "INSERT INTO " + place + " (" + value + ", " + key + ") VALUES (?, ?)"
                        : "UPDATE " + place + " SET " + value + " = ? WHERE " + key + " = ?",
                new BatchBuilder(VALUE_AND_NAME, 1)
                        .addRow(List.of(first + count, isNew ? name : String.valueOf(row.value(1, 0))))
                        .build());
        return Optional.of(first);
    }
}
