package dev.ladle.steps.xml;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.text.FieldGuesser;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Proposes a loop path and fields from the start of a document. */
public final class XmlSample {
    private static final int MOST_LOOPS = 100;

    private final XmlOutline root;

    /** A value of each row, with its XPath from the row's node. */
    public record Column(String name, String path, FieldGuesser guesser) {}

    /** The columns of a loop path, and the paths of the elements that are left out since a row has several. */
    public record Table(List<Column> columns, List<String> repeated) {
        public Optional<String> omission() {
            return repeated.stream()
                    .findFirst()
                    .map(path -> "A row can have several " + path
                            + ", so they are left out. Make that the loop path to read them.");
        }
    }

    public XmlSample(Location file) throws IOException {
        root = XmlOutline.of(file);
    }

    /** The outermost repeated elements that hold the most; in a document without any, its one record. */
    public String likeliestLoop() {
        return root.all()
                .filter(place -> place.repeats && !place.isInRepeated())
                .max(Comparator.comparingInt(place -> place.weight))
                .orElseGet(() -> unwrapped(root))
                .path();
    }

    /** The paths worth choosing from, the likeliest first. */
    public List<String> loops() {
        Stream<String> others =
                root.all().filter(place -> place.repeats || place.hasParts()).map(XmlOutline::path);
        return Stream.concat(Stream.of(likeliestLoop()), others)
                .distinct()
                .limit(MOST_LOOPS)
                .toList();
    }

    /** What a row of this path holds, with the values of the repeated elements around it. */
    public Table table(String loop) {
        XmlOutline row = find(loop);
        Table table = new Table(new ArrayList<>(), new ArrayList<>());
        collect(row, "", "", table);
        String up = "../";
        for (XmlOutline inner = row; inner.parent != null && inner.isInRepeated(); inner = inner.parent) {
            Table around = new Table(table.columns, new ArrayList<>());
            collectParts(inner.parent, up, local(inner.parent.name) + "_", Optional.of(inner), around);
            up += "../";
        }
        return new Table(withDistinctNames(table.columns), List.copyOf(table.repeated));
    }

    private static XmlOutline unwrapped(XmlOutline place) {
        return place.children.values().stream()
                .filter(child -> place.children.size() == 1 && child.hasParts() && !child.hasText())
                .findFirst()
                .map(XmlSample::unwrapped)
                .orElse(place);
    }

    /** Conditions in brackets only choose among the elements, so they are passed over. */
    private XmlOutline find(String loop) {
        String plain = loop.replaceAll("\\[[^\\]]*]", "").replaceFirst("^/", "");
        Pattern pattern = Pattern.compile(Stream.of(plain.split("/", -1))
                .map(step -> step.isEmpty() ? "(?:/.*)?" : step.equals("*") ? "/[^/]+" : "/" + Pattern.quote(step))
                .collect(Collectors.joining()));
        return root.all()
                .filter(place -> pattern.matcher(place.path()).matches())
                .max(Comparator.comparingInt(place -> place.weight))
                .orElseThrow(() -> new LadleException("Get Fields finds no " + loop
                        + " at the start of the file. Try the loop path " + likeliestLoop() + "."));
    }

    private static void collect(XmlOutline place, String path, String name, Table table) {
        if (place.hasText() || !place.hasParts()) {
            // The text of an element includes that of its children, which the guesser has not seen.
            FieldGuesser guesser = place.children.isEmpty() ? place.text : new FieldGuesser();
            table.columns.add(
                    new Column(name.isEmpty() ? local(place.name) : name, path.isEmpty() ? "." : path, guesser));
        }
        collectParts(
                place, path.isEmpty() ? "" : path + "/", name.isEmpty() ? "" : name + "_", Optional.empty(), table);
    }

    private static void collectParts(
            XmlOutline place, String path, String name, Optional<XmlOutline> except, Table table) {
        place.attributes.forEach((attribute, guesser) ->
                table.columns.add(new Column(name + local(attribute), path + "@" + attribute, guesser)));
        for (XmlOutline child : place.children.values()) {
            if (child.repeats) {
                table.repeated.add(child.path());
            } else if (!except.equals(Optional.of(child))) {
                collect(child, path + child.name, name + local(child.name), table);
            }
        }
    }

    private static List<Column> withDistinctNames(List<Column> columns) {
        List<String> names = Schema.EMPTY
                .plus(columns.stream()
                        .map(column -> Field.of(column.name, ValueType.STRING))
                        .toList())
                .names();
        return IntStream.range(0, columns.size())
                .mapToObj(i -> new Column(names.get(i), columns.get(i).path, columns.get(i).guesser))
                .toList();
    }

    private static String local(String name) {
        return name.substring(name.indexOf(':') + 1);
    }
}
