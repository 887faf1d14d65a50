package dev.ladle.dataservice.expression;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.function.Function;

/** A function or an operator of SQL. The type of its result depends only on the types of its arguments. */
public record SqlFunction(String name, int fewest, int most, Function<List<Expression>, Expression> body) {
    static final int MANY = Integer.MAX_VALUE;

    private static final Batch ONE_ROW = new Batch(Schema.EMPTY, 1);

    /** Throws if the arguments do not fit. Of constants it makes a constant, unless that fails. */
    public Expression apply(List<Expression> arguments) {
        if (arguments.size() < fewest || arguments.size() > most) {
            String count = fewest + (fewest == most ? "" : most == MANY ? " or more" : " to " + most);
            throw new LadleException(name + " takes " + count + (most == 1 ? " argument" : " arguments") + ", not "
                    + arguments.size() + ".");
        }
        Expression result = body.apply(arguments);
        if (result.type() == ValueType.NUMBER) {
            result = result.map(ValueType.NUMBER, (column, _) -> SqlCasts.withOneZero((DoubleColumn) column));
        }
        if (arguments.stream().allMatch(Expression::isConstant)) {
            RowErrors errors = new RowErrors();
            Column value = result.evaluate(ONE_ROW, errors);
            if (errors.isEmpty()) {
                return Expression.constant(result.type(), value.value(result.type(), 0));
            }
        }
        return result.as(Field.of(result.name().isEmpty() ? name : result.name(), result.type()));
    }
}
