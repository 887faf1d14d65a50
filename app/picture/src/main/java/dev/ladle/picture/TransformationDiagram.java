package dev.ladle.picture;

import dev.ladle.canvas.model.Edge;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Node.Place;
import dev.ladle.canvas.model.Tone;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.Partitioning;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Move;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Finding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A node's id is its step's name. */
final class TransformationDiagram implements Diagram {

    private final Transformation transformation;
    /** Remembered because it takes reading two steps' settings, and a run redraws several times a second. */
    private final Map<Hop, Edge.Style> styles = new HashMap<>();

    private final Map<String, String> servicesByStep = new HashMap<>();

    TransformationDiagram(Transformation transformation) {
        this.transformation = transformation;
        DataServices.of(transformation)
                .forEach(service -> servicesByStep.put(transformation.spelling(service.step()), service.name()));
    }

    @Override
    public Graph graph(Map<String, List<Finding>> findings) {
        return new Graph(
                transformation.steps().stream()
                        .filter(step -> step.drawn() || transformation.runs(step))
                        .map(step -> node(step, findings.getOrDefault(step.name(), List.of())))
                        .toList(),
                transformation.hops().stream().map(this::edge).toList(),
                Diagram.notesOf(transformation));
    }

    @Override
    public List<Anchor> anchors() {
        List<StepNode> steps = transformation.steps();
        return IntStream.range(0, steps.size())
                .mapToObj(i -> new Anchor(
                        steps.get(i).name(),
                        new Move.Place(
                                Move.Target.STEP,
                                i,
                                steps.get(i).x(),
                                steps.get(i).y())))
                .toList();
    }

    private Node node(StepNode step, List<Finding> findings) {
        Marks marks = new Marks();
        marks.findings(findings, StepTypes.installed().find(step.type()).isPresent());
        copies(step).ifPresent(text -> marks.badge(Place.TOP_LEFT, Tone.NEUTRAL, text));
        if (!step.partitioning().isNone()) {
            marks.remark(inWords(step.partitioning()));
        }
        if (servicesByStep.containsKey(step.name())) {
            marks.badge(Place.BOTTOM_RIGHT, Tone.ACCENT, "SQL");
            marks.remark("Data service: " + servicesByStep.get(step.name()));
        }
        marks.remark(step.description());
        return marks.on(step.name(), step.name(), step.x(), step.y(), StepLook.of(step));
    }

    private static Optional<String> copies(StepNode step) {
        if (!step.partitioning().isNone()) {
            return Optional.of(("P " + step.partitioning().schema()).strip());
        }
        return step.copies().equals("1") ? Optional.empty() : Optional.of("×" + step.copies());
    }

    private static String inWords(Partitioning partitioning) {
        return (partitioning.isMirror() ? "Mirrored" : "Partitioned by " + partitioning.field()) + " over '"
                + partitioning.schema() + "'";
    }

    private Edge edge(Hop hop) {
        return new Edge(
                hop.from(), hop.to(), styles.computeIfAbsent(hop, _ -> HopStyles.of(transformation, hop)), List.of());
    }
}
