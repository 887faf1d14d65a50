package dev.ladle.engine.settings;

import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes any record of {@link dev.ladle.engine.step.Setting} components. */
public final class Binding {
    private Binding() {}

    /** A value that cannot be understood gives the setting's default; {@link Reading} tells which did. */
    public static <R> R read(Class<R> type, Element element) {
        return type.cast(new Reading(Form.of(type), element).value());
    }

    /** Rewrites the tags whose value differs. If none does, the result is the same instance. */
    public static <R> Element write(Element element, R record) {
        return write(element, record, Repairs.NONE);
    }

    /** Also rewrites the repaired tags, which may well be read as the very value that they are to have. */
    public static <R> Element write(Element element, R record, Repairs repairs) {
        Form form = Form.of(record.getClass());
        Object before = new Reading(form, element).value();
        return writeChanges(element, form, before, record, followersIn(element), repairs);
    }

    /** Writes every setting, as for a new element. */
    public static <R> Element fill(Element element, R record) {
        return writeAll(element, Form.of(record.getClass()), record, followersIn(element));
    }

    private static List<String> followersIn(Element element) {
        return element.isNamed("step")
                ? StepNode.TRAILING_TAGS
                : element.isNamed("entry") ? JobEntry.TRAILING_TAGS : List.of();
    }

    private static Element writeChanges(
            Element element, Form form, Object before, Object after, List<String> last, Repairs repairs) {
        Element result = element;
        for (Property property : form.properties()) {
            Object old = property.get(before);
            Object value = property.get(after);
            Repairs own = repairs.under(property.name());
            if (!value.equals(old) || !own.isEmpty()) {
                result = writeProperty(result, property, old, value, followers(form, property, last), own);
            }
        }
        return result;
    }

    private static Element writeAll(Element element, Form form, Object record, List<String> last) {
        Element result = element;
        for (Property property : form.properties()) {
            Object value = property.get(record);
            if (property.shape() != Property.Shape.GROUP) {
                result = writeProperty(result, property, property.absent(), value, last, Repairs.NONE);
            } else if (property.tag().isEmpty()) {
                result = writeAll(result, property.form(), value, last);
            } else if (!value.equals(property.absent())) {
                // Kettle takes the mere presence of some groups, such as a condition's constant, as a setting.
                result = writeProperty(result, property, property.absent(), value, last, Repairs.NONE);
            }
        }
        return result;
    }

    private static Element writeProperty(
            Element element, Property property, Object old, Object value, List<String> followers, Repairs repairs) {
        if (!property.setting().countedBy().isEmpty()) {
            return numbered(element, property, ((List<?>) old).size(), (List<?>) value, followers);
        }
        String path = Reading.pathIn(element, property);
        boolean isNew = element.find(path).isEmpty();
        Element ready = path.isEmpty() || path.startsWith("@") ? element : element.having(headOf(path), followers);
        if (path.equals(Setting.LADLE)) {
            return OwnSettings.write(ready, property.form(), value);
        }
        return switch (property.shape()) {
            case GROUP -> {
                List<String> last = path.isEmpty() ? followers : List.of();
                yield ready.update(
                        path,
                        group -> isNew
                                ? writeAll(group, property.form(), value, last)
                                : writeChanges(group, property.form(), old, value, last, repairs));
            }
            case ROWS, TEXTS ->
                property.setting().interleaved()
                        ? ready.update(path, parent -> interleaved(parent, property.form(), (List<?>) value))
                        : ready.withAll(path, rows(property, path, element, (List<?>) old, (List<?>) value, repairs));
            default -> ready.withText(path, property.spell(value));
        };
    }

    private static Element numbered(
            Element element, Property property, int oldCount, List<?> texts, List<String> followers) {
        String countTag = property.setting().countedBy();
        Element result = element.having(countTag, followers).withText(countTag, Integer.toString(texts.size()));
        for (int i = 0; i < Math.max(oldCount, texts.size()); i++) {
            String tag = property.tag() + i;
            result = i < texts.size()
                    ? result.having(tag, List.of(countTag)).withText(tag, (String) texts.get(i))
                    : result.without(tag, _ -> true);
        }
        return result;
    }

    private static Element interleaved(Element parent, Form form, List<?> rows) {
        Element result = parent;
        // Missing tags are added row by row, which is the order that Spoon writes.
        for (int row = 0; row < rows.size(); row++) {
            for (Property column : form.properties()) {
                if (result.all(column.tag()).size() <= row) {
                    result = result.plus(Element.of(column.tag()));
                }
            }
        }
        for (Property column : form.properties()) {
            List<Element> cells = new ArrayList<>(result.all(column.tag()).subList(0, rows.size()));
            for (int row = 0; row < cells.size(); row++) {
                cells.set(row, cells.get(row).withText(column.spell(column.get(rows.get(row)))));
            }
            result = result.withAll(column.tag(), cells);
        }
        return result;
    }

    private static List<Element> rows(
            Property property, String path, Element parent, List<?> old, List<?> values, Repairs repairs) {
        List<Element> oldRows = parent.all(path);
        int[] origins = RowMatching.origins(old, values);
        Element blank = Element.of(path.substring(path.lastIndexOf('/') + 1));
        List<Element> rows = new ArrayList<>();
        for (int i = 0; i < origins.length; i++) {
            Object value = values.get(i);
            Element row = origins[i] < 0 ? blank : oldRows.get(origins[i]);
            if (value instanceof String text) {
                rows.add(row.withText(text));
            } else if (origins[i] < 0) {
                rows.add(writeAll(row, property.form(), value, List.of()));
            } else {
                Repairs own = repairs.under(Integer.toString(origins[i]));
                rows.add(writeChanges(row, property.form(), old.get(origins[i]), value, List.of(), own));
            }
        }
        return rows;
    }

    /** The tags that a new tag for this property goes before. */
    private static List<String> followers(Form form, Property property, List<String> last) {
        List<Property> all = form.properties();
        List<String> followers = new ArrayList<>(last);
        for (Property later : all.subList(all.indexOf(property) + 1, all.size())) {
            followers.add(headOf(later.tag()));
        }
        return followers;
    }

    private static String headOf(String path) {
        int slash = path.indexOf('/');
        return slash < 0 ? path : path.substring(0, slash);
    }
}
