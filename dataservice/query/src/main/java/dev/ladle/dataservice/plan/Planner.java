package dev.ladle.dataservice.plan;

import dev.ladle.dataservice.parse.SqlError;
import dev.ladle.dataservice.parse.StandardText;
import dev.ladle.dataservice.parse.Statement;
import dev.ladle.dataservice.source.Catalog;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.runtime.CalciteContextException;
import org.jspecify.annotations.Nullable;

/** Generates the transformation for a query. Calcite is loaded when this class is first used. */
public final class Planner {
    static final Schema DUAL_FIELDS = Schema.of(Field.of("DUMMY", ValueType.STRING));

    private static final Pattern MISSING = Pattern.compile("(Column|Object|Table) '(.*?)' not found.*");

    private final Catalog catalog;
    private final String sql;
    private final Statement statement;

    private Planner(Catalog catalog, String sql, List<? extends @Nullable Object> arguments) {
        this.catalog = catalog;
        this.sql = sql;
        this.statement = Statement.parse(sql, arguments, catalog);
    }

    /**
     * Throws {@link SqlError} for a fault in the query.
     *
     * @param arguments a value for each question mark
     * @param maxRows below 0 for all
     */
    public static GeneratedQuery plan(
            Catalog catalog,
            String sql,
            List<? extends @Nullable Object> arguments,
            Map<String, String> parameters,
            long maxRows) {
        try {
            return new Planner(catalog, sql, arguments).generate(parameters, maxRows);
        } catch (StackOverflowError _) {
            throw SqlError.at(
                    sql, 0, sql.length(), "The query is nested too deeply. A long chain of ORs may fit as an IN list.");
        }
    }

    private GeneratedQuery generate(Map<String, String> given, long maxRows) {
        requireDeclaredParameters();
        Map<String, String> parameters = new HashMap<>(given);
        parameters.putAll(statement.parameters());
        Map<String, Schema> tables = new HashMap<>();
        if (catalog.find(Statement.DUAL).isEmpty()) {
            tables.put(Statement.DUAL, DUAL_FIELDS);
        }
        statement
                .tables()
                .forEach(name -> tables.put(name, catalog.require(name).schema()));
        ColumnNames names = new ColumnNames(statement);
        try {
            Algebra.Planned planned = Algebra.of(statement.query(), tables);
            Flow flow = new Flow(new Sketch());
            Translator translator = new Translator(flow, catalog, parameters);
            Rows named =
                    flow.select(translator.rows(planned.plan()), names.of(planned.names()), Flow.namesOf(List.of()));
            Rows result = flow.limit("Result", named, 0, maxRows);
            String name = (statement.tables().isEmpty() ? Statement.DUAL : String.join(", ", statement.tables()))
                    + " - SQL - " + sql.hashCode();
            return new GeneratedQuery(
                    flow.sketch().transformation(name, sql), result.step(), result.stream(), translator.scans());
        } catch (RuntimeException | AssertionError e) {
            throw explained(e);
        }
    }

    private void requireDeclaredParameters() {
        List<String> declared = statement.tables().stream()
                .flatMap(table -> catalog.require(table).transformation().parameters().stream())
                .map(Parameter::name)
                .toList();
        for (String name : statement.parameters().keySet()) {
            if (!declared.contains(name)) {
                throw statement
                        .text()
                        .error("No service of the query has a parameter '" + name + "'."
                                + Spelling.hint(name, declared));
            }
        }
    }

    /** Calcite wraps a failure in others, which say what it was doing. */
    private SqlError explained(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            switch (cause) {
                case StackOverflowError overflow -> throw overflow;
                case CalciteContextException placed -> {
                    return statement.text().error(placed, withHint(StandardText.reason(placed)));
                }
                case LadleException known -> {
                    return statement.text().error(LadleException.describe(known));
                }
                default -> {}
            }
        }
        SqlError error = statement
                .text()
                .error("Ladle cannot plan this query: "
                        + failure.toString().lines().findFirst().orElse(""));
        error.addSuppressed(failure);
        return error;
    }

    private String withHint(String reason) {
        Matcher missing = MISSING.matcher(reason);
        if (!missing.matches()) {
            return reason;
        }
        String name = missing.group(2);
        return switch (missing.group(1)) {
            case "Object" -> "There is no data service '" + name + "'." + Spelling.hint(name, catalog.names());
            case "Table" -> "No table after FROM has the name or the alias '" + name + "'.";
            default ->
                statement.names().contains(name)
                        ? "The column '" + name + "' cannot be used here, or is in another table."
                        : "There is no column '" + name + "'." + Spelling.hint(name, statement.names());
        };
    }
}
