package dev.ladle.engine.check;

import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.Reading;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Finding.Severity;
import dev.ladle.engine.step.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What in a job will not run here, and why. Entries that no enabled hop can reach do not count. */
public record JobChecks(Job job) {
    /** The tags that every entry has, whatever its type. */
    public static final List<String> COMMON_TAGS = List.of(
            "name", "description", "type", "attributes", "parallel", "draw", "nr", "xloc", "yloc", "attributes_kjc");

    /** As "TypeId" and "TypeId: option". */
    public List<String> unsupported() {
        return reachable().stream()
                .flatMap(entry -> EntryType.find(entry.type()).isEmpty()
                        ? Stream.of(entry.type())
                        : messages(entry, Severity.UNSUPPORTED).map(option -> entry.type() + ": " + option))
                .distinct()
                .toList();
    }

    public List<String> problems() {
        return job.hasStart()
                ? remarks(Severity.PROBLEM).stream().map(Remark::toString).toList()
                : List.of("The job has no START entry.");
    }

    public List<Remark> differences() {
        return remarks(Severity.DIFFERENCE);
    }

    /** The connections that the entries use, by name. */
    public List<String> connections() {
        return reachable().stream()
                .flatMap(entry -> EntryType.find(entry.type()).map(type -> type.read(entry)).stream())
                .flatMap(settings -> References.named(settings, Kind.CONNECTION).stream())
                .toList();
    }

    /** Nothing for an entry whose type is not installed. */
    public static List<Finding> findings(Job job, JobEntry entry) {
        Optional<EntryType> type = EntryType.find(entry.type());
        if (type.isEmpty()) {
            return List.of();
        }
        Reading reading = new Reading(type.get().form(), entry.element());
        List<Finding> findings = new ArrayList<>(((EntrySettings) reading.value()).checkIn(job));
        findings.addAll(
                Support.notUnderstood(reading, List.of(type.get().declaration().inert()), COMMON_TAGS));
        return findings;
    }

    private List<Remark> remarks(Severity severity) {
        return reachable().stream()
                .flatMap(entry -> messages(entry, severity).map(message -> new Remark(entry.name(), message)))
                .distinct()
                .toList();
    }

    private Stream<String> messages(JobEntry entry, Severity severity) {
        return findings(job, entry).stream()
                .filter(finding -> finding.severity() == severity)
                .map(Finding::message);
    }

    List<JobEntry> reachable() {
        List<JobHop> hops = job.hops();
        List<JobEntry> reached = new ArrayList<>(
                job.entries().stream().filter(JobEntry::isStart).limit(1).toList());
        Set<JobEntry> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.addAll(reached);
        for (int i = 0; i < reached.size(); i++) {
            for (JobHop hop : hops) {
                if (hop.enabled() && hop.from() == reached.get(i) && seen.add(hop.to())) {
                    reached.add(hop.to());
                }
            }
        }
        return reached;
    }
}
