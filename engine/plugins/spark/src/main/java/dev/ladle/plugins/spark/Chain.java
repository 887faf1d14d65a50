package dev.ladle.plugins.spark;

import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.memory.PackedBatch;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;

/** A {@link Pass} while steps are still being added to it. */
final class Chain {
    final JavaRDD<Piece> input;
    final Head head;
    final List<String> steps = new ArrayList<>();
    final Map<String, Schema> feeds;
    final Map<String, List<Broadcast<List<PackedBatch>>>> tables = new HashMap<>();

    /** The fields that are wanted of the last step's rows; empty for all. */
    List<String> wanted = List.of();

    /** The feeds and then the steps, of which each gives its rows to the next. */
    private final List<String> line;

    private final List<Hop> hops = new ArrayList<>();
    private List<String> ends;
    private Optional<Supplier<Chain>> undivided = Optional.empty();

    /** The feeds are the inputs of the first step, by the steps that they come from. */
    Chain(JavaRDD<Piece> input, Head head, Map<String, Schema> feeds) {
        this.input = input;
        this.head = head;
        this.feeds = new HashMap<>(feeds);
        ends = List.copyOf(feeds.keySet());
        line = new ArrayList<>(ends);
    }

    Chain then(String step) {
        ends.forEach(end -> hops.add(new Hop(end, step, true)));
        ends = List.of(step);
        steps.add(step);
        line.add(step);
        return this;
    }

    Chain giving(List<String> fields) {
        wanted = fields;
        return this;
    }

    /** Gives the last step an info input. */
    void broadcast(String source, Schema fields, List<Broadcast<List<PackedBatch>>> chunks) {
        feeds.put(source, fields);
        tables.put(source, chunks);
        hops.add(new Hop(source, steps.getLast(), true));
    }

    /** Says how to run the first step on all rows in one task. */
    Chain undividedAs(Supplier<Chain> whole) {
        undivided = Optional.of(whole);
        return this;
    }

    Optional<Chain> undivided(String step) {
        return undivided.filter(_ -> steps.getFirst().equals(step)).map(Supplier::get);
    }

    /** What gives a step its main input. */
    Optional<String> before(String step) {
        int index = line.indexOf(step);
        return index > 0 ? Optional.of(line.get(index - 1)) : Optional.empty();
    }

    String end() {
        return line.getLast();
    }

    /**
     * The steps as their own XML has them, in one copy each. Dummies stand for all others, and the hops that leave the
     * steps are kept, since a filter acts on which of its targets exist.
     */
    Transformation asExcerpt(Transformation whole, List<Element> connections) {
        Set<Hop> all = new LinkedHashSet<>(hops);

        steps.forEach(step -> all.addAll(whole.hopsFrom(step)));
        all.addAll(whole.hopsFrom(end()));
        List<Element> links = all.stream()
                .map(hop -> Element.of("hop")
                        .withText("from", hop.from())
                        .withText("to", hop.to())
                        .withText("enabled", hop.enabled() ? "Y" : "N"))
                .toList();
        List<Element> nodes = whole.steps().stream()
                .map(StepNode::name)
                .distinct()
                .map(name ->
                        steps.contains(name) ? single(whole.requireStep(name).element()) : dummy(name))
                .toList();
        Transformation empty = Transformation.empty(whole.name());
        return empty.withRoot(empty.root()
                .withText("info/feedback_shown", "N")
                // A file that is not there, or a worker's own shared.xml would beat the connections that go along.
                .withText("info/shared_objects_file", UUID.randomUUID() + ".xml")
                .withAll("connection", connections)
                .withAll(Hop.PATH, links)
                .withAll("step", nodes));
    }

    private static Element single(Element step) {
        return step.without("copies", _ -> true)
                .without("partitioning", _ -> true)
                .without("GUI", _ -> true);
    }

    /** A hidden step with no hop does not run. */
    private Element dummy(String name) {
        return Element.of("step")
                .withText("name", name)
                .withText("type", "Dummy")
                .withText("GUI/draw", feeds.containsKey(name) ? "Y" : "N");
    }
}
