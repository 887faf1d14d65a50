package dev.ladle.engine.document;

import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A transformation or a job: an immutable value, equal to another when both would save the same bytes. */
public sealed interface Document permits Transformation, Job {
    XmlFile xml();

    /** Where it was read from or will be saved. No part of equality. */
    Optional<Path> file();

    /** As a plain file, of no repository. */
    Document at(Path file);

    /** No part of equality. */
    Optional<Origin> origin();

    Document from(Origin origin);

    /** With the file and the origin of another. */
    Document placedLike(Document other);

    default boolean isPlacedLike(Document other) {
        return file().equals(other.file()) && origin().equals(other.origin());
    }

    Document withRoot(Element root);

    /** The path from the root to the tag that holds the name, description and parameters. */
    String infoPath();

    default Element root() {
        return xml().root();
    }

    default Element info() {
        return root().find(infoPath()).orElseGet(() -> Element.of("info"));
    }

    default String name() {
        return info().text("name");
    }

    default String description() {
        return info().text("description");
    }

    default List<Parameter> parameters() {
        return info().all(Parameter.PATH).stream().map(Parameter::read).toList();
    }

    default List<Element> connections() {
        return root().all("connection");
    }

    /** A connection that the file itself defines. Names match ignoring case. */
    default Optional<Element> connection(String name) {
        return connections().stream()
                .filter(connection -> connection.text("name").equalsIgnoreCase(name))
                .findFirst();
    }

    default List<Note> notes() {
        return root().all(Note.PATH).stream().map(Note::new).toList();
    }
}
