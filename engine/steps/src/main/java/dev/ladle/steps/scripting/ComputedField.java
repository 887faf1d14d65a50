package dev.ladle.steps.scripting;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.script.RowFunction;
import java.util.ArrayList;
import java.util.List;

/** A row of the table of a step that computes fields one after another, each from the input and those before it. */
interface ComputedField {
    String name();

    ValueType type();

    int length();

    int precision();

    /** Empty for a field that is added. */
    String replaced();

    /** Compiles the code against the step's output fields. */
    RowFunction compile(Schema fields, Conversions conversions);

    /** As {@link #compile}, with the field's name in an error. */
    default RowFunction compileNamed(Schema fields, Conversions conversions) {
        try {
            return compile(fields, conversions);
        } catch (LadleException e) {
            throw new LadleException("Field '" + name() + "': " + e.getMessage(), e);
        }
    }

    static Schema output(List<? extends ComputedField> fields, Schema input, Conversions conversions) {
        Schema output = input;
        for (ComputedField field : fields) {
            if (field.replaced().isEmpty()) {
                output = output.plus(
                        conversions.newField(field.name(), field.type()).withSize(field.length(), field.precision()));
            } else {
                int index = output.require(field.replaced());
                output = output.with(index, output.field(index).withSize(field.length(), field.precision()));
            }
        }
        return output;
    }

    static Operator.RowByRow operator(List<? extends ComputedField> fields, Conversions conversions, String errorCode) {
        return input -> {
            Schema output = output(fields, input, conversions);
            List<RowFunction> functions = new ArrayList<>();
            int[] places = new int[fields.size()];
            int added = input.size();
            for (ComputedField field : fields) {
                places[functions.size()] = field.replaced().isEmpty() ? added++ : output.require(field.replaced());
                functions.add(field.compileNamed(output, conversions));
            }
            return (rows, out) -> {
                RowErrors errors = new RowErrors().coded(errorCode);
                Batch result = rows.plus(
                        output,
                        output.fields().stream()
                                .skip(input.size())
                                .map(field -> Column.repeat(field.type(), null, rows.size()))
                                .toArray(Column[]::new));
                for (int i = 0; i < places.length; i++) {
                    result = result.with(
                            places[i], functions.get(i).evaluate(result, output.field(places[i]), conversions, errors));
                }
                out.emit(rows, result, errors);
            };
        };
    }
}
