package dev.ladle.designer.diagram;

import dev.ladle.canvas.model.Edge;
import dev.ladle.canvas.model.Edge.Stroke;
import dev.ladle.canvas.model.Edge.Style;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Tone;
import dev.ladle.designer.run.Progress;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.edit.Move;
import dev.ladle.engine.step.Finding;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The copies of an entry share its name, so a node's id has the copy's number too. */
public record JobDiagram(Job job) implements Diagram {
    public static String idOf(JobEntry entry) {
        return entry.number() + ":" + entry.name();
    }

    public static Optional<JobEntry> entryOf(Job job, String id) {
        return job.entries().stream().filter(entry -> idOf(entry).equals(id)).findFirst();
    }

    @Override
    public Graph graph(Map<String, List<Finding>> findings, Progress progress) {
        return new Graph(
                job.entries().stream()
                        .filter(JobEntry::drawn)
                        .map(JobDiagram::node)
                        .toList(),
                job.hops().stream()
                        .map(hop -> new Edge(idOf(hop.from()), idOf(hop.to()), style(hop), List.of()))
                        .toList(),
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

    private static Node node(JobEntry entry) {
        String tooltip = (entry.type() + "\n" + entry.description()).strip();
        return new Node(
                idOf(entry),
                entry.name(),
                entry.x(),
                entry.y(),
                StepLook.of(entry).icon(),
                List.of(),
                tooltip);
    }

    private static Style style(JobHop hop) {
        if (!hop.enabled()) {
            return HopStyles.DISABLED;
        }
        return switch (hop.follows()) {
            case ALWAYS -> Style.PLAIN;
            case SUCCESS -> new Style(Tone.SUCCESS, Stroke.SOLID, "");
            case FAILURE -> new Style(Tone.DANGER, Stroke.DASHED, "failure");
        };
    }
}
