package dev.ladle.steps.output;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.ColumnValue;
import dev.ladle.engine.database.KeyedChanges;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsTable;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;

@Step(
        id = "Update",
        title = "Update",
        folder = Folder.OUTPUT,
        inert = "use_batch",
        help = "Updates the rows of a table that match each row's key.")
public record Update(
        @Setting(tag = "", label = "Table", tab = "Table") KeyedTarget target,

        @Setting(tag = "lookup/value", label = "Fields to update", tab = "Fields")
        List<Assignment> assignments,

        @Setting(
                tag = "skip_lookup",
                label = "Skip lookup",
                help = "Updates without asking whether the key is there or the values differ.")
        boolean skipsLookup,

        @Setting(tag = "error_ignored", label = "Ignore lookup failure", appliesIf = "!skipsLookup")
        boolean ignoresMissing,

        @Setting(tag = "ignore_flag_field", label = "Key found field", kind = Kind.NEW_FIELD)
        String foundField)
        implements StepSettings, NeedsTable {

    public record Assignment(
            @Setting(tag = "name", label = "Table field", kind = Kind.COLUMN)
            String column,

            @Setting(tag = "rename", label = "Stream field", kind = Kind.FIELD)
            String field) {}

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main());
    }

    private Schema output(Schema input) {
        return foundField.isEmpty() ? input : input.plus(Field.of(foundField, ValueType.BOOLEAN));
    }

    @Override
    public Traits traits() {
        return KeyedTarget.TRAITS;
    }

    @Override
    public Table neededTable(Environment environment, Schema input) {
        return target.needed(values(), environment, input);
    }

    @Override
    public Operator open(StepContext context) {
        if (assignments.isEmpty()) {
            throw new LadleException("There are no fields to update.");
        }
        KeyedChanges.IfMissing ifNotFound = ignoresMissing ? KeyedChanges.IfMissing.SKIP : KeyedChanges.IfMissing.FAIL;
        return target.open(context, "UPD001", (table, input) -> {
            var changes = new KeyedChanges(
                    table,
                    values(),
                    skipsLookup ? KeyedChanges.IfMissing.UNNOTICED : ifNotFound,
                    false,
                    input,
                    context);
            Schema output = output(input);
            return (rows, errors) -> changes.of(
                    rows,
                    _ -> KeyedChanges.Action.UPDATE,
                    errors,
                    found -> foundField.isEmpty() ? rows : rows.plus(output, found));
        });
    }

    private List<ColumnValue> values() {
        return assignments.stream()
                .map(value -> new ColumnValue(value.column(), value.field(), true))
                .toList();
    }
}
