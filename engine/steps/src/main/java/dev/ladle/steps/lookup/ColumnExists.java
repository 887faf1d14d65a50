package dev.ladle.steps.lookup;

import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.Tables;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.files.EachRow;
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
        implements PassesValues {

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(Field.of(inputs.variables().expand(resultField), ValueType.BOOLEAN));
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public Operator open(StepContext context) {
        Tables tables = new Tables(Database.of(context, connection));
        return new EachRow(
                context,
                "ColumnExists001",
                tableInField ? List.of(columnField, tableField) : List.of(columnField),
                List.of(Field.of(context.expand(resultField), ValueType.BOOLEAN)),
                names -> List.of(tables
                        .columnsIfPresent(
                                context.expand(schema), tableInField ? names.getLast() : context.expand(table))
                        .orElse(List.of())
                        .stream()
                        .anyMatch(names.getFirst()::equalsIgnoreCase)));
    }
}
