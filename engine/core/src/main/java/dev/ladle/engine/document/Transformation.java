package dev.ladle.engine.document;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A {@code .ktr} file. Step names match ignoring case and are never trimmed. */
public final class Transformation extends DocumentFile implements Document {
    static final String TAG = "transformation";

    private static final int DEFAULT_ROW_SET_SIZE = 10_000;
    private static final int DEFAULT_FEEDBACK_ROWS = 50_000;

    private final List<StepNode> steps;
    private final List<Hop> hops;
    private final Map<String, StepNode> stepsByName = new HashMap<>();
    private final Map<String, StepNode> stepsByNameInAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, List<Hop>> hopsBySource = new HashMap<>();
    private final Map<String, List<Hop>> hopsByTarget = new HashMap<>();

    Transformation(XmlFile xml, @Nullable Path file) {
        this(xml, file, null);
    }

    private Transformation(XmlFile xml, @Nullable Path file, @Nullable Origin origin) {
        super(xml, file, origin);
        List<StepNode> nodes = new ArrayList<>();
        for (Element element : xml.root().all("step")) {
            StepNode step = new StepNode(element);
            nodes.add(step);
            stepsByName.putIfAbsent(step.name(), step);
            stepsByNameInAnyCase.putIfAbsent(step.name(), step);
        }
        this.steps = List.copyOf(nodes);
        List<Hop> links = new ArrayList<>();
        for (Element element : xml.root().all(Hop.PATH)) {
            Hop hop = new Hop(
                    spelling(element.text("from")), spelling(element.text("to")), element.flag("enabled", true));
            links.add(hop);
            hopsBySource.computeIfAbsent(hop.from(), _ -> new ArrayList<>()).add(hop);
            hopsByTarget.computeIfAbsent(hop.to(), _ -> new ArrayList<>()).add(hop);
        }
        this.hops = List.copyOf(links);
    }

    public static Transformation parse(String xml) {
        if (KettleFiles.parse(xml) instanceof Transformation transformation) {
            return transformation;
        }
        throw new LadleException("The text is a job, not a transformation.");
    }

    /** With no steps, as Spoon 9 saves a new one. */
    public static Transformation empty(String name) {
        return new Transformation(Templates.transformation(name), null);
    }

    @Override
    public Transformation at(Path path) {
        return new Transformation(xml(), path);
    }

    @Override
    public Transformation from(Origin origin) {
        return new Transformation(xml(), file().orElse(null), origin);
    }

    @Override
    public Transformation placedLike(Document other) {
        return isPlacedLike(other)
                ? this
                : new Transformation(
                        xml(), other.file().orElse(null), other.origin().orElse(null));
    }

    @Override
    public Transformation withRoot(Element root) {
        return root == root()
                ? this
                : new Transformation(xml().withRoot(root), file().orElse(null), origin().orElse(null));
    }

    @Override
    public String infoPath() {
        return "info";
    }

    public List<StepNode> steps() {
        return steps;
    }

    public Optional<StepNode> step(String name) {
        StepNode exact = stepsByName.get(name);
        return Optional.ofNullable(exact != null ? exact : stepsByNameInAnyCase.get(name));
    }

    /** A step that has to be there; the error suggests the nearest name. */
    public StepNode requireStep(String name) {
        return step(name)
                .orElseThrow(() -> new LadleException("There is no step '" + name + "'."
                        + Spelling.hint(name, steps.stream().map(StepNode::name).toList())));
    }

    /** A name as the step that it means spells it; unchanged if it means none. */
    public String spelling(String stepName) {
        return step(stepName).map(StepNode::name).orElse(stepName);
    }

    /** All hops, also disabled ones and those that name a missing step. */
    public List<Hop> hops() {
        return hops;
    }

    public List<Hop> hopsFrom(String stepName) {
        return List.copyOf(hopsBySource.getOrDefault(spelling(stepName), List.of()));
    }

    public List<Hop> hopsTo(String stepName) {
        return List.copyOf(hopsByTarget.getOrDefault(spelling(stepName), List.of()));
    }

    public Optional<Hop> hop(String from, String to) {
        String target = spelling(to);
        return hopsFrom(from).stream().filter(hop -> hop.to().equals(target)).findFirst();
    }

    /** The steps that this one's enabled hops lead to, each once, in the order of the hops. */
    public List<String> nextSteps(String stepName) {
        return existing(
                hopsFrom(stepName).stream().filter(Hop::enabled).map(Hop::to).toList());
    }

    /** The steps whose enabled hops lead to this one, each once, in the order of the hops. */
    public List<String> previousSteps(String stepName) {
        return existing(
                hopsTo(stepName).stream().filter(Hop::enabled).map(Hop::from).toList());
    }

    /** Whether a run starts the step: it has an enabled hop, or is on the canvas with no hops at all. */
    public boolean runs(StepNode step) {
        String name = step.name();
        if (hopsFrom(name).isEmpty() && hopsTo(name).isEmpty()) {
            return step.drawn();
        }
        return !nextSteps(name).isEmpty() || !previousSteps(name).isEmpty();
    }

    /** Also when it is disabled. */
    public Optional<ErrorHandling> errorHandling(String stepName) {
        String source = spelling(stepName);
        for (Element element : root().all(ErrorHandling.PATH).reversed()) {
            if (spelling(element.text("source_step")).equals(source)) {
                return Optional.of(ErrorHandling.read(element, this::spelling));
            }
        }
        return Optional.empty();
    }

    /** Whether a hop between these steps carries rejected rows. */
    public boolean isErrorHop(String from, String to) {
        return errorHandling(from)
                .filter(handling -> handling.enabled() && handling.target().equals(spelling(to)))
                .isPresent();
    }

    public List<PartitionSchema> partitionSchemas() {
        return root().all(PartitionSchema.PATH).stream()
                .map(PartitionSchema::read)
                .toList();
    }

    public Optional<PartitionSchema> partitionSchema(String name) {
        return partitionSchemas().stream()
                .filter(schema -> schema.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Steps share one connection per name, committed or rolled back at the end. */
    public boolean isTransactional() {
        return info().flag("unique_connections", false);
    }

    public int rowSetSize() {
        return info().number("size_rowset", DEFAULT_ROW_SET_SIZE);
    }

    /** How many rows pass between a step's progress lines; 0 for none. */
    public int feedbackRows() {
        return info().flag("feedback_shown", true)
                ? Math.max(0, info().number("feedback_size", DEFAULT_FEEDBACK_ROWS))
                : 0;
    }

    private List<String> existing(List<String> names) {
        return names.stream().filter(stepsByName::containsKey).distinct().toList();
    }
}
