package dev.ladle.steps.xml;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.function.Consumer;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** Turns one document into a row for each element start, namespace, attribute, text and element end. */
public final class EventWalk {
    /** What a row can say, in the order of Kettle's fields. */
    public enum Fact {
        FILE,
        ROW,
        TYPE_NUMBER,
        TYPE,
        LINE,
        COLUMN,
        ID,
        PARENT_ID,
        LEVEL,
        PATH,
        PARENT_PATH,
        NAME,
        VALUE
    }

    private record Open(
            long id,
            int level,
            String name,
            String path,
            @Nullable Open parent) {}

    private final XmlEvents events = new XmlEvents();
    private final boolean withPrefixes;
    private final boolean withTexts;
    private final boolean trims;
    private final long limit;

    public EventWalk(boolean withPrefixes, boolean withTexts, boolean trims, long limit) {
        this.limit = limit;
        this.withPrefixes = withPrefixes;
        this.withTexts = withTexts;
        this.trims = trims;
    }

    /** Hands over events, and tells whether the limit has left room for more. */
    public boolean walk(InputStream content, @Nullable String encoding, @Nullable String file, Consumer<Event> target)
            throws IOException {
        try {
            XMLStreamReader xml = events.open(content, encoding);
            Event event = new Event(xml, file, target);
            event.tell(XMLStreamConstants.START_DOCUMENT, null, null);
            boolean goesOn = isBelowLimit(event);
            while (goesOn && xml.hasNext()) {
                step(xml, event);
                // As in Kettle, the rows never stop among an element's attributes or right after its end.
                goesOn = event.type == XMLStreamConstants.END_ELEMENT || isBelowLimit(event);
            }
            xml.close();
            return goesOn;
        } catch (XMLStreamException e) {
            throw XmlEvents.malformed(e);
        }
    }

    private boolean isBelowLimit(Event event) {
        return limit <= 0 || event.number < limit;
    }

    private void step(XMLStreamReader xml, Event event) throws XMLStreamException {
        int type = xml.next();
        switch (type) {
            case XMLStreamConstants.START_ELEMENT -> start(xml, event);
            case XMLStreamConstants.END_ELEMENT -> {
                event.tell(type, event.open.name(), null);
                event.open = Objects.requireNonNull(event.open.parent());
            }
            case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> {
                String text = trims ? xml.getText().strip() : xml.getText();
                if (withTexts && !text.isEmpty()) {
                    event.tell(type, event.open.name(), text);
                }
            }
            case XMLStreamConstants.END_DOCUMENT -> event.tell(type, null, null);
            default -> {
                // Comments, instructions and the DTD make no rows.
            }
        }
    }

    private void start(XMLStreamReader xml, Event event) {
        String name = XmlEvents.name(withPrefixes ? xml.getPrefix() : null, xml.getLocalName());
        Open parent = event.open;
        event.open = new Open(++event.elements, parent.level() + 1, name, parent.path() + "/" + name, parent);
        event.tell(XMLStreamConstants.START_ELEMENT, name, null);
        for (int i = 0; withPrefixes && i < xml.getNamespaceCount(); i++) {
            event.tell(
                    XMLStreamConstants.NAMESPACE,
                    Objects.requireNonNullElse(xml.getNamespacePrefix(i), ""),
                    xml.getNamespaceURI(i));
        }
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            event.tell(
                    XMLStreamConstants.ATTRIBUTE,
                    XmlEvents.name(withPrefixes ? xml.getAttributePrefix(i) : null, xml.getAttributeLocalName(i)),
                    xml.getAttributeValue(i));
        }
    }

    /** The event that the walk has reached. */
    public static final class Event {
        private final XMLStreamReader xml;
        private final @Nullable String file;
        private final Consumer<Event> target;
        private Open open = new Open(0, 0, "", "", null);
        private long elements;
        private long number;
        private int type;
        private @Nullable String name;
        private @Nullable String value;

        private Event(XMLStreamReader xml, @Nullable String file, Consumer<Event> target) {
            this.xml = xml;
            this.file = file;
            this.target = target;
        }

        /** Counted from 1 in each document. */
        public long number() {
            return number;
        }

        public @Nullable Object get(Fact fact) {
            Open parent = open.parent();
            return switch (fact) {
                case FILE -> file;
                case ROW -> number;
                case TYPE_NUMBER -> (long) type;
                case TYPE -> typeName();
                case LINE -> (long) place().getLineNumber();
                case COLUMN -> (long) place().getColumnNumber();
                case ID -> open.id();
                case PARENT_ID -> parent == null ? null : parent.id();
                case LEVEL -> (long) open.level();
                case PATH -> open.path();
                case PARENT_PATH -> parent == null ? null : parent.path();
                case NAME -> name;
                case VALUE -> value;
            };
        }

        private Location place() {
            return type == XMLStreamConstants.END_DOCUMENT
                    ? ((XMLStreamReader2) xml).getLocationInfo().getCurrentLocation()
                    : xml.getLocation();
        }

        private String typeName() {
            return switch (type) {
                case XMLStreamConstants.START_DOCUMENT -> "START_DOCUMENT";
                case XMLStreamConstants.END_DOCUMENT -> "END_DOCUMENT";
                case XMLStreamConstants.START_ELEMENT -> "START_ELEMENT";
                case XMLStreamConstants.END_ELEMENT -> "END_ELEMENT";
                case XMLStreamConstants.ATTRIBUTE -> "ATTRIBUTE";
                case XMLStreamConstants.NAMESPACE -> "NAMESPACE";
                case XMLStreamConstants.CDATA -> "CDATA";
                default -> "CHARACTERS";
            };
        }

        private void tell(int type, @Nullable String name, @Nullable String value) {
            this.type = type;
            this.name = name;
            this.value = value;
            number++;
            target.accept(this);
        }
    }
}
