package dev.ladle.jobs.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.check.JobChecks;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.entry.Attempts;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.Binding;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** A job's entries, by their position in the file, with their settings read and the hops that a result takes from each. */
final class JobGraph {
    /** A job that is called for every row is read once. */
    private static final IdentityHashMap<Job, JobGraph> RECENT = new IdentityHashMap<>();

    private static final int MOST_RECENT = 64;

    private final List<JobEntry> entries;
    private final List<String> unsupported;
    private final List<Node> nodes = new ArrayList<>();

    private record Node(Optional<EntrySettings> settings, Attempts attempts, List<Exit> exits) {}

    private record Exit(JobHop.Follows follows, int to) {}

    private JobGraph(Job job) {
        entries = job.entries();
        unsupported = new JobChecks(job).unsupported();
        IdentityHashMap<JobEntry, Integer> positions = new IdentityHashMap<>();
        for (JobEntry entry : entries) {
            positions.put(entry, nodes.size());
            nodes.add(new Node(
                    EntryType.find(entry.type()).map(type -> type.read(entry)),
                    Binding.read(Attempts.class, entry.element()),
                    new ArrayList<>()));
        }
        job.hops().stream()
                .filter(JobHop::enabled)
                .forEach(hop -> nodes.get(Objects.requireNonNull(positions.get(hop.from())))
                        .exits()
                        .add(new Exit(hop.follows(), Objects.requireNonNull(positions.get(hop.to())))));
    }

    static JobGraph of(Job job) {
        synchronized (RECENT) {
            if (RECENT.size() == MOST_RECENT) {
                RECENT.clear();
            }
            JobGraph graph = RECENT.computeIfAbsent(job, JobGraph::new);
            if (!graph.unsupported.isEmpty()) {
                // What it lacks may be a run configuration, which the user can add.
                RECENT.remove(job);
            }
            return graph;
        }
    }

    List<String> unsupported() {
        return unsupported;
    }

    int start() {
        return IntStream.range(0, entries.size())
                .filter(position -> entries.get(position).isStart())
                .findFirst()
                .orElseThrow(() -> new LadleException("The job has no START entry."));
    }

    JobEntry entry(int position) {
        return entries.get(position);
    }

    EntrySettings settings(int position) {
        return nodes.get(position).settings().orElseThrow();
    }

    Attempts attempts(int position) {
        return nodes.get(position).attempts();
    }

    boolean launchesInParallel(int position) {
        return entry(position).launchesInParallel();
    }

    /** In the order of the file. */
    List<Integer> next(int position, Result result) {
        JobHop.Follows outcome = result.success() ? JobHop.Follows.SUCCESS : JobHop.Follows.FAILURE;
        boolean evaluates = settings(position).evaluates();
        return nodes.get(position).exits().stream()
                .filter(exit -> exit.follows() == JobHop.Follows.ALWAYS || (evaluates && exit.follows() == outcome))
                .map(Exit::to)
                .toList();
    }
}
