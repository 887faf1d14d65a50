package dev.ladle.engine.compare;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How two transformations, or two jobs, differ. Layout, order that means nothing and a save's stamps are left out. It
 * runs nothing and connects to nothing.
 */
public final class Comparison {
    /** Kettle itself writes no XML attributes, but a plugin may. */
    private static final Pattern TAG_WITH_ATTRIBUTES =
            Pattern.compile("<[\\w:.-]++(?:\\s++[\\w:.-]++\\s*+=\\s*+(?:\"[^\"]*+\"|'[^']*+'))++");

    private final Document before;
    private final Document after;
    private final Parts oldParts;
    private final Parts newParts;
    private final Sheet.Context context;
    private final Map<EntryId, EntryId> renames = new HashMap<>();
    private final List<Change> parts = new ArrayList<>();

    public Comparison(Document before, Document after) {
        if (before.getClass() != after.getClass()) {
            throw new LadleException("A transformation cannot be compared with a job.");
        }
        this.before = before;
        this.after = after;
        oldParts = new Parts(before);
        newParts = new Parts(after);
        context = new Sheet.Context(
                new Secrecy(before, after), step -> now(new EntryId(step)).name());
        // Everything else follows the renames of steps, so those come first.
        Part.Sort nodeSort = before instanceof Job ? Part.Sort.ENTRY : Part.Sort.STEP;
        List<Pairing.Pair> nodes = pairing(nodeSort).pairs();
        for (Pairing.Pair pair : nodes) {
            partAt(oldParts, nodeSort, pair.before())
                    .ifPresent(old -> partAt(newParts, nodeSort, pair.after())
                            .ifPresent(now -> renames.putIfAbsent(
                                    old.nodes().getFirst(), now.nodes().getFirst())));
        }
        for (Part.Sort sort : Part.Sort.values()) {
            for (Pairing.Pair pair : sort == nodeSort ? nodes : pairing(sort).pairs()) {
                parts.add(change(partAt(oldParts, sort, pair.before()), partAt(newParts, sort, pair.after())));
            }
        }
    }

    /** The other side of a file that was added or deleted. */
    public static Document nothingLike(Document document) {
        return document.withRoot(Element.of(document.root().name()));
    }

    public Document before() {
        return before;
    }

    public Document after() {
        return after;
    }

    /** Empty if nothing but layout differs. */
    public List<Change> changes() {
        return parts.stream().filter(part -> part.verdict() != Verdict.SAME).toList();
    }

    /** The changes, and the parts that stayed the same. */
    public List<Change> parts() {
        return List.copyOf(parts);
    }

    /** What a step or entry of the old document is called in the new one. */
    public EntryId now(EntryId old) {
        return renames.getOrDefault(old, old);
    }

    private Pairing<Part> pairing(Part.Sort sort) {
        Pairing<Part> pairing = new Pairing<>(oldParts.of(sort), newParts.of(sort));
        return switch (sort) {
            case SETTINGS, PARAMETER -> pairing.by(Part::name);
            case CONNECTION, DATA_SERVICE -> pairing.by(Part::name).by(this::fingerprint);
            case STEP, ENTRY -> pairNodes(pairing);
            case HOP ->
                pairing.by(
                                hop -> List.of(endsNow(hop), fingerprint(hop)),
                                hop -> List.of(hop.nodes(), fingerprint(hop)))
                        .by(this::endsNow, Part::nodes);
            case NOTE -> pairing.by(this::fingerprint).by(Comparison::placeOf).by(Part::name);
        };
    }

    /** Of those whose name is gone, one of the same type was renamed if it kept its settings, its neighbours or its place. */
    private Pairing<Part> pairNodes(Pairing<Part> pairing) {
        Function<Part, Optional<?>> oldNeighbours = neighboursIn(oldParts);
        Function<Part, Optional<?>> newNeighbours = neighboursIn(newParts);
        return pairing.by(node -> List.of(node.name(), Parts.contentOf(node)))
                .by(Part::name)
                .by(
                        node -> List.of(fingerprint(node), oldNeighbours.apply(node)),
                        node -> List.of(fingerprint(node), newNeighbours.apply(node)))
                // A Dummy has only its type, and so is like any other.
                .by(node -> Optional.of(fingerprint(node)).filter(settings -> settings.size() > 1))
                .by(
                        node -> withType(node, oldNeighbours.apply(node)),
                        node -> withType(node, newNeighbours.apply(node)))
                .by(node -> withType(node, placeOf(node)));
    }

    private Change change(Optional<Part> old, Optional<Part> now) {
        Element oldContent = old.map(Parts::contentOf).orElse(Sheet.NOTHING);
        Element newContent = now.map(Parts::contentOf).orElse(Sheet.NOTHING);
        List<Form> forms = new ArrayList<>(Labels.of(now.or(() -> old).orElseThrow()));
        old.ifPresent(part -> forms.retainAll(Labels.of(part)));
        List<Line> lines = new ArrayList<>(new Sheet(context, forms, oldContent, newContent).lines());
        lines.addAll(Value.compare("XML attributes", attributesOf(oldContent), attributesOf(newContent)));
        if (old.isEmpty() || now.isEmpty()) {
            Verdict verdict = old.isEmpty() ? Verdict.ADDED : Verdict.REMOVED;
            return new Change(
                    verdict,
                    old,
                    now,
                    lines.stream()
                            .filter(Line::differs)
                            .map(line -> oneSided(verdict, line))
                            .toList());
        }
        if (old.get().sort() == Part.Sort.ENTRY) {
            lines.addAll(orderOfNextEntries(old.get(), now.get()));
        }
        lines.removeIf(line -> !line.differs() && line.after().isEmpty());
        boolean named = old.get().sort() != Part.Sort.HOP && old.get().sort() != Part.Sort.NOTE;
        Verdict verdict = lines.stream().anyMatch(Line::differs) ? Verdict.CHANGED : Verdict.SAME;
        return new Change(
                named && !old.get().name().equals(now.get().name()) ? Verdict.RENAMED : verdict,
                old,
                now,
                List.copyOf(lines));
    }

    /** A job follows the hops that leave an entry one after the other, in the order of the file. */
    private List<Line> orderOfNextEntries(Part old, Part now) {
        for (boolean success :
                new JobEntry(now.element()).launchesInParallel() ? List.<Boolean>of() : List.of(true, false)) {
            List<String> was = next(oldParts, old, success)
                    .map(this::now)
                    .map(Parts::nameOf)
                    .toList();
            List<String> is = next(newParts, now, success)
                    .map(Parts::nameOf)
                    .filter(was::contains)
                    .distinct()
                    .toList();
            List<String> kept = was.stream().filter(is::contains).distinct().toList();
            if (!kept.equals(is)) {
                return List.of(new Line(
                        Verdict.CHANGED, "Order of the next entries", String.join(", ", kept), String.join(", ", is)));
            }
        }
        return List.of();
    }

    private static Stream<EntryId> next(Parts parts, Part entry, boolean success) {
        return parts.of(Part.Sort.HOP).stream()
                .filter(hop -> hop.nodes().getFirst().equals(entry.nodes().getFirst())
                        && hop.element().flag("enabled", true))
                .filter(hop -> hop.element().flag("unconditional", false)
                        || hop.element().flag("evaluation", true) == success)
                .map(hop -> hop.nodes().getLast());
    }

    private List<String> fingerprint(Part part) {
        return new Sheet(context, Labels.of(part), Sheet.NOTHING, Parts.contentOf(part)).fingerprint();
    }

    private List<EntryId> endsNow(Part hop) {
        return hop.nodes().stream().map(this::now).toList();
    }

    private static Function<Part, Optional<?>> neighboursIn(Parts parts) {
        Map<EntryId, Set<String>> neighbours = new HashMap<>();
        for (Part hop : parts.of(Part.Sort.HOP)) {
            neighbours
                    .computeIfAbsent(hop.nodes().getFirst(), _ -> new HashSet<>())
                    .add("to " + hop.nodes().getLast());
            neighbours
                    .computeIfAbsent(hop.nodes().getLast(), _ -> new HashSet<>())
                    .add("from " + hop.nodes().getFirst());
        }
        return node -> Optional.ofNullable(neighbours.get(node.nodes().getFirst()));
    }

    private static Optional<?> withType(Part node, Optional<?> likeness) {
        return likeness.map(found -> List.of(node.element().text("type"), found));
    }

    private static Optional<?> placeOf(Part part) {
        Element holder = part.element().find("GUI").orElse(part.element());
        return holder.find("xloc").map(x -> List.of(x.text(), holder.text("yloc")));
    }

    private static Value attributesOf(Element element) {
        return Value.of(
                TAG_WITH_ATTRIBUTES
                        .matcher(element.source())
                        .results()
                        .map(tag -> tag.group() + ">")
                        .collect(Collectors.joining("\n")),
                false);
    }

    private static Line oneSided(Verdict verdict, Line line) {
        return new Line(
                verdict,
                line.label(),
                verdict == Verdict.ADDED ? "" : line.before(),
                verdict == Verdict.ADDED ? line.after() : "");
    }

    private static Optional<Part> partAt(Parts parts, Part.Sort sort, int index) {
        return index == Pairing.NONE
                ? Optional.empty()
                : Optional.of(parts.of(sort).get(index));
    }
}
