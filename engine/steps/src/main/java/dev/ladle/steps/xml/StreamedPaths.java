package dev.ladle.steps.xml;

import dev.ladle.steps.documents.DocumentRows;
import dev.ladle.steps.documents.RowValues;
import dev.ladle.steps.documents.SharedDocument;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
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

    private final XmlEvents events;
    private final XmlPaths paths;
    private final String[] loop;
    private final Place[] levels;
    private final @Nullable String[] inherited;
    private final boolean[] found;
    private char[] text = new char[256];
    private int length;

    StreamedPaths(XmlPaths paths) {
        this.paths = paths;
        events = new XmlEvents();
        loop = paths.loop().substring(1).split("/", -1);
        levels = new Place[loop.length];
        Arrays.setAll(levels, _ -> new Place());
        found = new boolean[paths.fields().size()];
        inherited = new String[found.length];
        for (int field = 0; field < found.length; field++) {
            add(field, paths.fields().get(field).path());
        }
    }

    /** For another thread, which reads rows below the same ancestors. */
    private StreamedPaths(StreamedPaths other) {
        paths = other.paths;
        events = other.events;
        loop = other.loop;
        levels = other.levels;
        inherited = other.inherited.clone();
        found = new boolean[inherited.length];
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
        read(content, encoding, rows, null);
    }

    @Override
    public void readShared(SharedDocument content, DocumentRows rows) throws IOException {
        XmlSharing sharing = new XmlSharing(
                content, events.factory(), loop.length - 1, xml -> rows.readApart(found -> readRun(xml, found)));
        read(content, null, rows, loop.length > 1 ? sharing : null);
    }

    private void read(InputStream content, @Nullable String encoding, RowValues rows, @Nullable XmlSharing sharing)
            throws IOException {
        try {
            XMLStreamReader xml = events.open(content, encoding);
            findRows(xml, 0, rows, sharing);
            xml.close();
        } catch (XMLStreamException e) {
            throw XmlEvents.malformed(e);
        }
    }

    private Optional<Runnable> readRun(XMLStreamReader xml, RowValues rows) throws IOException {
        try {
            new StreamedPaths(this).findRows(xml, loop.length - 1, rows, null);
            return Optional.of(() -> {});
        } catch (XMLStreamException e) {
            throw XmlEvents.malformed(e);
        }
    }

    /** Reads up to the end of the element, or at depth 0 of the document, that the parser is in. */
    private void findRows(XMLStreamReader xml, int depth, RowValues rows, @Nullable XmlSharing sharing)
            throws XMLStreamException, IOException {
        boolean hasDtd = false;
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT && xml.hasNext(); event = xml.next()) {
            hasDtd |= event == XMLStreamConstants.DTD;
            if (event == XMLStreamConstants.START_ELEMENT) {
                // A DTD's entities and default values would be unknown to the parser of a run.
                follow(xml, depth, rows, hasDtd ? null : sharing);
            }
        }
    }

    private void follow(XMLStreamReader xml, int depth, RowValues rows, @Nullable XmlSharing sharing)
            throws XMLStreamException, IOException {
        if (!loop[depth].equals("*") && !loop[depth].equals(name(xml))) {
            readElement(xml, null, false, rows);
        } else if (depth == loop.length - 1) {
            readRow(xml, rows);
            if (sharing != null) {
                sharing.afterRow(xml);
            }
        } else {
            inherit(xml, levels[depth]);
            if (sharing != null) {
                sharing.enter(xml, depth);
            }
            findRows(xml, depth + 1, rows, sharing);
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

    private void readRow(XMLStreamReader xml, RowValues rows) throws XMLStreamException {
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
    private void readElement(XMLStreamReader xml, @Nullable Place place, boolean insideText, RowValues rows)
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

    private void takeText(int[] fields, int start, RowValues rows) {
        for (int field : fields) {
            found[field] = true;
            if (length == start) {
                set(field, null, rows);
            } else {
                rows.setCharacters(field, text, start, length, false);
            }
        }
    }

    private void takeAttributes(XMLStreamReader xml, Place place, RowValues rows) {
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

    private void set(int field, @Nullable String value, RowValues rows) {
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
