package dev.ladle.engine.run;

import dev.ladle.engine.check.Checks;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.StepSettings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** A transformation made ready to run: read once, and started any number of times, also at once. */
public final class Plan {
    private final Transformation transformation;
    private final Map<String, PlannedStep> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<PlannedStep> steps = new ArrayList<>();
    private final long feedbackRows;

    private Plan(Transformation transformation) {
        this.transformation = transformation;
        this.feedbackRows = transformation.feedbackRows();
        for (StepNode node : transformation.steps()) {
            String name = node.name();
            Optional<StepSettings> settings = StepTypes.installed().read(node);
            PlannedStep step = new PlannedStep(
                    node,
                    name,
                    settings,
                    Checks.unsupportedIn(node),
                    settings.map(References::infoSteps).orElse(List.of()),
                    transformation.previousSteps(name),
                    transformation.nextSteps(name));
            if (byName.putIfAbsent(name, step) == null && transformation.runs(node)) {
                steps.add(step);
            }
        }
    }

    public static Plan of(Transformation transformation) {
        return new Plan(transformation);
    }

    /** Returns at once. Whatever goes wrong, even before a row moves, is told by the run's result. */
    public Run start(RunOptions options) {
        return Run.start(this, options);
    }

    public Transformation transformation() {
        return transformation;
    }

    /** The steps that run and that no enabled hop leaves. */
    public List<String> lastSteps() {
        return steps.stream()
                .filter(step -> step.targets().isEmpty())
                .map(PlannedStep::name)
                .toList();
    }

    long feedbackRows() {
        return feedbackRows;
    }

    /** In the order of the file. */
    List<PlannedStep> steps() {
        return steps;
    }

    PlannedStep step(String name) {
        return Objects.requireNonNull(byName.get(name), name);
    }

    /** The names of the steps that can be reached from those named, these included. */
    Set<String> reach(Collection<String> from, Function<PlannedStep, List<String>> neighbours) {
        Set<String> reached = new HashSet<>(from);
        Deque<String> open = new ArrayDeque<>(from);
        while (!open.isEmpty()) {
            neighbours.apply(step(open.poll())).stream().filter(reached::add).forEach(open::add);
        }
        return reached;
    }
}
