package dev.ladle.api;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.value.Choice;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes the settings of a step or entry from a map by Kettle's tags. What the map leaves out is as in a new step. */
final class TaggedSettings {
    private TaggedSettings() {}

    static Object of(Form form, Map<?, ?> byTag) {
        List<String> tags = tagsOf(form).toList();
        for (Object key : byTag.keySet()) {
            String tag = String.valueOf(key);
            if (!tags.contains(tag)) {
                throw new LadleException("There is no setting '" + tag + "'." + Spelling.hint(tag, tags)
                        + " The settings are: " + String.join(", ", tags));
            }
        }
        return fill(form, byTag);
    }

    private static Object fill(Form form, Map<?, ?> byTag) {
        return form.create(property -> {
            if (isInline(property)) {
                return fill(property.form(), byTag);
            }
            Object given = byTag.get(property.tag());
            return given == null ? property.initial() : valueOf(property, given);
        });
    }

    private static Object valueOf(Property property, Object given) {
        return switch (property.shape()) {
            case GROUP -> group(property, given);
            case ROWS -> items(given).map(item -> group(property, item)).toList();
            case TEXTS -> items(given).map(String::valueOf).toList();
            default -> single(property, given);
        };
    }

    private static Object single(Property property, Object given) {
        if (property.shape() == Property.Shape.FLAG && !(given instanceof Boolean)) {
            throw new LadleException("'" + property.tag() + "' takes true or false, and not '" + given + "'.");
        }
        if (given instanceof Map || given instanceof List) {
            throw new LadleException("'" + property.tag() + "' takes a single value.");
        }
        return property.parse(given.toString()).orElseThrow(() -> {
            Object allowed = property.shape() == Property.Shape.CHOICE
                    ? "one of " + property.choices().stream().map(Choice::code).toList()
                    : "a whole number";
            return new LadleException("'" + property.tag() + "' takes " + allowed + ", and not '" + given + "'.");
        });
    }

    private static Object group(Property property, Object given) {
        if (given instanceof Map<?, ?> map) {
            return of(property.form(), map);
        }
        throw new LadleException("'" + property.tag() + "' takes a Map of settings, and not '" + given + "'.");
    }

    private static Stream<?> items(Object given) {
        return given instanceof List<?> list ? list.stream() : Stream.of(given);
    }

    private static Stream<String> tagsOf(Form form) {
        return form.properties().stream()
                .flatMap(property -> isInline(property) ? tagsOf(property.form()) : Stream.of(property.tag()));
    }

    /** A group whose tags lie among those of its parent. */
    private static boolean isInline(Property property) {
        return property.shape() == Property.Shape.GROUP && property.tag().isEmpty();
    }
}
