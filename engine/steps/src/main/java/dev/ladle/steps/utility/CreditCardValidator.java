package dev.ladle.steps.utility;

import dev.ladle.engine.convert.Conversions;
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
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.validator.routines.checkdigit.LuhnCheckDigit;
import org.jspecify.annotations.Nullable;

@Step(
        id = "CreditCardValidator",
        title = "Credit card validator",
        folder = Folder.UTILITY,
        help = "Adds whether a card number has the right check digit, and which issuer's it is. It asks no service.")
public record CreditCardValidator(
        @Setting(tag = "fieldname", label = "Card number field", kind = Kind.FIELD, required = true)
        String field,

        @Setting(
                tag = "onlydigits",
                label = "Read only its digits",
                help = "Otherwise a number with spaces or dashes is not valid.")
        boolean onlyDigits,

        @Setting(
                tag = "resultfieldname",
                label = "Result field",
                kind = Kind.NEW_FIELD,
                initial = "result",
                required = true)
        String resultField,

        @Setting(
                tag = "cardtype",
                label = "Card type field",
                kind = Kind.NEW_FIELD,
                initial = "card type",
                help = "If named, a new field with the issuer of a valid number.")
        String brandField,

        @Setting(
                tag = "notvalidmsg",
                label = "Reason field",
                kind = Kind.NEW_FIELD,
                initial = "not valid message",
                help = "If named, a new field that says why a number is not valid.")
        String reasonField)
        implements PassesValues {

    private static final Pattern NO_DIGIT = Pattern.compile("\\D");
    private static final Pattern FOREIGN = Pattern.compile("[^\\d\\s.-]");

    @Override
    public Schema output(StepInputs inputs) {
        Schema all = verdicts(inputs.variables());
        return inputs.main().plus(all.select(named(all)).fields());
    }

    private Schema verdicts(Variables variables) {
        return Schema.of(
                Field.of(variables.expand(resultField), ValueType.BOOLEAN),
                Field.of(variables.expand(brandField), ValueType.STRING),
                Field.of(variables.expand(reasonField), ValueType.STRING));
    }

    private static int[] named(Schema verdicts) {
        return IntStream.range(0, verdicts.size())
                .filter(i -> !verdicts.field(i).name().isEmpty())
                .toArray();
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        Schema all = verdicts(context.variables());
        int[] named = named(all);
        Schema added = all.select(named);
        return Operator.mapping(input -> {
            int column = input.require(field);
            Converter formatter = Conversions.of(context.variables()).formatter(input.field(column));
            Schema output = input.plus(added.fields());
            return (rows, errors) -> {
                TextColumn numbers = (TextColumn)
                        formatter.convert(rows.column(column, errors.coded("CreditCardValidator001")), errors);
                BatchBuilder verdicts = new BatchBuilder(all, rows.size());
                for (int row = 0; row < rows.size(); row++) {
                    verdicts.addRow(verdict(
                            onlyDigits ? NO_DIGIT.matcher(numbers.string(row)).replaceAll("") : numbers.string(row)));
                }
                return rows.plus(output, verdicts.build().select(added, named));
            };
        });
    }

    private static List<@Nullable Object> verdict(String number) {
        if (number.isEmpty()) {
            return refused("Card number cannot be blank!");
        } else if (FOREIGN.matcher(number).find()) {
            return refused("Credit card number can only contain numbers");
        }
        Optional<CardBrand> brand = NO_DIGIT.matcher(number).find() ? Optional.empty() : CardBrand.of(number);
        return LuhnCheckDigit.LUHN_CHECK_DIGIT.isValid(number)
                ? Arrays.<@Nullable Object>asList(
                        true, brand.map(CardBrand::reported).orElse(null), null)
                : refused(brand.map(CardBrand::refusal).orElse("This card is not valid!"));
    }

    private static List<@Nullable Object> refused(String reason) {
        return Arrays.<@Nullable Object>asList(false, null, reason);
    }
}
