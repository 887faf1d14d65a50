package dev.ladle.jobs.general;

import dev.ladle.engine.call.CallsFlow;
import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.call.Handover;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.cluster.ClusterSchema;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.slave.RunConfiguration;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@Entry(
        id = "TRANS",
        title = "Transformation",
        folder = EntryFolder.GENERAL,
        help = "Runs a transformation, once or for every result row.",
        inert = {"trans_object_id", "logging_remote_work"})
public record RunTransformation(
        @Setting(tag = "specification_method", label = "Named by", absent = "filename")
        FlowReference.Method method,

        @Setting(tag = "filename", label = "File", kind = Kind.INPUT_FILE, appliesIf = "method=FILE")
        String file,

        @Setting(tag = "directory", label = "Repository folder", kind = Kind.VARIABLE_TEXT, appliesIf = "method=NAME")
        String folder,

        @Setting(tag = "transname", label = "Name", kind = Kind.VARIABLE_TEXT, appliesIf = "method=NAME")
        String name,

        @Setting(tag = "suppress_result_data", label = "Keep its result rows and files to itself")
        boolean suppressesResult,

        @Setting(tag = "", label = "Call") CallSettings call,

        @Setting(
                tag = "cluster",
                label = "Execute clustered",
                help = "On its cluster schema's Spark master. A run configuration beats this.",
                section = "On a cluster")
        boolean clustered)
        implements EntrySettings, CallsFlow {

    @Override
    public FlowReference reference() {
        return FlowReference.of(method, file, folder, name, ".ktr");
    }

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        Plan plan = context.caller().flows().plan(reference(), context);
        boolean spreads = isClustered(context.expand(call.placement().configuration()), context.document());
        Optional<Placement.Remote> remote =
                spreads ? Optional.empty() : call.placement().remote(context);
        return call.run(context, previous, (options, fromRow) -> {
            Map<String, String> listed = call.listedForTransformation(fromRow, context.variables());
            Handover handover = Handover.toTransformation(
                    plan.transformation(), context.variables(), options.variables(), listed, call.passAll());
            Result handed = options.caller().previous();
            RunOptions given = options.handing(handover);
            Result result = remote.isPresent()
                    ? remote.get().run(context, plan.transformation(), given, !suppressesResult)
                    : runHere(context, plan, spreads ? given.clustered(ClusterSchema.OF_ITS_STEPS) : given);
            return suppressesResult ? result.withRows(handed.rows()).withFiles(handed.files()) : result;
        });
    }

    private boolean isClustered(String configuration, Document job) {
        return configuration.isEmpty()
                ? clustered
                : RunConfiguration.find(configuration, job)
                        .filter(RunConfiguration::clustered)
                        .isPresent();
    }

    private static Result runHere(EntryContext context, Plan plan, RunOptions options) {
        Run run = plan.start(options);
        context.waitsFor(run);
        return run.await().after(options.caller().previous(), plan.transformation());
    }

    @Override
    public List<Finding> checkIn(Job job) {
        return isClustered(call.placement().configuration(), job)
                ? List.of()
                : call.placement().check(job);
    }

    @Override
    public boolean runsElsewhere(Document caller) {
        return !isClustered(call.placement().configuration(), caller)
                && call.placement().isRemote(caller);
    }
}
