package dev.ladle.steps.utility;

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
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.validator.routines.EmailValidator;
import org.jspecify.annotations.Nullable;

@Step(
        id = "MailValidator",
        title = "Mail validator",
        folder = Folder.UTILITY,
        help = "Tells whether a field holds a well-formed mail address.",
        inert = {"timeout", "defaultSMTP", "emailSender", "defaultSMTPField", "isdynamicDefaultSMTP"})
public record MailValidator(
        @Setting(tag = "emailfield", label = "Address field", kind = Kind.FIELD, required = true)
        String addressField,

        @Setting(
                tag = "resultfieldname",
                label = "Result field",
                kind = Kind.NEW_FIELD,
                initial = "result",
                required = true)
        String resultField,

        @Setting(tag = "ResultAsString", label = "Give the result as text")
        boolean asText,

        @Setting(
                tag = "emailValideMsg",
                label = "Text if valid",
                kind = Kind.VARIABLE_TEXT,
                initial = "valid",
                appliesIf = "asText",
                required = true)
        String validText,

        @Setting(
                tag = "emailNotValideMsg",
                label = "Text if not",
                kind = Kind.VARIABLE_TEXT,
                initial = "not valid",
                appliesIf = "asText",
                required = true)
        String invalidText,

        @Setting(tag = "errorsFieldName", label = "Field for the reason", kind = Kind.NEW_FIELD)
        String reasonField,

        @Setting(
                tag = "smtpCheck",
                label = "Ask the address's mail server",
                help = "Not supported.",
                appliesIf = "asksServer")
        boolean asksServer)
        implements PassesValues {

    private static final int LONGEST_ADDRESS = 320;

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(added(inputs.variables()));
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public List<Finding> check() {
        return asksServer ? List.of(Finding.unsupported("Ask the address's mail server")) : List.of();
    }

    @Override
    public Operator open(StepContext context) {
        Conversions conversions = Conversions.of(context.variables());
        List<Field> added = added(context.variables());
        Object valid = asText ? context.expand(validText) : true;
        Object invalid = asText ? context.expand(invalidText) : false;
        return Operator.mapping(input -> {
            int column = input.require(addressField);
            Schema output = input.plus(added);
            Converter formatter = conversions.formatter(input.field(column));
            return (rows, errors) -> {
                TextColumn addresses = (TextColumn) formatter.convert(rows.column(column, errors), errors);
                BatchBuilder verdicts = new BatchBuilder(new Schema(added), rows.size());
                for (int row = 0; row < rows.size(); row++) {
                    String fault = fault(addresses.string(row));
                    verdicts.addRow(Arrays.<@Nullable Object>asList(fault == null ? valid : invalid, fault)
                            .subList(0, added.size()));
                }
                return rows.plus(output, verdicts.build());
            };
        });
    }

    private static @Nullable String fault(String address) {
        if (address.isEmpty()) {
            return "Email address is empty!";
        }
        boolean valid = address.length() <= LONGEST_ADDRESS
                && EmailValidator.getInstance().isValid(address);
        return valid ? null : "Malformed address " + address + "!";
    }

    private List<Field> added(Variables variables) {
        String name = variables.expand(resultField);
        Field result = asText ? text(name) : Field.of(name, ValueType.BOOLEAN);
        return reasonField.isEmpty() ? List.of(result) : List.of(result, text(variables.expand(reasonField)));
    }

    private static Field text(String name) {
        return Field.of(name, ValueType.STRING).withSize(100, -1);
    }
}
