package dev.ladle.steps.xml;

import dev.ladle.engine.file.Location;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import javax.xml.transform.sax.SAXSource;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.XMLFilterImpl;

/** An XML document to be read once, and closed. Its external entities and DTD are never fetched. */
public final class XmlSource implements AutoCloseable {
    static final List<String> FETCHING_FEATURES = List.of(
            "http://xml.org/sax/features/external-general-entities",
            "http://xml.org/sax/features/external-parameter-entities",
            "http://apache.org/xml/features/nonvalidating/load-external-dtd");
    // The JDK counts every &amp; of a document towards the last two, and so refuses large, harmless files.
    static final Map<String, Integer> LIMITS = Map.of(
            "jdk.xml.maxElementDepth",
            5_000,
            "jdk.xml.maxGeneralEntitySizeLimit",
            0,
            "jdk.xml.totalEntitySizeLimit",
            50_000_000);
    private static final String VALIDATION = "http://xml.org/sax/features/validation";

    private final String name;
    private final InputSource input;
    private final XmlTools tools;

    private XmlSource(String name, InputSource input, XmlTools tools) {
        this.name = name;
        this.input = input;
        this.tools = tools;
    }

    public static XmlSource of(Location file) throws IOException {
        InputSource input = new InputSource(file.read());
        input.setSystemId(file.path().map(path -> path.toUri().toString()).orElseGet(file::url));
        return new XmlSource(file.toString(), input, new XmlTools());
    }

    public static XmlSource of(String text) {
        return new XmlSource("the XML text", new InputSource(new StringReader(text)), new XmlTools());
    }

    /** The same document, to be read with tools that others use before and after it. */
    public XmlSource using(XmlTools shared) {
        return new XmlSource(name, input, shared);
    }

    XmlTools tools() {
        return tools;
    }

    /** Why the document is not well formed, if it is not. */
    public Optional<String> malformation() throws IOException {
        try {
            XMLReader parser = parser(false);
            parser.setErrorHandler(new DefaultHandler());
            parser.parse(input);
            return Optional.empty();
        } catch (SAXException e) {
            return Optional.of(describe(e));
        }
    }

    public SAXSource sax() {
        return sax(tools.parser(), input, false, false);
    }

    static SAXSource sax(InputSource input) {
        return sax(input, false, false);
    }

    static SAXSource sax(InputSource input, boolean validates, boolean ignoresComments) {
        return sax(parser(validates), input, validates, ignoresComments);
    }

    private static SAXSource sax(XMLReader parser, InputSource input, boolean validates, boolean ignoresComments) {
        XMLReader strict = new XMLFilterImpl(parser) {
            @Override
            public void setProperty(String property, Object value)
                    throws SAXNotRecognizedException, SAXNotSupportedException {
                if (!ignoresComments || !property.endsWith("/lexical-handler")) {
                    super.setProperty(property, value);
                }
            }

            @Override
            public void setFeature(String feature, boolean on)
                    throws SAXNotRecognizedException, SAXNotSupportedException {
                // Saxon switches validation off.
                super.setFeature(feature, on || (validates && feature.equals(VALIDATION)));
            }

            @Override
            public void error(SAXParseException error) throws SAXException {
                throw error;
            }

            @Override
            public void skippedEntity(String entity) throws SAXException {
                throw new SAXException("The entity '" + entity + "' is external, and those are never read.");
            }
        };
        return new SAXSource(strict, input);
    }

    /** The innermost cause, with its line where the parser knows it. */
    static String describe(Throwable failure) {
        if (failure instanceof SAXParseException e && e.getLineNumber() > 0) {
            return "line " + e.getLineNumber() + ", column " + e.getColumnNumber() + ": " + e.getMessage();
        }
        Throwable cause = failure.getCause();
        return cause == null ? String.valueOf(failure.getMessage()) : describe(cause);
    }

    static XMLReader parser(boolean validates) {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            for (String feature : FETCHING_FEATURES) {
                factory.setFeature(feature, false);
            }
            XMLReader parser = factory.newSAXParser().getXMLReader();
            for (var limit : LIMITS.entrySet()) {
                parser.setProperty(limit.getKey(), limit.getValue());
            }
            if (validates) {
                parser.setFeature(VALIDATION, true);
                parser.setFeature("http://apache.org/xml/features/validation/schema", true);
                parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
                parser.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "file");
            }
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() throws IOException {
        InputStream bytes = input.getByteStream();
        if (bytes != null) {
            bytes.close();
        }
    }

    @Override
    public String toString() {
        return name;
    }

    /** Reads documents into DOM trees, under the same limits. For one thread. */
    public static DocumentBuilder treeParser() {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            LIMITS.forEach(factory::setAttribute);
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            return parser;
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }
}
