package dev.ladle.steps.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import javax.xml.XMLConstants;
import net.sf.saxon.om.NamespaceBinding;
import net.sf.saxon.s9api.Axis;
import net.sf.saxon.s9api.QName;
import net.sf.saxon.s9api.XdmNode;
import net.sf.saxon.s9api.XdmNodeKind;

/** A node as XML, spelled as in Kettle: of the namespaces around it, only those that its names use are declared. */
final class NodeMarkup {
    private final XmlMarkup markup = XmlMarkup.forField(UTF_8);
    private final XmlMarkup attribute = XmlMarkup.forField(UTF_8);

    String of(XdmNode node) {
        if (node.getNodeKind() == XdmNodeKind.ATTRIBUTE) {
            return node.toString();
        }
        if (node.getNodeKind() == XdmNodeKind.TEXT) {
            return node.getStringValue();
        }
        write(node, Map.of("", "", "xml", XMLConstants.XML_NS_URI));
        return markup.take();
    }

    /** {@code declared} has the address of each prefix that the text around the node declares. */
    private void write(XdmNode node, Map<String, String> declared) {
        switch (node.getNodeKind()) {
            case DOCUMENT -> node.children().forEach(child -> write(child, declared));
            case ELEMENT -> writeElement(node, new HashMap<>(declared));
            case TEXT -> markup.text(node.getStringValue());
            default -> markup.raw(node.toString());
        }
    }

    private void writeElement(XdmNode element, Map<String, String> declared) {
        QName name = element.getNodeName();
        markup.raw("<").raw(name.toString());
        declare(name.getPrefix(), name.getNamespace(), declared);
        for (NamespaceBinding own : element.getUnderlyingNode().getDeclaredNamespaces(null)) {
            declare(own.getPrefix(), own.getNamespaceUri().toString(), declared);
        }
        element.axisIterator(Axis.ATTRIBUTE).forEachRemaining(node -> {
            QName key = node.getNodeName();
            if (!key.getPrefix().isEmpty()) {
                declare(key.getPrefix(), key.getNamespace(), declared);
            }
            writeAttribute(key.toString(), node.getStringValue());
        });
        if (!element.getUnderlyingNode().hasChildNodes()) {
            markup.raw("/>");
            return;
        }
        markup.raw(">");
        for (XdmNode child : element.children()) {
            write(child, declared);
        }
        markup.end(name.toString());
    }

    private void declare(String prefix, String address, Map<String, String> declared) {
        if (!address.equals(declared.put(prefix, address))) {
            writeAttribute(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix, address);
        }
    }

    private void writeAttribute(String name, String value) {
        markup.raw(attribute.attribute(name, value).take().replace("&#34;", "&quot;"));
    }
}
