package dev.ladle.jobs.steps;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.CallsFlow;
import dev.ladle.engine.call.FlowPlace;
import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.document.Job;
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
import dev.ladle.jobs.run.JobRun;
import dev.ladle.steps.job.Executing;
import dev.ladle.steps.job.ExecutorSettings;

@Step(
        id = "JobExecutor",
        title = "Job executor",
        folder = Folder.FLOW,
        help =
                "Runs a job for each group of rows, which it gets as result rows. If it fails, its outcome says so and this step goes on. A preview does not run the job.",
        inert = "job_object_id")
public record JobExecutor(
        @Setting(tag = "", label = "Place", tab = "Job", unheaded = true)
        FlowPlace place,

        @Setting(tag = "job_name", label = "Name", kind = Kind.VARIABLE_TEXT, appliesIf = "place.method=NAME")
        String name,

        @Setting(tag = "", label = "Execution") ExecutorSettings executor)
        implements StepSettings, TargetFields, CallsFlow {

    @Override
    public FlowReference reference() {
        return place.reference(name, ".kjb");
    }

    @Override
    public Schema output(StepInputs inputs) {
        return Schema.EMPTY;
    }

    @Override
    public Schema outputTo(String target, StepInputs inputs) {
        return executor.fieldsFor(target).orElse(Schema.EMPTY);
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.CALLS);
    }

    @Override
    public Operator open(StepContext context) {
        Job job = context.caller().flows().job(reference(), context);
        if (context.isPreview()) {
            return Operator.inOrder((in, out) -> context.log().basic("A preview does not run the job."));
        }
        return new Executing(executor, context, job, (options, started) -> {
                    JobRun run = JobRun.start(job, options);
                    started.accept(run);
                    JobRun.Outcome outcome = run.await();
                    if (outcome.status() == RunResult.Status.UNSUPPORTED) {
                        throw new LadleException(reference() + " needs something that Ladle lacks; the log says what.");
                    }
                    return outcome.result();
                })
                .operator("");
    }
}
