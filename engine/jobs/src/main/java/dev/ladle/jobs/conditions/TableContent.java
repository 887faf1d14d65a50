package dev.ladle.jobs.conditions;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.database.SqlText;
import dev.ladle.engine.database.Tables;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Choice;
import dev.ladle.jobs.common.Databases;
import java.math.BigDecimal;

@Entry(
        id = "EVAL_TABLE_CONTENT",
        title = "Evaluate rows number in a table",
        folder = EntryFolder.CONDITIONS,
        help = "Tests the number of rows in a table, or of those that a query gives.")
public record TableContent(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(tag = "is_custom_sql", label = "Count the rows of a query")
        boolean usesQuery,

        @Setting(tag = "schemaname", label = "Schema", kind = Kind.VARIABLE_TEXT, appliesIf = "!usesQuery")
        String schema,

        @Setting(tag = "tablename", label = "Table", kind = Kind.TABLE, appliesIf = "!usesQuery", required = true)
        String table,

        @Setting(tag = "custom_sql", label = "Query", kind = Kind.SQL, appliesIf = "usesQuery", required = true)
        String query,

        @Setting(tag = "is_usevars", label = "Replace variables", appliesIf = "usesQuery")
        boolean expands,

        @Setting(
                tag = "clear_result_rows",
                label = "Forget the result's earlier rows",
                initial = "Y",
                appliesIf = "usesQuery")
        boolean clearRows,

        @Setting(tag = "add_rows_result", label = "Add the rows to the result", appliesIf = "usesQuery")
        boolean addRows,

        @Setting(
                tag = "success_condition",
                label = "The number of rows is",
                initial = "rows_count_greater",
                section = "Succeed if")
        Rule rule,

        @Setting(tag = "limit", label = "Value", kind = Kind.VARIABLE_TEXT, absent = "0")
        String limit)
        implements EntrySettings {

    public enum Rule implements Choice {
        EQUAL("equal", Comparison.EQUAL),
        DIFFERENT("different", Comparison.DIFFERENT),
        SMALLER("smaller", Comparison.SMALLER),
        AT_MOST("smaller_equal", Comparison.AT_MOST),
        GREATER("greater", Comparison.GREATER),
        AT_LEAST("greater_equal", Comparison.AT_LEAST);

        private final String ending;
        private final Comparison comparison;

        Rule(String ending, Comparison comparison) {
            this.ending = ending;
            this.comparison = comparison;
        }

        @Override
        public String code() {
            return "rows_count_" + ending;
        }

        @Override
        public String label() {
            return comparison.label();
        }
    }

    @Override
    public Result run(EntryContext context, Result previous) {
        Tables tables = new Tables(Databases.connect(context, connection));
        if (!usesQuery) {
            return judged(tables.count(context.expand(schema), context.expand(table)), previous, context);
        }
        if (query.isBlank()) {
            throw new LadleException("No query is given.");
        }
        SqlText sql = expands
                ? SqlText.expand(query, context.variables(), tables.database().dialect())
                : SqlText.plain(query);
        ResultRows.Builder rows = new ResultRows.Builder().addAll(clearRows ? ResultRows.NONE : previous.rows());
        long count = tables.read(sql, addRows ? rows::add : _ -> {});
        return judged(count, previous.withRows(rows.build()), context);
    }

    private Result judged(long count, Result result, EntryContext context) {
        context.log().detailed("Number of rows: " + count);
        String rows = context.expand(limit);
        Comparison.Operands operands = new Comparison.Operands(rows.isBlank() ? "0" : rows, "", "");
        return Verdicts.of(
                        rule.comparison.holds(BigDecimal.valueOf(count), operands, Comparison::number), result, context)
                .withLines(result.lines().withRead(count));
    }
}
