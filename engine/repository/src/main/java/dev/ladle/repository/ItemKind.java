package dev.ladle.repository;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a repository holds. Things of different kinds may have the same name. */
public enum ItemKind {
    FOLDER(""),
    JOB(".kjb"),
    TRANSFORMATION(".ktr"),
    /** Only in the root folder. */
    CONNECTION(".kdb");

    private final String extension;

    ItemKind(String extension) {
        this.extension = extension;
    }

    public static ItemKind of(Document document) {
        return document instanceof Job ? JOB : TRANSFORMATION;
    }

    /** The kind whose extension a name ends in. */
    public static Optional<ItemKind> ofFile(String name) {
        return Stream.of(JOB, TRANSFORMATION, CONNECTION)
                .filter(kind -> name.endsWith(kind.extension))
                .findFirst();
    }

    public String extension() {
        return extension;
    }

    public boolean isFlow() {
        return this == JOB || this == TRANSFORMATION;
    }

    public String noun() {
        return name().toLowerCase(Locale.ROOT);
    }
}
