package dev.ladle.engine.settings;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The help on a type of step or job entry, made from its declaration.
 *
 * @param folder the title of its folder in the palette
 */
public record HelpPage(String id, String title, String folder, String summary, List<Section> sections) {
    /** The settings under one tab and heading of the dialog. */
    public record Section(String title, List<Topic> topics) {}

    /**
     * One setting.
     *
     * @param facts sentences on what it takes, its default and when it applies
     * @param parts the columns of a table, or the settings of a group
     */
    public record Topic(String label, String text, List<String> facts, List<Topic> parts) {}

    public static HelpPage of(String id, String title, String folder, String summary, Form form) {
        Map<String, List<Topic>> topics = new LinkedHashMap<>();
        for (Property property : shown(form)) {
            topics.computeIfAbsent(headingOf(property), _ -> new ArrayList<>())
                    .addAll(topics(form, property, Set.of()));
        }
        List<Section> sections = topics.entrySet().stream()
                .map(section -> new Section(section.getKey(), List.copyOf(section.getValue())))
                .toList();
        return new HelpPage(id, title, folder, summary, sections);
    }

    /** Whether the text occurs anywhere on the page, in any case. */
    public boolean mentions(String text) {
        String sought = text.strip().toLowerCase(Locale.ROOT);
        Stream<String> settings = sections.stream().flatMap(section -> wordsOf(section.topics()));
        return Stream.concat(Stream.of(id, title, folder, summary), settings)
                .anyMatch(words -> words.toLowerCase(Locale.ROOT).contains(sought));
    }

    private static Stream<String> wordsOf(List<Topic> topics) {
        return topics.stream()
                .flatMap(topic -> Stream.of(
                        Stream.of(topic.label(), topic.text()), topic.facts().stream(), wordsOf(topic.parts())))
                .flatMap(words -> words);
    }

    private static List<Property> shown(Form form) {
        return form.properties().stream()
                .filter(property -> !property.label().isEmpty())
                .toList();
    }

    private static String headingOf(Property property) {
        String heading = Stream.of(property.tab(), property.section())
                .filter(part -> !part.isEmpty())
                .distinct()
                .collect(Collectors.joining(": "));
        return heading.isEmpty() ? "Settings" : heading;
    }

    /** A record may hold itself, as a condition does, so the enclosing ones are not described again. */
    private static List<Topic> topics(Form form, Property property, Set<Form> enclosing) {
        List<Topic> parts = List.of();
        if (property.type().isRecord() && !enclosing.contains(property.form())) {
            Set<Form> deeper = new HashSet<>(enclosing);
            deeper.add(property.form());
            parts = shown(property.form()).stream()
                    .flatMap(part -> topics(property.form(), part, deeper).stream())
                    .toList();
        }
        return property.setting().unheaded()
                ? parts
                : List.of(new Topic(property.label(), property.help(), SettingFacts.of(form, property), parts));
    }
}
