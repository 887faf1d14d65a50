package com.example.ladle;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Boxed;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

@Step(
        id = "ExampleSlug",
        title = "Make a slug",
        folder = Folder.TRANSFORM,
        help = "Turns a text into lower-case words joined by hyphens, as for a URL.",
        icon = "M3 9h7 M3 15h7 M14 19l6-14")
public record Slug(
        @Setting(tag = "field", label = "Field", kind = Kind.FIELD, required = true)
        String field,

        @Setting(tag = "result", label = "New field", kind = Kind.NEW_FIELD, initial = "slug", required = true)
        String result)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return widen(inputs.main());
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.mapping(input -> {
            Expression text = Expression.column(input, field);
            if (text.type() != ValueType.STRING) {
                throw new LadleException("The field '" + field + "' is not a String.");
            }
            Expression slug = Boxed.ofText(ValueType.STRING, text, Slug::slug);
            Schema output = widen(input);
            return (rows, errors) -> rows.plus(output, slug.evaluate(rows, errors));
        });
    }

    private Schema widen(Schema input) {
        return input.plus(Field.of(result, ValueType.STRING));
    }

    private static String slug(String text) {
        String plain = StringUtils.stripAccents(text).toLowerCase(Locale.ROOT);
        return StringUtils.strip(plain.replaceAll("[^\\p{L}\\p{N}]+", "-"), "-");
    }
}
