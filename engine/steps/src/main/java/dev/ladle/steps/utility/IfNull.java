package dev.ladle.steps.utility;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.RowTest;
import dev.ladle.engine.function.Selection;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.transform.ChangingFields;
import dev.ladle.steps.transform.FieldChanges;
import java.util.List;
import java.util.stream.Stream;

@Step(
        id = "IfNull",
        title = "If field value is null",
        folder = Folder.UTILITY,
        help = "Replaces nulls and empty texts: in chosen fields, else in the fields of chosen types, else in all.")
public record IfNull(
        @Setting(tag = "selectFields", label = "Choose fields")
        boolean byField,

        @Setting(tag = "fields/field", label = "Fields", appliesIf = "byField", required = true)
        List<ForField> fields,

        @Setting(tag = "selectValuesType", label = "Choose types", appliesIf = "!byField")
        boolean byType,

        @Setting(tag = "valuetypes/valuetype", label = "Types", appliesIf = "byType")
        List<ForType> types,

        @Setting(
                tag = "replaceAllByValue",
                label = "Replace with",
                kind = Kind.VARIABLE_TEXT,
                section = "All fields",
                appliesIf = "!byField")
        String value,

        @Setting(tag = "replaceAllMask", label = "Date mask", kind = Kind.MASK, appliesIf = "!byField")
        String mask,

        @Setting(tag = "setEmptyStringAll", label = "With the empty text", appliesIf = "!byField")
        boolean empty)
        implements ChangingFields, PassesValues {

    public record ForField(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(tag = "value", label = "Replace with", kind = Kind.VARIABLE_TEXT)
            String value,

            @Setting(tag = "mask", label = "Mask", kind = Kind.VARIABLE_TEXT)
            String mask,

            @Setting(tag = "set_empty_string", label = "With the empty text")
            boolean empty) {}

    public record ForType(
            @Setting(tag = "name", label = "Type", initial = "String")
            ValueType type,

            @Setting(tag = "value", label = "Replace with", kind = Kind.VARIABLE_TEXT)
            String value,

            @Setting(tag = "mask", label = "Mask", kind = Kind.VARIABLE_TEXT)
            String mask,

            @Setting(tag = "set_type_empty_string", label = "With the empty text")
            boolean empty) {}

    @Override
    public FieldChanges changes(Schema input, Functions functions) {
        if (byField ? fields.isEmpty() : (byType && types.isEmpty())) {
            throw new LadleException("No " + (byField ? "field" : "type") + " is chosen.");
        }
        FieldChanges changes = new FieldChanges(input, "IFNULL001", true);
        for (ForField row : byField ? fields : forAll(input)) {
            changes.replace(row.field(), filled(Expression.column(input, row.field()), row, functions));
        }
        return changes;
    }

    private List<ForField> forAll(Schema input) {
        return input.fields().stream()
                .flatMap(field -> byType
                        ? types.reversed().stream()
                                .filter(row -> row.type() == field.type())
                                .limit(1)
                                .map(row -> new ForField(field.name(), row.value(), row.mask(), row.empty()))
                        : Stream.of(
                                new ForField(field.name(), value, field.type().isTemporal() ? mask : "", empty)))
                .toList();
    }

    /** A replacement that does not fit the field's type is an error only in a row that needs it. */
    private static Expression filled(Expression value, ForField row, Functions functions) {
        String mask = functions.variables().expand(row.mask());
        String text = row.empty() ? "" : functions.variables().expand(row.value());
        Converter parser = functions
                .conversions()
                .parser(mask.isEmpty() ? value.field() : value.field().withMask(mask));
        RowErrors unfit = new RowErrors();
        Column one = parser.convert(TextColumn.of(text.isEmpty() && !row.empty() ? null : text), unfit);
        RowTest isNull = functions.nulls().isNull(value);
        return new Expression(value.field(), (rows, errors) -> {
            Column column = value.evaluate(rows, errors);
            Selection nulls = isNull.select(rows, errors);
            boolean[] replaced = new boolean[rows.size()];
            for (int i = 0; i < nulls.count(); i++) {
                replaced[nulls.rows()[i]] = true;
                if (!unfit.isEmpty()) {
                    errors.add(
                            nulls.rows()[i],
                            value.name(),
                            "the replacement " + unfit.first().message());
                }
            }
            return nulls.count() == 0
                    ? column
                    : ColumnBuilder.choose(
                            value.type(), i -> replaced[i], one.take(new int[rows.size()], rows.size()), column);
        });
    }

    @Override
    public boolean changes(String name) {
        return !byField || fields.stream().map(ForField::field).anyMatch(name::equalsIgnoreCase);
    }
}
