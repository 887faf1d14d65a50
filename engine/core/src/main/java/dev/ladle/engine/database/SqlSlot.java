package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Filterable;
import dev.ladle.engine.step.RowFilter;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** The place of a Query Pushdown parameter in a SELECT. */
public final class SqlSlot {
    public static final String EVERY_ROW = "1=1";

    private final String template;
    private final Dialect dialect;
    private final Map<String, SqlCondition.Column> columns = new HashMap<>();

    /** As {@link Filterable#slot}. */
    public SqlSlot(String sql, String connection, String parameter, Schema output, Environment environment) {
        DatabaseConnection settings = Connections.of(environment).require(connection);
        Variables variables = environment.variables();
        this.template = withPlace(sql, parameter, variables);
        this.dialect = Address.of(settings, variables).dialect();
        SelectShape shape =
                new SelectShape(SqlText.expand(template, variables, dialect).sql(), dialect);
        try (Database database = Database.forLooking(settings, variables)) {
            database.run(session -> {
                try (PreparedStatement statement = session.connection()
                        .prepareStatement(
                                SqlText.expand(sql, variables, dialect).sql())) {
                    describe(
                            statement.getMetaData(), shape, output, dialect != Dialect.SQLITE || session.hasUtf8File());
                }
            });
        }
    }

    /** The query with a filter, whose values are bound. */
    public SqlText filled(RowFilter filter, Variables variables) {
        SqlCondition condition = new SqlCondition(dialect, columns);
        String where = condition.of(filter);
        SqlText text = SqlText.expand(template, variables, dialect);
        int place = text.sql().indexOf(SelectShape.PLACE);
        int earlier = SqlText.plain(text.sql().substring(0, place)).parameterCount(dialect);
        List<Object> values = condition.values();
        Map<Integer, Object> bound = new HashMap<>();
        text.bound().forEach((marker, value) -> bound.put(marker > earlier ? marker + values.size() : marker, value));
        for (int i = 0; i < values.size(); i++) {
            bound.put(earlier + 1 + i, values.get(i));
        }
        return new SqlText(text.sql().replace(SelectShape.PLACE, where), bound);
    }

    /** A default that drops rows stays in force, so that the pushdown cannot change an answer. */
    private static String withPlace(String sql, String parameter, Variables variables) {
        Matcher use = Filterable.uses(parameter).matcher(sql);
        if (use.results().count() != 1) {
            throw new LadleException("The SQL must use ${" + parameter + "} exactly once.");
        }
        boolean keepsAll =
                variables.expand("${" + parameter + "}").replace(" ", "").equals(EVERY_ROW);
        return use.replaceFirst((keepsAll ? "" : "$0 AND ") + SelectShape.PLACE);
    }

    private void describe(@Nullable ResultSetMetaData result, SelectShape shape, Schema output, boolean asciiCompatible)
            throws SQLException {
        if (result == null || result.getColumnCount() != output.size()) {
            throw new LadleException("The database does not describe the query's columns as they were found before.");
        }
        List<String> labels = new ArrayList<>();
        for (int column = 1; column <= output.size(); column++) {
            labels.add(result.getColumnLabel(column));
        }
        for (int index = 0; index < output.size(); index++) {
            String name = shape.column(index, labels).orElse("");
            if (!name.isEmpty()) {
                columns.put(
                        output.field(index).name(),
                        new SqlCondition.Column(
                                name,
                                output.field(index),
                                result.getColumnType(index + 1),
                                String.valueOf(result.getColumnTypeName(index + 1)),
                                asciiCompatible));
            }
        }
    }
}
