package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.ConversionFindings;
import dev.ladle.engine.document.Transformation;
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
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import java.util.List;

@Step(
        id = "SelectValues",
        title = "Select values",
        folder = Folder.TRANSFORM,
        help = "Selects, renames and reorders fields, then removes fields, then changes types and formats.")
public record SelectValues(
        @Setting(
                tag = "fields/field",
                label = "Fields to keep",
                tab = "Select",
                help = "In this order. With none listed, all fields are kept.")
        List<Selected> selected,

        @Setting(tag = "fields/select_unspecified", label = "Add the other fields, sorted by name")
        boolean addsOthers,

        @Setting(tag = "fields/remove", label = "Fields to remove", tab = "Remove")
        List<Removed> removed,

        @Setting(tag = "fields/meta", label = "Fields to change", tab = "Metadata")
        List<MetadataChange> changes)
        implements PassesValues {

    /** A length or precision that is left as it is; -1 unsets it. */
    static final int UNCHANGED = -2;

    private static final String NOTHING_TO_DO = "No field is selected, removed or changed.";

    public record Selected(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String name,

            @Setting(tag = "rename", label = "Rename to", kind = Kind.NEW_FIELD)
            String rename,

            @Setting(tag = "length", label = "Length", kind = Kind.LENGTH, absent = "-2")
            int length,

            @Setting(tag = "precision", label = "Precision", kind = Kind.PRECISION, absent = "-2")
            int precision) {
        public static Selected renaming(String name, String rename) {
            return new Selected(name, rename, UNCHANGED, UNCHANGED);
        }
    }

    public record Removed(
            @Setting(tag = "name", label = "Field", kind = Kind.ANY_FIELD, required = true)
            String name) {}

    /** Fields that are missing are left out, since the estimate of the input may be incomplete. */
    @Override
    public Schema output(StepInputs inputs) {
        return new Selection(this, inputs.main(), inputs.variables(), true).output();
    }

    @Override
    public int[] sources(StepInputs inputs) {
        return new Selection(this, inputs.main(), inputs.variables(), true).sources();
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public List<Finding> check() {
        return doesNothing()
                ? List.of(Finding.problem(NOTHING_TO_DO))
                : changes.stream()
                        .flatMap(change -> ConversionFindings.ofField(change.name(), change.type()).stream())
                        .toList();
    }

    @Override
    public Operator open(StepContext context) {
        if (doesNothing()) {
            throw new LadleException(NOTHING_TO_DO);
        }
        boolean lazy = context.hasErrorHop() && followsLazyInput(context);
        return Operator.mapping(input -> new Selection(this, input, context.variables(), false).ofLazyText(lazy));
    }

    /** A lazy String is like any other in Ladle, so only the step that reads it can tell. */
    private static boolean followsLazyInput(StepContext context) {
        Transformation flow = context.transformation();
        return flow.previousSteps(context.name()).stream()
                .anyMatch(step -> flow.requireStep(step).element().flag("lazy_conversion", false));
    }

    static Field resized(Field field, int length, int precision) {
        return field.withSize(
                length == UNCHANGED ? field.length() : length, precision == UNCHANGED ? field.precision() : precision);
    }

    private boolean doesNothing() {
        return selected.isEmpty() && removed.isEmpty() && changes.isEmpty();
    }
}
