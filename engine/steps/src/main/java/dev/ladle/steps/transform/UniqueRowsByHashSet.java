package dev.ladle.steps.transform;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import java.util.List;

@Step(
        id = "UniqueRowsByHashSet",
        title = "Unique rows (HashSet)",
        folder = Folder.TRANSFORM,
        help =
                "Keeps the first row of each key, in their order. The rows need not be sorted. Case counts, and keys that do not fit in memory are kept on disk.",
        inert = "store_values")
public record UniqueRowsByHashSet(
        @Setting(tag = "reject_duplicate_row", label = "Send duplicates to the error hop")
        boolean rejects,

        @Setting(
                tag = "error_description",
                label = "Error description",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "rejects")
        String errorDescription,

        @Setting(tag = "fields/field", label = "Fields to compare", help = "With none, whole rows are compared.")
        List<Key> keys)
        implements PassesValues {

    public record Key(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String name) {}

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public List<Finding> check() {
        return List.of(
                Finding.difference(
                        "Keys are compared by their values. Kettle, unless it stores them, drops rows whose hashes are equal."));
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> {
            Batch first = in.next();
            if (first != null) {
                new Deduplicating(this, first.schema(), context, out).run(first, in);
            }
        });
    }
}
