package dev.ladle.steps.sheets;

import static dev.ladle.steps.sheets.Parts.attribute;
import static dev.ladle.steps.sheets.Parts.nextChild;

import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Streams the sheets of an OpenDocument spreadsheet. */
final class OdsBook implements Book {
    static final String CONTENT = "content.xml";
    private static final int MOST_ROWS = 1 << 24;
    private static final int MOST_SPACES = 1 << 15;

    private final Parts parts;
    private boolean inSheet;
    private long nextRow;
    private long errorCells;

    OdsBook(Parts parts) {
        this.parts = parts;
    }

    /** A zone is dropped, as cells hold what a clock shows. */
    static LocalDateTime isoDate(String text) {
        return text.contains("T")
                ? LocalDateTime.parse(text, DateTimeFormatter.ISO_DATE_TIME)
                : LocalDate.parse(text, DateTimeFormatter.ISO_DATE).atStartOfDay();
    }

    @Override
    public List<String> sheets() throws IOException {
        List<String> names = new ArrayList<>();
        parts.read(CONTENT, xml -> {
            if (xml.getLocalName().equals("table")) {
                names.add(attribute(xml, "name"));
                Parts.skip(xml);
            }
            return true;
        });
        return names;
    }

    @Override
    public void read(String sheet, Visitor visitor) throws IOException {
        inSheet = false;
        nextRow = 0;
        parts.read(CONTENT, xml -> switch (xml.getLocalName()) {
            case "table" -> !inSheet && enter(xml, sheet);
            case "table-row" -> visitRows(xml, visitor);
            default -> true;
        });
    }

    @Override
    public long errorCells() {
        return errorCells;
    }

    @Override
    public void close() throws IOException {
        parts.close();
    }

    private boolean enter(XMLStreamReader xml, String sheet) throws XMLStreamException {
        inSheet = attribute(xml, "name").equals(sheet);
        if (!inSheet) {
            Parts.skip(xml);
        }
        return true;
    }

    private boolean visitRows(XMLStreamReader xml, Visitor visitor) throws XMLStreamException, IOException {
        long first = nextRow;
        nextRow += Parts.number(xml, "number-rows-repeated", 1);
        List<@Nullable Object> cells = new ArrayList<>();
        for (long column = 0; nextChild(xml); ) {
            int count = Parts.number(xml, "number-columns-repeated", 1);
            Parts.put(cells, column, count, cell(xml));
            column += count;
        }
        if (!cells.isEmpty() && nextRow > MOST_ROWS) {
            throw new XMLStreamException("a cell lies outside the limit of " + MOST_ROWS + " rows");
        }
        boolean goesOn = true;
        for (long row = first; goesOn && row < nextRow && !cells.isEmpty(); row++) {
            goesOn = visitor.visit(new Row((int) row, cells));
        }
        return goesOn;
    }

    private @Nullable Object cell(XMLStreamReader xml) throws XMLStreamException {
        boolean isError = "error"
                .equals(xml.getAttributeValue(
                        "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0", "value-type"));
        Object typed = switch (attribute(xml, "value-type")) {
            case "float", "percentage", "currency" -> Double.valueOf(attribute(xml, "value"));
            case "boolean" -> Boolean.valueOf(attribute(xml, "boolean-value"));
            case "date" -> isoDate(attribute(xml, "date-value"));
            case "time" -> LocalDate.of(1899, 12, 31).atStartOfDay().plus(Duration.parse(attribute(xml, "time-value")));
            default -> null;
        };
        List<String> paragraphs = new ArrayList<>();
        while (nextChild(xml)) {
            if (xml.getLocalName().equals("p")) {
                paragraphs.add(text(xml, new StringBuilder()).toString());
            } else {
                Parts.skip(xml);
            }
        }
        if (isError) {
            errorCells++;
            return null;
        }
        return typed != null || paragraphs.isEmpty() ? typed : String.join("\n", paragraphs);
    }

    private static StringBuilder text(XMLStreamReader xml, StringBuilder text) throws XMLStreamException {
        while (xml.next() != XMLStreamReader.END_ELEMENT) {
            if (xml.isCharacters()) {
                text.append(xml.getText());
            } else if (xml.isStartElement()) {
                switch (xml.getLocalName()) {
                    case "s" -> text.repeat(' ', Math.clamp(Parts.number(xml, "c", 1), 0, MOST_SPACES));
                    case "tab" -> text.append('\t');
                    case "line-break" -> text.append('\n');
                    default -> {}
                }
                text(xml, text);
            }
        }
        return text;
    }
}
