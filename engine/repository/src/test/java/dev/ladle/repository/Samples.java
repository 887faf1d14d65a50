package dev.ladle.repository;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.SetInfoTag;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Repositories and documents for the tests. */
final class Samples {
    static final ItemPath LOAD = ItemPath.of(ItemKind.TRANSFORMATION, "/sales/load");

    enum Type {
        STORE,
        FOLDER;

        Path place(Path folder) throws IOException {
            return this == STORE ? folder.resolve("odd ?#% name.db") : Files.createDirectories(folder.resolve("files"));
        }

        Session open(Path folder) throws IOException {
            return new Session(Repositories.at(place(folder)), Optional.of("ada"));
        }
    }

    private Samples() {}

    static Document flow(String description) {
        return described(Transformation.empty("draft"), description);
    }

    static Document described(Document document, String description) {
        return new SetInfoTag("description", description).applyTo(document);
    }

    static Element connection(String name, String database) {
        return Element.parse("<connection><name>" + name + "</name><type>SQLITE</type><database>" + database
                + "</database></connection>");
    }

    static List<String> paths(Session session) {
        return session.repository().walk(ItemPath.ROOT).stream()
                .map(item -> item.path() + item.path().kind().extension())
                .toList();
    }
}
