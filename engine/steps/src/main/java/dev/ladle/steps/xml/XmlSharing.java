package dev.ladle.steps.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.steps.documents.RecordRuns;
import dev.ladle.steps.documents.SharedDocument;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;

/**
 * Has other cores read the rows of an XML 1.0 document in UTF-8. Each run becomes a document of its own, inside made-up
 * ancestors that declare the namespaces of the real ones. A cut within a comment, a CDATA section, a processing
 * instruction or a row leaves that document malformed.
 */
public final class XmlSharing {
    private final SharedDocument document;
    private final XMLInputFactory factory;
    private final RowsReader reader;
    private final String[] ancestors;

    /** Reads, on any thread, from the start of the rows' parent to its end; as {@link RecordRuns#read}. */
    @FunctionalInterface
    public interface RowsReader {
        Optional<RecordRuns.Taking> read(XMLStreamReader xml) throws XMLStreamException, IOException;
    }

    /** The factory is that of the document's own parser. */
    public XmlSharing(SharedDocument document, XMLInputFactory factory, int ancestorCount, RowsReader reader) {
        this.document = document;
        this.factory = factory;
        this.reader = reader;
        ancestors = new String[ancestorCount];
    }

    /** For a parser at the start of an ancestor of rows. */
    public void enter(XMLStreamReader xml, int depth) {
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

    /** For a parser at the end of a row. False if no more rows are wanted. */
    public boolean afterRow(XMLStreamReader xml) throws XMLStreamException, IOException {
        if (!document.isDue() || !"UTF-8".equalsIgnoreCase(xml.getEncoding()) || "1.1".equals(xml.getVersion())) {
            return true;
        }
        if (((XMLStreamReader2) xml).getLocationInfo().getEndingCharOffset() == document.charactersGiven()) {
            return document.share(new Runs(XmlEvents.name(xml.getPrefix(), xml.getLocalName())));
        }
        document.seek('>');
        return true;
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
        public Optional<Taking> read(byte[] bytes, int length) throws IOException {
            ByteBuffer run = ByteBuffer.allocate(before.length + length + after.length);
            run.put(before).put(bytes, 0, length).put(after);
            try {
                return readWhole(factory.createXMLStreamReader(new ByteArrayInputStream(run.array())));
            } catch (XMLStreamException e) {
                throw XmlEvents.malformed(e);
            }
        }

        /** Gives nothing unless the document has only rows, inside one ancestor of each level. */
        private Optional<Taking> readWhole(XMLStreamReader xml) throws XMLStreamException, IOException {
            for (int level = 0; level < ancestors.length; level++) {
                xml.next();
            }
            Optional<Taking> found = reader.read(xml);
            int ended = 1;
            while (xml.next() == XMLStreamReader.END_ELEMENT) {
                ended++;
            }
            boolean isWhole = ended == ancestors.length && !xml.hasNext();
            xml.close();
            return isWhole ? found : Optional.empty();
        }
    }
}
