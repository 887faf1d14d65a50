package dev.ladle.steps.lookup;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.KeyCondition;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;

@Step(
        id = "DBLookup",
        title = "Database lookup",
        folder = Folder.LOOKUP,
        help = "Adds values from the first row of a table that matches each row.")
public record DatabaseLookup(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, tab = "Table", required = true)
        String connection,

        @Setting(tag = "lookup/schema", label = "Lookup schema", kind = Kind.VARIABLE_TEXT)
        String schema,

        @Setting(tag = "lookup/table", label = "Lookup table", kind = Kind.TABLE, required = true)
        String table,

        @Setting(tag = "lookup/key", label = "Keys to look up")
        List<KeyCondition> keys,

        @Setting(tag = "lookup/value", label = "Values to return", tab = "Values")
        List<Returned> values,

        @Setting(
                tag = "lookup/eat_row_on_failure",
                label = "Drop rows that find nothing",
                tab = "Options",
                help = "Otherwise they go down the error hop, or with none get the defaults.")
        boolean dropsMisses,

        @Setting(tag = "lookup/fail_on_multiple", label = "Fail on multiple results")
        boolean failsOnSeveral,

        @Setting(tag = "lookup/orderby", label = "Order by", help = "SQL that decides which match is the first.")
        String order,

        @Setting(tag = "cache", label = "Enable cache", section = "Cache")
        boolean cached,

        @Setting(
                tag = "cache_size",
                label = "Cache size in rows",
                appliesIf = "cached",
                help = "With 0, as many as fit in memory.")
        int cacheSize,

        @Setting(
                tag = "cache_load_all",
                label = "Load all data from the table",
                appliesIf = "cached",
                help =
                        "If all comparators are =. Keys are then compared exactly, null finds null, and the last match wins.")
        boolean loadsAll)
        implements PassesValues {

    public record Returned(
            @Setting(tag = "name", label = "Table field", kind = Kind.COLUMN)
            String column,

            @Setting(tag = "rename", label = "New name", kind = Kind.NEW_FIELD)
            String rename,

            @Setting(tag = "default", label = "Default") String fallback,

            @Setting(
                    tag = "type",
                    label = "Type",
                    help = "What the designer expects. A run gives the column's own type.")
            ValueType type) {

        String name() {
            return rename.isEmpty() ? column : rename;
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        Conversions conversions = Conversions.of(inputs.variables());
        return inputs.main()
                .plus(values.stream()
                        .map(value -> conversions.newField(value.name(), value.type()))
                        .toList());
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public List<Finding> check() {
        return cached && loadsAll && (failsOnSeveral || !holdsTable())
                ? List.of(Finding.difference(
                        "With all data loaded, a NULL passes no comparison but =, and multiple results can fail."))
                : List.of();
    }

    @Override
    public Operator open(StepContext context) {
        Database database = Database.of(context, connection);
        return Operator.oneAtATime(input -> new DatabaseLookingUp(this, context, database, input));
    }

    boolean holdsTable() {
        return cached && loadsAll && keys.stream().allMatch(key -> key.comparator() == KeyCondition.Comparator.EQUAL);
    }
}
