package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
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
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.utility.CardBrand;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.apache.commons.validator.routines.checkdigit.LuhnCheckDigit;

@Step(
        id = "RandomCCNumberGenerator",
        title = "Generate random credit card numbers",
        folder = Folder.INPUT,
        help = "Makes up card numbers for tests. Each has its issuer's first digits and a right check digit.")
public record RandomCardNumbers(
        @Setting(tag = "fields/field", label = "Cards") List<Cards> cards,

        @Setting(
                tag = "cardNumberFieldName",
                label = "Number field",
                kind = Kind.NEW_FIELD,
                initial = "Card number",
                required = true)
        String numberField,

        @Setting(tag = "cardTypeFieldName", label = "Type field", kind = Kind.NEW_FIELD, initial = "Card type")
        String brandField,

        @Setting(tag = "cardLengthFieldName", label = "Length field", kind = Kind.NEW_FIELD, initial = "Card length")
        String lengthField)
        implements StepSettings {

    public record Cards(
            @Setting(tag = "cctype", label = "Type", initial = "Visa", absent = "American Express")
            CardBrand brand,

            @Setting(tag = "cclen", label = "Digits", kind = Kind.VARIABLE_TEXT, initial = "16", required = true)
            String length,

            @Setting(tag = "ccsize", label = "How many", kind = Kind.VARIABLE_TEXT, initial = "10", required = true)
            String count) {}

    private record Order(CardBrand brand, long length, long count) {}

    @Override
    public Schema output(StepInputs inputs) {
        return fields(inputs.variables());
    }

    private Schema fields(Variables variables) {
        Schema number = Schema.of(Field.of(numberField, ValueType.STRING));
        Schema branded = brandField.isEmpty() ? number : number.plus(Field.of(brandField, ValueType.STRING));
        return lengthField.isEmpty()
                ? branded
                : branded.plus(Conversions.of(variables)
                        .newField(lengthField, ValueType.INTEGER)
                        .withSize(10, 0));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        List<Order> orders =
                cards.stream().map(wanted -> order(wanted, context)).toList();
        Schema output = fields(context.variables());
        return Operator.inOrder((_, out) -> {
            for (Order order : orders) {
                for (long left = order.count(); left > 0; left -= context.batchSize()) {
                    out.emit(batch(order, (int) Math.min(left, context.batchSize()), output));
                }
            }
        });
    }

    private static Order order(Cards cards, StepContext context) {
        long length = context.wholeNumber("number of digits", cards.length(), 0);
        if (!cards.brand().allows(length)) {
            throw new LadleException("No number of " + cards.brand().label() + " has " + length + " digits.");
        }
        return new Order(cards.brand(), length, context.wholeNumber("number of cards", cards.count(), 0));
    }

    private Batch batch(Order order, int size, Schema output) {
        List<Column> columns = new ArrayList<>();
        columns.add(TextColumn.of(Stream.generate(() -> candidate(order))
                .filter(number -> LuhnCheckDigit.LUHN_CHECK_DIGIT.isValid(number)
                        && CardBrand.of(number).orElse(null) == order.brand())
                .limit(size)
                .toArray(String[]::new)));
        if (!brandField.isEmpty()) {
            columns.add(Column.repeat(ValueType.STRING, order.brand().code(), size));
        }
        if (!lengthField.isEmpty()) {
            columns.add(Column.repeat(ValueType.INTEGER, order.length(), size));
        }
        return new Batch(output, size, columns.toArray(Column[]::new));
    }

    /** One in ten has the right check digit, and a few belong to another issuer with longer prefixes. */
    private static String candidate(Order order) {
        List<String> prefixes = order.brand().prefixes();
        StringBuilder number =
                new StringBuilder(prefixes.get(ThreadLocalRandom.current().nextInt(prefixes.size())));
        while (number.length() < order.length()) {
            number.append(ThreadLocalRandom.current().nextInt(10));
        }
        return number.toString();
    }
}
