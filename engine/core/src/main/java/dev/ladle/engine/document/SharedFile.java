package dev.ladle.engine.document;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.AtomicFile;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Kettle's file of shared objects, usually shared.xml. Each method reads it anew, and it need not exist. */
public record SharedFile(Path path) {
    public static final String TAG = "shared_objects_file";
    private static final String EMPTY =
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<sharedobjects>\n</sharedobjects>\n";

    public static SharedFile of(Document document, Variables variables) {
        String own = document.info().text(TAG);
        String named = variables.expand(
                own.isEmpty() ? variables.get("KETTLE_SHARED_OBJECTS").orElse("") : own);
        return new SharedFile(
                named.isEmpty()
                        ? Homes.kettle().resolve("shared.xml")
                        : Location.of(named)
                                .path()
                                .orElseThrow(() ->
                                        new LadleException("The file of shared objects must be a plain local file.")));
    }

    public List<Element> all(String tag) {
        return read().root().all(tag);
    }

    /** Adds an object, or replaces the one of its tag and name. Nothing else in the file changes. */
    public void put(Element object) {
        String tag = object.name();
        Predicate<Element> same = isNamed(object.text("name"));
        change(root -> root.all(tag).stream().anyMatch(same)
                ? root.updateAll(tag, old -> same.test(old) ? object : old)
                : root.plus(object, List.of()));
    }

    public void remove(String tag, String name) {
        change(root -> root.without(tag, isNamed(name)));
    }

    /** The names of shared objects match ignoring case. */
    public static Predicate<Element> isNamed(String name) {
        return object -> object.text("name").equalsIgnoreCase(name);
    }

    private void change(UnaryOperator<Element> change) {
        XmlFile file = read();
        try {
            Files.createDirectories(path.toAbsolutePath().resolveSibling(""));
            AtomicFile.write(path, file.withRoot(change.apply(file.root())).bytes());
        } catch (IOException e) {
            throw new LadleException("Cannot write " + path + ": " + LadleException.describe(e), e);
        }
    }

    private XmlFile read() {
        return Files.exists(path) ? KettleFiles.readXml(path) : XmlFile.parse(EMPTY);
    }
}
