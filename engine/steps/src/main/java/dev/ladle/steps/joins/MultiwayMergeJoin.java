package dev.ladle.steps.joins;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsOrder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

@Step(
        id = "MultiwayMergeJoin",
        title = "Multiway merge join",
        folder = Folder.JOINS,
        help =
                "Joins any number of streams that are all sorted by their keys. A row that is out of order is an error. Null matches null.")
public record MultiwayMergeJoin(
        @Setting(tag = "join_type", label = "Join type", initial = "INNER")
        Type type,

        @Setting(
                tag = "step",
                countedBy = "number_input",
                label = "Steps",
                kind = Kind.INFO_STEP,
                help = "Their fields come out in this order. A step whose hop is disabled is left out.")
        List<String> steps,

        @Setting(
                tag = "keys/key",
                label = "Keys",
                kind = Kind.INFO_FIELDS,
                help =
                        "One line for each step, in the same order: the names of its key fields, with commas between them.")
        List<String> keys)
        implements StepSettings, NeedsOrder {

    public enum Type implements AnnotatedChoice {
        @Option(code = "INNER", label = "Inner: only keys that all steps have")
        INNER,
        @Option(code = "FULL OUTER", label = "Full outer: all rows of all steps")
        FULL_OUTER
    }

    @Override
    public Schema output(StepInputs inputs) {
        Schema output = Schema.EMPTY;
        for (String step : steps) {
            output = output.plus(inputs.from(step).fields());
        }
        return output;
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public List<Finding> check() {
        return List.of(flaw().map(Finding::problem)
                .orElse(Finding.difference("Input that is not sorted by the keys is an error. Kettle loses rows.")));
    }

    @Override
    public List<Need> neededOrder() {
        return IntStream.range(0, steps.size())
                .mapToObj(i -> new Need(steps.get(i), keysOf(i), true))
                .toList();
    }

    private List<String> keysOf(int input) {
        return input >= keys.size() ? List.of() : References.listed(keys.get(input));
    }

    private Optional<String> flaw() {
        for (int i = 0; i < steps.size(); i++) {
            String step = steps.get(i);
            if (keysOf(i).isEmpty()) {
                return Optional.of("The step '" + step + "' has no keys.");
            } else if (keysOf(i).size() != keysOf(0).size()) {
                return Optional.of(
                        "The step '" + steps.getFirst() + "' has " + keysOf(0).size() + " keys, and '" + step + "' has "
                                + keysOf(i).size() + ".");
            } else if (steps.subList(0, i).stream().anyMatch(step::equalsIgnoreCase)) {
                return Optional.of("The step '" + step + "' is named twice.");
            }
        }
        return steps.isEmpty() ? Optional.of("There are no steps to join.") : Optional.empty();
    }

    @Override
    public Operator open(StepContext context) {
        flaw().ifPresent(flaw -> {
            throw new LadleException(flaw);
        });
        return Operator.inOrder((in, out) -> {
            List<SortedInput> inputs = new ArrayList<>();
            for (int i = 0; i < steps.size(); i++) {
                if (!hasDisabledHop(steps.get(i), context)) {
                    inputs.add(new SortedInput(steps.get(i), in.from(steps.get(i)), keysOf(i)));
                }
            }
            SortedInput.startAll(inputs, Conversions.of(context.variables()));
            new MultiwayJoining(type == Type.FULL_OUTER, inputs, context, out).run();
        });
    }

    private static boolean hasDisabledHop(String step, StepContext context) {
        return context.transformation().hops().stream()
                .anyMatch(hop -> !hop.enabled()
                        && hop.from().equalsIgnoreCase(step)
                        && hop.to().equalsIgnoreCase(context.name()));
    }
}
