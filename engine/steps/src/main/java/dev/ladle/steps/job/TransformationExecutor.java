package dev.ladle.steps.job;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.CalledTransformation;
import dev.ladle.engine.call.CallsFlow;
import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.TargetFields;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;

@Step(
        id = "TransExecutor",
        title = "Transformation executor",
        folder = Folder.FLOW,
        help =
                "Runs a transformation for each group of rows, which it reads with Get rows from result. If it fails, its outcome says so and this step goes on.",
        inert = "trans_object_id")
public record TransformationExecutor(
        @Setting(tag = "", label = "Transformation", tab = "Transformation")
        CalledTransformation callee,

        @Setting(tag = "executors_output_step", label = "Send the input rows to", kind = Kind.TARGET_STEP)
        String inputTarget,

        @Setting(tag = "", label = "Execution") ExecutorSettings executor)
        implements StepSettings, TargetFields, CallsFlow {

    @Override
    public FlowReference reference() {
        return callee.reference();
    }

    @Override
    public Schema outputTo(String target, StepInputs inputs) {
        return executor.fieldsFor(target).orElseGet(inputs::main);
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.CALLS);
    }

    @Override
    public Operator open(StepContext context) {
        Plan plan = context.caller().flows().plan(reference(), context);
        return new Executing(executor, context, plan.transformation(), (options, started) -> {
                    Run run = plan.start(options);
                    started.accept(run);
                    RunResult result = run.await();
                    if (result.status() == RunResult.Status.UNSUPPORTED) {
                        throw new LadleException(reference() + ": "
                                + result.failure().orElseThrow().describe());
                    }
                    return result.after(Result.EMPTY, plan.transformation());
                })
                .operator(inputTarget);
    }
}
