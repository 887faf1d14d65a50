package dev.ladle.engine.database;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Origin;
import dev.ladle.engine.file.AtomicFile;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The connections that a file can use: the shared ones, which beat its own of the same name, and its own. */
public final class Connections {
    private static final String EMPTY_SHARED_FILE =
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<sharedobjects>\n</sharedobjects>\n";

    private final Document document;
    private final Variables variables;
    private final Path sharedFile;

    private Connections(Document document, Variables variables, Path sharedFile) {
        this.variables = variables;
        this.document = document;
        this.sharedFile = sharedFile;
    }

    /** Each method reads the shared file anew. */
    public static Connections of(Document document, Variables variables) {
        String own = document.root()
                .find(document.infoPath())
                .map(info -> info.text("shared_objects_file"))
                .orElse("");
        String named = variables.expand(
                own.isEmpty() ? variables.get("KETTLE_SHARED_OBJECTS").orElse("") : own);
        return new Connections(
                document,
                variables,
                named.isEmpty()
                        ? Homes.kettle().resolve("shared.xml")
                        : Location.of(named)
                                .path()
                                .orElseThrow(() ->
                                        new LadleException("The file of shared objects must be a plain local file.")));
    }

    public static Connections of(Environment environment) {
        return of(environment.document(), environment.variables());
    }

    /** Where {@link #share} puts the connection of this name, in words. */
    public String sharedPlace(String name) {
        return repositoryOf(name)
                .map(origin -> "the repository " + origin.repository())
                .orElse(sharedFile.toString());
    }

    /** Sorted by name. */
    public List<DatabaseConnection> all() {
        return elements().values().stream().map(ConnectionXml::read).toList();
    }

    public Optional<DatabaseConnection> find(String name) {
        Map<String, Element> byName = elements();
        return Optional.ofNullable(byName.getOrDefault(name, byName.get(variables.expand(name))))
                .map(ConnectionXml::read);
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
                .ifPresentOrElse(origin -> origin.share(connection), () -> shareInFile(connection));
    }

    private void shareInFile(Element connection) {
        Predicate<Element> same = isNamed(connection.text("name"));
        changeShared(root -> root.all("connection").stream().anyMatch(same)
                ? root.updateAll("connection", old -> same.test(old) ? connection : old)
                : root.plus(connection, List.of()));
    }

    public void stopSharing(String name) {
        repositoryOf(name)
                .ifPresentOrElse(
                        origin -> origin.stopSharing(name),
                        () -> changeShared(root -> root.without("connection", isNamed(name))));
    }

    /** Empty if the document has no repository, or only the shared file has the connection. */
    private Optional<Origin> repositoryOf(String name) {
        return document.origin()
                .filter(origin -> origin.connections().stream().anyMatch(isNamed(name))
                        || readShared().root().all("connection").stream().noneMatch(isNamed(name)));
    }

    /** The repository's come first, and so beat those of the shared file. */
    private Stream<Element> allShared() {
        return Stream.concat(
                document.origin().stream().flatMap(origin -> origin.connections().stream()),
                readShared().root().all("connection").stream());
    }

    private void changeShared(UnaryOperator<Element> change) {
        XmlFile file = readShared();
        try {
            Files.createDirectories(sharedFile.toAbsolutePath().resolveSibling(""));
            AtomicFile.write(
                    sharedFile, file.withRoot(change.apply(file.root())).bytes());
        } catch (IOException e) {
            throw new LadleException("Cannot write " + sharedFile + ": " + LadleException.describe(e), e);
        }
    }

    private Map<String, Element> elements() {
        Map<String, Element> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Stream.concat(allShared(), document.connections().stream())
                .forEach(connection -> byName.putIfAbsent(connection.text("name"), connection));
        return byName;
    }

    private XmlFile readShared() {
        return Files.exists(sharedFile) ? KettleFiles.readXml(sharedFile) : XmlFile.parse(EMPTY_SHARED_FILE);
    }

    private static Predicate<Element> isNamed(String name) {
        return connection -> connection.text("name").equalsIgnoreCase(name);
    }
}
