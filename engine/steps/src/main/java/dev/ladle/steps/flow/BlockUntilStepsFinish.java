package dev.ladle.steps.flow;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import java.time.Duration;
import java.util.List;

@Step(
        id = "BlockUntilStepsFinish",
        title = "Block this step until steps finish",
        folder = Folder.FLOW,
        help = "Holds its rows back until other steps have finished.")
public record BlockUntilStepsFinish(
        @Setting(tag = "steps/step", label = "Wait for", required = true)
        List<Awaited> steps) implements PassesValues {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(2);

    public record Awaited(
            @Setting(tag = "name", label = "Step", kind = Kind.OTHER_STEP, required = true)
            String step,

            @Setting(tag = "CopyNr", label = "Copy", kind = Kind.VARIABLE_TEXT, initial = "0")
            String copy) {}

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        for (Awaited awaited : steps) {
            String name = context.transformation().requireStep(awaited.step()).name();
            if (name.equals(context.name()) || FlowOrder.leadsTo(context.transformation(), context.name(), name)) {
                throw new LadleException("It cannot wait for '" + name + "', which needs this step's rows.");
            }
        }
        return Operator.inOrder((in, out) -> {
            // The input is read meanwhile, since a step that is awaited may share a source with this one.
            BatchQueue held = new BatchQueue(context.memory());
            while (!steps.stream()
                    .allMatch(awaited -> context.hasFinished(
                            awaited.step(), (int) context.wholeNumber("copy", awaited.copy(), 0)))) {
                Batch rows = in.isReady() ? in.next() : null;
                if (rows == null) {
                    context.sleep(BETWEEN_LOOKS);
                } else {
                    held.add(rows);
                }
            }
            held.forEach(out::emit);
            in.forEach(out::emit);
        });
    }
}
