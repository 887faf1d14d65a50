package dev.ladle.designer.finder;

import dev.ladle.canvas.model.Item;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;
import dev.ladle.icons.Icons;
import dev.ladle.picture.JobDiagram;
import dev.ladle.picture.StepLook;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.stage.Window;

/** Finds a text in the open files: in the names and settings of steps, entries and connections, and in notes. */
public final class Search {
    private static final int MOST_HITS = 200;
    private static final int CONTEXT = 16;
    private static final int LONGEST_EXCERPT = 56;

    /** The tags that say nothing to a reader, or must not be shown to one. */
    private static final Pattern UNSEARCHED =
            Pattern.compile("(?i)GUI|[xy]loc|.*(passw|passphrase|pwd|secret|token).*");

    private final Workspace workspace;
    private final BiConsumer<Editor, String> openConnection;

    /** Something that can be found, and the way to show it. */
    private record Place(
            String title, Supplier<javafx.scene.Node> icon, List<String> texts, Editor editor, Runnable reveal) {}

    public Search(Workspace workspace, BiConsumer<Editor, String> openConnection) {
        this.workspace = workspace;
        this.openConnection = openConnection;
    }

    public void show(Window owner) {
        List<Place> places = Stream.concat(workspace.current().get().stream(), workspace.editors().stream())
                .distinct()
                .flatMap(this::places)
                .toList();
        Finder.show(owner, "Search the steps, settings, connections and notes of the open files", "", query -> {
            Pattern wanted = Pattern.compile(query, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
            return Hit.ranked(
                    query,
                    places.stream()
                            .flatMap(place -> hit(place, wanted).stream())
                            .limit(MOST_HITS));
        });
    }

    private Optional<Hit> hit(Place place, Pattern wanted) {
        Optional<String> excerpt = wanted.matcher(place.title()).find()
                ? Optional.of("")
                : place.texts().stream()
                        .flatMap(text ->
                                wanted.matcher(text).results().limit(1).map(found -> excerpt(text, found.start())))
                        .findFirst();
        return excerpt.map(words ->
                new Hit(place.title(), words + place.editor().title().getValue(), Optional.of(place.icon()), () -> {
                    workspace.current().set(Optional.of(place.editor()));
                    place.reveal().run();
                }));
    }

    private static String excerpt(String text, int found) {
        int start = Math.max(0, found - CONTEXT);
        return text.substring(start, Math.min(text.length(), start + LONGEST_EXCERPT))
                        .replaceAll("\\s+", " ") + "  ·  ";
    }

    private Stream<Place> places(Editor editor) {
        Document document = editor.document();
        Stream<Place> nodes = switch (document) {
            case Transformation flow ->
                flow.steps().stream()
                        .map(step -> node(editor, step.name(), step.name(), StepLook.of(step), step.element()));
            case Job job ->
                job.entries().stream()
                        .map(entry -> node(
                                editor, entry.name(), JobDiagram.idOf(entry), StepLook.of(entry), entry.element()));
        };
        Stream<Place> connections = document.connections().stream()
                .map(connection -> new Place(
                        connection.text("name"),
                        () -> Icons.action("database"),
                        Stream.of("server", "database", "username")
                                .map(connection::text)
                                .toList(),
                        editor,
                        () -> openConnection.accept(editor, connection.text("name"))));
        Stream<Place> notes = editor.board().graph().getValue().notes().stream()
                .map(note -> new Place(
                        "Note",
                        () -> Icons.action("edit"),
                        List.of(note.text()),
                        editor,
                        () -> editor.board().focus(note.item())));
        return Stream.of(nodes, connections, notes).flatMap(places -> places);
    }

    private static Place node(Editor editor, String name, String id, StepLook look, Element element) {
        return new Place(
                name,
                () -> Parts.tile(look, 20),
                texts(element).toList(),
                editor,
                () -> editor.board().focus(new Item.OfNode(id)));
    }

    private static Stream<String> texts(Element element) {
        if (UNSEARCHED.matcher(element.name()).matches()) {
            return Stream.empty();
        }
        return element.children().isEmpty()
                ? Stream.of(element.text())
                : element.children().stream().flatMap(Search::texts);
    }
}
