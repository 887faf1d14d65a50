package dev.ladle.steps.lookup;

import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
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
        implements AsksExistence {

    @Override
    public Operator open(StepContext context) {
        return asking(
                context,
                "TableExistsO01",
                List.of(tableField),
                (names, columnsOf) -> columnsOf.apply(names.getFirst()).isPresent());
    }
}
