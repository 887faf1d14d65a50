package dev.ladle.steps.output;

import dev.ladle.engine.database.ColumnValue;
import dev.ladle.engine.database.KeyedChanges;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.NeedsTable;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import java.util.List;

@Step(
        id = "InsertUpdate",
        title = "Insert / update",
        folder = Folder.OUTPUT,
        help = "Inserts each row whose key is not in a table, and updates the others where they differ.")
public record InsertUpdate(
        @Setting(tag = "", label = "Table", tab = "Table") KeyedTarget target,

        @Setting(tag = "update_bypassed", label = "Don't perform any updates", tab = "Fields")
        boolean onlyInserts,

        @Setting(tag = "lookup/value", label = "Fields to write")
        List<ColumnValue> values)
        implements StepSettings, NeedsTable {

    @Override
    public Traits traits() {
        return KeyedTarget.TRAITS;
    }

    @Override
    public Table neededTable(Environment environment, Schema input) {
        return target.needed(values, environment, input);
    }

    @Override
    public Operator open(StepContext context) {
        KeyedChanges.Action ifFound = onlyInserts ? KeyedChanges.Action.NOTHING : KeyedChanges.Action.UPDATE;
        return target.open(context, "ISU001", (table, input) -> {
            var changes = new KeyedChanges(table, values, KeyedChanges.IfMissing.INSERT, true, input, context);
            return (rows, errors) -> changes.of(rows, _ -> ifFound, errors, _ -> rows);
        });
    }
}
