package dev.ladle.engine.compare;

import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.settings.Reading;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The settings of two elements side by side. Forms give labels and defaults to the tags that they declare. Every other
 * tag is then compared as text, under its own name.
 */
final class Sheet {
    /** Stands for the side that is missing. */
    static final Element NOTHING = Element.of("nothing");

    private static final Set<String> UNORDERED_ROWS = Set.of("slaveserver", "partitionschema", "clusterschema");
    private static final Set<Kind> STEP_NAMES = EnumSet.of(Kind.INFO_STEP, Kind.TARGET_STEP, Kind.OTHER_STEP);
    private static final Set<Kind> FREE_TEXTS = EnumSet.of(Kind.TEXT, Kind.VARIABLE_TEXT, Kind.LONG_TEXT);

    private final Context context;
    private final List<Line> lines = new ArrayList<>();
    private final List<String> newMeanings = new ArrayList<>();
    private final Set<Element> declaredBefore = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Element> declaredAfter = Collections.newSetFromMap(new IdentityHashMap<>());

    /** What holds for the whole comparison. The function gives the new name of a step for its old one. */
    record Context(Secrecy secrecy, UnaryOperator<String> renaming) {}

    Sheet(Context context, List<Form> forms, Element before, Element after) {
        this.context = context;
        forms.forEach(form -> declared("", form, before, after));
        undeclared("", before, after, NOTHING, NOTHING);
    }

    List<Line> lines() {
        return lines;
    }

    /** Compared with {@link #NOTHING}, two elements have equal fingerprints if they mean the same. */
    List<String> fingerprint() {
        return newMeanings;
    }

    private void declared(String outer, Form form, Element before, Element after) {
        for (Property property : form.properties()) {
            String label = Line.joined(outer, labelOf(form, property));
            String oldPath = pathIn(before, property);
            String newPath = pathIn(after, property);
            Element old = before.find(oldPath).orElse(NOTHING);
            Element now = after.find(newPath).orElse(NOTHING);
            switch (property.shape()) {
                case GROUP -> declared(label, property.form(), old, now);
                case ROWS, TEXTS ->
                    table(
                            label,
                            property.shape() == Property.Shape.ROWS ? List.of(property.form()) : List.of(),
                            rows(property, before, oldPath, declaredBefore),
                            rows(property, after, newPath, declaredAfter),
                            true);
                default -> {
                    declare(old, declaredBefore);
                    declare(now, declaredAfter);
                    boolean follows = STEP_NAMES.contains(property.kind())
                            && context.renaming.apply(old.text()).equals(now.text());
                    value(
                            label,
                            Value.of(property, follows ? now.text() : old.text(), isSecret(property, before)),
                            Value.of(property, now.text(), isSecret(property, after)));
                }
            }
        }
    }

    private void undeclared(String label, Element before, Element after, Element oldParent, Element newParent) {
        Value old = textOf(before, oldParent, declaredBefore);
        Value now = textOf(after, newParent, declaredAfter);
        // Kettle 3 to 5 fill an empty list with spaces.
        boolean list = holdsTags(before) || holdsTags(after);
        if (list ? !(old.meaning() + now.meaning()).isBlank() : !(old.meaning() + now.meaning()).isEmpty()) {
            value(label, old, now);
        }
        Map<String, List<Element>> olds = byTag(before, declaredBefore);
        Map<String, List<Element>> news = byTag(after, declaredAfter);
        Set<String> tags = new TreeSet<>(olds.keySet());
        tags.addAll(news.keySet());
        for (String tag : tags) {
            List<Element> oldRows = olds.getOrDefault(tag, List.of());
            List<Element> newRows = news.getOrDefault(tag, List.of());
            String inner = Line.joined(
                    label, (newRows.isEmpty() ? oldRows : newRows).getFirst().name());
            if (oldRows.size() > 1 || newRows.size() > 1) {
                table(inner, List.of(), oldRows, newRows, !UNORDERED_ROWS.contains(tag));
            } else {
                undeclared(inner, firstOf(oldRows), firstOf(newRows), before, after);
            }
        }
    }

    private void table(String label, List<Form> forms, List<Element> before, List<Element> after, boolean ordered) {
        Table table = new Table(context, label, forms, before, after);
        lines.addAll(table.lines(ordered));
        newMeanings.addAll(table.fingerprint());
    }

    private void value(String label, Value before, Value after) {
        lines.addAll(Value.compare(label, before, after));
        if (!before.meaning().equals(after.meaning())) {
            newMeanings.add(label.toLowerCase(Locale.ROOT) + "=" + after.meaning());
        }
    }

    private boolean isSecret(Property property, Element row) {
        return property.kind() == Kind.PASSWORD
                || (FREE_TEXTS.contains(property.kind()) && context.secrecy.isValueOfSecret(property.tag(), row));
    }

    private Value textOf(Element tag, Element parent, Set<Element> declared) {
        String text = tag.text();
        return text.isEmpty() || holdsTags(tag) || declared.contains(tag)
                ? Value.of("", false)
                : Value.of(
                        text,
                        Secrecy.hasSecretName(tag.name(), text) || context.secrecy.isValueOfSecret(tag.name(), parent));
    }

    /** Or did, and has only their indentation left. */
    private static boolean holdsTags(Element tag) {
        return !tag.children().isEmpty()
                || (tag.text().isBlank()
                        && tag.text().contains("\n")
                        && !tag.source().contains("&#"));
    }

    private static List<Element> rows(Property property, Element source, String path, Set<Element> declared) {
        if (!property.setting().interleaved()) {
            declared.addAll(source.all(path));
            return source.all(path);
        }
        List<Element> rows = Reading.interleavedRows(property.form(), source, path);
        for (Property column : property.form().properties()) {
            source.all(path + "/" + column.tag()).stream().limit(rows.size()).forEach(declared::add);
        }
        return rows;
    }

    private static Map<String, List<Element>> byTag(Element parent, Set<Element> declared) {
        return parent.children().stream()
                .filter(child -> !declared.contains(child))
                .collect(Collectors.groupingBy(child -> child.name().toLowerCase(Locale.ROOT)));
    }

    /** Tags below a single value are no part of it. */
    private static void declare(Element tag, Set<Element> declared) {
        if (tag.children().isEmpty()) {
            declared.add(tag);
        }
    }

    private static Element firstOf(List<Element> tags) {
        return tags.isEmpty() ? NOTHING : tags.getFirst();
    }

    private static String pathIn(Element element, Property property) {
        return property.tag().equals(Setting.LADLE) ? Setting.LADLE + "/Ladle" : Reading.pathIn(element, property);
    }

    /** With its section, if the label alone could mean another setting. */
    private static String labelOf(Form form, Property property) {
        if (property.shape() == Property.Shape.GROUP) {
            // A record that begins with another one only extends it.
            boolean extended =
                    property.tag().isEmpty() && property == form.properties().getFirst();
            return extended ? "" : property.label();
        }
        boolean ambiguous = form.properties().stream()
                .anyMatch(other -> other != property && other.title().equals(property.title()));
        return Line.joined(ambiguous ? Line.joined(property.tab(), property.section()) : "", property.title());
    }
}
