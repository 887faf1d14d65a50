package dev.ladle.steps.sheets;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.steps.documents.Sharers;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A workbook that is open for reading. Its format is told by its content, whatever its name. */
public interface Book extends Closeable {
    int MOST_COLUMNS = 16_384;

    /**
     * A row of a sheet.
     *
     * @param index counted from 0
     * @param cells each a String, Double, Boolean or LocalDateTime; null if it is blank or holds an error
     */
    record Row(int index, List<@Nullable Object> cells) {
        public @Nullable Object cell(int column) {
            return column < cells.size() ? cells.get(column) : null;
        }

        /** Up to the last cell that has a value, since those after it may be only formatted. */
        public List<String> textsFrom(int column) {
            List<String> texts = new ArrayList<>();
            cells.stream().skip(column).forEach(cell -> texts.add(Objects.toString(cell, "")));
            while (!texts.isEmpty() && texts.getLast().isBlank()) {
                texts.removeLast();
            }
            return texts;
        }

        public boolean isEmpty() {
            for (Object cell : cells) {
                if (cell != null && !"".equals(cell)) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Takes rows for as long as it answers true. */
    @FunctionalInterface
    interface Visitor {
        boolean visit(Row row) throws IOException;
    }

    List<String> sheets() throws IOException;

    /** Gives the rows of one of {@link #sheets} in order. Empty ones may be left out. */
    void read(String sheet, Visitor visitor) throws IOException;

    /** How many of the cells read so far held an error such as #N/A. */
    long errorCells();

    /** What to tell the user of {@link #errorCells}, if there are some. */
    static Optional<String> aboutErrors(long cells) {
        return cells == 0
                ? Optional.empty()
                : Optional.of("Cells that hold an error such as #N/A, and read as null: " + cells);
    }

    /** Opens it to be read on the caller's thread alone. */
    static Book open(Location file, String password, MemoryBudget budget) throws IOException {
        return open(file, password, budget, null);
    }

    static Book open(Location file, String password, MemoryBudget budget, @Nullable Sharers sharers)
            throws IOException {
        String signature;
        try (InputStream content = file.read()) {
            signature = HexFormat.of().formatHex(content.readNBytes(4));
        }
        if (signature.equals("d0cf11e0")) {
            return new LoadedBook(file, password, new Memory(budget));
        }
        if (!signature.equals("504b0304")) {
            throw new LadleException(
                    file + " is not an .xls, .xlsx or .ods workbook. If it is text, use Text file input.");
        }
        Parts parts = new Parts(file);
        return parts.has(OdsBook.CONTENT) ? new OdsBook(parts) : new XlsxBook(parts, new Memory(budget), sharers);
    }
}
