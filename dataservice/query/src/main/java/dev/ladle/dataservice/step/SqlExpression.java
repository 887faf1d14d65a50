package dev.ladle.dataservice.step;

import dev.ladle.dataservice.parse.TermParser;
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
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import java.util.List;

@Step(
        id = "SqlExpression",
        title = "SQL expression",
        folder = Folder.SCRIPTING,
        help = "Adds fields that SQL expressions work out from each row, by SQL's rules for null.")
public record SqlExpression(
        @Setting(tag = "fields/field", label = "New fields") List<Computed> fields) implements StepSettings {

    public record Computed(
            @Setting(tag = "name", label = "Name", kind = Kind.NEW_FIELD, required = true)
            String name,

            @Setting(
                    tag = "expression",
                    label = "Expression",
                    required = true,
                    help = "Over the fields that come in, such as UPPER(name) || '!'.")
            String expression) {

        Expression bind(Schema input) {
            Expression value = TermParser.parse(expression).bind(input);
            return value.as(Field.of(name, value.type()));
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return plus(inputs.main(), bind(inputs.main()));
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.mapping(input -> {
            List<Expression> values = bind(input);
            Schema output = plus(input, values);
            return (rows, errors) -> rows.plus(
                    output,
                    values.stream().map(value -> value.evaluate(rows, errors)).toArray(Column[]::new));
        });
    }

    private List<Expression> bind(Schema input) {
        return fields.stream().map(field -> field.bind(input)).toList();
    }

    private static Schema plus(Schema input, List<Expression> values) {
        return input.plus(values.stream().map(Expression::field).toList());
    }
}
