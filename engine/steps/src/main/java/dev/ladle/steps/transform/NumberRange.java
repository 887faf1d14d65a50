package dev.ladle.steps.transform;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.List;

@Step(
        id = "NumberRange",
        title = "Number range",
        folder = Folder.TRANSFORM,
        help = "Names the range that a number falls in; if there are several, all of them, with commas between.")
public record NumberRange(
        @Setting(tag = "inputField", label = "Field", kind = Kind.FIELD, required = true)
        String field,

        @Setting(tag = "outputField", label = "New field", kind = Kind.NEW_FIELD, initial = "range", required = true)
        String result,

        @Setting(tag = "fallBackValue", label = "If no range fits", initial = "unknown")
        String otherwise,

        @Setting(tag = "rules/rule", label = "Ranges") List<Rule> rules)
        implements ChangingFields, PassesValues {

    public record Rule(
            @Setting(tag = "lower_bound", label = "From", initial = "-1.7976931348623157E308")
            String lower,

            @Setting(tag = "upper_bound", label = "Below", initial = "1.7976931348623157E308")
            String upper,

            @Setting(tag = "value", label = "Name") String name) {}

    @Override
    public FieldChanges changes(Schema input, Functions functions) {
        // Kettle passes over a rule that has no name.
        Ranges ranges =
                new Ranges(rules.stream().filter(rule -> !rule.name().isEmpty()).toList());
        Expression range = functions
                .casts()
                .to(ValueType.NUMBER, Expression.column(input, field))
                .map(ValueType.STRING, (column, _) -> ranges.name((DoubleColumn) column, otherwise));
        return new FieldChanges(input, "NumberRange001", false)
                .add(Field.of(result, ValueType.STRING).withSize(255, -1), range);
    }

    private static final class Ranges {
        private static final byte[] COMMA = {','};

        private final double[] lowers;
        private final double[] uppers;
        private final byte[][] names;

        Ranges(List<Rule> rules) {
            lowers = rules.stream()
                    .mapToDouble(rule -> bound(rule.lower(), Double.NEGATIVE_INFINITY))
                    .toArray();
            uppers = rules.stream()
                    .mapToDouble(rule -> bound(rule.upper(), Double.POSITIVE_INFINITY))
                    .toArray();
            names = rules.stream().map(rule -> rule.name().getBytes(UTF_8)).toArray(byte[][]::new);
        }

        TextColumn name(DoubleColumn numbers, String otherwise) {
            byte[] fallback = otherwise.getBytes(UTF_8);
            ColumnBuilder.Texts results = new ColumnBuilder.Texts(numbers.size());
            for (int row = 0; row < numbers.size(); row++) {
                if (!numbers.isNull(row) && addNames(numbers.values()[row], results)) {
                    results.addBytes(fallback, 0, 0);
                } else if (fallback.length > 0) {
                    results.addBytes(fallback, 0, fallback.length);
                } else {
                    results.addNull();
                }
            }
            return results.build();
        }

        /** Leaves the text open, and tells whether any range holds the number. */
        private boolean addNames(double number, ColumnBuilder.Texts results) {
            boolean found = false;
            for (int rule = 0; rule < names.length; rule++) {
                if (number >= lowers[rule] && number < uppers[rule]) {
                    results.addPart(COMMA, 0, found ? COMMA.length : 0);
                    results.addPart(names[rule], 0, names[rule].length);
                    found = true;
                }
            }
            return found;
        }
    }

    private static double bound(String text, double ifBlank) {
        try {
            return text.isBlank() ? ifBlank : Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw new LadleException("The bound '" + text + "' is not a number such as 1.5.", e);
        }
    }
}
