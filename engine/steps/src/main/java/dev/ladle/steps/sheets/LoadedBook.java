package dev.ladle.steps.sheets;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.Unspillable;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.jspecify.annotations.Nullable;

/** A workbook that POI holds in memory: an .xls file, or an encrypted one. */
final class LoadedBook implements Book {
    // What POI makes of each byte of a file.
    private static final int HEAP_PER_XLS_BYTE = 4;
    private static final int HEAP_PER_XLSX_BYTE = 50;

    private final Unspillable held;
    private final Workbook workbook;
    private long errorCells;

    LoadedBook(Location file, String password, Memory memory) throws IOException {
        held = account(file, memory);
        try {
            workbook = load(file, password, held);
        } catch (IOException | RuntimeException | Error e) {
            held.close();
            throw e;
        }
    }

    static Unspillable account(Location file, Memory memory) {
        return new Unspillable(memory, "The workbook " + file, "Split it");
    }

    static Workbook load(Location file, String password, Unspillable held) throws IOException {
        try (InputStream content = new BufferedInputStream(file.read())) {
            boolean isXls = password.isEmpty() && FileMagic.valueOf(content) == FileMagic.OLE2;
            InputStream counted = held.counting(content, isXls ? HEAP_PER_XLS_BYTE : HEAP_PER_XLSX_BYTE);
            return WorkbookFactory.create(new BufferedInputStream(counted), password.isEmpty() ? null : password);
        } catch (LadleException e) {
            throw e;
        } catch (EncryptedDocumentException e) {
            throw new LadleException(file + " is encrypted, and the password is missing or wrong.", e);
        } catch (IOException | RuntimeException e) {
            throw new LadleException(file + " cannot be read as a workbook: " + LadleException.describe(e), e);
        }
    }

    @Override
    public List<String> sheets() {
        return IntStream.range(0, workbook.getNumberOfSheets())
                .mapToObj(workbook::getSheetName)
                .toList();
    }

    @Override
    public void read(String sheet, Visitor visitor) throws IOException {
        for (var row : workbook.getSheet(sheet)) {
            List<@Nullable Object> cells = new ArrayList<>();
            for (int column = 0; column < row.getLastCellNum(); column++) {
                Cell cell = row.getCell(column);
                cells.add(cell == null ? null : value(cell));
            }
            if (!visitor.visit(new Row(row.getRowNum(), cells))) {
                return;
            }
        }
    }

    @Override
    public long errorCells() {
        return errorCells;
    }

    @Override
    public void close() throws IOException {
        held.close();
        workbook.close();
    }

    private @Nullable Object value(Cell cell) {
        return switch (cell.getCellType() == CellType.FORMULA
                ? cell.getCachedFormulaResultType()
                : cell.getCellType()) {
            case STRING -> cell.getStringCellValue();
            case BOOLEAN -> cell.getBooleanCellValue();
            case NUMERIC ->
                DateUtil.isCellDateFormatted(cell)
                        ? cell.getLocalDateTimeCellValue()
                        : (Object) cell.getNumericCellValue();
            case ERROR -> {
                errorCells++;
                yield null;
            }
            default -> null;
        };
    }
}
