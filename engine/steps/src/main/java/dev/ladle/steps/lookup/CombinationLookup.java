package dev.ladle.steps.lookup;

import dev.ladle.engine.database.ColumnValue;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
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
import java.util.stream.IntStream;

@Step(
        id = "CombinationLookup",
        title = "Combination lookup/update",
        folder = Folder.LOOKUP,
        inert = {"cache_size", "preloadCache", "fields/return/use_autoinc"},
        help = "Adds the technical key of each row's combination of values, and inserts the combinations that are new.")
public record CombinationLookup(
        @Setting(tag = "", label = "Table", tab = "Table") DimensionTable dimension,

        @Setting(tag = "replace", label = "Remove the key fields", tab = "Options")
        boolean removesKeys,

        @Setting(
                tag = "crc",
                label = "Use a hash code",
                help = "An index on its column finds combinations of many fields.")
        boolean hashed,

        @Setting(
                tag = "crcfield",
                label = "Hash code field in the table",
                initial = "hashcode",
                appliesIf = "hashed",
                required = true)
        String hashColumn,

        @Setting(tag = "last_update_field", label = "Date of last update field")
        String dateColumn)
        implements StepSettings, NeedsTable {

    @Override
    public Schema output(StepInputs inputs) {
        Schema all = withKey(inputs.main());
        return all.select(kept(all));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Table neededTable(Environment environment, Schema input) {
        return dimension.needed(environment, inserted(input));
    }

    @Override
    public Operator open(StepContext context) {
        Database database = Database.of(context, dimension.connection());
        return dimension
                .writer(context, database, "CBL001")
                .writingAll(input -> new Combinations(this, context, database, input));
    }

    Schema withKey(Schema input) {
        return input.plus(DimensionTable.keyField(dimension.keyColumn()));
    }

    /** Of the fields of {@link #withKey}. */
    int[] kept(Schema all) {
        return IntStream.range(0, all.size())
                .filter(index ->
                        !removesKeys || dimension.keys().stream().noneMatch(key -> all.indexOf(key.field()) == index))
                .toArray();
    }

    Schema inserted(Schema input) {
        Schema fields = ColumnValue.fields(dimension.keyValues(), input);
        fields = hashed ? fields.plus(Field.of(hashColumn, ValueType.INTEGER)) : fields;
        return dateColumn.isEmpty() ? fields : fields.plus(Field.of(dateColumn, ValueType.DATE));
    }
}
