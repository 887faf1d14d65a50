package dev.ladle.cli;

import dev.ladle.dataservice.Query;
import dev.ladle.dataservice.QueryEngine;
import dev.ladle.dataservice.QueryOptions;
import dev.ladle.dataservice.parse.SqlError;
import dev.ladle.dataservice.source.Catalog;
import dev.ladle.engine.Homes;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.util.Iterator;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sql",
        description = "Queries the data services of a transformation.",
        footer = "%nExample:%n  ladle sql sales.ktr 'SELECT region, SUM(amount) FROM sales GROUP BY region'")
final class SqlCommand implements Callable<Integer> {
    @Mixin
    FlowArguments flow = new FlowArguments();

    @Parameters(index = "1", paramLabel = "QUERY", description = "A SELECT, in which each data service is a table.")
    String sql = "";

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), csv or json.")
    RowsFormat format = RowsFormat.TABLE;

    @Option(
            names = "--explain",
            description = "Shows what the services' optimizations make of the query, and runs nothing.")
    boolean explain;

    private final Terminal terminal;

    SqlCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Variables variables = Homes.variables().vouchingFor(flow.parameters.values());
        Catalog catalog = Catalog.of(flow.loadTransformation(), variables);
        if (catalog.names().isEmpty()) {
            throw new Refusal(Exit.USAGE, flow.file + " has no data service.");
        }
        QueryEngine engine = new QueryEngine(catalog);
        QueryOptions options = QueryOptions.DEFAULTS
                .withParameters(flow.parameters)
                .withLogging(LogLevel.MINIMAL, terminal::printIfWarning, _ -> {});
        try {
            if (explain) {
                terminal.out().print(engine.explain(sql, options).optimizations());
            } else {
                print(engine.execute(sql, options), variables);
            }
            return Exit.OK;
        } catch (SqlError e) {
            throw new Refusal(Exit.FAILED, e.getMessage() + marked(e));
        }
    }

    /** Prints nothing for a query that fails before its first row, and stops one whose reader has gone. */
    private void print(Query query, Variables variables) throws IOException {
        try (query) {
            Iterator<Batch> batches = query.iterator();
            var _ = batches.hasNext();
            Source<Batch> wanted = () -> !terminal.out().checkError() && batches.hasNext() ? batches.next() : null;
            format.print(query.schema(), wanted, variables, terminal.out());
        }
    }

    private String marked(SqlError error) {
        String line = sql.substring(error.offset() - error.column() + 1)
                .lines()
                .findFirst()
                .orElse("")
                .replace('\t', ' ');
        int length = Math.max(1, Math.min(error.length(), line.length() - error.column() + 1));
        return "\n  " + line + "\n  " + " ".repeat(error.column() - 1) + "^".repeat(length);
    }
}
