package dev.ladle.engine.xml;

import com.ctc.wstx.stax.WstxOutputFactory;
import dev.ladle.engine.LadleException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLOutputFactory2;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.XMLStreamWriter2;

/** Reads an XML file of any size one part at a time. A part keeps its layout, but not its spelling of escapes. */
public final class XmlParts {
    private XmlParts() {}

    /** Hands over the source of each grandchild of the root, which must have this name. */
    public static void each(Path file, String root, Consumer<String> parts) {
        try (InputStream in = Files.newInputStream(file)) {
            XMLStreamReader2 reader = (XMLStreamReader2) XmlParser.factory().createXMLStreamReader(in);
            while (reader.hasNext()) {
                reader.next();
                if (reader.isStartElement()
                        && reader.getDepth() == 1
                        && !reader.getLocalName().equalsIgnoreCase(root)) {
                    throw new LadleException(
                            file + " starts with <" + reader.getLocalName() + ">, not <" + root + ">.");
                }
                if (reader.isStartElement() && reader.getDepth() == 3) {
                    parts.accept(part(reader, file));
                }
            }
        } catch (IOException e) {
            throw new LadleException("Cannot read " + file + ": " + LadleException.describe(e), e);
        } catch (XMLStreamException e) {
            throw XmlParser.malformed(file.toString(), e, 1, 1);
        }
    }

    private static String part(XMLStreamReader2 reader, Path file) throws XMLStreamException {
        XMLOutputFactory factory = new WstxOutputFactory();
        factory.setProperty(XMLOutputFactory2.XSP_NAMESPACE_AWARE, false);
        StringWriter source = new StringWriter();
        XMLStreamWriter2 writer = (XMLStreamWriter2) factory.createXMLStreamWriter(source);
        int depth = reader.getDepth();
        writer.copyEventFromReader(reader, false);
        while (!reader.isEndElement() || reader.getDepth() > depth) {
            reader.next();
            writer.copyEventFromReader(reader, false);
            XmlParser.requireWithinLimit(source.getBuffer().length(), "A part of " + file);
        }
        writer.close();
        return source.toString();
    }
}
