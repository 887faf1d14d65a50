package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

@Step(
        id = "ValueMapper",
        title = "Value mapper",
        folder = Folder.TRANSFORM,
        help = "Translates a field's values by a table.")
public record ValueMapper(
        @Setting(tag = "field_to_use", label = "Field", kind = Kind.FIELD, required = true)
        String field,

        @Setting(
                tag = "target_field",
                label = "New field",
                kind = Kind.NEW_FIELD,
                help = "Empty changes the field in place.")
        String result,

        @Setting(tag = "non_match_default", label = "If nothing matches")
        String otherwise,

        @Setting(tag = "fields/field", label = "Values", help = "An empty source stands for null.")
        List<Pair> values)
        implements ChangingFields, PassesValues {

    public record Pair(
            @Setting(tag = "source_value", label = "Source") String source,
            @Setting(tag = "target_value", label = "Target") String target) {}

    @Override
    public FieldChanges changes(Schema input, Functions functions) {
        if (values.stream().filter(pair -> pair.source().isEmpty()).count() > 1) {
            throw new LadleException("Only one source value may be empty.");
        }
        Map<String, String> targets = new HashMap<>();
        values.forEach(pair -> targets.put(pair.source(), pair.target()));
        Expression original = Expression.column(input, field);
        Expression text = functions.casts().plainText(original);
        // In place, a target is read as plain text, whatever the field's mask.
        Field output = result.isEmpty() ? Field.of(field, original.type()) : Field.of(result, ValueType.STRING);
        Converter parser = functions.conversions().parser(output);
        Expression mapped = new Expression(output, (rows, errors) -> {
            TextColumn sources = (TextColumn) text.evaluate(rows, errors);
            ColumnBuilder found = ColumnBuilder.of(ValueType.STRING, rows.size());
            boolean[] kept = new boolean[rows.size()];
            for (int row = 0; row < rows.size(); row++) {
                String target = targets.get(sources.string(row));
                target = target != null || sources.length(row) == 0 || otherwise.isEmpty() ? target : otherwise;
                kept[row] = target == null;
                found.add(target == null || target.isEmpty() ? null : target);
            }
            Column column = parser.convert(found.build(), errors);
            return result.isEmpty()
                    ? ColumnBuilder.choose(output.type(), row -> kept[row], original.evaluate(rows, errors), column)
                    : column;
        });
        int longest = Stream.concat(values.stream().map(Pair::target), Stream.of(otherwise))
                .mapToInt(String::length)
                .max()
                .orElse(0);
        return new FieldChanges(input, "", false).put(field, result, longest == 0 ? -1 : longest, mapped);
    }

    @Override
    public boolean changes(String name) {
        return result.isEmpty() && name.equalsIgnoreCase(field);
    }
}
