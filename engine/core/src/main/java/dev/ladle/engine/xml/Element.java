package dev.ladle.engine.xml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable XML element that keeps its source text. A change rewrites only what it touches, and returns the same
 * instance if that is nothing. Two elements are equal when their sources are.
 *
 * <p>A path is tag names joined by slashes; the empty path is the element itself. As in Kettle, names match ignoring
 * case.
 */
public final class Element {
    private final String name;
    private final Markup markup;
    private final String text;
    private final Layout layout;

    Element(String name, Markup markup, String text, Layout layout) {
        this.name = name;
        this.markup = markup;
        this.text = text;
        this.layout = layout;
    }

    public static Element parse(String xml) {
        return XmlFile.parse(xml).root();
    }

    /** An empty element. It takes on the indentation and line ends of whatever it is added to. */
    public static Element of(String name) {
        return new Element(name, Markup.empty(name), "", Layout.DETACHED);
    }

    public static Element of(String name, String text) {
        return of(name).withText(text);
    }

    public static Element of(String name, List<Element> children) {
        return of(name).inserting(0, children);
    }

    public String name() {
        return name;
    }

    public boolean isNamed(String tag) {
        return name.equalsIgnoreCase(tag);
    }

    public List<Element> children() {
        return markup.children();
    }

    /** Unescaped and never trimmed. Empty for an element that has children. */
    public String text() {
        return text;
    }

    /** Empty if there is no such tag. The path {@code @name} is an attribute of this element. */
    public String text(String path) {
        if (path.startsWith("@")) {
            return Attributes.get(markup.startTag(), path.substring(1));
        }
        Element found = descend(path);
        return found == null ? "" : found.text;
    }

    /** Whether the tag says Y; {@code absent} if it is missing or empty. */
    public boolean flag(String path, boolean absent) {
        String value = text(path);
        return value.isEmpty() ? absent : value.equalsIgnoreCase("Y");
    }

    /** The tag's whole number, or {@code otherwise} if it holds none. */
    public int number(String path, int otherwise) {
        try {
            return Integer.parseInt(text(path).strip());
        } catch (NumberFormatException _) {
            return otherwise;
        }
    }

    /** Of several tags with one name, the first that is not empty, as in Kettle. */
    public Optional<Element> find(String path) {
        return Optional.ofNullable(descend(path));
    }

    /** Every tag with the path's last name, in the parent that the rest of the path finds. */
    public List<Element> all(String path) {
        Element parent = descend(parentOf(path));
        if (parent == null) {
            return List.of();
        }
        String tag = lastOf(path);
        List<Element> found = new ArrayList<>();
        for (Element child : parent.children()) {
            if (child.isNamed(tag)) {
                found.add(child);
            }
        }
        return List.copyOf(found);
    }

    public String source() {
        StringBuilder source = new StringBuilder();
        markup.appendTo(source);
        return source.toString();
    }

    /** Replaces the content. */
    public Element withText(String value) {
        if (value.equals(text)) {
            return this;
        }
        return new Element(name, markup.holding(name, layout.withLineEnds(Escaping.escape(value))), value, layout);
    }

    /** Adds the tags of the path, or the attribute, if missing. */
    public Element withText(String path, String value) {
        if (path.startsWith("@")) {
            Markup changed = new Markup(
                    Attributes.with(markup.startTag(), path.substring(1), value),
                    markup.gaps(),
                    children(),
                    markup.endTag());
            return changed.equals(markup) ? this : new Element(name, changed, text, layout);
        }
        return update(path, found -> found.withText(value));
    }

    /** Changes the element that the path finds, first adding the tags of the path that are missing. */
    public Element update(String path, UnaryOperator<Element> change) {
        if (path.isEmpty()) {
            return change.apply(this);
        }
        int slash = path.indexOf('/');
        String tag = slash < 0 ? path : path.substring(0, slash);
        String rest = slash < 0 ? "" : path.substring(slash + 1);
        int index = indexOf(tag);
        if (index < 0) {
            return plus(of(tag).update(rest, change));
        }
        Element child = children().get(index);
        Element changed = child.update(rest, change);
        if (changed == child) {
            return this;
        }
        List<Element> replaced = new ArrayList<>(children());
        replaced.set(index, changed.placed(child.layout));
        return with(markup.withChildren(replaced));
    }

    /** Changes each of {@link #all}. */
    public Element updateAll(String path, UnaryOperator<Element> change) {
        return withAll(path, all(path).stream().map(change).toList());
    }

    /** Removes those of {@link #all} that meet the test. */
    public Element without(String path, Predicate<Element> test) {
        if (all(path).isEmpty()) {
            return this;
        }
        String tag = lastOf(path);
        return update(
                parentOf(path),
                parent -> parent.with(parent.markup.without(child -> child.isNamed(tag) && test.test(child))));
    }

    /** Makes {@link #all} give these elements. They take the places of the old ones, and any more follow the last. */
    public Element withAll(String path, List<Element> elements) {
        if (all(path).equals(elements)) {
            return this;
        }
        return update(parentOf(path), parent -> parent.withChildrenNamed(lastOf(path), elements));
    }

    /** Adds a last child. */
    public Element plus(Element child) {
        return inserting(children().size(), List.of(child));
    }

    /** Adds a child after the last of its name or, if it is the first, before the tags that should follow it. */
    public Element plus(Element child, Collection<String> followers) {
        List<Integer> namesakes = indexesOf(child.name);
        int index = 0;
        if (namesakes.isEmpty()) {
            while (index < children().size()
                    && followers.stream().noneMatch(children().get(index)::isNamed)) {
                index++;
            }
        } else {
            index = namesakes.getLast() + 1;
        }
        return inserting(index, List.of(child));
    }

    /** Adds an empty child, before the tags that should follow it, unless there is one of that name. */
    public Element having(String tag, Collection<String> followers) {
        return indexOf(tag) < 0 ? plus(of(tag), followers) : this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Element element && markup.equals(element.markup));
    }

    @Override
    public int hashCode() {
        return markup.hashCode();
    }

    @Override
    public String toString() {
        return source();
    }

    Markup markup() {
        return markup;
    }

    private Element withChildrenNamed(String tag, List<Element> wanted) {
        List<Integer> places = indexesOf(tag);
        int oldEnd = places.size();
        int newEnd = wanted.size();
        // Matching from the end lets a row be added or removed in the middle without disturbing the rows after it.
        while (oldEnd > 0
                && newEnd > 0
                && children().get(places.get(oldEnd - 1)).equals(wanted.get(newEnd - 1))) {
            oldEnd--;
            newEnd--;
        }
        int shared = Math.min(oldEnd, newEnd);
        List<Element> replaced = new ArrayList<>(children());
        for (int i = 0; i < shared; i++) {
            replaced.set(places.get(i), wanted.get(i).placed(replaced.get(places.get(i)).layout));
        }
        Element result = with(markup.withChildren(replaced));
        if (oldEnd > shared) {
            return result.with(result.markup.withoutIndexes(places.subList(shared, oldEnd)));
        }
        int index = shared > 0 ? places.get(shared - 1) + 1 : places.isEmpty() ? replaced.size() : places.getFirst();
        return result.inserting(index, wanted.subList(shared, newEnd));
    }

    private Element inserting(int from, List<Element> added) {
        if (added.isEmpty()) {
            return this;
        }
        Layout inner = children().isEmpty() ? layout.deeper() : children().get(Math.max(0, from - 1)).layout;
        List<Element> placed = added.stream().map(child -> child.placed(inner)).toList();
        return with(markup.inserting(name, from, placed, inner.lineBreak(), layout.lineBreak()));
    }

    /** This element as it should be written at a place; one from the same file stays as it is. */
    private Element placed(Layout place) {
        if (place.isHomeOf(layout)) {
            return this;
        }
        Layout inner = place.deeper();
        List<Element> children =
                children().stream().map(child -> child.placed(inner)).toList();
        return new Element(name, markup.laidOut(children, place), text, place);
    }

    private Element with(Markup changed) {
        return changed == markup ? this : new Element(name, changed, "", layout);
    }

    private @Nullable Element descend(String path) {
        Element found = this;
        int from = 0;
        while (from < path.length()) {
            int slash = path.indexOf('/', from);
            int end = slash < 0 ? path.length() : slash;
            int index = found.indexOf(path.substring(from, end));
            if (index < 0) {
                return null;
            }
            found = found.children().get(index);
            from = end + 1;
        }
        return found;
    }

    private int indexOf(String tag) {
        int first = -1;
        for (int i = 0; i < children().size(); i++) {
            Element child = children().get(i);
            if (child.isNamed(tag)) {
                if (!child.text.isEmpty() || !child.children().isEmpty()) {
                    return i;
                }
                first = first < 0 ? i : first;
            }
        }
        return first;
    }

    private List<Integer> indexesOf(String tag) {
        List<Integer> indexes = new ArrayList<>();
        for (int i = 0; i < children().size(); i++) {
            if (children().get(i).isNamed(tag)) {
                indexes.add(i);
            }
        }
        return indexes;
    }

    private static String parentOf(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    private static String lastOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
