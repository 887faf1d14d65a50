package dev.ladle.engine.cluster;

import dev.ladle.engine.check.Fields;
import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Which steps of a transformation run in a cluster's tasks, and how. The others run on the driver, which is the process
 * that started the run. Working it out runs nothing and connects to nothing.
 */
public final class Placement {
    private final Transformation transformation;
    private final Environment environment;
    private final Fields fields;
    private final boolean marked;
    private final Map<String, Place> places = new LinkedHashMap<>();

    /** By their last steps. */
    private final Map<String, Stage> stages = new LinkedHashMap<>();

    private Placement(Transformation transformation, Variables variables) {
        this.transformation = transformation;
        environment = Environment.of(transformation, variables);
        fields = Fields.of(transformation, variables);
        List<StepNode> steps = FlowOrder.upstreamFirst(transformation).stream()
                .map(transformation::requireStep)
                .filter(transformation::runs)
                .toList();
        marked = steps.stream().anyMatch(StepNode::isClustered);
        steps.forEach(this::place);
        if (!marked) {
            stages.values().removeIf(this::keepOnDriverIfIdle);
        }
    }

    /** The variables are those of a run, with its parameters. */
    public static Placement of(Transformation transformation, Variables variables) {
        return new Placement(transformation, variables);
    }

    /** By step, each after those that feed it. */
    public Map<String, Place> places() {
        return Collections.unmodifiableMap(places);
    }

    /** Rows pass from one to another through the driver. */
    public List<Stage> stages() {
        return List.copyOf(stages.values());
    }

    public List<String> describe() {
        return places.entrySet().stream()
                .map(place -> place.getKey() + " - " + place.getValue().describe())
                .toList();
    }

    private void place(StepNode node) {
        String name = node.name();
        Optional<StepSettings> settings = fields.settingsOf(name);
        Spread spread = settings.map(known -> spreadOf(node, known)).orElse(new Spread.Not("Ladle lacks its type"));
        Stage stage = new Stage(name, spread, spread instanceof Spread.Not ? List.of() : inlets(node, spread));
        places.put(name, Place.of(stage));
        if (!(spread instanceof Spread.Not)) {
            stages.put(name, stage);
        }
    }

    private Spread spreadOf(StepNode node, StepSettings settings) {
        if (settings.traits().writes()) {
            return new Spread.Not(
                    settings.traits().reach() == Traits.Reach.WRITES
                            ? "it writes, which a retried task would do twice"
                            : "it calls another flow or answers one");
        }
        if (marked && !node.isClustered()) {
            return new Spread.Not("other steps are marked as clustered, and it is not");
        }
        Spread spread = Spread.of(settings, fields.input(node.name()), environment);
        return spread instanceof Spread.Not
                ? spread
                : obstacle(node, settings, spread)
                        .or(() -> unfitInputs(node.name(), spread))
                        .<Spread>map(Spread.Not::new)
                        .orElse(spread);
    }

    private Optional<String> obstacle(StepNode node, StepSettings settings, Spread spread) {
        boolean reads = spread instanceof Spread.Parts;
        boolean connects = !References.named(settings, Kind.CONNECTION).isEmpty();
        if (settings.getClass().getClassLoader() != Placement.class.getClassLoader()) {
            return Optional.of("it comes from a plugin");
        } else if (transformation.nextSteps(node.name()).stream()
                .anyMatch(next -> transformation.isErrorHop(node.name(), next))) {
            return Optional.of("it has an error hop, whose limits count all rows");
        } else if (!isSingle(node) && (!marked || reads || connects)) {
            return Optional.of("it runs in copies or partitions");
        } else if (connects && transformation.isTransactional()) {
            return Optional.of("it takes part in the run's transaction");
        } else if (!marked && !reads && settings.traits().reach() != Traits.Reach.NONE) {
            return Optional.of("it may reach outside the run, and is not marked as clustered");
        }
        return Optional.empty();
    }

    private Optional<String> unfitInputs(String step, Spread spread) {
        List<String> sources = transformation.previousSteps(step);
        List<String> main = fields.mainSources(step);
        return switch (spread) {
            case Spread.Parts _ -> sources.isEmpty() ? Optional.empty() : Optional.of("it waits for other steps");
            case Spread.Merged _ ->
                main.isEmpty() && sources.size() == 2
                        ? Optional.empty()
                        : Optional.of("it does not have just its two inputs");
            default -> main.isEmpty() ? Optional.of("it has no input to share out") : Optional.empty();
        };
    }

    private List<Stage.Inlet> inlets(StepNode node, Spread spread) {
        if (spread instanceof Spread.Merged(var first, var second)) {
            return Stream.of(first, second)
                    .map(need -> transformation.spelling(need.source()))
                    .map(source -> new Stage.Inlet(source, true, join(source, node)))
                    .toList();
        }
        List<String> main = fields.mainSources(node.name());
        List<Stage.Inlet> inlets = new ArrayList<>();
        if (!main.isEmpty()) {
            String source = main.getFirst();
            inlets.add(new Stage.Inlet(source, false, main.size() == 1 ? join(source, node) : Optional.empty()));
        }
        transformation.previousSteps(node.name()).stream()
                .filter(source -> !main.contains(source))
                .forEach(source -> inlets.add(new Stage.Inlet(source, true, Optional.empty())));
        return List.copyOf(inlets);
    }

    /** Takes in the source's stage if the hop carries all of its rows. Dealing rows out is left to the driver. */
    private Optional<Stage> join(String source, StepNode reader) {
        boolean direct = transformation.nextSteps(source).size() == 1
                && isSingle(reader)
                && isSingle(transformation.requireStep(source));
        return Optional.ofNullable(direct ? stages.remove(source) : null);
    }

    private boolean isSingle(StepNode node) {
        return node.partitioning().isNone()
                && environment.expand(node.copies()).strip().equals("1");
    }

    private boolean keepOnDriverIfIdle(Stage stage) {
        List<Stage> members = stage.members();
        boolean idle = members.stream().allMatch(member -> member.spread() instanceof Spread.Rows);
        if (idle) {
            Place driver = new Place(Place.Way.DRIVER, "sending its rows out and back would cost more than its work");
            members.forEach(member -> places.put(member.step(), driver));
        }
        return idle;
    }
}
