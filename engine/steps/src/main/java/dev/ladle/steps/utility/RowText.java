package dev.ladle.steps.utility;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Values and rows as Kettle's log shows them. */
public record RowText(Conversions conversions) {

    public String of(Batch rows, int row) {
        return IntStream.range(0, rows.schema().size())
                .mapToObj(column -> "[" + of(rows, row, column) + "]")
                .collect(Collectors.joining(", "));
    }

    public String of(Batch rows, int row, int column) {
        Object value = rows.value(column, row);
        return String.valueOf(conversions.format(rows.schema().field(column), value));
    }
}
