package dev.ladle.engine.database;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import java.sql.Array;
import java.sql.Connection;
import java.sql.Date;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.jdbc.PreferQueryMode;
import org.postgresql.jdbc.TimestampUtils;

/**
 * Runs a statement for many rows in one round trip. The values of each marker travel as an array, of the type that the
 * server gives that marker in the statement for one row, so that casts and comparisons are the same.
 */
final class PostgresArrays {
    /** The table of the rows' values. */
    static final String ROWS = "ladle_rows";

    /** Its column that counts the rows from 1. */
    static final String PLACE = ROWS + ".ladle_place";

    private static final int FEWEST_ROWS = 8;
    private static final int OLDEST_VERSION = 10;
    private static final int MOST_OPEN_STATEMENTS = 100;

    /** The statement for one row, and one with the same markers that reads {@link #ROWS}. */
    record Sql(String one, String many) {}

    private record Shape(Sql sql, List<ValueType> types) {}

    private record Prepared(PreparedStatement statement, List<String> types) {}

    private final Database database;
    private final Map<Shape, Optional<Prepared>> prepared = new HashMap<>();

    PostgresArrays(Database database) {
        this.database = database;
    }

    /**
     * For the connection's thread. Gives false, having done nothing, where arrays cannot be used or would not pay.
     *
     * @param use runs the statement, whose markers have the values of the parts in turn
     */
    boolean run(Sql sql, int[] rows, KeyedTable.Use use, Parameters... parts) throws SQLException {
        if (database.dialect() != Dialect.POSTGRESQL || rows.length < FEWEST_ROWS) {
            return false;
        }
        List<Field> fields = Arrays.stream(parts)
                .flatMap(part -> part.rows().schema().fields().stream())
                .toList();
        Shape shape = new Shape(sql, fields.stream().map(Field::type).toList());
        if (!prepared.containsKey(shape) && prepared.size() < MOST_OPEN_STATEMENTS) {
            prepared.put(shape, prepare(shape, rows[0], parts));
        }
        Prepared ready = prepared.getOrDefault(shape, Optional.empty()).orElse(null);
        if (ready == null) {
            return false;
        }
        int marker = 1;
        for (Parameters part : parts) {
            for (int index = 0; index < part.size(); index++, marker++) {
                ready.statement().setArray(marker, array(ready.types().get(marker - 1), part.rows(), index, rows));
            }
        }
        try {
            use.of(database.session().running(ready.statement()));
        } catch (SQLException e) {
            // It is the statement that is refused, as by a table with rules, and not one of the rows.
            if (String.valueOf(e.getSQLState()).matches("(42|0A).*")) {
                prepared.put(shape, Optional.empty());
            }
            throw e;
        }
        return true;
    }

    private Optional<Prepared> prepare(Shape shape, int row, Parameters[] parts) throws SQLException {
        Connection connection = database.session().connection();
        if (shape.types().isEmpty()
                || !connection.isWrapperFor(PGConnection.class)
                || connection.unwrap(PGConnection.class).getPreferQueryMode() == PreferQueryMode.SIMPLE
                || connection.getMetaData().getDatabaseMajorVersion() < OLDEST_VERSION) {
            return Optional.empty();
        }
        List<String> types = new ArrayList<>();
        try (PreparedStatement one = connection.prepareStatement(shape.sql().one())) {
            int marker = 1;
            for (Parameters part : parts) {
                part.set(one, marker, row);
                marker += part.size();
            }
            ParameterMetaData described = database.session().running(one).getParameterMetaData();
            for (ValueType type : shape.types()) {
                String name = described.getParameterTypeName(types.size() + 1);
                if (!canCarry(name, type)) {
                    return Optional.empty();
                }
                types.add(name.equals("bpchar") && type == ValueType.BOOLEAN ? "varchar" : name);
            }
        }
        return Optional.of(
                new Prepared(connection.prepareStatement(unnesting(shape.sql().many(), types)), types));
    }

    private boolean canCarry(String name, ValueType type) {
        return name.matches(
                switch (type) {
                    case STRING -> "varchar|text";
                    case INTEGER -> "int8";
                    case NUMBER -> "float8";
                    case BIG_NUMBER -> "numeric";
                    case BOOLEAN -> database.settings().advanced().booleans() ? "bool" : "varchar|bpchar";
                    case DATE, TIMESTAMP -> "date|timestamp|timestamptz";
                    case BINARY -> "bytea";
                    case INTERNET_ADDRESS, NONE, SERIALIZABLE -> "";
                });
    }

    /** Behind a subquery an array's length is hidden from the planner, which would scan the table for each batch. */
    private static String unnesting(String many, List<String> types) {
        StringJoiner arrays = new StringJoiner(", ");
        StringJoiner names = new StringJoiner(", ");
        for (int index = 0; index < types.size(); index++) {
            arrays.add("(SELECT CAST(? AS " + types.get(index) + "[]))");
            names.add("ladle_" + index);
        }
        StringBuilder sql = new StringBuilder("WITH " + ROWS + " AS (SELECT * FROM unnest(" + arrays
                + ") WITH ORDINALITY AS sent(" + names + ", ladle_place)) ");
        int[] next = {0};
        Pattern marker = Pattern.compile("\\?");
        for (SqlTokens.Token token : SqlTokens.of(many, Dialect.POSTGRESQL)) {
            sql.append(
                    token.type() == SqlTokens.Type.CODE
                            ? marker.matcher(token.text()).replaceAll(_ -> ROWS + ".ladle_" + next[0]++)
                            : token.text());
        }
        return sql.toString();
    }

    private Array array(String type, Batch values, int index, int[] rows) throws SQLException {
        Field field = values.schema().field(index);
        Column column = values.stored(index);
        @Nullable
        Object[] elements = switch (field.type()) {
            case INTEGER -> new Long[rows.length];
            case NUMBER -> new Double[rows.length];
            case BINARY -> new byte[rows.length][];
            default -> new String[rows.length];
        };
        Function<Object, @Nullable Object> sent = sent(field, type);
        for (int place = 0; place < rows.length; place++) {
            Object value = column.value(field.type(), rows[place]);
            elements[place] = value == null ? null : sent.apply(value);
        }
        return database.session().connection().createArrayOf(type, elements);
    }

    /** What {@link Parameters} and the driver make of a value. */
    private Function<Object, @Nullable Object> sent(Field field, String type) {
        boolean emptyIsNull = database.conversions().emptyIsNull();
        return switch (field.type()) {
            case STRING -> text -> emptyIsNull && text.equals("") ? null : text;
            case NUMBER -> number -> Parameters.rounded((Double) number, field.precision());
            case BIG_NUMBER -> Object::toString;
            case BOOLEAN -> type.equals("bool") ? Object::toString : flag -> (Boolean) flag ? "Y" : "N";
            case DATE, TIMESTAMP -> {
                Calendar calendar = new GregorianCalendar(database.zoneOf(field));
                TimestampUtils spelling = new TimestampUtils(false, calendar::getTimeZone);
                yield Parameters.isDateOnly(field)
                        ? date -> spelling.toString(calendar, new Date(((Instant) date).toEpochMilli()))
                        : date -> spelling.toString(calendar, Timestamp.from((Instant) date));
            }
            default -> value -> value;
        };
    }
}
