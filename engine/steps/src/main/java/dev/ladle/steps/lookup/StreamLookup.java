package dev.ladle.steps.lookup;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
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
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Step(
        id = "StreamLookup",
        title = "Stream lookup",
        folder = Folder.LOOKUP,
        help = "Adds to each row the values of the row with the same key in another stream, which is read first. If a"
                + " key occurs there more than once, its last row counts. Null matches null.",
        inert = {"input_sorted", "preserve_memory", "sorted_list", "integer_pair"})
public record StreamLookup(
        @Setting(tag = "from", label = "Lookup step", kind = Kind.INFO_STEP, required = true)
        String from,

        @Setting(tag = "lookup/key", label = "Keys") List<Key> keys,

        @Setting(tag = "lookup/value", label = "Fields to retrieve")
        List<Value> values)
        implements PassesValues {
    private static final String NO_KEYS = "There is no key to look up.";

    /** The form in which Kettle reads a default. */
    private static final String SHORT_DATE = "M/d/yy h:mm a";

    public record Key(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String name,

            @Setting(tag = "field", label = "Lookup field", kind = Kind.FIRST_INFO_FIELD, required = true)
            String lookupField) {}

    public record Value(
            @Setting(tag = "name", label = "Lookup field", kind = Kind.FIRST_INFO_FIELD, required = true)
            String name,

            @Setting(tag = "rename", label = "New name", kind = Kind.NEW_FIELD)
            String rename,

            @Setting(
                    tag = "default",
                    label = "Default",
                    help = "For a row with no match. Write a number like 1.5, and a date like 12/31/99 11:59 PM"
                            + " or by the field's mask.")
            String fallback,

            @Setting(tag = "type", label = "Type", help = "Used if the type of the lookup field is not known.")
            ValueType type) {

        Field field(Schema table) {
            Field declared = Field.of(name, type == ValueType.NONE ? ValueType.STRING : type);
            return (table.indexOf(name) < 0 ? declared : table.field(name)).named(rename.isEmpty() ? name : rename);
        }

        @Nullable
        Object fallbackFor(Field field, Conversions conversions) {
            if (field.type() == ValueType.STRING ? fallback.isEmpty() : fallback.isBlank()) {
                return (type == ValueType.BOOLEAN && field.type() == type) ? false : null;
            }
            try {
                return switch (field.type()) {
                    case STRING -> fallback;
                    case INTEGER -> Long.valueOf(new BigDecimal(fallback.strip()).longValueExact());
                    case NUMBER -> Double.valueOf(fallback);
                    case BIG_NUMBER -> new BigDecimal(fallback.strip());
                    case DATE ->
                        conversions.parse(
                                fallback.matches(".* [AaPp][Mm]") ? field.withMask(SHORT_DATE) : field, fallback);
                    default -> conversions.parse(field, fallback);
                };
            } catch (NumberFormatException | ArithmeticException | LadleException e) {
                throw new LadleException(
                        "The default " + RowErrors.quote(fallback) + " of the field '" + field.name() + "' is no "
                                + field.type().label() + ".",
                        e);
            }
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(retrieved(inputs.from(from)).fields());
    }

    Schema retrieved(Schema table) {
        return new Schema(values.stream().map(value -> value.field(table)).toList());
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>();
        if (keys.isEmpty()) {
            findings.add(Finding.problem(NO_KEYS));
        }
        if (values.stream()
                .anyMatch(value ->
                        value.type() != ValueType.STRING && !value.fallback().isBlank())) {
            findings.add(
                    Finding.difference("A default that is not of its field's type is an error. Kettle gives null."));
        }
        return findings;
    }

    @Override
    public Operator open(StepContext context) {
        if (keys.isEmpty()) {
            throw new LadleException(NO_KEYS);
        }
        return Operator.inOrder((in, out) -> new LookingUp(this, context).run(in, out));
    }
}
