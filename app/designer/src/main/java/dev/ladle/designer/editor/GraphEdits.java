package dev.ladle.designer.editor;

import static dev.ladle.picture.JobDiagram.entryId;

import dev.ladle.canvas.model.Item;
import dev.ladle.designer.diagram.NodeType;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddEntry;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.AddJobHop;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.Clipping;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.EnableHop;
import dev.ladle.engine.edit.EnableJobHop;
import dev.ladle.engine.edit.RemoveEntries;
import dev.ladle.engine.edit.RemoveHop;
import dev.ladle.engine.edit.RemoveJobHop;
import dev.ladle.engine.edit.RemoveSteps;
import dev.ladle.engine.edit.SplitHop;
import dev.ladle.engine.edit.SplitJobHop;
import dev.ladle.picture.JobDiagram;
import java.util.List;
import java.util.Optional;

/** The edits that mean the same in a transformation and in a job, by the ids of the canvas. */
public sealed interface GraphEdits {
    static GraphEdits of(Document document) {
        return switch (document) {
            case Transformation flow -> new OfSteps(flow);
            case Job job -> new OfEntries(job);
        };
    }

    /** A hop of the document. */
    record Link(Item.OfEdge edge, boolean enabled) {}

    /** An edit that adds a node, and the id that the node then has. */
    record Addition(String id, Edit edit) {}

    List<Link> links();

    /** The type is one that {@link NodeType#offeredIn} gives for the document. */
    Addition add(NodeType type, int x, int y);

    Edit remove(List<String> nodes);

    Edit connect(String from, String to);

    Edit disconnect(Item.OfEdge edge);

    Edit enable(Item.OfEdge edge, boolean enabled);

    Edit split(Item.OfEdge edge, String node);

    Clipping clip(List<String> nodes, List<Integer> notes);

    default Optional<Link> link(Item.OfEdge edge) {
        return links().stream().filter(link -> link.edge().equals(edge)).findFirst();
    }

    record OfSteps(Transformation flow) implements GraphEdits {
        @Override
        public List<Link> links() {
            return flow.hops().stream()
                    .map(hop -> new Link(new Item.OfEdge(hop.from(), hop.to()), hop.enabled()))
                    .toList();
        }

        @Override
        public Addition add(NodeType type, int x, int y) {
            AddStep step = AddStep.to(flow, ((NodeType.OfStep) type).type(), x, y);
            return new Addition(step.name(), step);
        }

        @Override
        public Edit remove(List<String> nodes) {
            return new RemoveSteps(nodes);
        }

        @Override
        public Edit connect(String from, String to) {
            return new AddHop(from, to);
        }

        @Override
        public Edit disconnect(Item.OfEdge edge) {
            return new RemoveHop(edge.from(), edge.to());
        }

        @Override
        public Edit enable(Item.OfEdge edge, boolean enabled) {
            return new EnableHop(edge.from(), edge.to(), enabled);
        }

        @Override
        public Edit split(Item.OfEdge edge, String node) {
            return new SplitHop(edge.from(), edge.to(), node);
        }

        @Override
        public Clipping clip(List<String> nodes, List<Integer> notes) {
            return Clipping.of(flow, nodes, notes);
        }
    }

    record OfEntries(Job job) implements GraphEdits {
        @Override
        public List<Link> links() {
            return job.hops().stream()
                    .map(hop -> new Link(
                            new Item.OfEdge(JobDiagram.idOf(hop.from()), JobDiagram.idOf(hop.to())), hop.enabled()))
                    .toList();
        }

        @Override
        public Addition add(NodeType type, int x, int y) {
            AddEntry entry = AddEntry.to(job, ((NodeType.OfEntry) type).initial(), type.title(), x, y);
            return new Addition(JobDiagram.idOf(new EntryId(entry.name())), entry);
        }

        @Override
        public Edit remove(List<String> nodes) {
            return new RemoveEntries(entries(nodes));
        }

        @Override
        public Edit connect(String from, String to) {
            return new AddJobHop(entryId(from), entryId(to));
        }

        @Override
        public Edit disconnect(Item.OfEdge edge) {
            return new RemoveJobHop(entryId(edge.from()), entryId(edge.to()));
        }

        @Override
        public Edit enable(Item.OfEdge edge, boolean enabled) {
            return new EnableJobHop(entryId(edge.from()), entryId(edge.to()), enabled);
        }

        @Override
        public Edit split(Item.OfEdge edge, String node) {
            return new SplitJobHop(entryId(edge.from()), entryId(edge.to()), entryId(node));
        }

        @Override
        public Clipping clip(List<String> nodes, List<Integer> notes) {
            return Clipping.ofEntries(job, entries(nodes), notes);
        }

        private static List<EntryId> entries(List<String> nodes) {
            return nodes.stream().map(JobDiagram::entryId).toList();
        }
    }
}
