package dev.ladle.jobs.common;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A row of the result that an entry is handed, read as texts. Null is an empty text. */
public record PreviousRow(Batch batch, int row, Conversions conversions) {

    public static Stream<PreviousRow> all(Result previous, Environment environment) {
        Conversions conversions = Conversions.of(environment.variables());
        return StreamSupport.stream(previous.rows().spliterator(), false)
                .flatMap(batch ->
                        IntStream.range(0, batch.size()).mapToObj(row -> new PreviousRow(batch, row, conversions)));
    }

    /** The rows in the form of those of the entry's own table, whose place they take. */
    public static <T> Iterable<T> each(Result previous, Environment environment, Function<PreviousRow, T> read) {
        return () -> all(previous, environment).map(read).iterator();
    }

    /** Counted from 0. */
    public String text(int column) {
        Schema schema = batch.schema();
        if (column >= schema.size()) {
            throw new LadleException("This entry reads field " + (column + 1)
                    + " of the previous result's rows, which have only " + schema.names() + ".");
        }
        return Objects.requireNonNullElse(conversions.format(schema.field(column), batch.value(column, row)), "");
    }

    public String text(String field) {
        return text(batch.schema().require(field));
    }

    public List<String> texts() {
        return IntStream.range(0, batch.schema().size()).mapToObj(this::text).toList();
    }
}
