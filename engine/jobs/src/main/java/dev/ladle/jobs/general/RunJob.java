package dev.ladle.jobs.general;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.CallsFlow;
import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.call.Handover;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.jobs.run.EntryRun;
import dev.ladle.jobs.run.JobRun;
import dev.ladle.jobs.run.Remainder;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@Entry(
        id = "JOB",
        title = "Job",
        folder = EntryFolder.GENERAL,
        help = "Runs another job, once or for every result row.",
        inert = {"job_object_id", "expand_remote_job", "force_separate_logging", "cluster"})
public record RunJob(
        @Setting(tag = "specification_method", label = "Named by", absent = "filename")
        FlowReference.Method method,

        @Setting(tag = "filename", label = "File", kind = Kind.INPUT_FILE, appliesIf = "method=FILE")
        String file,

        @Setting(tag = "directory", label = "Repository folder", kind = Kind.VARIABLE_TEXT, appliesIf = "method=NAME")
        String folder,

        @Setting(tag = "jobname", label = "Name", kind = Kind.VARIABLE_TEXT, appliesIf = "method=NAME")
        String name,

        @Setting(tag = "", label = "Call") CallSettings call)
        implements EntrySettings, CallsFlow {

    @Override
    public FlowReference reference() {
        return FlowReference.of(method, file, folder, name, ".kjb");
    }

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        Job job = context.caller().flows().job(reference(), context);
        Optional<Placement.Remote> remote = call.placement().remote(context);
        if (context.childOptions().caller().entry().orElseThrow().isWithin(job)) {
            throw new LadleException("The job '" + job.name() + "' calls itself. Use hops to make a loop.");
        }
        EntryRun entry = EntryRun.of(context);
        return call.run(context, previous, (options, fromRow) -> {
            Map<String, String> all = new HashMap<>(call.parametersFromRows() ? context.givenParameters() : Map.of());
            all.putAll(call.listedForJob(fromRow, context.variables()));
            Handover handover = Handover.toJob(context.variables(), context.givenParameters(), all, call.passAll());
            if (remote.isPresent()) {
                return remote.get().run(context, job, options.handing(handover), true);
            }
            Remainder.Progress progress = entry.progress();
            JobRun run = JobRun.resume(job, options.handing(handover), progress.inside());
            context.waitsFor(run);
            JobRun.Outcome outcome = run.await();
            entry.reached(new Remainder.Progress(progress.rowsDone(), progress.total(), outcome.remainder()));
            // A job adds to its caller's files, and takes none off the list.
            Result result = outcome.result()
                    .withFiles(options.caller().previous().files())
                    .plusFiles(outcome.result().files());
            return result.success() ? result : result.failed();
        });
    }

    @Override
    public List<Finding> checkIn(Job job) {
        return call.placement().check(job);
    }

    @Override
    public boolean runsElsewhere(Document caller) {
        return call.placement().isRemote(caller);
    }
}
