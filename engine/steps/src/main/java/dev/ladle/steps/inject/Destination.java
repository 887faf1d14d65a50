package dev.ladle.steps.inject;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.settings.Reading;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A setting that a key of the metadata injection leads to.
 *
 * @param path from the step's record down to the setting
 * @param words what some values stand for
 * @param applies whether the step's settings, as they stand, take the key
 */
record Destination(List<Property> path, Map<String, String> words, Predicate<Object> applies) {
    Destination(List<Property> path) {
        this(path, Map.of(), _ -> true);
    }

    /** Follows the dotted names of components. Each may lie in a group that is not named. */
    static List<Property> find(Form form, String names) {
        List<Property> path = new ArrayList<>();
        for (String name : names.split("\\.", -1)) {
            Form within = path.isEmpty() ? form : path.getLast().form();
            path.addAll(nearest(within, name)
                    .orElseThrow(() -> new IllegalStateException(form.type().getName() + " has no setting " + names)));
        }
        return List.copyOf(path);
    }

    Property setting() {
        return path.getLast();
    }

    /** How many lists lie on the way: none for a single value, one for a table's column, two for a grid's cells. */
    int depth() {
        return (int) path.stream().filter(Destination::isList).count();
    }

    static boolean isList(Property property) {
        return property.shape() == Property.Shape.ROWS || property.shape() == Property.Shape.TEXTS;
    }

    /** The setting's value for a text, a number or a Boolean. */
    Object valueOf(Object given) {
        String text = spell(given);
        return parse(words.getOrDefault(text, text))
                .orElseThrow(() -> new LadleException(
                        RowErrors.quote(text) + " is no value for '" + setting().title() + "'."));
    }

    private String spell(Object given) {
        Property.Shape shape = setting().shape();
        return switch (given) {
            case Boolean flag when shape == Property.Shape.NUMBER -> flag ? "1" : "0";
            case Boolean flag -> flag ? "Y" : "N";
            case Number number when shape == Property.Shape.FLAG -> number.doubleValue() == 0 ? "N" : "Y";
            // A workbook gives every number a fraction, which a length or a count does not take.
            case Double number
            when number == Math.rint(number)
                    && (shape != Property.Shape.TEXT || setting().kind() != Kind.TEXT) ->
                Long.toString(number.longValue());
            default -> given.toString();
        };
    }

    private Optional<Object> parse(String text) {
        Property setting = setting();
        return switch (setting.shape()) {
            case GROUP -> {
                Reading reading = new Reading(setting.form(), Element.parse(text.strip()));
                boolean understood = reading.misread().isEmpty()
                        && reading.unreadTags(List.of()).isEmpty();
                yield understood ? Optional.of(reading.value()) : Optional.empty();
            }
            case CHOICE ->
                setting.parse(text)
                        .or(() -> setting.choices().stream()
                                .filter(choice -> choice.label().equalsIgnoreCase(text.strip()))
                                .findFirst());
            default -> setting.parse(text);
        };
    }

    private static Optional<List<Property>> nearest(Form form, String name) {
        List<List<Property>> found = new ArrayList<>();
        for (Property property : form.properties()) {
            if (property.name().equals(name)) {
                return Optional.of(List.of(property));
            }
            if (property.shape() == Property.Shape.GROUP) {
                nearest(property.form(), name)
                        .ifPresent(rest -> found.add(Stream.concat(Stream.of(property), rest.stream())
                                .toList()));
            }
        }
        return found.stream().min(Comparator.comparingInt(List::size));
    }
}
