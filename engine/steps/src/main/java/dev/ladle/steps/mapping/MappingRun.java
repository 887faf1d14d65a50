package dev.ladle.steps.mapping;

import dev.ladle.engine.document.Distribution;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Opener;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A running Mapping step. The called run reads this step's inputs and writes its output itself, on its own threads. */
final class MappingRun implements Operator.InOrder {
    private final SubTransformation settings;
    private final StepContext context;
    private final NestedRun nested;
    private final Plan plan;
    private final Transformation called;

    MappingRun(SubTransformation settings, StepContext context) {
        this.settings = settings;
        this.context = context;
        this.nested = new NestedRun(context);
        this.plan = context.caller().flows().plan(settings.reference(), context);
        this.called = plan.transformation();
    }

    @Override
    public void run(Input in, Output out) {
        RunOptions options = options();
        Transformation fed = called;
        Map<String, Opener> fedEntrances = new HashMap<>();
        Map<String, List<SubTransformation.In>> bySource = settings.inputsOf(called).stream()
                .filter(input -> !input.source().isEmpty() || in.isConnected())
                .collect(Collectors.groupingBy(SubTransformation.In::source));
        for (Map.Entry<String, List<SubTransformation.In>> sharing : bySource.entrySet()) {
            String source = sharing.getKey();
            Input rows = source.isEmpty() ? in : in.from(source);
            List<String> entrances = sharing.getValue().stream()
                    .map(input -> entranceOf(input).name())
                    .toList();
            if (entrances.size() == 1) {
                options = options.replacing(
                        entrances.getFirst(),
                        Operator.inOrder(
                                (_, child) -> enter(rows, sharing.getValue().getFirst(), child)));
            } else {
                String feeder = "Rows from the calling step's input " + source;
                fed = NestedRun.withFeeder(fed, feeder, entrances, copiesRows(source));
                options = options.replacing(feeder, Operator.inOrder((_, child) -> rows.forEach(child::emit)));
                for (SubTransformation.In input : sharing.getValue()) {
                    fedEntrances.put(
                            entranceOf(input).name(), _ -> Operator.inOrder((own, child) -> enter(own, input, child)));
                }
            }
        }
        for (SubTransformation.Out output : settings.outputsOf(called)) {
            String exit = SubTransformation.stepOf(called, "MappingOutput", output.exit())
                    .name();
            options = options.tapping(
                    exit,
                    Port.OUTPUT,
                    rows -> nested.send(rows.as(settings.leaving(rows.schema(), output)), output.target(), out));
        }
        RunResult result = nested.run(fed.equals(called) ? plan : Plan.of(fed), options.opening(fedEntrances));
        result.files().forEach(context::addResultFile);
        result.rows().ifPresent(rows -> context.resultRows().addAll(rows));
    }

    private RunOptions options() {
        Map<String, String> listed = new HashMap<>();
        settings.parameters()
                .forEach(parameter ->
                        listed.put(parameter.name(), context.variables().expandMarked(parameter.value())));
        return nested.options(called, context.variables(), listed, settings.passAll());
    }

    private StepNode entranceOf(SubTransformation.In input) {
        return SubTransformation.stepOf(called, "MappingInput", input.entrance());
    }

    /** Entrances that share a source get its rows as if each had a hop from it. */
    private boolean copiesRows(String source) {
        Transformation flow = context.transformation();
        String step = source.isEmpty() ? flow.previousSteps(context.name()).getFirst() : source;
        return flow.requireStep(step).distribution() == Distribution.COPY;
    }

    private void enter(Input rows, SubTransformation.In input, Output child) {
        MappingInput entrance =
                Binding.read(MappingInput.class, entranceOf(input).element());
        for (Batch batch : rows) {
            Schema renamed = batch.schema();
            for (SubTransformation.Rename rename : input.renames()) {
                int index = batch.schema().require(rename.from());
                renamed = renamed.with(index, renamed.field(index).named(rename.to()));
            }
            child.emit(entrance.arrange(batch, renamed));
        }
    }
}
