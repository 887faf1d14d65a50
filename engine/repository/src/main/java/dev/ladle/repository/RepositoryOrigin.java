package dev.ladle.repository;

import dev.ladle.engine.call.FlowStore;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Origin;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.Optional;

/**
 * What ties a document to a session.
 *
 * @param stored empty for a plain file
 */
public record RepositoryOrigin(Session session, Optional<Stored> stored) implements Origin {
    /** Where a document is, and the revision that it was read from or last saved as. */
    public record Stored(ItemPath path, Revision revision) {}

    public static Optional<RepositoryOrigin> of(Document document) {
        return document.origin().filter(RepositoryOrigin.class::isInstance).map(RepositoryOrigin.class::cast);
    }

    @Override
    public String repository() {
        return session.repository().name();
    }

    @Override
    public Optional<String> folder() {
        return stored.map(place -> place.path().folder().toString());
    }

    @Override
    public FlowStore flows() {
        return new RepositoryFlowStore(session);
    }

    @Override
    public List<Element> connections() {
        return session.connections();
    }

    @Override
    public List<Element> schemas() {
        return session.repository().schemas();
    }

    @Override
    public void share(Element connection) {
        ItemPath path = pathOf(connection.text("name"));
        session.write(path, Session.fileOf(connection.source()), "", session.newestVersion(path));
    }

    @Override
    public void stopSharing(String name) {
        session.repository().trash(pathOf(name));
    }

    /** Names of connections match ignoring case, also where those of files do not. */
    private ItemPath pathOf(String name) {
        return session.repository().connections().stream()
                .map(Content::path)
                .filter(path -> path.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseGet(() -> ItemPath.ROOT.child(ItemKind.CONNECTION, name));
    }
}
