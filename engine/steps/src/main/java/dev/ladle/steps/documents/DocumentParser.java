package dev.ladle.steps.documents;

import java.io.IOException;
import java.io.InputStream;

/** Finds the rows of one JSON or YAML document. An IOException says what is wrong with it, but not where it is from. */
@FunctionalInterface
public interface DocumentParser {
    void parse(InputStream content, DocumentRows rows) throws IOException;
}
