package dev.ladle.steps.sheets;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.step.Workers;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.sheets.SheetXml.Markup;
import dev.ladle.steps.sheets.ZipWriter.Block;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a new .xlsx workbook of one plain sheet as the rows come. All cores make its XML and deflate it. */
public final class StreamedSheet implements SheetSink {
    static final int MOST_ROWS = 1 << 20;

    private static final int FIRST_OWN_FORMAT = 164;
    private static final int MOST_CELLS_AT_ONCE = 50_000;
    private static final int MOST_BLOCKS_AHEAD = 8;
    private static final String SCHEMAS = "http://schemas.openxmlformats.org/";
    private static final String MAIN = " xmlns=\"" + SCHEMAS + "spreadsheetml/2006/main\"";
    private static final String LINKS = SCHEMAS + "officeDocument/2006/relationships";

    private final PendingFile file;
    private final ZipWriter zip;
    private final SheetTable table;
    private final Workers workers;
    private final int firstColumn;
    private final List<String> formats = new ArrayList<>(List.of(""));
    private final List<Markup> markup = new ArrayList<>();
    private final Deque<Supplier<Block>> ahead = new ArrayDeque<>();
    private long nextRow;

    /** With no widths, the columns keep the usual one. */
    public StreamedSheet(
            Location target,
            String sheet,
            CellPlace start,
            SheetTable table,
            @Nullable ColumnWidths widths,
            Workers workers)
            throws IOException {
        this.table = table;
        this.workers = workers;
        firstColumn = start.column();
        nextRow = start.row();
        for (int column = 0; column < table.fields().size(); column++) {
            String own = table.fields().get(column).ownFormat();
            String format = own.isEmpty() && table.type(column) == ValueType.DATE ? SheetField.DATE_FORMAT : own;
            if (!formats.contains(format)) {
                formats.add(format);
            }
            markup.add(
                    Markup.of(firstColumn + column, formats.indexOf(format), table.type(column) == ValueType.BOOLEAN));
        }
        file = target.write();
        zip = new ZipWriter(new BufferedOutputStream(file, 64 << 10));
        writeFrame(sheet);
        startPart("xl/worksheets/sheet1.xml", "<worksheet" + MAIN + ">" + columns(widths) + "<sheetData>");
    }

    @Override
    public void addTitles() throws IOException {
        List<CellColumn> titles = table.fields().stream()
                .map(field -> new CellColumn(new double[] {Double.NaN}, TextColumn.of(field.heading())))
                .toList();
        List<Markup> plain = IntStream.range(0, titles.size())
                .mapToObj(column -> Markup.of(firstColumn + column, 0, false))
                .toList();
        start(() -> titles, plain, 1);
    }

    @Override
    public void add(Batch rows) throws IOException {
        int most = Math.max(1, MOST_CELLS_AT_ONCE / Math.max(1, markup.size()));
        for (int from = 0; from < rows.size(); from += most) {
            Batch part = rows.slice(from, Math.min(rows.size(), from + most));
            start(() -> table.cells(part), markup, part.size());
        }
    }

    @Override
    public void finish() throws IOException {
        writeAllBut(0);
        zip.add(Block.of("</sheetData></worksheet>"));
        zip.finish();
        file.commit();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private void start(Supplier<List<CellColumn>> cells, List<Markup> columns, int rows) throws IOException {
        long first = nextRow + 1;
        nextRow += rows;
        SheetTable.requireRoom(nextRow, firstColumn + columns.size(), MOST_ROWS, Book.MOST_COLUMNS);
        ahead.add(workers.start(() -> new SheetXml(cells.get(), columns, rows, first).deflated()));
        writeAllBut(Math.min(2 * workers.count(), MOST_BLOCKS_AHEAD));
    }

    private void writeAllBut(int count) throws IOException {
        while (ahead.size() > count) {
            zip.add(ahead.remove().get());
        }
    }

    private void writeFrame(String sheet) throws IOException {
        startPart(
                "[Content_Types].xml",
                "<Types xmlns=\"" + SCHEMAS + "package/2006/content-types\">"
                        + "<Default Extension=\"rels\" ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>"
                        + "<Default Extension=\"xml\" ContentType=\"application/xml\"/>"
                        + type("workbook", "sheet.main") + type("worksheets/sheet1", "worksheet")
                        + type("styles", "styles") + type("sharedStrings", "sharedStrings") + "</Types>");
        startPart("_rels/.rels", links(link("officeDocument", "xl/workbook")));
        startPart(
                "xl/_rels/workbook.xml.rels",
                links(link("worksheet", "worksheets/sheet1")
                        + link("styles", "styles")
                        + link("sharedStrings", "sharedStrings")));
        startPart(
                "xl/workbook.xml",
                "<workbook" + MAIN + " xmlns:r=\"" + LINKS + "\"><sheets><sheet name=\"" + CellText.asXml(sheet)
                        + "\" sheetId=\"1\" r:id=\"worksheet\"/></sheets></workbook>");
        startPart("xl/sharedStrings.xml", "<sst" + MAIN + "/>");
        startPart("xl/styles.xml", styles());
    }

    private String columns(@Nullable ColumnWidths widths) {
        if (widths == null || markup.isEmpty()) {
            return "";
        }
        return IntStream.range(0, markup.size())
                .mapToObj(column -> "<col min=\"%1$s\" max=\"%1$s\" width=\"%2$s\" customWidth=\"1\"/>"
                        .formatted(firstColumn + column + 1, widths.of(column)))
                .collect(Collectors.joining("", "<cols>", "</cols>"));
    }

    private String styles() {
        StringBuilder codes = new StringBuilder();
        StringBuilder styles = new StringBuilder();
        for (int i = 1; i < formats.size(); i++) {
            String id = " numFmtId=\"" + (FIRST_OWN_FORMAT + i) + "\"";
            codes.append("<numFmt")
                    .append(id)
                    .append(" formatCode=\"")
                    .append(CellText.asXml(formats.get(i)))
                    .append("\"/>");
            styles.append("<xf")
                    .append(id)
                    .append(" fontId=\"0\" fillId=\"0\" borderId=\"0\" xfId=\"0\" applyNumberFormat=\"1\"/>");
        }
        String general = "<xf numFmtId=\"0\" fontId=\"0\" fillId=\"0\" borderId=\"0\"/>";
        return "<styleSheet" + MAIN + ">" + (codes.isEmpty() ? "" : "<numFmts>" + codes + "</numFmts>")
                + "<fonts><font><sz val=\"11\"/><name val=\"Calibri\"/></font></fonts>"
                + "<fills><fill><patternFill patternType=\"none\"/></fill><fill><patternFill patternType=\"gray125\"/></fill></fills>"
                + "<borders><border/></borders><cellStyleXfs>" + general + "</cellStyleXfs><cellXfs>" + general + styles
                + "</cellXfs>"
                + "<cellStyles><cellStyle name=\"Normal\" xfId=\"0\" builtinId=\"0\"/></cellStyles></styleSheet>";
    }

    private static String type(String part, String type) {
        return "<Override PartName=\"/xl/" + part
                + ".xml\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml." + type
                + "+xml\"/>";
    }

    private static String links(String links) {
        return "<Relationships xmlns=\"" + SCHEMAS + "package/2006/relationships\">" + links + "</Relationships>";
    }

    private static String link(String type, String part) {
        return "<Relationship Id=\"" + type + "\" Type=\"" + LINKS + "/" + type + "\" Target=\"" + part + ".xml\"/>";
    }

    private void startPart(String name, String xml) throws IOException {
        zip.startEntry(name);
        zip.add(Block.of("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n" + xml));
    }
}
