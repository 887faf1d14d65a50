package dev.ladle.picture;

import dev.ladle.canvas.model.Edge;
import dev.ladle.canvas.model.Edge.Stroke;
import dev.ladle.canvas.model.Edge.Style;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Node.Place;
import dev.ladle.canvas.model.Tone;
import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.edit.Move;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.step.Finding;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The copies of an entry share its name, so a node's id has the copy's number too. */
public final class JobDiagram implements Diagram {
    private final Job job;

    /** Remembered because it takes reading each entry's settings, and a run redraws several times a second. */
    private final List<Edge> edges;

    JobDiagram(Job job) {
        this.job = job;
        edges = job.hops().stream()
                .map(hop -> new Edge(idOf(hop.from()), idOf(hop.to()), style(hop), List.of()))
                .toList();
    }

    public static String idOf(JobEntry entry) {
        return idOf(entry.id());
    }

    public static String idOf(EntryId entry) {
        return entry.number() + ":" + entry.name();
    }

    public static EntryId entryId(String nodeId) {
        int colon = nodeId.indexOf(':');
        return new EntryId(nodeId.substring(colon + 1), Integer.parseInt(nodeId, 0, colon, 10));
    }

    public static Optional<JobEntry> entryOf(Job job, String nodeId) {
        return job.entry(entryId(nodeId));
    }

    @Override
    public Graph graph(Map<String, List<Finding>> findings) {
        Set<String> joined = edges.stream()
                .flatMap(edge -> Stream.of(edge.from(), edge.to()))
                .collect(Collectors.toSet());
        return new Graph(
                job.entries().stream()
                        .filter(entry -> entry.drawn() || joined.contains(idOf(entry)))
                        .map(entry -> node(entry, findings.getOrDefault(idOf(entry), List.of())))
                        .toList(),
                edges,
                Diagram.notesOf(job));
    }

    @Override
    public List<Anchor> anchors() {
        List<JobEntry> entries = job.entries();
        return IntStream.range(0, entries.size())
                .mapToObj(i -> new Anchor(
                        idOf(entries.get(i)),
                        new Move.Place(
                                Move.Target.ENTRY,
                                i,
                                entries.get(i).x(),
                                entries.get(i).y())))
                .toList();
    }

    private static Node node(JobEntry entry, List<Finding> findings) {
        Marks marks = new Marks();
        marks.findings(findings, EntryType.find(entry.type()).isPresent());
        if (entry.launchesInParallel()) {
            marks.badge(Place.TOP_LEFT, Tone.NEUTRAL, "||");
            marks.remark("The next entries run in parallel.");
        }
        marks.remark(entry.description());
        return marks.on(idOf(entry), entry.name(), entry.x(), entry.y(), StepLook.of(entry));
    }

    private static Style style(JobHop hop) {
        if (!hop.enabled()) {
            return HopStyles.DISABLED;
        }
        return switch (hop.follows()) {
            case ALWAYS -> new Style(Tone.NEUTRAL, Stroke.SOLID, EntryType.evaluates(hop.from()) ? "always" : "");
            case SUCCESS -> new Style(Tone.SUCCESS, Stroke.SOLID, "success");
            case FAILURE -> new Style(Tone.DANGER, Stroke.DASHED, "failure");
        };
    }
}
