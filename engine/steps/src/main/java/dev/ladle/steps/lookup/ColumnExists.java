package dev.ladle.steps.lookup;

import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import java.util.List;

@Step(
        id = "ColumnExists",
        title = "Column exists",
        folder = Folder.LOOKUP,
        help = "Adds whether a table has the column that each row names.")
public record ColumnExists(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(tag = "schemaname", label = "Schema", kind = Kind.VARIABLE_TEXT)
        String schema,

        @Setting(tag = "tablename", label = "Table", kind = Kind.TABLE, appliesIf = "!tableInField", required = true)
        String table,

        @Setting(tag = "istablenameInfield", label = "Table name is in a field")
        boolean tableInField,

        @Setting(
                tag = "tablenamefield",
                label = "Table name field",
                kind = Kind.FIELD,
                appliesIf = "tableInField",
                required = true)
        String tableField,

        @Setting(tag = "columnnamefield", label = "Column name field", kind = Kind.FIELD, required = true)
        String columnField,

        @Setting(
                tag = "resultfieldname",
                label = "Result field",
                kind = Kind.NEW_FIELD,
                initial = "result",
                required = true)
        String resultField)
        implements AsksExistence {

    @Override
    public Operator open(StepContext context) {
        return asking(
                context,
                "ColumnExists001",
                tableInField ? List.of(columnField, tableField) : List.of(columnField),
                (names, columnsOf) ->
                        columnsOf
                                .apply(tableInField ? names.getLast() : context.expand(table))
                                .orElse(List.of())
                                .stream()
                                .anyMatch(names.getFirst()::equalsIgnoreCase));
    }
}
