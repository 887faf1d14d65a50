package org.pentaho.di.core.xml;

import dev.ladle.steps.xml.XmlSource;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.pentaho.di.core.exception.KettleException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Finds its way through XML. Names match in any case, and what is not there is null. */
public final class XMLHandler {
    private XMLHandler() {}

    public static Document loadXMLString(String xml) throws KettleException {
        try {
            return XmlSource.treeParser().parse(new InputSource(new StringReader(xml)));
        } catch (IOException | SAXException e) {
            throw new KettleException("The text cannot be read as XML: " + e.getMessage(), e);
        }
    }

    public static Node loadXMLString(String xml, String tag) throws KettleException {
        return getSubNode(loadXMLString(xml), tag);
    }

    public static List<Node> getNodes(Node parent, String tag) {
        return children(parent)
                .filter(child -> child.getNodeName().equalsIgnoreCase(tag))
                .toList();
    }

    public static int countNodes(Node parent, String tag) {
        return getNodes(parent, tag).size();
    }

    public static Node getSubNode(Node parent, String tag) {
        return getSubNodeByNr(parent, tag, 0);
    }

    public static Node getSubNodeByNr(Node parent, String tag, int index) {
        List<Node> nodes = getNodes(parent, tag);
        return index >= 0 && index < nodes.size() ? nodes.get(index) : null;
    }

    public static String getNodeValue(Node node) {
        return children(node)
                .map(Node::getNodeValue)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    public static String getTagValue(Node parent, String tag) {
        return getNodeValue(getSubNode(parent, tag));
    }

    public static String getTagValue(Node parent, String tag, String innerTag) {
        return getTagValue(getSubNode(parent, tag), innerTag);
    }

    public static String getTagAttribute(Node node, String name) {
        return node instanceof Element element && element.hasAttribute(name) ? element.getAttribute(name) : null;
    }

    private static Stream<Node> children(Node parent) {
        return Stream.iterate(parent == null ? null : parent.getFirstChild(), Objects::nonNull, Node::getNextSibling);
    }
}
