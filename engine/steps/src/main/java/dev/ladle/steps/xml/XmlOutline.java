package dev.ladle.steps.xml;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.text.FieldGuesser;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** What the start of a document holds at one path: all the elements there, taken together. */
final class XmlOutline {
    private static final int VALUES_SAMPLED = 200_000;
    private static final int MOST_PATHS = 5000;

    final @Nullable XmlOutline parent;
    final String name;
    final Map<String, XmlOutline> children = new LinkedHashMap<>();
    final Map<String, FieldGuesser> attributes = new LinkedHashMap<>();
    final FieldGuesser text = new FieldGuesser();

    /** Whether some parent has several of them. */
    boolean repeats;

    /** How many elements and attributes were seen here and below. */
    int weight;

    private int count;
    private int lastParent;

    private XmlOutline(@Nullable XmlOutline parent, String name) {
        this.parent = parent;
        this.name = name;
    }

    /** That of the root element. */
    static XmlOutline of(Location file) throws IOException {
        try (InputStream content = file.read()) {
            XMLStreamReader xml = new XmlEvents().open(content, null);
            while (!xml.isStartElement()) {
                xml.next();
            }
            XmlOutline root = new XmlOutline(null, XmlEvents.name(xml.getPrefix(), xml.getLocalName()));
            new Survey(xml).read(root);
            return root;
        } catch (XMLStreamException e) {
            throw new LadleException(
                    file + " cannot be read as XML: " + XmlEvents.malformed(e).getMessage(), e);
        }
    }

    String path() {
        return (parent == null ? "" : parent.path()) + "/" + name;
    }

    boolean hasText() {
        return !text.example().isEmpty();
    }

    boolean hasParts() {
        return !children.isEmpty() || !attributes.isEmpty();
    }

    boolean isInRepeated() {
        return parent != null && (parent.repeats || parent.isInRepeated());
    }

    /** This one and all below it, in the order of the document. */
    Stream<XmlOutline> all() {
        Stream.Builder<XmlOutline> all = Stream.builder();
        addTo(all);
        return all.build();
    }

    private void addTo(Stream.Builder<XmlOutline> all) {
        all.add(this);
        for (XmlOutline child : children.values()) {
            child.addTo(all);
        }
    }

    private static final class Survey {
        private final XMLStreamReader xml;
        private int values;
        private int paths;

        Survey(XMLStreamReader xml) {
            this.xml = xml;
        }

        /** Reads to the element's end, or the sample's. The parser limits the depth. */
        void read(XmlOutline place) throws XMLStreamException {
            int before = values++;
            int line = xml.getLocation().getLineNumber();
            place.count++;
            readAttributes(place, line);
            StringBuilder text = new StringBuilder();
            while (values < VALUES_SAMPLED && xml.next() != XMLStreamConstants.END_ELEMENT) {
                if (xml.isStartElement()) {
                    read(child(place));
                } else if (xml.isCharacters() || xml.getEventType() == XMLStreamConstants.CDATA) {
                    text.append(xml.getText());
                }
            }
            place.text.add(text.toString(), line);
            place.weight += values - before;
        }

        private void readAttributes(XmlOutline place, int line) {
            for (int i = 0; i < xml.getAttributeCount(); i++) {
                if (!XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI.equals(xml.getAttributeNamespace(i))) {
                    String name = XmlEvents.name(xml.getAttributePrefix(i), xml.getAttributeLocalName(i));
                    place.attributes
                            .computeIfAbsent(name, _ -> counted(new FieldGuesser()))
                            .add(xml.getAttributeValue(i), line);
                    values++;
                }
            }
        }

        private XmlOutline child(XmlOutline place) {
            XmlOutline child = place.children.computeIfAbsent(
                    XmlEvents.name(xml.getPrefix(), xml.getLocalName()), name -> counted(new XmlOutline(place, name)));
            child.repeats |= child.lastParent == place.count;
            child.lastParent = place.count;
            return child;
        }

        private <T> T counted(T atNewPath) {
            if (++paths > MOST_PATHS) {
                throw new LadleException("The file has more than " + MOST_PATHS
                        + " different paths, which is too many to propose fields from.");
            }
            return atNewPath;
        }
    }
}
