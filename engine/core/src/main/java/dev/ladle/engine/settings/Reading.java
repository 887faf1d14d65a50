package dev.ladle.engine.settings;

import dev.ladle.engine.step.Setting;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** A record read from an element, with what could not be understood on the way. */
public final class Reading {
    /** What Spoon writes for an option that is not in use. */
    private static final Set<String> UNUSED = Set.of("", "n", "no", "false", "0", "-1", "none");

    private final Element element;
    private final Object value;
    private final List<Misread> misread = new ArrayList<>();
    private final Set<Element> read = Collections.newSetFromMap(new IdentityHashMap<>());

    /**
     * A text that is no value of its setting, which holds its default instead.
     *
     * @param place the names of the components, and the indexes of the rows, on the way to it
     */
    public record Misread(Property property, String text, List<String> place, boolean applies) {
        private Misread under(String parent, boolean parentApplies) {
            List<String> longer = new ArrayList<>(place);
            longer.addFirst(parent);
            return new Misread(property, text, List.copyOf(longer), applies && parentApplies);
        }
    }

    public Reading(Form form, Element element) {
        this.element = element;
        this.value = record(form, element);
    }

    public Object value() {
        return value;
    }

    /** Those of the settings that apply. */
    public List<Misread> misread() {
        return misread.isEmpty()
                ? List.of()
                : misread.stream().filter(Misread::applies).toList();
    }

    public List<Misread> allMisread() {
        return List.copyOf(misread);
    }

    /**
     * The paths of the tags that are in use and that no setting reads.
     *
     * @param ignored ends of paths, or whole paths after a slash, that do not count; nor does anything below them
     */
    public Set<String> unreadTags(Collection<String> ignored) {
        Set<String> unread = new LinkedHashSet<>();
        collectUnread(element, "", ignored, unread);
        return unread;
    }

    /** The path at which this element holds the property: an older one if only that is there. */
    public static String pathIn(Element element, Property property) {
        for (String former : property.setting().formerly()) {
            if (element.find(property.tag()).isEmpty() && element.find(former).isPresent()) {
                return former;
            }
        }
        return property.tag();
    }

    private Object record(Form form, Element source) {
        List<List<Misread>> misreadByProperty = new ArrayList<>();
        Object record = form.create(property -> {
            int before = misread.size();
            Object found = valueOf(property, source);
            List<Misread> own = misread.subList(before, misread.size());
            misreadByProperty.add(List.copyOf(own));
            own.clear();
            return found;
        });
        for (int i = 0; i < misreadByProperty.size(); i++) {
            Property property = form.properties().get(i);
            for (Misread found : misreadByProperty.get(i)) {
                misread.add(found.under(property.name(), form.applies(property, record)));
            }
        }
        return record;
    }

    private Object valueOf(Property property, Element source) {
        if (property.tag().equals(Setting.LADLE)) {
            return record(property.form(), OwnSettings.asTags(source));
        }
        String path = pathIn(source, property);
        for (String former : property.setting().formerly()) {
            if (!former.equals(path)) {
                read.addAll(source.all(former));
            }
        }
        if (!property.setting().countedBy().isEmpty()) {
            return items(property, numbered(source, path, property.setting().countedBy()));
        }
        return switch (property.shape()) {
            case GROUP -> record(property.form(), source.find(path).orElse(Element.of("absent")));
            case ROWS, TEXTS ->
                items(
                        property,
                        property.setting().interleaved() ? gathered(property.form(), source, path) : source.all(path));
            default -> single(property, source, path);
        };
    }

    private List<Element> numbered(Element source, String stem, String countTag) {
        read.addAll(source.all(countTag));
        List<Element> rows = new ArrayList<>();
        int count = Math.min(source.number(countTag, 0), source.children().size());
        for (int i = 0; i < count; i++) {
            rows.add(source.find(stem + i).orElse(Element.of(stem)));
        }
        return rows;
    }

    private List<Element> gathered(Form form, Element source, String path) {
        form.properties().forEach(column -> read.addAll(source.all(path + "/" + column.tag())));
        return interleavedRows(form, source, path);
    }

    /** Each in an element of its own. The first setting's tag says how many there are. */
    public static List<Element> interleavedRows(Form form, Element source, String path) {
        List<Element> rows = new ArrayList<>(Collections.nCopies(
                source.all(path + "/" + form.properties().getFirst().tag()).size(), Element.of("row")));
        for (Property column : form.properties()) {
            List<Element> cells = source.all(path + "/" + column.tag());
            for (int i = 0; i < Math.min(cells.size(), rows.size()); i++) {
                rows.set(i, rows.get(i).plus(cells.get(i)));
            }
        }
        return rows;
    }

    private List<Object> items(Property property, List<Element> rows) {
        List<Object> items = new ArrayList<>();
        for (Element row : rows) {
            if (property.shape() == Property.Shape.ROWS) {
                int before = misread.size();
                items.add(record(property.form(), row));
                for (int i = before; i < misread.size(); i++) {
                    misread.set(i, misread.get(i).under(Integer.toString(items.size() - 1), true));
                }
            } else {
                read.add(row);
                items.add(row.text());
            }
        }
        return List.copyOf(items);
    }

    private Object single(Property property, Element source, String path) {
        read.addAll(path.isEmpty() ? List.of(source) : source.all(path));
        String text = source.text(path);
        if (property.shape() == Property.Shape.TEXT ? text.isEmpty() : text.isBlank()) {
            return property.absent();
        }
        Optional<Object> parsed = property.parse(text);
        if (parsed.isEmpty()) {
            misread.add(new Misread(property, text, List.of(), true));
            return property.absent();
        }
        return parsed.get();
    }

    private void collectUnread(Element parent, String parentPath, Collection<String> ignored, Set<String> unread) {
        for (Element child : parent.children()) {
            boolean unused = child.children().isEmpty()
                    && UNUSED.contains(child.text().strip().toLowerCase(Locale.ROOT));
            if (unused || (read.contains(child) && child.children().isEmpty())) {
                continue;
            }
            String path = parentPath + "/" + child.name();
            if (isIgnored(path, ignored)) {
                continue;
            }
            if (child.children().isEmpty()) {
                unread.add(path.substring(1));
            } else {
                collectUnread(child, path, ignored, unread);
            }
        }
    }

    private static boolean isIgnored(String path, Collection<String> ignored) {
        for (String end : ignored) {
            String tail = end.startsWith("/") ? end : "/" + end;
            int start = end.startsWith("/") ? 0 : path.length() - tail.length();
            if (start + tail.length() == path.length() && path.regionMatches(true, start, tail, 0, tail.length())) {
                return true;
            }
        }
        return false;
    }
}
