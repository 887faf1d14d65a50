package dev.ladle.steps.sheets;

import static dev.ladle.steps.sheets.Parts.attribute;
import static dev.ladle.steps.sheets.Parts.nextChild;

import dev.ladle.engine.memory.Memory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DateUtil;
import org.jspecify.annotations.Nullable;

/** Streams the sheets of an .xlsx workbook. A formula gives the value that was saved with it. */
final class XlsxBook implements Book {

    private final Parts parts;
    private final Map<String, String> partsBySheet = new LinkedHashMap<>();
    private final SharedStrings strings;
    private final BitSet dateStyles = new BitSet();
    private boolean countsFrom1904;
    private boolean loaded;
    private int lastRow;
    private long errorCells;

    private record Link(String id, String type, String part) {}

    XlsxBook(Parts parts, Memory memory) {
        strings = new SharedStrings(memory);
        this.parts = parts;
    }

    @Override
    public List<String> sheets() throws IOException {
        load();
        return List.copyOf(partsBySheet.keySet());
    }

    @Override
    public void read(String sheet, Visitor visitor) throws IOException {
        load();
        lastRow = -1;
        parts.read(
                partsBySheet.getOrDefault(sheet, sheet),
                xml -> !xml.getLocalName().equals("row") || visitor.visit(row(xml)));
    }

    @Override
    public long errorCells() {
        return errorCells;
    }

    @Override
    public void close() throws IOException {
        try (parts) {
            strings.close();
        }
    }

    private void load() throws IOException {
        if (loaded) {
            return;
        }
        loaded = true;
        String workbook = links("").stream()
                .filter(link -> link.type.endsWith("/officeDocument"))
                .map(Link::part)
                .findFirst()
                .orElse("xl/workbook.xml");
        Map<String, String> sheetParts = new HashMap<>();
        for (Link link : links(workbook)) {
            switch (link.type.substring(link.type.lastIndexOf('/') + 1)) {
                case "worksheet" -> sheetParts.put(link.id, link.part);
                case "styles" -> loadStyles(link.part);
                case "sharedStrings" -> loadStrings(link.part);
                default -> {}
            }
        }
        parts.read(workbook, xml -> {
            String part = sheetParts.get(attribute(xml, "id"));
            if (xml.getLocalName().equals("sheet") && part != null) {
                partsBySheet.put(CellText.decoded(attribute(xml, "name")), part);
            }
            countsFrom1904 |= List.of("1", "true").contains(attribute(xml, "date1904"));
            return true;
        });
    }

    private List<Link> links(String part) throws IOException {
        String folder = part.substring(0, part.lastIndexOf('/') + 1);
        List<Link> links = new ArrayList<>();
        parts.read(folder + "_rels/" + part.substring(folder.length()) + ".rels", xml -> {
            String target = attribute(xml, "Target");
            return links.add(new Link(
                    attribute(xml, "Id"),
                    attribute(xml, "Type"),
                    target.startsWith("/") ? target.substring(1) : folder + target));
        });
        return links;
    }

    private void loadStrings(String part) throws IOException {
        if (parts.has(part)) {
            parts.read(part, xml -> {
                if (xml.getLocalName().equals("si")) {
                    strings.add(text(xml));
                }
                return true;
            });
        }
    }

    private void loadStyles(String part) throws IOException {
        Map<Integer, String> formats = new HashMap<>();
        parts.read(part, xml -> {
            if (xml.getLocalName().equals("numFmt")) {
                formats.put(Parts.number(xml, "numFmtId", 0), attribute(xml, "formatCode"));
            }
            if (!xml.getLocalName().equals("cellXfs")) {
                return true;
            }
            for (int style = 0; nextChild(xml); style++) {
                int id = Parts.number(xml, "numFmtId", 0);
                boolean isEastAsianDate =
                        !formats.containsKey(id) && ((id >= 27 && id <= 36) || (id >= 50 && id <= 58));
                dateStyles.set(
                        style,
                        isEastAsianDate
                                || DateUtil.isADateFormat(
                                        id, formats.getOrDefault(id, BuiltinFormats.getBuiltinFormat(id))));
                Parts.skip(xml);
            }
            return false;
        });
    }

    /** The numbers of rows and cells are optional: one that has none follows the one before. */
    private Row row(XMLStreamReader xml) throws XMLStreamException, IOException {
        lastRow = Parts.number(xml, "r", lastRow + 2) - 1;
        List<@Nullable Object> cells = new ArrayList<>();
        for (long column = 0; nextChild(xml); column++) {
            String reference = attribute(xml, "r");
            column = reference.isEmpty() ? column : CellPlace.columnOf(reference);
            Parts.put(cells, column, 1, cell(xml));
        }
        return new Row(lastRow, cells);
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
    private static String text(XMLStreamReader xml) throws XMLStreamException {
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
