package dev.ladle.designer.diagram;

import dev.ladle.canvas.model.Edge;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Node.Badge;
import dev.ladle.canvas.model.Node.Place;
import dev.ladle.canvas.model.Tone;
import dev.ladle.designer.run.Figures;
import dev.ladle.designer.run.Progress;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Move;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Finding.Severity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A node's id is its step's name. */
final class TransformationDiagram implements Diagram {
    private static final int LONGEST_BADGE = 44;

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
    public Graph graph(Map<String, List<Finding>> findings, Progress progress) {
        Optional<String> slowest = progress.slowestStep();
        return new Graph(
                transformation.steps().stream()
                        .filter(step -> step.drawn() || transformation.runs(step))
                        .map(step -> node(step, findings.getOrDefault(step.name(), List.of()), progress, slowest))
                        .toList(),
                transformation.hops().stream().map(hop -> edge(hop, progress)).toList(),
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

    private Node node(StepNode step, List<Finding> findings, Progress progress, Optional<String> slowest) {
        List<Badge> badges = new ArrayList<>();
        List<String> remarks = new ArrayList<>();
        Optional<String> failure = progress.failure()
                .filter(failed -> failed.step().equals(step.name()))
                .map(failed -> failed.message());
        if (failure.isPresent()) {
            badges.add(new Badge(Place.BELOW, Tone.DANGER, shortened(failure.get())));
            remarks.add(failure.get());
        } else if (slowest.equals(Optional.of(step.name()))) {
            badges.add(new Badge(Place.BELOW, Tone.WARNING, "slowest"));
        }
        List<Finding> problems = findings.stream()
                .filter(finding -> finding.severity() != Severity.DIFFERENCE)
                .toList();
        if (!problems.isEmpty()) {
            boolean refused = problems.stream().anyMatch(finding -> finding.severity() == Severity.UNSUPPORTED);
            badges.add(new Badge(Place.TOP_RIGHT, refused ? Tone.DANGER : Tone.WARNING, "!"));
            problems.forEach(problem -> remarks.add(describe(step, problem)));
        }
        copies(step).ifPresent(text -> badges.add(new Badge(Place.TOP_LEFT, Tone.NEUTRAL, shortened(text))));
        if (servicesByStep.containsKey(step.name())) {
            badges.add(new Badge(Place.BOTTOM_RIGHT, Tone.ACCENT, "SQL"));
            remarks.add("Data service: " + servicesByStep.get(step.name()));
        }
        if (!step.description().isBlank()) {
            remarks.add(step.description());
        }
        return new Node(
                step.name(),
                step.name(),
                step.x(),
                step.y(),
                StepLook.of(step).icon(),
                badges,
                String.join("\n", remarks));
    }

    private static String describe(StepNode step, Finding problem) {
        boolean namesAnOption = problem.severity() == Severity.UNSUPPORTED
                && StepTypes.installed().find(step.type()).isPresent();
        return namesAnOption ? "Not supported: " + problem.message() : problem.message();
    }

    private static Optional<String> copies(StepNode step) {
        if (!step.partitioning().isNone()) {
            return Optional.of(("P " + step.partitioning().schema()).strip());
        }
        return step.copies().equals("1") ? Optional.empty() : Optional.of("×" + step.copies());
    }

    private static String shortened(String text) {
        String line = text.lines().findFirst().orElse("");
        return line.length() <= LONGEST_BADGE ? line : line.substring(0, LONGEST_BADGE - 1) + "…";
    }

    private Edge edge(Hop hop, Progress progress) {
        List<String> label = progress.traffic(hop.from(), hop.to())
                .map(traffic -> progress.result().isPresent() || traffic.rowsPerSecond() == 0
                        ? List.of(Figures.rows(traffic.rows()))
                        : List.of(Figures.rows(traffic.rows()), Figures.brief(traffic.rowsPerSecond()) + "/s"))
                .orElse(List.of());
        return new Edge(
                hop.from(), hop.to(), styles.computeIfAbsent(hop, _ -> HopStyles.of(transformation, hop)), label);
    }
}
