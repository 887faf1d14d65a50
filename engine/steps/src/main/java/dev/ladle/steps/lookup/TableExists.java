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
        id = "TableExists",
        title = "Table exists",
        folder = Folder.LOOKUP,
        help = "Adds whether the table that each row names exists.")
public record TableExists(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(tag = "schemaname", label = "Schema", kind = Kind.VARIABLE_TEXT)
        String schema,

        @Setting(tag = "tablenamefield", label = "Table name field", kind = Kind.FIELD, required = true)
        String tableField,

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
                "TableExistsO01",
                List.of(tableField),
                List.of(Field.of(context.expand(resultField), ValueType.BOOLEAN)),
                names -> List.of(tables.columnsIfPresent(context.expand(schema), names.getFirst())
                        .isPresent()));
    }
}
