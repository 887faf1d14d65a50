package dev.ladle.steps.output;

import dev.ladle.engine.database.KeyedChanges;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import java.util.List;

@Step(
        id = "Delete",
        title = "Delete",
        folder = Folder.OUTPUT,
        help = "Deletes the rows of a table that match each row's key.")
public record Delete(@Setting(tag = "", label = "Table") KeyedTarget target) implements StepSettings {

    @Override
    public Traits traits() {
        return KeyedTarget.TRAITS;
    }

    @Override
    public Operator open(StepContext context) {
        return target.open(context, "DEL001", (table, input) -> {
            var changes = new KeyedChanges(table, List.of(), KeyedChanges.IfMissing.UNNOTICED, false, input, context);
            return (rows, errors) -> changes.of(rows, _ -> KeyedChanges.Action.DELETE, errors, _ -> rows);
        });
    }
}
