package dev.ladle.engine.compare;

import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.document.Note;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes a document apart. Whatever is no other part stays with the file's own settings, so no tag is lost. */
final class Parts {
    /** The tag under which a step gets its error handling, which files keep elsewhere. */
    static final String ERROR_HANDLING = "error-handling";

    private static final List<String> STAMPS =
            List.of("created_user", "created_date", "modified_user", "modified_date", "key_for_session_key");
    private static final Pattern LOOK_OF_NOTE =
            Pattern.compile("(?i)[xy]loc|width|heigth|drawshadow|font.*|(?:background|border)color.*");

    private final Map<Part.Sort, List<Part>> parts = new EnumMap<>(Part.Sort.class);
    private Element rest;

    Parts(Document document) {
        rest = document.root();
        String info = document.infoPath().isEmpty() ? "" : document.infoPath() + "/";
        STAMPS.forEach(stamp -> take(info + stamp));
        take(info + Parameter.PATH)
                .forEach(parameter -> add(Part.Sort.PARAMETER, parameter.text("name"), List.of(), parameter));
        take("connection")
                .forEach(connection -> add(Part.Sort.CONNECTION, connection.text("name"), List.of(), connection));
        take(Note.PATH)
                .forEach(note -> add(Part.Sort.NOTE, Line.brief(Passwords.masked(note.text("note"))), List.of(), note));
        switch (document) {
            case Transformation transformation -> takeSteps(transformation);
            case Job job -> takeEntries(job);
        }
        add(Part.Sort.SETTINGS, "", List.of(), rest);
    }

    List<Part> of(Part.Sort sort) {
        return parts.getOrDefault(sort, List.of());
    }

    /** What is compared of a part: not what names it, nor where it lies, and with its attributes as plain tags. */
    static Element contentOf(Part part) {
        Element element = part.element();
        return withPlainGroups(
                switch (part.sort()) {
                    case STEP -> without(element, "name", "GUI/xloc", "GUI/yloc", ERROR_HANDLING + "/source_step");
                    case ENTRY -> without(element, "name", "nr", "xloc", "yloc");
                    case HOP -> without(element, "from", "to", "from_nr", "to_nr");
                    case CONNECTION -> withPlainCodes(without(element, "name"));
                    case NOTE ->
                        Element.of(
                                "notepad",
                                element.children().stream()
                                        .filter(tag -> !LOOK_OF_NOTE
                                                .matcher(tag.name())
                                                .matches())
                                        .toList());
                    case DATA_SERVICE -> without(element, "name");
                    // A parameter's name says whether its value is a secret.
                    case PARAMETER, SETTINGS -> element;
                });
    }

    private void takeSteps(Transformation transformation) {
        Map<String, List<Element>> errors = rest.all(ErrorHandling.PATH).stream()
                .collect(Collectors.groupingBy(error -> transformation.spelling(error.text("source_step"))));
        rest = rest.without(
                ErrorHandling.PATH,
                error -> transformation.step(error.text("source_step")).isPresent());
        for (Element step : take("step")) {
            String name = step.text("name");
            Element whole = step;
            for (Element error : errors.getOrDefault(name, List.of())) {
                whole = whole.plus(Element.of(ERROR_HANDLING, error.children()));
            }
            add(Part.Sort.STEP, name, List.of(new EntryId(name)), whole);
        }
        takeHops(Hop.PATH, end -> new EntryId(transformation.spelling(end.name())));
        DataServices.asTags(rest).forEach((name, service) -> add(Part.Sort.DATA_SERVICE, name, List.of(), service));
        rest = DataServices.withoutStored(rest);
    }

    private void takeEntries(Job job) {
        for (Element entry : take(JobEntry.PATH)) {
            EntryId id = new JobEntry(entry).id();
            add(Part.Sort.ENTRY, nameOf(id), List.of(id), entry);
        }
        takeHops(JobHop.PATH, end -> job.entry(end).map(JobEntry::id).orElse(end));
    }

    private void takeHops(String path, UnaryOperator<EntryId> spelling) {
        for (Element hop : take(path)) {
            EntryId from = spelling.apply(EntryId.at(hop, "from"));
            EntryId to = spelling.apply(EntryId.at(hop, "to"));
            add(Part.Sort.HOP, nameOf(from) + " → " + nameOf(to), List.of(from, to), hop);
        }
    }

    static String nameOf(EntryId id) {
        return id.number() == 0 ? id.name() : id.name() + " (copy " + id.number() + ")";
    }

    private List<Element> take(String path) {
        List<Element> taken = rest.all(path);
        rest = without(rest, path);
        return taken;
    }

    private void add(Part.Sort sort, String name, List<EntryId> nodes, Element element) {
        List<Part> ofSort = parts.computeIfAbsent(sort, _ -> new ArrayList<>());
        ofSort.add(new Part(sort, name, nodes, ofSort.size(), element));
    }

    private static Element without(Element element, String... paths) {
        Element result = element;
        for (String path : paths) {
            result = result.without(path, _ -> true);
        }
        return result;
    }

    /** Named groups of keys and values, whose order means nothing. */
    private static Element withPlainGroups(Element owner) {
        return owner.updateAll(
                "attributes/group",
                group -> Element.of(
                        group.text("name"),
                        without(group, "name").children().stream()
                                .map(pair -> plain(pair, "key", "value"))
                                .toList()));
    }

    private static Element withPlainCodes(Element connection) {
        Element result = without(connection, "attributes/attribute");
        for (Element attribute : connection.all("attributes/attribute")) {
            Element tag = plain(attribute, "code", "attribute");
            boolean repeatsPort = tag.isNamed("PORT_NUMBER") && tag.text().equals(connection.text("port"));
            result = repeatsPort ? result : result.plus(tag);
        }
        return result;
    }

    private static Element plain(Element pair, String key, String value) {
        boolean simple = !pair.text(key).isEmpty()
                && pair.children().stream()
                        .allMatch(tag -> (tag.isNamed(key) || tag.isNamed(value))
                                && tag.children().isEmpty());
        return simple ? Element.of(pair.text(key), pair.text(value)) : pair;
    }
}
