package dev.ladle.steps.transform;

import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.GivesOrder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.step.Spreads;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Ordering;
import dev.ladle.engine.value.Schema;
import java.util.List;

@Step(
        id = "SortRows",
        title = "Sort rows",
        folder = Folder.TRANSFORM,
        help = "Sorts the rows by one or more fields. Rows with equal keys keep their order, and null is the smallest"
                + " value. Rows that do not fit in memory are kept on disk.",
        inert = {"prefix", "sort_size", "free_memory", "compress", "compress_variable"})
public record SortRows(
        @Setting(tag = "fields/field", label = "Sort by") List<Key> keys,

        @Setting(
                tag = "unique_rows",
                label = "Only pass unique rows",
                help = "Keeps the first row of each key. Only the sort fields are compared.")
        boolean unique,

        @Setting(
                tag = "directory",
                label = "Temporary folder",
                kind = Kind.FOLDER,
                initial = "%%java.io.tmpdir%%",
                help = SpillFolder.HELP)
        String directory)
        implements PassesValues, GivesOrder, Spreads {

    public record Key(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String name,

            @Setting(tag = "ascending", label = "Ascending", initial = "Y")
            boolean ascending,

            @Setting(tag = "case_sensitive", label = "Case sensitive", initial = "Y", absent = "Y")
            boolean caseSensitive,

            @Setting(
                    tag = "collator_enabled",
                    label = "By locale",
                    help = "Orders text as the language of the locale does. The strength decides about case.")
            boolean collated,

            @Setting(
                    tag = "collator_strength",
                    label = "Strength",
                    appliesIf = "collated",
                    initial = "0",
                    absent = "2",
                    help = "0 tells letters apart, 1 also accents, 2 also case, and 3 every character.")
            int strength,

            @Setting(
                    tag = "presorted",
                    label = "Presorted",
                    help = "The rows already come grouped by this field, and are sorted within each group.")
            boolean presorted) {

        Ordering ordering() {
            return new Ordering(!ascending, !caseSensitive, collated ? Math.clamp(strength, 0, 3) : -1);
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return ordered(inputs.main());
    }

    @Override
    public List<String> sortedBy() {
        return keys.stream().map(Key::name).toList();
    }

    /** Later comparisons inherit the orderings. */
    private Schema ordered(Schema input) {
        Schema output = input;
        for (Key key : keys.reversed()) {
            int index = input.indexOf(key.name());
            if (index >= 0) {
                output = output.with(index, input.field(index).withOrdering(key.ordering()));
            }
        }
        return output;
    }

    @Override
    public boolean treatsRowsAlone() {
        return !unique;
    }

    @Override
    public Spread spread(Schema input, Environment environment) {
        return keys.isEmpty() || keys.stream().anyMatch(Key::presorted)
                ? new Spread.Not("it relies on the order of its input")
                : new Spread.Sorted(sortedBy(), ordered(input));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        SpillFolder.use(directory, context);
        return Operator.inOrder((in, out) -> {
            Batch first = in.next();
            if (first != null) {
                new Sorting(this, ordered(first.schema()), context, out).run(first, in);
            }
        });
    }
}
