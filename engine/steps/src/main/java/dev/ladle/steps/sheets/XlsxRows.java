package dev.ladle.steps.sheets;

import static dev.ladle.steps.sheets.Parts.attribute;
import static dev.ladle.steps.sheets.Parts.nextChild;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.poi.ss.usermodel.DateUtil;
import org.jspecify.annotations.Nullable;

/** Reads rows that follow one another in an .xlsx sheet. For one thread. */
final class XlsxRows {
    private final SharedStrings.Lookup strings;
    private final BitSet dateStyles;
    private final boolean countsFrom1904;
    private int errorCells;
    private int width;

    /** A row, and how many of its cells held an error. */
    record Found(Book.Row row, int errorCells) {}

    XlsxRows(SharedStrings strings, BitSet dateStyles, boolean countsFrom1904) {
        this.strings = strings.lookup();
        this.dateStyles = dateStyles;
        this.countsFrom1904 = countsFrom1904;
    }

    static boolean isRow(XMLStreamReader xml) {
        return xml.getLocalName().equals("row");
    }

    /** The numbers of rows and cells are optional: one that has none follows the one before. */
    Found read(XMLStreamReader xml, int indexBefore) throws XMLStreamException, IOException {
        int index = Parts.number(xml, "r", indexBefore + 2) - 1;
        List<@Nullable Object> cells = new ArrayList<>(width);
        errorCells = 0;
        for (long column = 0; nextChild(xml); column++) {
            String reference = attribute(xml, "r");
            column = reference.isEmpty() ? column : CellPlace.columnOf(reference);
            Parts.put(cells, column, 1, cell(xml));
        }
        width = cells.size();
        return new Found(new Book.Row(index, cells), errorCells);
    }

    private @Nullable Object cell(XMLStreamReader xml) throws XMLStreamException, IOException {
        String type = attribute(xml, "t");
        int style = Math.max(0, Parts.number(xml, "s", 0));
        Object value = null;
        while (nextChild(xml)) {
            switch (xml.getLocalName()) {
                case "v" -> value = value(xml.getElementText(), type, style);
                case "is" -> value = text(xml);
                default -> Parts.skip(xml);
            }
        }
        return value;
    }

    private @Nullable Object value(String stored, String type, int style) throws XMLStreamException, IOException {
        if (stored.isEmpty() && !type.equals("str")) {
            return null;
        }
        return switch (type) {
            case "s" -> strings.get(Integer.parseInt(stored.strip()));
            case "str", "inlineStr" -> CellText.decoded(stored);
            case "b" -> stored.equals("1") || stored.equals("true");
            case "e" -> {
                errorCells++;
                yield null;
            }
            case "d" -> OdsBook.isoDate(stored);
            default -> {
                double number = Double.parseDouble(stored);
                yield dateStyles.get(style) && number >= 0
                        ? DateUtil.getLocalDateTime(number, countsFrom1904)
                        : (Object) number;
            }
        };
    }

    /** Joins the runs of a text, and leaves out its reading aids. */
    static String text(XMLStreamReader xml) throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        while (nextChild(xml)) {
            switch (xml.getLocalName()) {
                case "t" -> text.append(CellText.decoded(xml.getElementText()));
                case "r" -> text.append(text(xml));
                default -> Parts.skip(xml);
            }
        }
        return text.toString();
    }
}
