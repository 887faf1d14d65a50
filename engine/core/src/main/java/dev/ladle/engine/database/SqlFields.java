package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Fields whose texts are, or become part of, SQL. */
public final class SqlFields {
    private SqlFields() {}

    /** As {@link #plainTexts}, but a value from a client's query is refused, since it cannot be bound. */
    public static List<String> texts(StepContext context, Batch rows, String field, RowErrors errors) {
        List<String> texts = plainTexts(context, rows, field, errors);
        FieldTemplates templates = FieldTemplates.of(context);
        if (texts.stream().flatMap(text -> templates.partsOf(text).stream()).anyMatch(Variables.Part::fromQuery)) {
            throw new LadleException(
                    "The field '" + field + "' holds a value from the query, which cannot be written into SQL.");
        }
        return texts;
    }

    /** The text of each row, empty for null. */
    public static List<String> plainTexts(StepContext context, Batch rows, String field, RowErrors errors) {
        int index = rows.schema().require(field);
        TextColumn column = (TextColumn) Conversions.of(context.variables())
                .formatter(rows.schema().field(index))
                .convert(rows.column(index, errors), errors);
        return IntStream.range(0, rows.size())
                .mapToObj(row -> Objects.requireNonNullElse(column.string(row), ""))
                .toList();
    }
}
