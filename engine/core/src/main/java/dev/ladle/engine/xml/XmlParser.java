package dev.ladle.engine.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import dev.ladle.engine.LadleException;
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;

/** Woodstox checks and unescapes the text; this cuts the source at the tags that it reports. */
final class XmlParser {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final String source;
    private final int skipped;
    private final XMLStreamReader2 reader;
    private final Layout.Style style;
    private int done;

    private XmlParser(String source, int skipped, XMLStreamReader2 reader) {
        this.source = source;
        this.skipped = skipped;
        this.reader = reader;
        this.style = styleOf(source);
    }

    static XmlFile parse(byte[] bytes, String origin) {
        requireWithinLimit(bytes.length, origin);
        try {
            Charset charset = Charset.forName(factory()
                    .createXMLStreamReader(new ByteArrayInputStream(bytes))
                    .getEncoding());
            String source = new String(bytes, charset);
            int wrongByte = Arrays.mismatch(bytes, source.getBytes(charset));
            if (wrongByte >= 0) {
                String before = new String(bytes, 0, wrongByte, charset);
                int line = (int) before.chars().filter(c -> c == '\n').count() + 1;
                int column = before.length() - before.lastIndexOf('\n');
                throw malformed(origin, line, column, "The bytes there are not valid " + charset + ".");
            }
            return parse(source, charset, origin);
        } catch (XMLStreamException e) {
            throw malformed(origin, e, 1, 1);
        }
    }

    static XmlFile parse(String source, String origin) {
        requireWithinLimit(source.length(), origin);
        return parse(source, UTF_8, origin);
    }

    static void requireWithinLimit(int size, String origin) {
        if (size > XmlFile.MOST_BYTES) {
            throw new LadleException(origin + " is larger than the limit of " + (XmlFile.MOST_BYTES >> 20) + " MB.");
        }
    }

    private static XmlFile parse(String source, Charset charset, String origin) {
        int skipped = source.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
        XMLStreamReader2 reader = null;
        try {
            reader = (XMLStreamReader2) factory().createXMLStreamReader(new StringReader(source.substring(skipped)));
            XmlFile file = new XmlParser(source, skipped, reader).file(charset);
            // Saving must write what the declaration says, also for a text that never was bytes.
            String declared = reader.getCharacterEncodingScheme();
            return declared == null || !charset.equals(UTF_8)
                    ? file
                    : new XmlFile(file.prolog(), file.root(), file.epilog(), Charset.forName(declared));
        } catch (XMLStreamException e) {
            Location reached = reader == null ? null : reader.getLocationInfo().getCurrentLocation();
            throw reached == null
                    ? malformed(origin, e, 1, 1)
                    : malformed(origin, e, reached.getLineNumber(), reached.getColumnNumber());
        }
    }

    static XMLInputFactory factory() {
        XMLInputFactory factory = new WstxInputFactory();
        // Kettle writes xsi: attributes without declaring the prefix.
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, XmlFile.DEEPEST_NESTING);
        return factory;
    }

    private XmlFile file(Charset charset) throws XMLStreamException {
        while (reader.next() != START_ELEMENT) {
            // The prolog is kept as text.
        }
        String prolog = takeUpTo(tagStart());
        Element root = element(new Layout(style, ""));
        while (reader.hasNext()) {
            reader.next();
        }
        return new XmlFile(prolog, root, source.substring(done), charset);
    }

    private Element element(Layout layout) throws XMLStreamException {
        String name = reader.getLocalName();
        String startTag = takeUpTo(tagEnd());
        List<String> gaps = new ArrayList<>(1);
        List<Element> children = new ArrayList<>(0);
        StringBuilder text = new StringBuilder();
        for (int event = reader.next(); event != END_ELEMENT; event = reader.next()) {
            if (event == START_ELEMENT) {
                String gap = takeUpTo(tagStart());
                gaps.add(gap);
                children.add(element(layoutAfter(gap, layout)));
            } else if ((event == CHARACTERS || event == CDATA) && children.isEmpty()) {
                text.append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
            }
        }
        boolean selfClosed = startTag.endsWith("/>");
        gaps.add(selfClosed ? "" : takeUpTo(tagStart()));
        Markup markup =
                new Markup(startTag, List.copyOf(gaps), List.copyOf(children), selfClosed ? "" : takeUpTo(tagEnd()));
        return new Element(name, markup, children.isEmpty() ? text.toString() : "", layout);
    }

    private Layout layoutAfter(String gap, Layout parent) {
        int lineEnd = gap.lastIndexOf('\n');
        String indent = gap.substring(lineEnd + 1);
        return lineEnd >= 0 && indent.isBlank() ? new Layout(style, indent) : parent.deeper();
    }

    private int tagEnd() throws XMLStreamException {
        return skipped + (int) reader.getLocationInfo().getEndingCharOffset();
    }

    /** No attribute may hold a raw {@code <}. */
    private int tagStart() throws XMLStreamException {
        return source.lastIndexOf('<', tagEnd() - 1);
    }

    private String takeUpTo(int end) {
        String taken = source.substring(done, end);
        done = end;
        return taken;
    }

    /** The first line end, and the indentation of the first indented tag. */
    private static Layout.Style styleOf(String source) {
        int lineEnd = source.indexOf('\n');
        String ending = lineEnd > 0 && source.charAt(lineEnd - 1) == '\r' ? "\r\n" : "\n";
        for (; lineEnd >= 0; lineEnd = source.indexOf('\n', lineEnd + 1)) {
            int end = lineEnd + 1;
            while (source.startsWith(" ", end) || source.startsWith("\t", end)) {
                end++;
            }
            if (end > lineEnd + 1 && source.startsWith("<", end)) {
                return new Layout.Style(ending, source.substring(lineEnd + 1, end));
            }
        }
        return new Layout.Style(ending, Layout.DETACHED.style().indentStep());
    }

    static LadleException malformed(String origin, XMLStreamException failure, int line, int column) {
        Location place = failure.getLocation();
        // Woodstox puts the position on a second line, in its own notation.
        String cause = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
        return place == null
                ? malformed(origin, line, column, cause)
                : malformed(origin, place.getLineNumber(), Math.max(1, place.getColumnNumber()), cause);
    }

    private static LadleException malformed(String origin, int line, int column, String cause) {
        return new LadleException(
                origin + " is not well-formed XML at line " + line + ", column " + column + ": " + cause);
    }
}
