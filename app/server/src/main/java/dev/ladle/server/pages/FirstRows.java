package dev.ladle.server.pages;

import static dev.ladle.server.pages.Tag.P;

import dev.ladle.dataservice.Query;
import dev.ladle.dataservice.QueryOptions;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.variable.Variables;
import dev.ladle.picture.Figures;
import dev.ladle.server.ServerContext;
import dev.ladle.server.http.Exchange;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Runs a query for a look at its first rows. */
final class FirstRows {
    private static final int MOST_ROWS = 100;
    private static final int MOST_CHARACTERS = 200;

    private FirstRows() {}

    /** The rows, or why there are none. */
    static Html of(ServerContext context, Exchange exchange, String sql) {
        long started = System.nanoTime();
        try (var _ = context.slots().take(exchange.user());
                Query query = context.services()
                        .engineOf(exchange.user())
                        .execute(sql, QueryOptions.DEFAULTS.withMaxRows(MOST_ROWS + 1))) {
            exchange.onClientGone(query::close);
            List<List<Html>> rows = new ArrayList<>();
            for (Batch batch : query) {
                rows.addAll(cells(batch));
            }
            String count = rows.size() > MOST_ROWS ? "The first " + Figures.rows(MOST_ROWS) : Figures.rows(rows.size());
            return Html.of(
                    P.of(Parts.muted(count + " in " + Figures.time(Duration.ofNanos(System.nanoTime() - started)))),
                    table(query.schema(), rows.stream().limit(MOST_ROWS).toList()));
        } catch (LadleException e) {
            return Parts.problem(LadleException.describe(e));
        }
    }

    private static Html table(Schema schema, List<List<Html>> rows) {
        Table<List<Html>> table = new Table<>(rows);
        for (int i = 0; i < schema.size(); i++) {
            int column = i;
            Field field = schema.field(column);
            if (field.type().isNumeric()) {
                table.figure(field.name(), row -> row.get(column));
            } else {
                table.brief(field.name(), row -> row.get(column));
            }
        }
        return table.html();
    }

    /** As plain text, so that no mask rounds a value. */
    private static List<List<Html>> cells(Batch batch) {
        Conversions conversions = Conversions.of(Variables.NONE);
        RowErrors errors = new RowErrors();
        List<TextColumn> columns = new ArrayList<>();
        for (int i = 0; i < batch.schema().size(); i++) {
            var text = conversions.plainText(batch.schema().field(i));
            columns.add((TextColumn) text.convert(batch.column(i, errors), errors));
        }
        errors.throwFirst(batch);
        return IntStream.range(0, batch.size())
                .mapToObj(row -> columns.stream()
                        .map(column -> column.isNull(row) ? Parts.muted("null") : cell(column.string(row)))
                        .toList())
                .toList();
    }

    private static Html cell(String text) {
        return text.length() <= MOST_CHARACTERS
                ? Html.of(text)
                : Html.of(text.substring(0, MOST_CHARACTERS), Parts.muted("…"));
    }
}
