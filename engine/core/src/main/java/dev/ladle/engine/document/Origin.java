package dev.ladle.engine.document;

import dev.ladle.engine.call.FlowStore;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.Optional;

/** The repository that a document was read from, or that was connected when its file was. Most methods read the disk. */
public interface Origin {
    /** The repository's name. */
    String repository();

    /** The document's folder, such as {@code /sales}. Empty for a document that is a plain file. */
    Optional<String> folder();

    /** Where the document finds what it calls. */
    FlowStore flows();

    /** The connections that all of the repository's documents share. */
    List<Element> connections();

    /** The partition and cluster schemas that they share. */
    List<Element> schemas();

    /** Adds a shared connection, or replaces the one of its name. */
    void share(Element connection);

    void stopSharing(String name);
}
