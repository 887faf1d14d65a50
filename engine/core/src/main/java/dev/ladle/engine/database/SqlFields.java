package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Fields whose texts are, or become part of, SQL. */
public final class SqlFields {
    private SqlFields() {}

    /** The text of each row, empty for null. A value from a client's query is refused, since it cannot be bound. */
    public static List<String> texts(StepContext context, Batch rows, String field, RowErrors errors) {
        int index = rows.schema().require(field);
        TextColumn column = (TextColumn) Conversions.of(context.variables())
                .formatter(rows.schema().field(index))
                .convert(rows.column(index, errors), errors);
        FieldTemplates templates = FieldTemplates.of(context);
        List<String> texts = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            String text = Objects.requireNonNullElse(column.string(row), "");
            if (templates.partsOf(text).stream().anyMatch(Variables.Part::fromQuery)) {
                throw new LadleException(
                        "The field '" + field + "' holds a value from the query, which cannot be written into SQL.");
            }
            texts.add(text);
        }
        return texts;
    }
}
