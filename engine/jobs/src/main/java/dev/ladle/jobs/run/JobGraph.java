package dev.ladle.jobs.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.entry.EntryType;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A job's entries with their settings read, and the hops that a result takes from each. */
final class JobGraph {
    private final Job job;
    private final List<JobHop> hops;
    private final Map<JobEntry, EntrySettings> settings = new IdentityHashMap<>();

    JobGraph(Job job) {
        this.job = job;
        this.hops = job.hops().stream().filter(JobHop::enabled).toList();
    }

    JobEntry start() {
        return job.entries().stream()
                .filter(JobEntry::isStart)
                .findFirst()
                .orElseThrow(() -> new LadleException("The job has no START entry."));
    }

    synchronized EntrySettings settings(JobEntry entry) {
        return settings.computeIfAbsent(
                entry, _ -> EntryType.find(entry.type()).orElseThrow().read(entry));
    }

    /** In the order of the file. */
    List<JobEntry> next(JobEntry entry, Result result) {
        JobHop.Follows outcome = result.success() ? JobHop.Follows.SUCCESS : JobHop.Follows.FAILURE;
        boolean evaluates = settings(entry).evaluates();
        return hops.stream()
                .filter(hop -> hop.from() == entry)
                .filter(hop -> hop.follows() == JobHop.Follows.ALWAYS || (evaluates && hop.follows() == outcome))
                .map(JobHop::to)
                .toList();
    }
}
