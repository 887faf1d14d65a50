package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.FileFunctions;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A {@link Calculator} bound to its input. Each result joins the batch, where later calculations find it. */
final class BoundCalculator implements Operator.Mapping {
    private final List<Stage> stages = new ArrayList<>();
    private final Schema output;
    private final int[] kept;

    private record Stage(Expression result, Schema fieldsAfter) {}

    BoundCalculator(Calculator settings, Schema input, Functions functions, Supplier<FileFunctions> files) {
        IntStream.Builder keeping = IntStream.builder();
        IntStream.range(0, input.size()).forEach(keeping);
        Schema fields = input;
        for (Calculation calculation : settings.calculations()) {
            Expression result = bind(calculation, fields, functions, files);
            if (!calculation.remove()) {
                keeping.add(fields.size());
            }
            fields = fields.plus(calculation.field());
            stages.add(new Stage(result, fields));
        }
        output = settings.output(input);
        kept = keeping.build().toArray();
    }

    @Override
    public Batch apply(Batch rows, RowErrors errors) {
        Batch all = rows;
        for (Stage stage : stages) {
            all = all.plus(stage.fieldsAfter(), stage.result().evaluate(all, errors));
        }
        return all.select(output, kept);
    }

    private static Expression bind(
            Calculation calculation, Schema fields, Functions functions, Supplier<FileFunctions> files) {
        calculation.problem().ifPresent(problem -> {
            throw new LadleException(problem);
        });
        try {
            Expression result = new CalculationRules(calculation, fields, functions, files).result();
            Field declared = calculation.field();
            // The calculation's format shapes this conversion; the length, and the formats of the arguments, do not.
            Field source = Field.of(declared.name(), result.type()).withFormat(declared.format());
            return functions.casts().to(declared.type(), result.as(source));
        } catch (LadleException e) {
            throw new LadleException("In the calculation of '" + calculation.name() + "': " + e.getMessage(), e);
        }
    }
}
