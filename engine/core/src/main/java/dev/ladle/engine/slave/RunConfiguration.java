package dev.ladle.engine.slave;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.service.Metastore;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One of Kettle's named ways to run a flow, as far as Ladle has them: here, on one slave server, or clustered.
 *
 * @param server empty for a run that starts here
 * @param sendsResources whether the flows that it calls go along
 */
public record RunConfiguration(String server, boolean sendsResources, boolean clustered) {
    public static final String LOCAL_NAME = "Pentaho local";
    private static final RunConfiguration LOCAL = new RunConfiguration("", false, false);
    private static final RunConfiguration CLUSTERED = new RunConfiguration("", false, true);
    private static final String TYPE = "Default Run Configuration";

    /** In Kettle's metastore, or else embedded in the document. Empty also for Pentaho's Spark engine or scheduler. */
    public static Optional<RunConfiguration> find(String name, Document document) {
        if (name.equals(LOCAL_NAME)) {
            return Optional.of(LOCAL);
        }
        return inMetastore(name).or(() -> embedded(name, document)).flatMap(RunConfiguration::of);
    }

    private static Optional<RunConfiguration> of(UnaryOperator<String> attributes) {
        Predicate<String> isOn = id -> attributes.apply(id).matches("(?i)y|true");
        if (isOn.test("local")) {
            return Optional.of(LOCAL);
        }
        if (isOn.test("pentaho")) {
            return Optional.empty();
        }
        if (isOn.test("clustered")) {
            return Optional.of(CLUSTERED);
        }
        String server = attributes.apply("server");
        return isOn.test("remote") && !server.isEmpty()
                ? Optional.of(new RunConfiguration(server, isOn.test("sendResources"), false))
                : Optional.empty();
    }

    private static Optional<UnaryOperator<String>> inMetastore(String name) {
        String setting = "PENTAHO_METASTORE_FOLDER";
        String root = System.getProperty(
                setting,
                Objects.requireNonNullElse(System.getenv(setting), System.getProperty("user.home") + "/.pentaho"));
        try (Stream<Path> files = Files.list(Path.of(root, "metastore", "pentaho", TYPE))) {
            return files.filter(file -> file.toString().endsWith(".xml"))
                    .map(file -> KettleFiles.readXml(file).root())
                    .filter(element -> element.text("name").equals(name))
                    .findFirst()
                    .map(element -> id -> attribute(element, id));
        } catch (IOException | LadleException _) {
            return Optional.empty();
        }
    }

    private static String attribute(Element element, String id) {
        return element.all("children/child").stream()
                .filter(child -> child.text("id").equals(id))
                .map(child -> child.text("value"))
                .findFirst()
                .orElse("");
    }

    private static Optional<UnaryOperator<String>> embedded(String name, Document document) {
        try {
            return document.root().all("attributes/group").stream()
                    .filter(group -> group.text("name").contains("\"" + TYPE + "\""))
                    .flatMap(group -> group.all("attribute").stream())
                    .filter(attribute -> attribute.text("key").equals(name))
                    .findFirst()
                    .map(attribute -> Metastore.attributesOf(attribute.text("value")));
        } catch (LadleException _) {
            return Optional.empty();
        }
    }
}
