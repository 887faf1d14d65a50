package dev.ladle.designer.editor;

import dev.ladle.designer.run.RunRequest;
import dev.ladle.engine.check.CalledFlows;
import dev.ladle.engine.check.JobChecks;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import dev.ladle.picture.JobDiagram;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks a job for the canvas. */
final class JobInspection {
    private JobInspection() {}

    static Inspection of(Job job, RunRequest request) {
        Variables variables = RunVariables.of(job, request.inherited(), request.parameters());
        // An entry may set any variable, so only the calls that depend on none are certain.
        CalledFlows called = CalledFlows.of(
                job, Variables.NONE, RunOptions.defaults().caller().flows());
        Map<String, List<Finding>> findings = new HashMap<>();
        job.entries().forEach(entry -> findings.put(JobDiagram.idOf(entry), findings(job, entry, called)));
        List<String> notices = new ArrayList<>();
        if (!job.entries().isEmpty() && !job.hasStart()) {
            notices.add("A job begins at its Start entry, and this one has none.");
        }
        Stream.concat(new JobChecks(job).unsupported().stream(), called.unsupported().stream())
                .forEach(what -> notices.add("Not supported: " + what));
        return new Inspection(variables, findings, notices);
    }

    private static List<Finding> findings(Job job, JobEntry entry, CalledFlows called) {
        if (EntryType.find(entry.type()).isEmpty()) {
            return List.of(Finding.unsupported(EntryType.missingPluginMessage(entry.type())));
        }
        Stream<Finding> missing = called.missing().stream()
                .filter(sentence ->
                        sentence.startsWith(entry.name() + ": ") || sentence.startsWith(entry.name() + " > "))
                .map(Finding::problem);
        return Stream.concat(JobChecks.findings(job, entry).stream(), missing).toList();
    }
}
