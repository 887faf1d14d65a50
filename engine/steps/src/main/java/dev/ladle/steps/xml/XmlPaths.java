package dev.ladle.steps.xml;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.convert.KettleWording;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.steps.documents.DocumentParser;
import dev.ladle.steps.documents.DocumentRows;
import dev.ladle.steps.documents.SharedDocument;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Get data from XML looks for in each document.
 *
 * @param loop the absolute path of the nodes that make rows
 */
public record XmlPaths(
        String loop, List<Wanted> fields, boolean validates, boolean ignoresComments, boolean usesTokens) {
    /** One field. Its path starts from the row's node. */
    public record Wanted(String name, String path, boolean asMarkup, boolean repeats) {}

    /** Streams the documents if the paths allow it. */
    public DocumentParser parser() {
        Reading reading = StreamedPaths.canRead(this) ? new StreamedPaths(this) : TreePaths.compile(this);
        return new DocumentParser() {
            @Override
            public void parse(InputStream content, DocumentRows rows) throws IOException {
                reading.read(content, null, rows);
            }

            @Override
            public void parseUtf8(InputStream content, DocumentRows rows) throws IOException {
                reading.read(content, "UTF-8", rows);
            }

            @Override
            public void parseShared(SharedDocument content, DocumentRows rows) throws IOException {
                reading.readShared(content, rows);
            }

            @Override
            public boolean rejectsOutputRows() {
                return true;
            }

            @Override
            public RowErrors newErrors() {
                return new RowErrors().wordedBy((error, all) -> KettleWording.ofXmlInput(error, all.getFirst()));
            }

            @Override
            public Converter converter(Conversions conversions, Field field) {
                return conversions.parser(field);
            }
        };
    }

    /** A path that finds nothing gives the empty text, or the null that makes a field repeat. */
    @Nullable
    String nothing(int field) {
        return fields.get(field).repeats() ? null : "";
    }

    interface Reading {
        /** With no encoding, the document says its own. */
        void read(InputStream content, @Nullable String encoding, DocumentRows rows) throws IOException;

        default void readShared(SharedDocument content, DocumentRows rows) throws IOException {
            read(content, null, rows);
        }
    }
}
