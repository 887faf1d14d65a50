package dev.ladle.steps.mapping;

import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.HashMap;
import java.util.Map;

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
        for (SubTransformation.In input : settings.inputsOf(called)) {
            if (!input.source().isEmpty() || in.isConnected()) {
                StepNode entrance = SubTransformation.stepOf(called, "MappingInput", input.entrance());
                Input rows = input.source().isEmpty() ? in : in.from(input.source());
                options = options.replacing(
                        entrance.name(), entering(rows, input, Binding.read(MappingInput.class, entrance.element())));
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
        RunResult result = nested.run(plan, options);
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

    private static Operator entering(Input rows, SubTransformation.In input, MappingInput entrance) {
        return Operator.inOrder((_, child) -> {
            for (Batch batch : rows) {
                Schema renamed = batch.schema();
                for (SubTransformation.Rename rename : input.renames()) {
                    int index = batch.schema().require(rename.from());
                    renamed = renamed.with(index, renamed.field(index).named(rename.to()));
                }
                child.emit(entrance.arrange(batch, renamed));
            }
        });
    }
}
