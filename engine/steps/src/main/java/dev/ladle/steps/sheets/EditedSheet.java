package dev.ladle.steps.sheets;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.Unspillable;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.poi.common.usermodel.HyperlinkType;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.ClientAnchor;
import org.apache.poi.ss.usermodel.Comment;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.FormulaEvaluator;
import org.apache.poi.ss.usermodel.Hyperlink;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.jspecify.annotations.Nullable;

/** Writes a sheet through POI: for .xls, templates, files that exist, formulas, links and comments. */
public final class EditedSheet implements SheetSink {
    private static final int HEAP_PER_XLS_CELL = 100;
    private static final int HEAP_PER_XLSX_CELL = 600;

    private final SheetOptions options;
    private final Location file;
    private final SheetTable table;
    private final Workbook book;
    private final Sheet sheet;
    private final CellStyles styles;
    private final boolean isXlsx;
    private final boolean wantsHeader;
    private final short headerHeight;
    private final int firstColumn;
    private final int columns;
    private final ColumnWidths widths;
    private boolean headerOnTop;
    private int nextRow;

    /** Makes room for so many rows, titles aside. What it takes of the memory comes back when that is closed. */
    public EditedSheet(SheetJob job, Location file, SheetTable table, long rows, Environment environment, Memory memory)
            throws IOException {
        this.options = job.options();
        this.file = file;
        this.table = table;
        Unspillable held = LoadedBook.account(file, memory);
        SheetChoice choice = SheetChoice.open(job, file, environment, held);
        CellPlace start = CellPlace.of(environment.expand(options.startingCell()));
        SheetLook look = job.look();
        styles = new CellStyles(choice.sheet(), table, look, environment);
        headerHeight = look == null ? -1 : look.headerHeight(environment);
        isXlsx = choice.book() instanceof XSSFWorkbook;
        wantsHeader = options.header() && !(choice.continues() && options.omitsHeader());
        headerOnTop = wantsHeader && job.headerOnTop();
        firstColumn = start.column();
        columns = table.fields().size();
        widths = new ColumnWidths(table);
        int last = choice.sheet().getLastRowNum();
        boolean appends = look != null || (choice.continues() && options.appends());
        nextRow = Math.max(0, (appends ? last + 1 : start.row()) + (choice.continues() ? options.offset() : 0));
        int gap = choice.continues() ? Math.max(0, options.emptyRows()) : 0;
        long needed = gap + rows + (wantsHeader ? 1 : 0) + (options.footer() ? 1 : 0);
        boolean pushes = options.method() == SheetOptions.Method.PUSH;
        SpreadsheetVersion limits = choice.book().getSpreadsheetVersion();
        SheetTable.requireRoom(
                needed + (pushes ? Math.max(nextRow, last + 1) : nextRow),
                firstColumn + columns,
                limits.getMaxRows(),
                limits.getMaxColumns());
        if (pushes && nextRow <= last && needed > 0) {
            choice.sheet().shiftRows(nextRow, last, (int) needed);
        }
        nextRow += pushes && !appends ? 0 : gap;
        // POI checks formulas, and keeps comments, only in a workbook that it holds whole.
        boolean canStream = nextRow > last
                && !headerOnTop
                && !options.recalculates()
                && table.fields().stream()
                        .allMatch(field ->
                                !field.isFormula() && field.commentField().isEmpty());
        book = canStream && choice.book() instanceof XSSFWorkbook whole
                ? new SpillingWorkbook(whole, memory)
                : choice.book();
        if (!(book instanceof SpillingWorkbook)) {
            held.add(rows * columns * (isXlsx ? HEAP_PER_XLSX_CELL : HEAP_PER_XLS_CELL));
        }
        sheet = book.getSheet(choice.sheet().getSheetName());
    }

    public boolean wantsHeader() {
        return wantsHeader;
    }

    @Override
    public void addTitles() {
        int afterTemplate = nextRow;
        nextRow = headerOnTop ? 0 : nextRow;
        headerOnTop = false;
        widths.addTitles();
        Row row = newRow();
        nextRow = Math.max(nextRow, afterTemplate);
        if (headerHeight > 0) {
            row.setHeight(headerHeight);
        }
        for (int column = 0; column < columns; column++) {
            boolean restyles = restyles(row, column);
            Cell cell = row.getCell(firstColumn + column, Row.MissingCellPolicy.CREATE_NULL_AS_BLANK);
            if (restyles) {
                styles.styleTitle(cell, column);
            }
            setText(cell, table.fields().get(column).heading());
        }
    }

    @Override
    public void add(Batch rows) {
        List<CellColumn> cells = table.cells(rows);
        widths.add(cells);
        RowErrors errors = new RowErrors();
        for (int index = 0; index < rows.size() && errors.isEmpty(); index++) {
            Row row = newRow();
            for (int column = 0; column < columns; column++) {
                try {
                    write(row, column, cells.get(column), rows, index);
                } catch (RuntimeException e) {
                    errors.add(index, table.fields().get(column).name(), LadleException.describe(e));
                }
            }
        }
        errors.throwFirst(rows);
    }

    @Override
    public void finish() throws IOException {
        for (int column = 0; column < columns && options.fitsColumns(); column++) {
            sheet.setColumnWidth(firstColumn + column, 256 * widths.of(column));
        }
        if (options.recalculates()) {
            recalculate();
        }
        try (PendingFile out = file.write()) {
            OutputStream buffered = new BufferedOutputStream(out, 64 << 10);
            book.write(buffered);
            buffered.flush();
            out.commit();
        }
    }

    @Override
    public void close() throws IOException {
        book.close();
    }

    private void recalculate() {
        book.setForceFormulaRecalculation(true);
        FormulaEvaluator evaluator = book.getCreationHelper().createFormulaEvaluator();
        for (Sheet any : book) {
            any.setForceFormulaRecalculation(true);
        }
        try {
            evaluator.evaluateAll();
        } catch (RuntimeException e) {
            // Kettle leaves the formulas of an .xls file to Excel, so one that POI lacks is no error there.
            if (isXlsx) {
                throw new LadleException(
                        "The formulas of " + file + " cannot be recalculated: " + LadleException.describe(e), e);
            }
        }
    }

    private Row newRow() {
        Row existing = sheet.getRow(nextRow);
        Row row = existing == null ? sheet.createRow(nextRow) : existing;
        nextRow++;
        return row;
    }

    private boolean restyles(Row row, int column) {
        return !options.keepsStyles() || row.getCell(firstColumn + column) == null;
    }

    private void write(Row row, int column, CellColumn values, Batch rows, int index) {
        SheetField field = table.fields().get(column);
        boolean restyles = restyles(row, column);
        Cell cell = row.getCell(firstColumn + column, Row.MissingCellPolicy.CREATE_NULL_AS_BLANK);
        if (restyles) {
            styles.styleValue(cell, column);
        }
        setValue(cell, column, values.numbers()[index], values.text(index));
        String link = textOf(field.linkField(), rows, index);
        if (!link.isEmpty()) {
            cell.setHyperlink(link(link));
            if (restyles) {
                styles.styleLink(cell);
            }
        }
        String comment = textOf(field.commentField(), rows, index);
        if (!comment.isEmpty()) {
            comment(cell, comment, textOf(field.authorField(), rows, index));
        }
    }

    private void setValue(Cell cell, int column, double number, @Nullable String text) {
        // Neither an old value nor an old formula may show through.
        cell.setBlank();
        if (text != null && !text.isEmpty() && table.fields().get(column).isFormula()) {
            cell.setCellFormula(text.startsWith("=") ? text.substring(1) : text);
        } else if (text != null || (Double.isNaN(number) && !options.nullIsBlank())) {
            setText(cell, text == null ? "" : text);
        } else if (!Double.isNaN(number)) {
            setNumber(cell, column, number);
        }
    }

    private void setNumber(Cell cell, int column, double number) {
        ValueType type = table.type(column);
        if (type == ValueType.BOOLEAN) {
            cell.setCellValue(number != 0);
        } else if (type == ValueType.DATE) {
            // POI knows whether this workbook counts its days from 1904.
            cell.setCellValue(DateUtil.getLocalDateTime(number));
        } else {
            cell.setCellValue(number);
        }
    }

    private void setText(Cell cell, String text) {
        cell.setBlank();
        cell.setCellValue(isXlsx ? CellText.encoded(text) : text);
    }

    private String textOf(String field, Batch rows, int index) {
        return field.isEmpty()
                ? ""
                : table.conversions().text(rows, rows.schema().require(field), index);
    }

    private Hyperlink link(String address) {
        HyperlinkType type = switch (address) {
            case String web when web.matches("(?s)(https?|ftp):.*") -> HyperlinkType.URL;
            case String mail when mail.startsWith("mailto:") -> HyperlinkType.EMAIL;
            case String place when place.startsWith("'") -> HyperlinkType.DOCUMENT;
            default -> HyperlinkType.FILE;
        };
        Hyperlink link = book.getCreationHelper().createHyperlink(type);
        link.setAddress(address);
        return link;
    }

    private void comment(Cell cell, String text, String author) {
        ClientAnchor anchor = book.getCreationHelper().createClientAnchor();
        anchor.setCol1(cell.getColumnIndex());
        anchor.setCol2(cell.getColumnIndex() + 3);
        anchor.setRow1(cell.getRowIndex());
        anchor.setRow2(cell.getRowIndex() + 3);
        cell.removeCellComment();
        var drawing =
                sheet.getDrawingPatriarch() == null ? sheet.createDrawingPatriarch() : sheet.getDrawingPatriarch();
        Comment comment = drawing.createCellComment(anchor);
        comment.setString(book.getCreationHelper().createRichTextString(text));
        comment.setAuthor(author);
        cell.setCellComment(comment);
    }
}
