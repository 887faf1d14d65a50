package dev.ladle.analysis.pivot;

import dev.ladle.analysis.chart.Figures;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.export.RowsCsv;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.jspecify.annotations.Nullable;

/** Writes a pivot table with its totals and unrounded values. No member can turn into a formula. */
public record PivotFiles(PivotTable table) {
    private static final Pattern FORMULA_START = Pattern.compile("[=+\\-@\t\r].*", Pattern.DOTALL);
    private static final Pattern PLAIN_NUMBER = Pattern.compile("-[0-9.]+");
    private static final int COLUMN_WIDTH = 20 * 256;

    public void writeCsv(OutputStream out) throws IOException {
        Schema schema = new Schema(header().stream()
                .map(name -> Field.of(defused(name), ValueType.STRING))
                .toList());
        Iterable<Batch> lines = () -> table.rows().stream()
                .map(row -> new BatchBuilder(schema, 1)
                        .addRow(line(row).stream().map(PivotFiles::csvText).toList())
                        .build())
                .iterator();
        RowsCsv.write(out, schema, lines, Conversions.of(Variables.NONE));
    }

    public void writeExcel(OutputStream out) throws IOException {
        List<String> header = header();
        if (header.size() > SpreadsheetVersion.EXCEL2007.getMaxColumns()) {
            throw new LadleException("A sheet cannot have " + Figures.count(header.size())
                    + " columns. Swap rows and columns, or export CSV.");
        }
        try (SXSSFWorkbook book = new SXSSFWorkbook()) {
            Font heavy = book.createFont();
            heavy.setBold(true);
            CellStyle bold = book.createCellStyle();
            bold.setFont(heavy);
            Sheet sheet = book.createSheet("Pivot");
            sheet.createFreezePane(table.pivot().rows().size(), 1);
            IntStream.range(0, header.size()).forEach(column -> sheet.setColumnWidth(column, COLUMN_WIDTH));
            fill(sheet.createRow(0), header, bold);
            for (Members row : table.rows()) {
                boolean total = row.depth() < table.pivot().rows().size();
                fill(sheet.createRow(sheet.getLastRowNum() + 1), line(row), total ? bold : book.getCellStyleAt(0));
            }
            book.write(out);
        }
    }

    private List<String> header() {
        Pivot pivot = table.pivot();
        List<String> names =
                new ArrayList<>(pivot.rows().stream().map(Level::title).toList());
        for (Members column : table.columns()) {
            String above = PivotTable.headings(column, pivot.columns()).stream()
                    .filter(heading -> !heading.isEmpty())
                    .map(heading -> heading + " / ")
                    .collect(Collectors.joining());
            pivot.shownMeasures().forEach(measure -> names.add(above + measure.title()));
        }
        return names;
    }

    private List<@Nullable Object> line(Members row) {
        List<@Nullable Object> line =
                new ArrayList<>(PivotTable.headings(row, table.pivot().rows()));
        for (Members column : table.columns()) {
            for (int measure = 0; measure < table.pivot().shownMeasures().size(); measure++) {
                line.add(table.value(row, column, measure));
            }
        }
        return line;
    }

    private static String csvText(@Nullable Object value) {
        return switch (value) {
            case null -> "";
            case String text -> defused(text);
            case Number number
            when Double.isFinite(number.doubleValue()) -> new BigDecimal(number.toString()).toPlainString();
            default -> value.toString();
        };
    }

    /** A spreadsheet takes what follows an apostrophe as text. */
    private static String defused(String text) {
        return FORMULA_START.matcher(text).matches()
                        && !PLAIN_NUMBER.matcher(text).matches()
                ? "'" + text
                : text;
    }

    private static void fill(Row row, List<? extends @Nullable Object> values, CellStyle style) {
        for (int i = 0; i < values.size(); i++) {
            Object value = values.get(i);
            if (value != null) {
                Cell cell = row.createCell(i);
                cell.setCellStyle(style);
                if (value instanceof Number number && fitsExcel(number)) {
                    cell.setCellValue(number.doubleValue());
                } else {
                    cell.setCellValue(value.toString());
                }
            }
        }
    }

    /** A number whose whole part would lose digits is written as text. */
    private static boolean fitsExcel(Number number) {
        return number instanceof Double ? Double.isFinite(number.doubleValue()) : Math.abs(number.doubleValue()) < 1e15;
    }
}
