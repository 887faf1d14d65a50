package dev.ladle.steps.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.steps.documents.RecordRuns;
import dev.ladle.steps.documents.RowValues;
import dev.ladle.steps.documents.SharedDocument;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;

/**
 * Has other cores read the rows of an XML 1.0 document in UTF-8. Each run becomes a document of its own, inside made-up
 * ancestors that declare the namespaces of the real ones. A cut within a comment, a CDATA section, a processing
 * instruction or a row leaves that document malformed.
 */
final class XmlSharing {
    private final SharedDocument document;
    private final StreamedPaths paths;
    private final String[] ancestors;

    XmlSharing(SharedDocument document, StreamedPaths paths, int ancestorCount) {
        this.document = document;
        this.paths = paths;
        ancestors = new String[ancestorCount];
    }

    /** For a parser at the start of an ancestor of rows. */
    void enter(XMLStreamReader xml, int depth) {
        StringBuilder tag = new StringBuilder("<a");
        for (int i = 0; i < xml.getNamespaceCount(); i++) {
            String prefix = Objects.toString(xml.getNamespacePrefix(i), "");
            tag.append(prefix.isEmpty() ? " xmlns" : " xmlns:" + prefix).append("='");
            Objects.toString(xml.getNamespaceURI(i), "")
                    .codePoints()
                    .forEach(character -> tag.append("&#").append(character).append(';'));
            tag.append('\'');
        }
        ancestors[depth] = tag.append('>').toString();
    }

    /** For a parser at the end of a row. */
    void afterRow(XMLStreamReader xml) throws XMLStreamException, IOException {
        if (!document.isDue() || !"UTF-8".equalsIgnoreCase(xml.getEncoding()) || "1.1".equals(xml.getVersion())) {
            return;
        }
        if (((XMLStreamReader2) xml).getLocationInfo().getEndingCharOffset() == document.charactersGiven()) {
            document.share(new Runs(XmlEvents.name(xml.getPrefix(), xml.getLocalName())));
        } else {
            document.seek('>');
        }
    }

    private final class Runs implements RecordRuns {
        private final byte[] before = String.join("", ancestors).getBytes(UTF_8);
        private final byte[] after = "</a>".repeat(ancestors.length).getBytes(UTF_8);
        private final byte[] rowStart;

        Runs(String rowName) {
            rowStart = ("<" + rowName).getBytes(UTF_8);
        }

        /** Looks for the last start of a row, since an empty row has no end tag. */
        @Override
        public int guessEnd(byte[] bytes, int length) {
            for (int at = length - rowStart.length - 1; at > 0; at--) {
                int nameEnd = at + rowStart.length;
                if (Arrays.equals(bytes, at, nameEnd, rowStart, 0, rowStart.length) && endsName(bytes[nameEnd])) {
                    return at;
                }
            }
            return 0;
        }

        private static boolean endsName(byte next) {
            return next == '>' || next == '/' || Character.isWhitespace(next);
        }

        @Override
        public Optional<Runnable> read(byte[] bytes, int length, RowValues rows) throws IOException {
            ByteBuffer run = ByteBuffer.allocate(before.length + length + after.length);
            run.put(before).put(bytes, 0, length).put(after);
            return paths.readRun(new ByteArrayInputStream(run.array()), rows)
                    ? Optional.of(() -> {})
                    : Optional.empty();
        }
    }
}
