package dev.ladle.engine.database;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.NeedsTable;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.variable.Variables;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The statements that fill a table with rows, as text for a connection's dialect. It connects to nothing. */
public final class InsertScript {
    private final String creation;
    private final String truncation;
    private final String insert;
    private final List<Converter> literals;

    /** With an empty date mask, each date has its field's. */
    public InsertScript(Environment environment, NeedsTable.Table table, String dateMask) {
        Variables variables = environment.variables();
        DatabaseConnection connection = Connections.of(environment).require(table.connection());
        SqlNames names = SqlNames.of(connection, variables);
        Dialect dialect = names.dialect();
        String name = names.readableTable(table.schema(), table.name());
        this.creation =
                TableDefinition.createTable(connection, variables, table.schema(), table.name(), table.columns()) + ";";
        this.truncation = dialect.truncate + " " + name + ";";
        this.insert = table.columns().names().stream()
                .map(names::readable)
                .collect(Collectors.joining(", ", "INSERT INTO " + name + "(", ") VALUES ("));
        SqlLiterals spelling = new SqlLiterals(dialect, Conversions.of(variables), dateMask);
        this.literals = table.columns().fields().stream().map(spelling::of).toList();
    }

    public String creation() {
        return creation;
    }

    public String truncation() {
        return truncation;
    }

    /** One statement for each row, also for those that fail. */
    public List<String> inserts(Batch rows, RowErrors errors) {
        TextColumn[] columns = new TextColumn[literals.size()];
        Arrays.setAll(columns, index -> literals.get(index).convert(rows.column(index, errors), errors));
        return IntStream.range(0, rows.size())
                .mapToObj(row -> Arrays.stream(columns)
                        .map(column -> column.isNull(row) ? "null" : column.string(row))
                        .collect(Collectors.joining(",", insert, ");")))
                .toList();
    }
}
