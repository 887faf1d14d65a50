package dev.ladle.steps.sheets;

import static dev.ladle.steps.sheets.Parts.attribute;
import static dev.ladle.steps.sheets.Parts.nextChild;

import dev.ladle.engine.memory.Memory;
import dev.ladle.steps.documents.Sharers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DateUtil;
import org.jspecify.annotations.Nullable;

/** Streams the sheets of an .xlsx workbook. A formula gives the value that was saved with it. */
final class XlsxBook implements Book {

    private final Parts parts;
    private final @Nullable Sharers sharers;
    private final Map<String, String> partsBySheet = new LinkedHashMap<>();
    private final SharedStrings strings;
    private final BitSet dateStyles = new BitSet();
    private boolean countsFrom1904;
    private boolean loaded;
    private long errorCells;

    private record Link(String id, String type, String part) {}

    XlsxBook(Parts parts, Memory memory, @Nullable Sharers sharers) {
        strings = new SharedStrings(memory);
        this.parts = parts;
        this.sharers = sharers;
    }

    @Override
    public List<String> sheets() throws IOException {
        load();
        return List.copyOf(partsBySheet.keySet());
    }

    @Override
    public void read(String sheet, Visitor visitor) throws IOException {
        load();
        String part = partsBySheet.getOrDefault(sheet, sheet);
        XlsxSheet reading =
                new XlsxSheet(parts, part, () -> new XlsxRows(strings, dateStyles, countsFrom1904), visitor);
        if (sharers != null && sharers.areWorthIt(parts.size(part))) {
            reading.readShared(sharers);
        } else {
            reading.read();
        }
        errorCells += reading.errorCells();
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
                    strings.add(XlsxRows.text(xml));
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
}
