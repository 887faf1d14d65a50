package dev.ladle.steps.sheets;

import com.ctc.wstx.stax.WstxInputFactory;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.ZipFiles;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.time.DateTimeException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** The XML files in the zip archive that an .xlsx or .ods workbook is. */
final class Parts implements Closeable {
    private final Location file;
    private final ZipFile zip;
    private final XMLInputFactory factory = new WstxInputFactory();

    /** Gets each start tag that it has not itself read past, for as long as it answers true. */
    @FunctionalInterface
    interface Visitor {
        boolean visit(XMLStreamReader xml) throws XMLStreamException, IOException;
    }

    Parts(Location file) throws IOException {
        this.file = file;
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        try {
            zip = ZipFiles.open(file);
        } catch (ZipException e) {
            throw new LadleException(file + " is damaged or incomplete: " + e.getMessage(), e);
        }
    }

    boolean has(String part) {
        return zip.getEntry(part) != null;
    }

    XMLInputFactory factory() {
        return factory;
    }

    /** In bytes, once unpacked. */
    long size(String part) {
        return entry(part).getSize();
    }

    InputStream open(String part) throws IOException {
        try {
            return zip.getInputStream(entry(part));
        } catch (ZipException e) {
            throw unreadable(part, e);
        }
    }

    void read(String part, Visitor visitor) throws IOException {
        try (InputStream content = open(part)) {
            read(part, content, visitor);
        }
    }

    /** For content that {@link #open} gave. */
    void read(String part, InputStream content, Visitor visitor) throws IOException {
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(content);
            boolean goesOn = true;
            while (goesOn && xml.hasNext()) {
                goesOn = xml.next() != XMLStreamReader.START_ELEMENT || visitor.visit(xml);
            }
        } catch (XMLStreamException | ZipException | NumberFormatException | DateTimeException e) {
            throw unreadable(part, e);
        }
    }

    private ZipEntry entry(String part) {
        ZipEntry entry = zip.getEntry(part);
        if (entry == null) {
            throw new LadleException(file + " is not a whole workbook: it lacks " + part + ".");
        }
        return entry;
    }

    private LadleException unreadable(String part, Exception cause) {
        return new LadleException(file + " cannot be read, in " + part + ": " + LadleException.describe(cause), cause);
    }

    /** Empty if the tag has no such attribute, in any namespace. */
    static String attribute(XMLStreamReader xml, String name) {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            if (xml.getAttributeLocalName(i).equals(name)) {
                return xml.getAttributeValue(i);
            }
        }
        return "";
    }

    static int number(XMLStreamReader xml, String attribute, int otherwise) {
        String text = attribute(xml, attribute);
        return text.isEmpty() ? otherwise : Integer.parseInt(text);
    }

    /** Moves to the next child of the element that is being read; false at its end. */
    static boolean nextChild(XMLStreamReader xml) throws XMLStreamException {
        int event;
        do {
            event = xml.next();
        } while (event != XMLStreamReader.START_ELEMENT && event != XMLStreamReader.END_ELEMENT);
        return event == XMLStreamReader.START_ELEMENT;
    }

    static void skip(XMLStreamReader xml) throws XMLStreamException {
        ((XMLStreamReader2) xml).skipElement();
    }

    /** Puts a value in a run of columns; blanks take no room. */
    static void put(List<@Nullable Object> cells, long column, int count, @Nullable Object value)
            throws XMLStreamException {
        if (value == null) {
            return;
        }
        if (column < 0 || column + count > Book.MOST_COLUMNS) {
            throw new XMLStreamException("a cell lies outside the limit of " + Book.MOST_COLUMNS + " columns");
        }
        while (cells.size() < column + count) {
            cells.add(null);
        }
        for (int i = 0; i < count; i++) {
            cells.set((int) column + i, value);
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
