package dev.ladle.dataservice;

import dev.ladle.dataservice.expression.SqlCasts;
import dev.ladle.dataservice.parse.Keywords;
import dev.ladle.dataservice.parse.SqlError;
import dev.ladle.dataservice.plan.GeneratedQuery;
import dev.ladle.dataservice.plan.Planner;
import dev.ladle.dataservice.source.Catalog;
import dev.ladle.dataservice.source.Explanation;
import dev.ladle.dataservice.source.Scan;
import dev.ladle.dataservice.source.ScanRequest;
import dev.ladle.dataservice.source.ServiceReader;
import dev.ladle.dataservice.step.ServiceScan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.statistics.MemoryGroupBy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Answers SQL on the services of a catalog. Any number of threads may use it. It is cheap to make: the cache is the
 * reader's. Methods that take a query may ask a database for its columns, and throw {@link SqlError} for a fault in it.
 */
public record QueryEngine(Catalog catalog, ServiceReader reader) {
    /** With a cache of its own. */
    public QueryEngine(Catalog catalog) {
        this(catalog, new ServiceReader());
    }

    /** Starts the query. The caller closes it. */
    public Query execute(String sql, QueryOptions options) {
        GeneratedQuery generated = generate(sql, options);
        RunOptions running = RunOptions.defaults().logging(options.logLevel(), options.generatedLog());
        if (options.decimalSums()) {
            running = running.variables(Variables.NONE.with(MemoryGroupBy.DECIMAL_SUMS, "Y"));
        }
        List<Scan> scans = new ArrayList<>();
        try {
            for (Map.Entry<String, ServiceScan> step : generated.scans().entrySet()) {
                ScanRequest request = request(step.getValue(), options);
                scans.add(reader.open(request));
                running = running.replacing(
                        step.getKey(),
                        step.getValue()
                                .reading(scans.getLast(), request.service().schema()));
            }
            return new Query(generated, scans, running);
        } catch (RuntimeException e) {
            scans.forEach(Scan::close);
            throw e;
        }
    }

    /** What {@link #execute} would do. No row moves. */
    public QueryPlan explain(String sql, QueryOptions options) {
        GeneratedQuery generated = generate(sql, options);
        List<Explanation> scans = generated.scans().values().stream()
                .map(scan -> reader.explain(request(scan, options)))
                .toList();
        return new QueryPlan(generated.schema(), generated.transformation(), scans);
    }

    /** Only validates the query, and gives the columns of its answer. */
    public Schema describe(String sql, QueryOptions options) {
        return generate(sql, options).schema();
    }

    public static List<String> keywords() {
        return Keywords.all();
    }

    public static List<String> functions() {
        return Keywords.functions();
    }

    public List<String> tables() {
        return catalog.names();
    }

    /** With the types that queries give them. It may ask a database. */
    public Schema columns(String table) {
        return new Schema(catalog.require(table).schema().fields().stream()
                .map(SqlCasts::inSql)
                .toList());
    }

    private GeneratedQuery generate(String sql, QueryOptions options) {
        return Planner.plan(catalog, sql, options.arguments(), options.parameters(), options.maxRows());
    }

    private ScanRequest request(ServiceScan scan, QueryOptions options) {
        return scan.request(catalog.require(scan.service()), options.logLevel(), options.serviceLog());
    }
}
