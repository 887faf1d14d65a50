package dev.ladle.steps.utility;

import dev.ladle.engine.check.Fields;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Ordering;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Step(
        id = "StepMetastructure",
        title = "Metadata structure of stream",
        folder = Folder.UTILITY,
        help =
                "Gives a row for each field of its input: its position, name, type, length and precision, and the step that made or last changed it. With no input rows it gives none.")
public record StepMetastructure(
        @Setting(tag = "outputRowcount", label = "Add the number of input rows")
        boolean counts,

        @Setting(
                tag = "rowcountField",
                label = "Row count field",
                kind = Kind.NEW_FIELD,
                appliesIf = "counts",
                required = true)
        String countField)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return described(Conversions.of(inputs.variables()));
    }

    @Override
    public int[] sources(StepInputs inputs) {
        return output(inputs).fields().stream().mapToInt(_ -> -1).toArray();
    }

    private Schema described(Conversions conversions) {
        Schema fields = Schema.of(
                conversions.newField("Position", ValueType.INTEGER),
                Field.of("Fieldname", ValueType.STRING),
                Field.of("Comments", ValueType.STRING),
                Field.of("Type", ValueType.STRING),
                conversions.newField("Length", ValueType.INTEGER),
                conversions.newField("Precision", ValueType.INTEGER),
                Field.of("Origin", ValueType.STRING));
        return counts ? fields.plus(conversions.newField(countField, ValueType.INTEGER)) : fields;
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> {
            long count = 0;
            for (Batch rows : in) {
                count += rows.size();
            }
            if (count > 0) {
                out.emit(describe(in.schema(), count, context));
            }
        });
    }

    private Batch describe(Schema input, long count, StepContext context) {
        Schema output = described(Conversions.of(context.variables()));
        Fields declared = Fields.of(context.transformation(), context.variables());
        BatchBuilder rows = new BatchBuilder(output, input.size());
        for (Field field : input.fields()) {
            String origin = origin(declared, context.name(), field.name());
            rows.addRow(Arrays.<@Nullable Object>asList(
                            rows.size() + 1L,
                            field.name(),
                            null,
                            field.type().code(),
                            (long) field.length(),
                            precision(field),
                            origin,
                            count)
                    .subList(0, output.size()));
        }
        return rows.build();
    }

    private static long precision(Field field) {
        return switch (field.type()) {
            case INTEGER, BINARY -> 0;
            case STRING, BOOLEAN -> -1;
            default -> field.precision();
        };
    }

    /** Goes up the first hops for as long as the steps hand the field on as it is, or do not know of it before a run. */
    private static String origin(Fields declared, String reader, String name) {
        String step = reader;
        do {
            List<String> sources = declared.mainSources(step);
            if (sources.isEmpty()) {
                return step;
            }
            step = sources.getFirst();
        } while (definition(declared.output(step), name).equals(definition(declared.input(step), name)));
        return step;
    }

    private static Optional<Field> definition(Schema schema, String name) {
        return schema.indexOf(name) < 0
                ? Optional.empty()
                : Optional.of(schema.field(name).withOrdering(Ordering.NATURAL));
    }
}
