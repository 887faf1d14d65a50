package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.convert.TypedField;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.ConstantColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Step(
        id = "Constant",
        title = "Add constants",
        folder = Folder.TRANSFORM,
        help = "Adds fields that have the same value in every row.")
public record AddConstants(
        @Setting(tag = "fields/field", label = "Fields") List<ConstantField> fields) implements PassesValues {
    private static final String SHORT_DATE_MASK = "M/d/yy h:mm a";

    @Override
    public Schema output(StepInputs inputs) {
        return widen(inputs.main());
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(ConstantField.check(fields));
        List<TypedField> numbers = fields.stream()
                .map(ConstantField::definition)
                .filter(field -> field.type() == ValueType.NUMBER)
                .toList();
        if (numbers.stream()
                        .map(field -> List.of(field.format(), field.decimal(), field.group()))
                        .distinct()
                        .count()
                > 1) {
            findings.add(Finding.difference(
                    "Each Number is read by its own format and symbols; Kettle also applies those of earlier rows."));
        }
        return findings;
    }

    @Override
    public Operator open(StepContext context) {
        Conversions conversions = Conversions.of(context.variables());
        List<ConstantColumn> constants = ConstantField.named(fields)
                .map(constant -> constant.read((field, text) -> read(field, text, conversions)))
                .toList();
        return Operator.rowByRow(input -> {
            Schema output = widen(input);
            return (rows, out) -> out.emit(rows.plus(output, ConstantColumn.columns(constants, rows.size())));
        });
    }

    /** The mask travels downstream, but the symbols serve only to read the constant. */
    private Schema widen(Schema input) {
        return input.plus(ConstantField.named(fields)
                .map(constant -> constant.definition().toField())
                .map(field -> field.withFormat(
                        field.format().withSymbols(field.type() == ValueType.BIG_NUMBER ? "." : "", "", "")))
                .toList());
    }

    /** Unlike other steps, this one reads only Numbers and dates by their format, and takes only Y and true as true. */
    private static @Nullable Object read(Field field, String text, Conversions conversions) {
        Format format = field.format().withTrim(Trim.RIGHT);
        return switch (field.type()) {
            case BOOLEAN -> text.equalsIgnoreCase("Y") || text.equalsIgnoreCase("true");
            case INTEGER, BIG_NUMBER -> readUnformatted(field, text);
            case NUMBER -> conversions.parse(field.withFormat(format), text);
            case DATE -> {
                String mask = format.mask().isEmpty() && text.endsWith("M") ? SHORT_DATE_MASK : format.mask();
                yield conversions.parse(field.withFormat(format.withMask(mask).withLeniency(true, false)), text);
            }
            default -> conversions.parse(field, text);
        };
    }

    private static Object readUnformatted(Field field, String text) {
        try {
            return field.type() == ValueType.INTEGER ? (Object) Long.valueOf(text) : new BigDecimal(text);
        } catch (NumberFormatException e) {
            throw new LadleException(
                    "field '" + field.name() + "': " + RowErrors.quote(text) + " is not a plain "
                            + field.type().label(),
                    e);
        }
    }
}
