package dev.ladle.engine.database;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Runs a query for each row of a stream, and gives the row once beside each row of its result. */
public final class JoinedQueries {
    private static final int MOST_BATCH_BYTES = 2 << 20;

    /**
     * How the results are joined.
     *
     * @param limit the most rows of each result; 0 for all
     * @param outer a row whose result is empty goes on, with nulls
     * @param reuses a row with the same query as the one before it takes that one's result, if it fits in a batch
     */
    public record Options(int limit, boolean outer, boolean reuses, String errorCode) {}

    private final StepContext context;
    private final Database database;
    private final Options options;
    private final BatchQueue joined;
    private @Nullable Schema added;
    private @Nullable Schema output;
    private @Nullable SqlText lastText;
    private @Nullable Batch lastResult;

    /** Without a template, the added fields are those of the first result. */
    public JoinedQueries(StepContext context, Database database, Options options, @Nullable Schema template) {
        this.context = context;
        this.database = database;
        this.options = options;
        this.joined = new BatchQueue(context.memory());
        this.added = template;
    }

    /** The function gives each row's query, whose markers take the row's parameters. */
    public void join(Batch rows, IntFunction<SqlText> texts, Batch parameters, RowErrors errors, Emitter out) {
        errors.coded(options.errorCode());
        Joining joining = new Joining(rows, new Parameters(database, parameters));
        database.run(session -> joining.run(session, texts, errors));
        for (Batch ready : joined) {
            out.emit(ready);
        }
        if (!errors.isEmpty()) {
            out.reject(rows, errors);
        }
    }

    private final class Joining {
        private final Batch rows;
        private final Parameters parameters;
        private final List<Batch> results = new ArrayList<>();
        private final List<Integer> owners = new ArrayList<>();

        /** For each owner, its row among the results, or -1. */
        private final List<Integer> places = new ArrayList<>();

        private int resultRows;
        private long resultBytes;
        private @Nullable Schema ofEmptyResult;
        private @Nullable Query query;

        Joining(Batch rows, Parameters parameters) {
            this.rows = rows;
            this.parameters = parameters;
        }

        void run(Session session, IntFunction<SqlText> texts, RowErrors errors) throws SQLException {
            try {
                for (int next = 0; next < rows.size(); next++) {
                    int row = next;
                    if (!errors.has(row)) {
                        RowWriter.attemptRow(session, context, _ -> joinRow(row, texts.apply(row)))
                                .ifPresent(e -> {
                                    errors.add(row, "", session.describe(e));
                                    lastText = null;
                                });
                    }
                    if (errors.has(row) && !context.hasErrorHop()) {
                        break;
                    }
                }
            } finally {
                closeQuery();
            }
            added = added != null ? added : ofEmptyResult;
            passOn();
        }

        private void joinRow(int row, SqlText text) throws SQLException {
            boolean repeated = text.equals(lastText);
            if (options.reuses() && repeated && lastResult != null) {
                add(row, lastResult, true);
                return;
            }
            if (query == null || !repeated) {
                closeQuery();
                query = new Query(database, text, parameters.size(), options.limit());
            }
            lastText = text;
            try (ResultSet result = query.run(parameters, row)) {
                read(row, result);
            }
        }

        private void read(int row, ResultSet result) throws SQLException {
            ResultReader reader = ResultReader.of(database, result, added);
            boolean more = reader.advance();
            if (more && added != null) {
                requireFit(result, added);
            } else if (more) {
                added = reader.schema();
            }
            ofEmptyResult = reader.schema();
            boolean first = true;
            do {
                BatchBuilder part = new BatchBuilder(reader.schema(), 1);
                for (long bytes = 0;
                        more && part.size() < context.batchSize() && bytes < MOST_BATCH_BYTES;
                        more = reader.advance()) {
                    bytes += reader.copyTo(part);
                }
                Batch found = part.build();
                context.counters().input().add(found.size());
                lastResult = first ? found : null;
                add(row, found, first);
                first = false;
            } while (more);
        }

        /** SQLite's reader checks each value instead of the types. */
        private void requireFit(ResultSet result, Schema wanted) throws SQLException {
            int count = result.getMetaData().getColumnCount();
            if (count != wanted.size()) {
                throw new SQLException("The query gives " + count + " fields, not " + wanted.size() + ".");
            }
            Schema given =
                    database.dialect() == Dialect.SQLITE ? wanted : ColumnFields.of(database, result.getMetaData());
            for (int index = 0; index < count; index++) {
                if (given.field(index).type() != wanted.field(index).type()) {
                    throw new SQLException(
                            "The query gives a " + given.field(index).type().label() + " for the "
                                    + wanted.field(index).type().label() + " '"
                                    + wanted.field(index).name() + "'.");
                }
            }
        }

        private void add(int row, Batch found, boolean first) {
            if (found.size() > 0) {
                results.add(found);
                resultBytes += found.bytes();
            } else if (first && options.outer()) {
                owners.add(row);
                places.add(-1);
            }
            for (int index = 0; index < found.size(); index++) {
                owners.add(row);
                places.add(resultRows++);
            }
            if (resultRows >= context.batchSize() || resultBytes > MOST_BATCH_BYTES) {
                passOn();
            }
        }

        private void passOn() {
            if (owners.isEmpty()) {
                return;
            }
            Schema fields = requireNonNull(added);
            output = output != null ? output : rows.schema().plus(fields.fields());
            BatchBuilder all = new BatchBuilder(fields, resultRows + 1);
            results.forEach(found -> all.addRows(found, 0, found.size()));
            joined.add(rows.take(unboxed(owners)).plus(output, all.build().take(unboxed(places), places.size())));
            results.clear();
            owners.clear();
            places.clear();
            resultRows = 0;
            resultBytes = 0;
        }

        private void closeQuery() throws SQLException {
            if (query != null) {
                query.close();
                query = null;
            }
        }
    }

    private static int[] unboxed(List<Integer> numbers) {
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }
}
