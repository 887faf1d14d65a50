package dev.ladle.plugins.olap;

import com.ctc.wstx.stax.WstxInputFactory;
import dev.ladle.engine.LadleException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** A server's SOAP answer, read as it arrives. An error in it is thrown where it is met. */
final class Answer {
    private static final Set<String> ERRORS = Set.of("Fault", "Error");

    private final XMLStreamReader reader;

    Answer(InputStream body) throws XMLStreamException {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty("com.ctc.wstx.lazyParsing", false);
        reader = factory.createXMLStreamReader(body);
        reader.nextTag();
        if (!reader.getLocalName().equals("Envelope")) {
            throw new XMLStreamException("It begins with <" + reader.getLocalName() + ">.");
        }
    }

    /** Goes to the start of the next element with one of these names, and says which; empty at the end. */
    String enter(String... names) throws XMLStreamException {
        while (reader.hasNext()) {
            if (next() == XMLStreamReader.START_ELEMENT && Arrays.asList(names).contains(reader.getLocalName())) {
                return reader.getLocalName();
            }
        }
        return "";
    }

    String attribute(String name) {
        return Objects.requireNonNullElse(reader.getAttributeValue(null, name), "");
    }

    /** Reads to the end of the element that was entered, and gives the texts of the elements in it by their names. */
    Map<String, String> children() throws XMLStreamException {
        Map<String, String> texts = new HashMap<>();
        StringBuilder text = new StringBuilder();
        for (int depth = 1; depth > 0; ) {
            switch (next()) {
                case XMLStreamReader.START_ELEMENT -> {
                    depth++;
                    text.setLength(0);
                }
                case XMLStreamReader.END_ELEMENT -> {
                    depth--;
                    texts.putIfAbsent(reader.getLocalName(), text.toString());
                }
                case XMLStreamReader.CHARACTERS, XMLStreamReader.CDATA -> text.append(reader.getText());
                default -> {
                    // Comments say nothing.
                }
            }
        }
        return texts;
    }

    private int next() throws XMLStreamException {
        int event = reader.next();
        if (event == XMLStreamReader.START_ELEMENT && ERRORS.contains(reader.getLocalName())) {
            String description = attribute("Description");
            Map<String, String> details = children();
            throw new LadleException("The OLAP server says: "
                    + Stream.of(
                                    description,
                                    details.getOrDefault("desc", ""),
                                    details.getOrDefault("Description", ""),
                                    details.getOrDefault("faultstring", ""))
                            .filter(said -> !said.isBlank())
                            .findFirst()
                            .orElse("an error with no description.")
                            .strip());
        }
        return event;
    }
}
