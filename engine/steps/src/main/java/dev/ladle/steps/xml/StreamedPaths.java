package dev.ladle.steps.xml;

import dev.ladle.steps.documents.DocumentRows;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Follows paths made of plain names through a stream of events, holding one row's text at a time. */
final class StreamedPaths implements XmlPaths.Reading {
    private static final String NAME = "(?:[\\p{L}_][\\p{L}\\p{N}_.-]*+:)?[\\p{L}_][\\p{L}\\p{N}_.-]*+";
    private static final Pattern LOOP = Pattern.compile("(?:/(?:%s|\\*))++".formatted(NAME));
    private static final Pattern FIELD =
            Pattern.compile("\\.|(?:\\./)?(?:%1$s/)*+@?%1$s|(?:\\.\\./)++@%1$s".formatted(NAME));

    /** An element that paths lead to or through, and the fields that take its text and its attributes. */
    private static final class Place {
        final Map<String, Place> children = new HashMap<>();
        final Map<String, int[]> attributes = new HashMap<>();
        int[] texts = {};
    }

    private final XmlEvents events = new XmlEvents();
    private final XmlPaths paths;
    private final String[] loop;
    private final Place[] levels;
    private final @Nullable String[] inherited;
    private final boolean[] found;
    private char[] text = new char[256];
    private int length;

    StreamedPaths(XmlPaths paths) {
        this.paths = paths;
        loop = paths.loop().substring(1).split("/", -1);
        levels = new Place[loop.length];
        Arrays.setAll(levels, _ -> new Place());
        found = new boolean[paths.fields().size()];
        inherited = new String[found.length];
        for (int field = 0; field < found.length; field++) {
            add(field, paths.fields().get(field).path());
        }
    }

    static boolean canRead(XmlPaths paths) {
        return !paths.validates()
                && LOOP.matcher(paths.loop()).matches()
                && paths.fields().stream()
                        .allMatch(field ->
                                !field.asMarkup() && FIELD.matcher(field.path()).matches());
    }

    private void add(int field, String path) {
        int level = loop.length - 1;
        Place place = levels[level];
        for (String step : path.split("/", -1)) {
            if (step.startsWith("@")) {
                place.attributes.put(
                        step.substring(1), plus(place.attributes.getOrDefault(step.substring(1), new int[0]), field));
                return;
            } else if (step.equals("..")) {
                place = --level < 0 ? new Place() : levels[level];
            } else if (!step.equals(".")) {
                place = place.children.computeIfAbsent(step, _ -> new Place());
            }
        }
        place.texts = plus(place.texts, field);
    }

    private static int[] plus(int[] fields, int field) {
        return IntStream.concat(Arrays.stream(fields), IntStream.of(field)).toArray();
    }

    @Override
    public void read(InputStream content, @Nullable String encoding, DocumentRows rows) throws IOException {
        try {
            XMLStreamReader xml = events.open(content, encoding);
            findRows(xml, rows);
            xml.close();
        } catch (XMLStreamException e) {
            throw XmlEvents.malformed(e);
        }
    }

    private void findRows(XMLStreamReader xml, DocumentRows rows) throws XMLStreamException {
        int depth = 0;
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                if (!loop[depth].equals("*") && !loop[depth].equals(name(xml))) {
                    readElement(xml, null, false, rows);
                } else if (depth == loop.length - 1) {
                    readRow(xml, rows);
                } else {
                    inherit(xml, levels[depth++]);
                }
            }
        }
    }

    private void inherit(XMLStreamReader xml, Place ancestor) {
        ancestor.attributes.forEach((name, fields) -> {
            String value = attribute(xml, name);
            for (int field : fields) {
                inherited[field] = value;
            }
        });
    }

    private void readRow(XMLStreamReader xml, DocumentRows rows) throws XMLStreamException {
        Arrays.fill(found, false);
        length = 0;
        readElement(xml, levels[loop.length - 1], false, rows);
        for (int field = 0; field < found.length; field++) {
            if (!found[field]) {
                set(field, inherited[field], rows);
            }
        }
        rows.endRow();
    }

    /** Reads up to the element's end. The parser limits the depth. */
    private void readElement(XMLStreamReader xml, @Nullable Place place, boolean insideText, DocumentRows rows)
            throws XMLStreamException {
        boolean wantsText = place != null && place.texts.length > 0 && !found[place.texts[0]];
        if (place != null && !place.attributes.isEmpty()) {
            takeAttributes(xml, place, rows);
        }
        int start = length;
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                readElement(xml, place == null ? null : place.children.get(name(xml)), insideText || wantsText, rows);
            } else if ((insideText || wantsText)
                    && (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)) {
                append(xml);
            }
        }
        if (place != null && wantsText) {
            takeText(place.texts, start, rows);
        }
    }

    private void takeText(int[] fields, int start, DocumentRows rows) {
        for (int field : fields) {
            found[field] = true;
            if (length == start) {
                set(field, null, rows);
            } else {
                rows.setCharacters(field, text, start, length, false);
            }
        }
    }

    private void takeAttributes(XMLStreamReader xml, Place place, DocumentRows rows) {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            int[] fields = place.attributes.get(attributeName(xml, i));
            if (fields != null && !found[fields[0]]) {
                for (int field : fields) {
                    found[field] = true;
                    set(field, xml.getAttributeValue(i), rows);
                }
            }
        }
    }

    private void set(int field, @Nullable String value, DocumentRows rows) {
        rows.setText(field, value == null || value.isEmpty() ? paths.nothing(field) : value);
    }

    private void append(XMLStreamReader xml) {
        int added = xml.getTextLength();
        if (added > text.length - length) {
            text = Arrays.copyOf(text, Math.max(Math.addExact(length, added), 2 * text.length));
        }
        System.arraycopy(xml.getTextCharacters(), xml.getTextStart(), text, length, added);
        length += added;
    }

    private static @Nullable String attribute(XMLStreamReader xml, String name) {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            if (attributeName(xml, i).equals(name)) {
                return xml.getAttributeValue(i);
            }
        }
        return null;
    }

    private static String attributeName(XMLStreamReader xml, int index) {
        return XmlEvents.name(xml.getAttributePrefix(index), xml.getAttributeLocalName(index));
    }

    private static String name(XMLStreamReader xml) {
        return XmlEvents.name(xml.getPrefix(), xml.getLocalName());
    }
}
