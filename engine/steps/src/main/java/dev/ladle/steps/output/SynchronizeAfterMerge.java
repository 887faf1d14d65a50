package dev.ladle.steps.output;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.ColumnValue;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.KeyedChanges;
import dev.ladle.engine.database.KeyedChanges.Action;
import dev.ladle.engine.database.KeyedTable;
import dev.ladle.engine.database.RowWriter;
import dev.ladle.engine.database.SqlFields;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsTable;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

@Step(
        id = "SynchronizeAfterMerge",
        title = "Synchronize after merge",
        folder = Folder.OUTPUT,
        inert = "use_batch",
        help = "Inserts, updates or deletes each row, as a field such as the flag of Merge rows says.")
public record SynchronizeAfterMerge(
        @Setting(tag = "", label = "Table", tab = "Table") KeyedTarget target,

        @Setting(tag = "tablename_in_field", label = "Table name is in a field")
        boolean tableInField,

        @Setting(
                tag = "tablename_field",
                label = "Field with the table name",
                kind = Kind.FIELD,
                appliesIf = "tableInField",
                required = true)
        String tableField,

        @Setting(tag = "lookup/value", label = "Fields to write", tab = "Fields")
        List<ColumnValue> values,

        @Setting(
                tag = "operation_order_field",
                label = "Operation field",
                kind = Kind.FIELD,
                tab = "Operation",
                required = true)
        String operationField,

        @Setting(tag = "order_insert", label = "Insert when it is", kind = Kind.VARIABLE_TEXT, initial = "new")
        String insertFlag,

        @Setting(tag = "order_update", label = "Update when it is", kind = Kind.VARIABLE_TEXT, initial = "changed")
        String updateFlag,

        @Setting(tag = "order_delete", label = "Delete when it is", kind = Kind.VARIABLE_TEXT, initial = "deleted")
        String deleteFlag,

        @Setting(
                tag = "perform_lookup",
                label = "Perform lookup",
                help = "A row that is not to be inserted fails if its key is not in the table.")
        boolean looksUp)
        implements StepSettings, NeedsTable {

    @Override
    public Traits traits() {
        return KeyedTarget.TRAITS;
    }

    @Override
    public Table neededTable(Environment environment, Schema input) {
        if (tableInField) {
            throw new LadleException("The rows decide which tables this step writes to, so no SQL can be given.");
        }
        return target.needed(values, environment, input);
    }

    @Override
    public List<Finding> check() {
        return List.of(Finding.difference("A bad row only goes down the error hop. In Kettle it goes on too.")
                .onlyWithErrorHop());
    }

    @Override
    public Operator open(StepContext context) {
        Database database = Database.of(context, target.connection());
        RowWriter writer = target.writer(context, database, "SUYNC001");
        Map<String, KeyedChanges> byTable = new HashMap<>();
        KeyedChanges.IfMissing ifMissing = looksUp ? KeyedChanges.IfMissing.FAIL : KeyedChanges.IfMissing.UNNOTICED;
        return Operator.inOrder((in, out) -> {
            for (Batch rows : in) {
                List<String> tables = tableInField
                        ? texts(rows, tableField, context, new RowErrors())
                        : Collections.nCopies(rows.size(), "");
                for (int from = 0, to = 0; from < rows.size(); from = to) {
                    while (to < rows.size() && tables.get(to).equals(tables.get(from))) {
                        to++;
                    }
                    KeyedChanges changes = byTable.computeIfAbsent(
                            tables.get(from),
                            name -> new KeyedChanges(
                                    table(name, context, database), values, ifMissing, true, rows.schema(), context));
                    writer.write(
                            rows.slice(from, to),
                            (some, errors) -> changes.of(some, actions(some, context, errors)::get, errors, _ -> some),
                            out);
                }
            }
            writer.commit(out);
        });
    }

    private KeyedTable table(String nameInRow, StepContext context, Database database) {
        if (!tableInField) {
            return target.table(context, database);
        }
        if (nameInRow.isEmpty()) {
            throw new LadleException("The field '" + tableField + "' is empty, so a row has no table.");
        }
        return new KeyedTable(
                database, database.names().tableFromData(context.expand(target.schema()), nameInRow), target.keys());
    }

    private List<Action> actions(Batch rows, StepContext context, RowErrors errors) {
        Map<String, Action> byFlag = new HashMap<>();
        byFlag.put(context.expand(deleteFlag), Action.DELETE);
        byFlag.put(context.expand(updateFlag), Action.UPDATE);
        byFlag.put(context.expand(insertFlag), Action.INSERT);
        List<Action> actions = new ArrayList<>();
        for (String flag : texts(rows, operationField, context, errors)) {
            if (flag.isEmpty()) {
                errors.add(actions.size(), operationField, "it is empty, so the row has no operation");
            }
            actions.add(byFlag.getOrDefault(flag, Action.NOTHING));
        }
        return actions;
    }

    private static List<String> texts(Batch rows, String field, StepContext context, RowErrors errors) {
        return SqlFields.plainTexts(context, rows, context.expand(field), errors);
    }
}
