package dev.ladle.analysis.rows;

import dev.ladle.dataservice.Query;
import dev.ladle.dataservice.QueryEngine;
import dev.ladle.dataservice.QueryOptions;
import dev.ladle.dataservice.source.Catalog;
import dev.ladle.dataservice.source.Service;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.memory.SpillFile;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.RunVariables;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Rows as a table for SQL: in memory up to half the budget, which leaves queries the rest, and on disk beyond that.
 * Interrupting a thread that waits here stops its run or query.
 */
public final class RowStore implements AutoCloseable {
    /** The table's name for a step's rows. */
    public static final String SOURCE = "source";

    private final String table;
    private final MemoryBudget budget;
    private final Memory memory;
    private final List<Batch> inMemory = new ArrayList<>();
    private @Nullable SpillFile onDisk;
    private Schema schema = Schema.EMPTY;
    private long count;
    private boolean closed;

    public RowStore(String table, MemoryBudget budget) {
        this.table = table;
        this.budget = budget;
        memory = new Memory(budget);
    }

    /** Adds all the rows of a step, or throws. As in a preview, only the steps that feed it run, and none writes. */
    public RowStore read(Transformation flow, String step, RunOptions options) throws InterruptedException {
        Run run = Plan.of(flow).start(options.previewOf(step).tapping(step, Port.OUTPUT, this::add));
        RunResult result;
        try {
            result = run.whenDone().toCompletableFuture().get();
        } catch (ExecutionException e) {
            throw new LadleException(LadleException.describe(e), e);
        } catch (InterruptedException e) {
            run.stop();
            throw e;
        }
        if (!result.succeeded()) {
            throw new LadleException(
                    result.failure().map(RunResult.Failure::describe).orElse("The run was stopped."));
        }
        expect(() -> Fields.of(flow, RunVariables.of(flow, options.variables(), options.parameters()))
                .output(step));
        return this;
    }

    public synchronized void add(Batch rows) {
        if (closed) {
            throw new LadleException("The rows are no longer wanted.");
        }
        expect(rows::schema);
        if (!schema.hasTypesOf(rows.schema())) {
            throw new LadleException("The fields change after row " + count + ", from " + schema.names() + " to "
                    + rows.schema().names() + " or to other types, so the rows are not one table.");
        }
        Batch kept = rows.parsed().as(schema).compact();
        long bytes = kept.bytes();
        if (onDisk == null && memory.held() + bytes <= budget.limit() / 2 && memory.tryHold(bytes)) {
            inMemory.add(kept);
        } else {
            onDisk = onDisk == null ? memory.newSpillFile() : onDisk;
            onDisk.write(kept);
        }
        count += kept.size();
    }

    public synchronized Schema schema() {
        return schema;
    }

    /** So far, while they are being read. */
    public synchronized long count() {
        return count;
    }

    /** The whole answer, so the query has to limit it. */
    public Batch ask(String sql) {
        return whole(execute(sql));
    }

    /** All rows of a query, which it closes. */
    public static Batch whole(Query query) {
        try (query) {
            List<Batch> batches = new ArrayList<>();
            query.forEach(batches::add);
            return batches.isEmpty() ? new BatchBuilder(query.schema(), 0).build() : Batch.concat(batches);
        }
    }

    /** The answer as another table, which the caller closes. */
    public RowStore derive(String name, String sql) {
        RowStore derived = new RowStore(name, budget);
        try (Query query = execute(sql)) {
            derived.expect(query::schema);
            query.forEach(derived::add);
            return derived;
        } catch (RuntimeException e) {
            derived.close();
            throw e;
        }
    }

    /** For an answer of any size. The caller closes the query. */
    public Query execute(String sql) {
        Catalog catalog = new Catalog(List.of(Service.holding(table, schema(), this::batches)));
        return new QueryEngine(catalog).execute(sql, QueryOptions.DEFAULTS.withDecimalSums());
    }

    @Override
    public synchronized void close() {
        closed = true;
        inMemory.clear();
        memory.close();
    }

    private synchronized void expect(Supplier<Schema> fields) {
        if (count == 0) {
            schema = fields.get();
        }
    }

    private synchronized Iterator<Batch> batches() {
        if (closed) {
            throw new LadleException("The rows are no longer held.");
        }
        Iterator<Batch> first = List.copyOf(inMemory).iterator();
        Source<Batch> rest = onDisk == null ? () -> null : onDisk.read();
        Source<Batch> all = () -> first.hasNext() ? first.next() : rest.next();
        return all.iterator();
    }
}
