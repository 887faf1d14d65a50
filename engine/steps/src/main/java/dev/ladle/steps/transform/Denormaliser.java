package dev.ladle.steps.transform;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Step(
        id = "Denormaliser",
        title = "Row denormaliser",
        folder = Folder.TRANSFORM,
        help =
                "Turns rows into columns: one row for each group of consecutive rows, with a field for each value of the key.")
public record Denormaliser(
        @Setting(tag = "key_field", label = "Key field", kind = Kind.FIELD, required = true)
        String keyField,

        @Setting(tag = "group/field", label = "Group by") List<Grouped> group,
        @Setting(tag = "fields/field", label = "New fields") List<Target> targets)
        implements StepSettings {

    public record Grouped(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD)
            String name) {}

    public enum Combination implements AnnotatedChoice {
        @Option(code = "-", label = "Last value")
        LAST,
        @Option(code = "SUM", label = "Sum")
        SUM,
        @Option(code = "AVERAGE", label = "Average")
        AVERAGE,
        @Option(code = "MIN", label = "Minimum")
        MIN,
        @Option(code = "MAX", label = "Maximum")
        MAX,
        @Option(code = "COUNT_ALL", label = "Number of rows", aliases = "Number of Values")
        COUNT,
        @Option(code = "CONCAT_COMMA", label = "Joined by commas", aliases = "Concatenate strings separated by ,")
        CONCATENATION
    }

    public record Target(
            @Setting(tag = "target_name", label = "Name", kind = Kind.NEW_FIELD, required = true)
            String name,

            @Setting(tag = "field_name", label = "Value field", kind = Kind.FIELD, required = true)
            String source,

            @Setting(tag = "key_value", label = "Key value", kind = Kind.VARIABLE_TEXT)
            String key,

            @Setting(tag = "target_type", label = "Type", initial = "String")
            ValueType type,

            @Setting(tag = "target_format", label = "Date format", kind = Kind.MASK)
            String mask,

            @Setting(tag = "target_length", label = "Length", kind = Kind.LENGTH, absent = "-1")
            int length,

            @Setting(tag = "target_precision", label = "Precision", kind = Kind.PRECISION, absent = "-1")
            int precision,

            @Setting(tag = "target_decimal_symbol", label = "Decimal", kind = Kind.DECIMAL_SYMBOL)
            String decimal,

            @Setting(tag = "target_grouping_symbol", label = "Group", kind = Kind.GROUPING_SYMBOL)
            String grouping,

            @Setting(tag = "target_currency_symbol", label = "Currency", kind = Kind.CURRENCY_SYMBOL)
            String currency,

            @Setting(tag = "target_null_string", label = "Null if")
            String nullIf,

            @Setting(tag = "target_aggregation_type", label = "Of several")
            Combination combination) {

        /** With no type, the value field's. */
        Field field(Schema input, Conversions conversions) {
            return conversions
                    .newField(name, type == ValueType.NONE ? input.field(source).type() : type)
                    .withSize(length, precision);
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main(), Conversions.of(inputs.variables()));
    }

    Schema output(Schema input, Conversions conversions) {
        return input.select(kept(input))
                .plus(targets.stream()
                        .map(target -> target.field(input, conversions))
                        .toList());
    }

    int[] kept(Schema input) {
        List<Integer> used = Stream.concat(Stream.of(keyField), targets.stream().map(Target::source))
                .map(input::require)
                .toList();
        return IntStream.range(0, input.size())
                .filter(index -> !used.contains(index))
                .toArray();
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public List<Finding> check() {
        return targets.stream().flatMap(target -> difference(target).stream()).toList();
    }

    private static Optional<Finding> difference(Target target) {
        return switch (target.combination()) {
            case CONCATENATION ->
                Optional.of(Finding.difference(
                        "Nulls are left out of '" + target.name() + "'. Kettle writes the word null."));
            case MIN, MAX ->
                Optional.of(Finding.difference("The values of '" + target.name()
                                        + "' are compared as its type. Kettle compares them as texts.")
                                .onlyIf(target.source(), type -> type == ValueType.STRING))
                        .filter(_ -> target.type() != ValueType.STRING && target.type() != ValueType.NONE);
            default -> Optional.empty();
        };
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> {
            Batch first = in.next();
            if (first != null) {
                new Denormalising(this, first.schema(), context).run(first, in, out);
            }
        });
    }
}
