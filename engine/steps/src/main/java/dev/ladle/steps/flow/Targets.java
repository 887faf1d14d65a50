package dev.ladle.steps.flow;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.RowTest;
import dev.ladle.engine.function.Selection;
import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The steps that a routing step sends rows to by name. */
public final class Targets {
    private Targets() {}

    /** Refuses a target that no hop leads to, not even a disabled one: its rows would vanish unnoticed. */
    public static void requireHop(StepContext context, String target) {
        boolean hasHop = context.transformation().hops().stream()
                .anyMatch(hop ->
                        hop.from().equalsIgnoreCase(context.name()) && hop.to().equalsIgnoreCase(target));
        if (!hasHop) {
            throw new LadleException("Rows are to go to the step '" + target + "', but no hop leads there.");
        }
    }

    /** Sends the rows that pass a test to one target and the others to another; with neither, passes the first on. */
    public static Operator.RowByRow filtering(
            StepContext context, String trueTarget, String falseTarget, Function<Schema, RowTest> bind) {
        // Kettle keeps the name of a target that has been deleted, and takes it as none.
        List<String> targets = Stream.of(trueTarget, falseTarget)
                .filter(target -> context.transformation().step(target).isPresent())
                .toList();
        return input -> {
            targets.forEach(target -> requireHop(context, target));
            RowTest test = bind.apply(input);
            return (rows, out) -> filter(rows, test, !targets.isEmpty(), trueTarget, falseTarget, out);
        };
    }

    private static void filter(
            Batch rows, RowTest test, boolean hasTargets, String trueTarget, String falseTarget, Emitter out) {
        RowErrors errors = new RowErrors();
        Selection passed = test.select(rows, errors);
        Selection sound = Selection.all(rows.size());
        if (!errors.isEmpty()) {
            sound = Selection.of(out.survivors(rows.size(), errors));
            passed = passed.where(sound::contains);
        }
        if (!hasTargets) {
            out.emit(passed.from(rows));
        }
        if (hasTargets && !trueTarget.isEmpty()) {
            out.emitTo(trueTarget, passed.from(rows));
        }
        if (hasTargets && !falseTarget.isEmpty()) {
            out.emitTo(falseTarget, sound.without(passed).from(rows));
        }
        if (!errors.isEmpty()) {
            out.reject(rows, errors);
        }
    }
}
