package dev.ladle.steps.javascript;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Scriptable;
import org.pentaho.di.core.row.RowMetaInterface;
import org.pentaho.di.trans.step.BaseStep;

/**
 * The scripts of a JavaScript step, and what it takes from them.
 *
 * @param tabs all scripts, also those that run only when they are loaded
 */
public record Program(
        Optional<ScriptScope.Code> start,
        ScriptScope.Code main,
        Optional<ScriptScope.Code> end,
        List<ScriptScope.Code> tabs,
        List<Outcome> outcomes,
        boolean compatible) {
    static final String ERROR_CODE = "SCR-001";
    static final String STATUS = "trans_Status";

    /** A variable that becomes a new field of that name, or replaces the field that has either name. */
    public record Outcome(String variable, String name, ValueType type, int length, int precision, boolean replaces) {
        int replacedIn(Schema input) {
            return input.indexOf(variable) >= 0 ? input.indexOf(variable) : input.require(name);
        }

        @Nullable
        Object toField(@Nullable Object value) {
            if (Scriptable.NOT_FOUND.equals(value)) {
                throw new LadleException("the script sets no variable '" + variable + "'");
            }
            return JsValues.toField(value, type);
        }
    }

    public Schema output(Schema input, Conversions conversions) {
        Schema output = input;
        for (Outcome outcome : outcomes) {
            Field field = conversions
                    .newField(outcome.name(), outcome.type())
                    .withSize(outcome.length(), outcome.precision());
            if (outcome.replaces()) {
                Field old = input.field(outcome.replacedIn(input));
                boolean keepsFormat =
                        old.type() == field.type() || !old.format().mask().isEmpty();
                output = output.with(
                        outcome.replacedIn(input),
                        field.named(old.name()).withFormat(keepsFormat ? old.format() : field.format()));
            } else {
                output = output.plus(field);
            }
        }
        return output;
    }

    /** Where each outcome goes in the output. */
    int[] places(Schema input) {
        int[] places = new int[outcomes.size()];
        int added = input.size();
        for (int i = 0; i < places.length; i++) {
            places[i] = outcomes.get(i).replaces() ? outcomes.get(i).replacedIn(input) : added++;
        }
        return places;
    }

    /** What the scripts would miss. */
    public List<Finding> check() {
        List<ScriptScope.Code> running = Stream.of(start, Optional.of(main), end)
                .flatMap(Optional::stream)
                .toList();
        return ScriptCheck.of(
                running,
                tabs.stream().filter(tab -> !running.contains(tab)).toList(),
                Map.of(
                        "_step_", BaseStep.class,
                        "rowMeta", RowMetaInterface.class,
                        "getInputRowMeta()", RowMetaInterface.class,
                        "getOutputRowMeta()", RowMetaInterface.class));
    }

    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> {
            Schema input = in.schema();
            Optional<Statelessness> proof = start.isPresent() || end.isPresent() || compatible
                    ? Optional.empty()
                    : Statelessness.prove(this, input);
            if (proof.isPresent()) {
                Operator.Kernel kernel = null;
                for (Batch rows : in) {
                    Operator.Kernel bound =
                            kernel == null ? new ParallelScript(this, proof.get(), input, context) : kernel;
                    kernel = bound;
                    out.emitLater(emitter -> bound.apply(rows, emitter));
                }
            } else {
                new SerialScript(this, context).run(in, out);
            }
        });
    }
}
