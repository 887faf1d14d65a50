package dev.ladle.engine.database;

import static dev.ladle.engine.document.SharedFile.isNamed;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Origin;
import dev.ladle.engine.document.SharedFile;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The connections that a file can use: the shared ones, which beat its own of the same name, and its own. */
public final class Connections {

    private final Document document;
    private final Variables variables;
    private final SharedFile sharedFile;

    private Connections(Document document, Variables variables, SharedFile sharedFile) {
        this.variables = variables;
        this.document = document;
        this.sharedFile = sharedFile;
    }

    /** Each method reads the shared file anew. */
    public static Connections of(Document document, Variables variables) {
        return new Connections(document, variables, SharedFile.of(document, variables));
    }

    public static Connections of(Environment environment) {
        return of(environment.document(), environment.variables());
    }

    /** Where {@link #share} puts the connection of this name, in words. */
    public String sharedPlace(String name) {
        return repositoryOf(name)
                .map(origin -> "the repository " + origin.repository())
                .orElse(sharedFile.path().toString());
    }

    /** Sorted by name. */
    public List<DatabaseConnection> all() {
        return elements().values().stream().map(ConnectionXml::read).toList();
    }

    public Optional<DatabaseConnection> find(String name) {
        return element(name).map(ConnectionXml::read);
    }

    public Optional<Element> element(String name) {
        Map<String, Element> byName = elements();
        return Optional.ofNullable(byName.getOrDefault(name, byName.get(variables.expand(name))));
    }

    public DatabaseConnection require(String name) {
        if (name.isEmpty()) {
            throw new LadleException("No database connection is chosen.");
        }
        return find(name)
                .orElseThrow(() -> new LadleException(
                        "There is no connection '" + name + "' in the file or in " + sharedPlace(name) + "."
                                + Spelling.hint(name, elements().keySet())));
    }

    /** The connection's element in the repository or the shared file, if it is there. */
    public Optional<Element> shared(String name) {
        return allShared().filter(isNamed(name)).findFirst();
    }

    /** Adds a shared connection, or replaces the one of its name. Nothing else in the shared file changes. */
    public void share(Element connection) {
        Secrets.saveThoseIn(connection);
        repositoryOf(connection.text("name"))
                .ifPresentOrElse(origin -> origin.share(connection), () -> sharedFile.put(connection));
    }

    public void stopSharing(String name) {
        repositoryOf(name)
                .ifPresentOrElse(origin -> origin.stopSharing(name), () -> sharedFile.remove("connection", name));
    }

    /** Empty if the document has no repository, or only the shared file has the connection. */
    private Optional<Origin> repositoryOf(String name) {
        return document.origin()
                .filter(origin -> origin.connections().stream().anyMatch(isNamed(name))
                        || sharedFile.all("connection").stream().noneMatch(isNamed(name)));
    }

    /** The repository's come first, and so beat those of the shared file. */
    private Stream<Element> allShared() {
        return Stream.concat(
                document.origin().stream().flatMap(origin -> origin.connections().stream()),
                sharedFile.all("connection").stream());
    }

    private Map<String, Element> elements() {
        Map<String, Element> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Stream.concat(allShared(), document.connections().stream())
                .forEach(connection -> byName.putIfAbsent(connection.text("name"), connection));
        return byName;
    }
}
