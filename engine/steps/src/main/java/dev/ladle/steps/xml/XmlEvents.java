package dev.ladle.steps.xml;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.IOException;
import java.io.InputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Opens documents as streams of events. External entities are refused, and an external DTD is not read. */
final class XmlEvents {
    private static final int LONGEST_ATTRIBUTE = 64 << 20;

    private final XMLInputFactory factory = new WstxInputFactory();

    XmlEvents() {
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty("com.ctc.wstx.lazyParsing", false);
        factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, LONGEST_ATTRIBUTE);
        factory.setProperty(WstxInputProperties.P_MIN_TEXT_SEGMENT, Integer.MAX_VALUE);
        factory.setXMLResolver((_, _, _, _) -> InputStream.nullInputStream());
    }

    /** With no encoding, the document says its own. */
    XMLStreamReader open(InputStream content, @Nullable String encoding) throws XMLStreamException {
        return factory.createXMLStreamReader(content, encoding);
    }

    XMLInputFactory factory() {
        return factory;
    }

    /** A name as the document writes it. */
    static String name(@Nullable String prefix, String localName) {
        return prefix == null || prefix.isEmpty() ? localName : prefix + ":" + localName;
    }

    static IOException malformed(XMLStreamException failure) {
        var place = failure.getLocation();
        String cause = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
        return new IOException(
                place == null
                        ? cause
                        : "line " + place.getLineNumber() + ", column " + place.getColumnNumber() + ": " + cause);
    }
}
