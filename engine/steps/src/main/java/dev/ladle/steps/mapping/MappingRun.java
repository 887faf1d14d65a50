package dev.ladle.steps.mapping;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.Handover;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.Stopped;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A running Mapping step. The called run reads this step's inputs and writes its output itself, on its own threads. */
final class MappingRun implements Operator.InOrder {
    private final SubTransformation settings;
    private final StepContext context;
    private final Plan plan;
    private final Transformation called;

    MappingRun(SubTransformation settings, StepContext context) {
        this.settings = settings;
        this.context = context;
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
                    rows -> leave(rows.as(settings.leaving(rows.schema(), output)), output.target(), out));
        }
        Run run = plan.start(options);
        context.onStop(run::stop);
        RunResult result = run.await();
        context.checkpoint();
        result.failure().ifPresent(failure -> {
            throw new LadleException("In '" + called.name() + "': " + failure.describe(), failure.cause());
        });
        if (!result.succeeded()) {
            throw new Stopped();
        }
        result.files().forEach(context::addResultFile);
        result.rows().ifPresent(rows -> context.resultRows().addAll(rows));
    }

    private RunOptions options() {
        RunOptions options = context.childOptions();
        Map<String, String> listed = new HashMap<>();
        settings.parameters()
                .forEach(parameter ->
                        listed.put(parameter.name(), context.variables().expandMarked(parameter.value())));
        Caller caller = context.caller();
        return options.caller(caller.calling(caller.previous(), caller.arguments()))
                .handing(Handover.toTransformation(
                        called, context.variables(), options.variables(), listed, settings.passAll()));
    }

    private static Operator entering(Input rows, SubTransformation.In input, MappingInput entrance) {
        return Operator.inOrder((_, child) -> {
            for (Batch batch : rows) {
                Schema renamed = batch.schema();
                for (SubTransformation.Rename rename : input.renames()) {
                    int index = batch.schema().require(rename.from());
                    renamed = renamed.with(index, renamed.field(index).named(rename.to()));
                }
                int[] order = entrance.order(renamed);
                child.emit(batch.select(renamed.select(order), order));
            }
        });
    }

    /** An output takes rows from one thread at a time. */
    private synchronized void leave(Batch rows, String target, Output out) {
        // Rows for the only next step go the usual way, so that each of its copies gets them all if this step copies.
        List<String> next = context.transformation().nextSteps(context.name());
        if (target.isEmpty() || (next.size() == 1 && next.getFirst().equalsIgnoreCase(target))) {
            out.emit(rows);
        } else {
            out.emitTo(target, rows);
        }
    }
}
