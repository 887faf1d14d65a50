package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.stream.Stream;

@Step(
        id = "NumberRange",
        title = "Number range",
        folder = Folder.TRANSFORM,
        help = "Names the first range that a number falls in.")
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
        List<Rule> named = rules.stream().filter(rule -> !rule.name().isEmpty()).toList();
        double[] lowers = named.stream()
                .mapToDouble(rule -> bound(rule.lower(), Double.NEGATIVE_INFINITY))
                .toArray();
        double[] uppers = named.stream()
                .mapToDouble(rule -> bound(rule.upper(), Double.POSITIVE_INFINITY))
                .toArray();
        TextColumn names = TextColumn.of(Stream.concat(named.stream().map(Rule::name), Stream.of(otherwise))
                .toArray(String[]::new));
        int fallback = otherwise.isEmpty() ? -1 : named.size();
        Expression range = functions
                .casts()
                .to(ValueType.NUMBER, Expression.column(input, field))
                .map(ValueType.STRING, (column, _) -> {
                    double[] numbers = ((DoubleColumn) column).values();
                    int[] picked = new int[column.size()];
                    for (int row = 0; row < picked.length; row++) {
                        int rule = column.isNull(row) ? lowers.length : 0;
                        while (rule < lowers.length && !(numbers[row] >= lowers[rule] && numbers[row] < uppers[rule])) {
                            rule++;
                        }
                        picked[row] = rule < lowers.length ? rule : fallback;
                    }
                    return names.take(picked, picked.length);
                });
        return new FieldChanges(input, "NumberRange001", false)
                .add(Field.of(result, ValueType.STRING).withSize(255, -1), range);
    }

    private static double bound(String text, double ifBlank) {
        try {
            return text.isBlank() ? ifBlank : Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw new LadleException("The bound '" + text + "' is not a number such as 1.5.", e);
        }
    }
}
