package dev.ladle.steps.sheets;

import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.ValueType;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.IndexedColors;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/** The styles of the columns that are written. Each is made once, since a workbook holds only so many. */
final class CellStyles {
    private final Workbook book;
    private final Sheet sheet;
    private final SheetTable table;
    private final @Nullable CellStyle ofHeader;
    private final @Nullable CellStyle ofRows;
    private final Map<Integer, CellStyle> byColumn = new HashMap<>();
    private final Map<Short, CellStyle> linked = new HashMap<>();

    CellStyles(Sheet sheet, SheetTable table, @Nullable SheetLook look, Environment environment) {
        this.book = sheet.getWorkbook();
        this.sheet = sheet;
        this.table = table;
        ofHeader = look == null ? null : look.ofHeader(book, environment);
        ofRows = look == null ? null : look.ofRows(book, environment);
    }

    void styleTitle(Cell cell, int column) {
        referenced(table.fields().get(column).titleStyleCell())
                .or(() -> Optional.ofNullable(ofHeader))
                .ifPresent(cell::setCellStyle);
    }

    /** As in Kettle, the style of a column's first cell goes on down the column. */
    void styleValue(Cell cell, int column) {
        cell.setCellStyle(byColumn.computeIfAbsent(column, _ -> firstStyle(cell, column)));
    }

    void styleLink(Cell cell) {
        CellStyle plain = cell.getCellStyle();
        cell.setCellStyle(linked.computeIfAbsent(plain.getIndex(), _ -> {
            Font usual = book.getFontAt(plain.getFontIndex());
            Font font = book.createFont();
            font.setFontName(usual.getFontName());
            font.setFontHeight(usual.getFontHeight());
            font.setBold(usual.getBold());
            font.setItalic(usual.getItalic());
            font.setUnderline(Font.U_SINGLE);
            font.setColor(IndexedColors.BLUE.getIndex());
            CellStyle style = copy(plain);
            style.setFont(font);
            return style;
        }));
    }

    private CellStyle firstStyle(Cell cell, int column) {
        SheetField field = table.fields().get(column);
        CellStyle ofTemplate = sheet.getColumnStyle(cell.getColumnIndex());
        if (ofRows != null && ofTemplate != null && ofTemplate.getDataFormat() != 0) {
            return ofTemplate;
        }
        CellStyle base = referenced(field.styleCell()).orElse(ofRows == null ? cell.getCellStyle() : ofRows);
        boolean lacksDateFormat =
                field.ownFormat().isEmpty() && table.type(column) == ValueType.DATE && base.getDataFormat() == 0;
        String format = lacksDateFormat ? SheetField.DATE_FORMAT : field.ownFormat();
        if (format.isEmpty()) {
            return base;
        }
        CellStyle style = copy(base);
        style.setDataFormat(book.createDataFormat().getFormat(format));
        return style;
    }

    private CellStyle copy(CellStyle base) {
        CellStyle style = book.createCellStyle();
        style.cloneStyleFrom(base);
        return style;
    }

    private Optional<CellStyle> referenced(String text) {
        if (text.isBlank()) {
            return Optional.empty();
        }
        CellReference reference = new CellReference(text.strip());
        Sheet source = reference.getSheetName() == null ? sheet : book.getSheet(reference.getSheetName());
        Row row = source == null ? null : source.getRow(reference.getRow());
        return Optional.ofNullable(row == null ? null : row.getCell(reference.getCol()))
                .map(Cell::getCellStyle);
    }
}
