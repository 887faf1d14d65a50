package dev.ladle.engine.document;

import dev.ladle.engine.xml.XmlFile;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The text and the place of a {@link Document}. Only the text counts for equality. */
abstract class DocumentFile {
    private final XmlFile xml;
    private final @Nullable Path file;
    private final @Nullable Origin origin;

    DocumentFile(XmlFile xml, @Nullable Path file, @Nullable Origin origin) {
        this.xml = xml;
        this.file = file;
        this.origin = origin;
    }

    public XmlFile xml() {
        return xml;
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    public Optional<Origin> origin() {
        return Optional.ofNullable(origin);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof DocumentFile document && xml.equals(document.xml);
    }

    @Override
    public final int hashCode() {
        return xml.hashCode();
    }

    @Override
    public String toString() {
        return xml.source();
    }
}
