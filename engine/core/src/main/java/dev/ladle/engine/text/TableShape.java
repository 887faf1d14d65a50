package dev.ladle.engine.text;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.value.RowErrors;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where the table is in delimited text, if the text is read in one dialect.
 *
 * @param records the first ones, split into their cells
 */
public record TableShape(Dialect dialect, List<List<String>> records) {
    public static final int MOST_ROWS_ABOVE = 30;
    private static final int RECORDS_SAMPLED = 200;

    /** The dialect that gives the most records of one width, or of equals the widest, or else the first. */
    public static TableShape best(Location file, Charset charset, List<Dialect> dialects) throws IOException {
        List<TableShape> shapes = new ArrayList<>();
        for (Dialect dialect : dialects) {
            shapes.add(of(file, charset, dialect));
        }
        return Collections.max(
                shapes,
                Comparator.comparingLong(TableShape::regularRecords)
                        .thenComparingInt(TableShape::width)
                        .thenComparingLong(shape -> -shape.cellsLeftInQuotes()));
    }

    public static TableShape of(Location file, Charset charset, Dialect dialect) throws IOException {
        List<List<String>> records = new ArrayList<>();
        FieldSplitter splitter = new FieldSplitter(dialect);
        try (RecordReader reader = RecordReader.open(file, charset, dialect, RECORDS_SAMPLED)) {
            for (RecordBlock block; records.size() < RECORDS_SAMPLED && (block = reader.next(1)) != null; ) {
                records.add(splitter.fieldsOf(block.records(), 0));
            }
        } catch (LadleException _) {
            // Enclosures that do not pair up end the sample, which counts against this dialect.
        }
        return new TableShape(dialect, records);
    }

    /** How many records, such as a title, come before the table. */
    public int rowsAbove() {
        int width = width();
        long fullest = records.stream().mapToLong(TableShape::filled).max().orElse(0);
        return IntStream.range(0, Math.min(records.size(), MOST_ROWS_ABOVE + 1))
                .filter(row -> records.get(row).size() >= width)
                // A spreadsheet pads a title to the table's width. A header may lack only its first name.
                .filter(row -> 2 * filled(records.get(row)) > fullest
                        || (records.get(row).getFirst().isBlank()
                                && filled(records.get(row)) == Math.max(1, width - 1)))
                .findFirst()
                .orElse(0);
    }

    /** Whether a record holds no number and no date. */
    public boolean looksLikeHeader(int row) {
        return row >= records.size() || records.get(row).stream().noneMatch(FieldGuesser::isNumberOrDate);
    }

    /** Whether some lines hold only separators, as a spreadsheet's empty rows do. */
    public boolean hasEmptyRows(int start) {
        return records.stream().skip(start).anyMatch(cells -> cells.size() > 1 && filled(cells) == 0);
    }

    /** Points out a row that is wider than the first of a table that starts at this record. */
    public Optional<String> longRow(int start) {
        List<List<String>> table = records.subList(Math.min(start, records.size()), records.size());
        int fields = table.isEmpty() ? 0 : table.getFirst().size();
        return table.stream()
                .filter(cells -> cells.size() > fields && filled(cells.subList(fields, cells.size())) > 0)
                .findFirst()
                .map(cells -> "The row " + RowErrors.quote(String.join(dialect.separator(), cells))
                        + " has more values than the first. Those after the first " + fields + " are not read.");
    }

    /** The most usual number of cells. */
    private int width() {
        return records.stream().collect(Collectors.groupingBy(List::size, Collectors.counting())).entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .orElse(1);
    }

    private long regularRecords() {
        int width = width();
        return records.stream()
                .filter(cells -> width > 1 && cells.size() == width)
                .count();
    }

    private long cellsLeftInQuotes() {
        return records.stream()
                .flatMap(List::stream)
                .filter(cell -> cell.matches("(?s) *([\"']).*\\1"))
                .count();
    }

    static long filled(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isBlank()).count();
    }
}
