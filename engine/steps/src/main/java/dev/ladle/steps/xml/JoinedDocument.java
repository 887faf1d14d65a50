package dev.ladle.steps.xml;

import dev.ladle.engine.value.RowErrors;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** A document in memory that pieces of XML are added to. A piece may use prefixes that only the document declares. */
public final class JoinedDocument {
    private static final Pattern BY_ATTRIBUTE = Pattern.compile("([^?|]+)\\[@([\\w:.-]+) *= *(['\"])\\?\\3]");
    private static final Pattern LITERAL_OR_MARK = Pattern.compile("'[^']*'|\"[^\"]*\"|\\?");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_.-]+");

    private final DocumentBuilder parser = XmlSource.treeParser();
    private final XPath xpath = xpath();
    private final Map<String, Node> parents = new HashMap<>();
    private final Document document;
    private final String path;

    /** In the path, a question mark stands for the key of each piece. */
    public JoinedDocument(String xml, String path) throws IOException {
        document = parse(xml);
        this.path = path;
        Matcher byAttribute = BY_ATTRIBUTE.matcher(path);
        if (byAttribute.matches()) {
            // One search for all keys, since each search walks the document.
            NodeList found = select(byAttribute.group(1) + "[@" + byAttribute.group(2) + "]");
            for (int i = 0; i < found.getLength(); i++) {
                parents.putIfAbsent(((Element) found.item(i)).getAttribute(byAttribute.group(2)), found.item(i));
            }
        }
    }

    /** The key is null if the path is to be taken as it is. */
    public void add(String piece, @Nullable String key) throws IOException {
        Node parent = parents.get(key);
        if (parent == null) {
            xpath.setXPathVariableResolver(_ -> key);
            parent = select(key == null ? path : withKey(key)).item(0);
            if (!(parent instanceof Element)) {
                throw new IOException(path + " finds no element" + (key == null ? "" : " for " + RowErrors.quote(key)));
            }
            parents.put(key, parent);
        }
        parent.appendChild(document.importNode(parse(piece).getDocumentElement(), true));
    }

    /** Drops the elements that have no attributes and hold nothing but such elements. */
    public void dropEmptyElements() {
        dropEmptyElements(document.getDocumentElement());
    }

    public void write(XmlMarkup markup) {
        writeChildren(document, markup);
    }

    private String withKey(String key) {
        return LITERAL_OR_MARK.matcher(path).replaceAll(found -> {
            String text = found.group();
            if (text.equals("?")) {
                return WORD.matcher(key).matches() ? key : "\\$key";
            }
            char quote = text.charAt(0);
            return Matcher.quoteReplacement(
                    text.contains("?") ? "concat(" + text.replace("?", quote + ",$key," + quote) + ")" : text);
        });
    }

    private NodeList select(String expression) throws IOException {
        try {
            return (NodeList) xpath.evaluate(WrittenNames.in(expression), document, XPathConstants.NODESET);
        } catch (XPathExpressionException e) {
            throw new IOException(path + " is no valid XPath: " + XmlSource.describe(e));
        }
    }

    private Document parse(String xml) throws IOException {
        try {
            return parser.parse(new InputSource(new StringReader(xml)));
        } catch (SAXException e) {
            throw new IOException(XmlSource.describe(e));
        }
    }

    private static void dropEmptyElements(Node parent) {
        for (Node child = parent.getFirstChild(); child != null; ) {
            Node next = child.getNextSibling();
            dropEmptyElements(child);
            if (child instanceof Element && !child.hasAttributes() && !child.hasChildNodes()) {
                parent.removeChild(child);
            }
            child = next;
        }
    }

    private static void writeChildren(Node parent, XmlMarkup markup) {
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            switch (node.getNodeType()) {
                case Node.ELEMENT_NODE -> writeElement(node, markup);
                case Node.TEXT_NODE, Node.CDATA_SECTION_NODE -> markup.text(node.getNodeValue());
                case Node.COMMENT_NODE -> markup.raw("<!--" + node.getNodeValue() + "-->");
                case Node.PROCESSING_INSTRUCTION_NODE ->
                    markup.raw("<?" + node.getNodeName() + " " + node.getNodeValue() + "?>");
                default -> writeChildren(node, markup);
            }
        }
    }

    private static void writeElement(Node element, XmlMarkup markup) {
        markup.raw("<").raw(element.getNodeName());
        NamedNodeMap attributes = element.getAttributes();
        for (int i = 0; i < attributes.getLength(); i++) {
            markup.attribute(
                    attributes.item(i).getNodeName(), attributes.item(i).getNodeValue());
        }
        if (element.hasChildNodes()) {
            writeChildren(element, markup.raw(">"));
            markup.end(element.getNodeName());
        } else {
            markup.raw("/>");
        }
    }

    private static XPath xpath() {
        XPathFactory factory = XPathFactory.newDefaultInstance();
        factory.setProperty("jdk.xml.xpathExprOpLimit", "0");
        factory.setProperty("jdk.xml.xpathExprGrpLimit", "0");
        return factory.newXPath();
    }
}
