package dev.ladle.jobs.general;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Kettle's named run configurations, which its metastore holds. Ladle runs those that mean "here". */
final class RunConfigurations {
    private RunConfigurations() {}

    static boolean isLocal(String name) {
        if (name.isEmpty() || name.equals("Pentaho local")) {
            return true;
        }
        String setting = "PENTAHO_METASTORE_FOLDER";
        String root = System.getProperty(
                setting,
                Objects.requireNonNullElse(System.getenv(setting), System.getProperty("user.home") + "/.pentaho"));
        try (Stream<Path> files = Files.list(Path.of(root, "metastore", "pentaho", "Default Run Configuration"))) {
            return files.filter(file -> file.toString().endsWith(".xml"))
                    .map(file -> KettleFiles.readXml(file).root())
                    .anyMatch(element -> element.text("name").equals(name) && runsHere(element));
        } catch (IOException | LadleException _) {
            return false;
        }
    }

    private static boolean runsHere(Element configuration) {
        return configuration.all("children/child").stream()
                .anyMatch(child ->
                        child.text("id").equals("local") && child.text("value").matches("(?i)y|true"));
    }
}
