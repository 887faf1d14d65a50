package dev.ladle.steps.sheets;

import dev.ladle.engine.text.FieldGuesser;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The first rows of a sheet, from which its table and its fields are found. */
public record SheetSample(List<Book.Row> rows, long errorCells) {
    private static final int MOST_CELLS = 500_000;
    private static final int MOST_ROWS_ABOVE = 30;

    /** Takes the rows that are not empty. */
    public static SheetSample of(Book book, String sheet) throws IOException {
        List<Book.Row> rows = new ArrayList<>();
        long[] cells = {0};
        long errorsBefore = book.errorCells();
        book.read(sheet, row -> {
            if (!row.isEmpty()) {
                rows.add(row);
                cells[0] += row.cells().size();
            }
            return cells[0] < MOST_CELLS;
        });
        return new SheetSample(rows, book.errorCells() - errorsBefore);
    }

    /** Whether several rows have several values. */
    public boolean hasTable() {
        return rows.stream().filter(row -> filled(row) > 1).count() > 1;
    }

    /** Where a table may start: the indexes of the first few rows. */
    public List<Integer> firstRows() {
        return rows.stream().limit(MOST_ROWS_ABOVE).map(Book.Row::index).toList();
    }

    /** The first row that is more than half as full as the fullest near the top; those above it are titles. */
    public int likelyStart() {
        long fullest = rows.stream()
                .limit(MOST_ROWS_ABOVE)
                .mapToLong(SheetSample::filled)
                .max()
                .orElse(0);
        return rows.stream()
                .filter(row -> 2 * filled(row) > fullest)
                .mapToInt(Book.Row::index)
                .findFirst()
                .orElse(0);
    }

    public int firstColumn(int start) {
        return from(start)
                .mapToInt(row ->
                        (int) row.cells().stream().takeWhile(Objects::isNull).count())
                .min()
                .orElse(0);
    }

    public boolean looksLikeHeader(int start) {
        return from(start)
                .limit(1)
                .flatMap(row -> row.cells().stream())
                .allMatch(cell -> cell == null || cell instanceof String);
    }

    /** A column gets a type only if all its cells have it, or are texts that spell it. */
    public Schema fields(int start, int firstColumn, boolean hasHeader) {
        Book.Row header = from(start)
                .filter(row -> hasHeader && row.index() == start)
                .findFirst()
                .orElse(new Book.Row(start, List.of()));
        int width = from(start).mapToInt(row -> row.cells().size()).max().orElse(0);
        List<Field> fields = new ArrayList<>();
        for (int column = firstColumn; column < width; column++) {
            Object title = header.cell(column);
            String name = title instanceof Double number
                    ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                    : Objects.toString(title, "").strip();
            fields.add(field(
                    name.isEmpty() ? String.format(Locale.ROOT, "Field_%03d", fields.size()) : name,
                    hasHeader ? start + 1 : start,
                    column));
        }
        return Schema.EMPTY.plus(fields);
    }

    /** Why some of the {@link #fields} are Strings, although most of their cells are not, and whether cells hold errors. */
    public List<String> doubts(int start, int firstColumn, boolean hasHeader) {
        List<String> names = fields(start, firstColumn, hasHeader).names();
        Stream<Optional<String>> ofFields = IntStream.range(0, names.size())
                .mapToObj(i -> doubt(names.get(i), hasHeader ? start + 1 : start, firstColumn + i));
        return Stream.concat(ofFields, Stream.of(Book.aboutErrors(errorCells)))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<String> doubt(String name, int start, int column) {
        List<Cell> cells = cells(start, column);
        if (cells.stream().allMatch(cell -> cell.type() == ValueType.STRING)) {
            FieldGuesser texts = guesser(cells);
            return texts.rivals(name).isEmpty() ? texts.doubt(name) : Optional.of(texts.ambiguity(name));
        }
        return cells.stream()
                .map(Cell::type)
                .distinct()
                .filter(type -> type != ValueType.STRING
                        && 2
                                        * cells.stream()
                                                .filter(cell -> cell.type() == type)
                                                .count()
                                >= cells.size())
                .findFirst()
                .flatMap(usual -> cells.stream()
                        .filter(cell -> cell.type() != usual)
                        .findFirst()
                        .map(odd -> "'" + name + "' is a String because of " + RowErrors.quote(odd.value.toString())
                                + " in row " + (odd.row + 1) + "; most of its cells are " + usual.label() + "s."));
    }

    private record Cell(int row, Object value) {
        ValueType type() {
            return CellConversion.typeOf(value);
        }
    }

    /** Those that are not empty. */
    private List<Cell> cells(int start, int column) {
        return from(start)
                .flatMap(row -> Stream.ofNullable(row.cell(column))
                        .filter(value -> !"".equals(value))
                        .map(value -> new Cell(row.index(), value)))
                .toList();
    }

    private Field field(String name, int start, int column) {
        List<Cell> cells = cells(start, column);
        List<ValueType> kinds = cells.stream().map(Cell::type).distinct().toList();
        if (kinds.size() != 1) {
            return Field.of(name, ValueType.STRING);
        }
        // An Integer would round a fraction that comes after the sample.
        boolean sawAll = rows.stream().mapToLong(row -> row.cells().size()).sum() < MOST_CELLS;
        if (kinds.getFirst() == ValueType.STRING) {
            FieldGuesser texts = guesser(cells);
            Field guess = texts.field(name);
            boolean isSure = texts.rivals(name).isEmpty() && (sawAll || guess.type() != ValueType.INTEGER);
            return isSure && (guess.type().isNumeric() || guess.type().isTemporal())
                    ? guess
                    : Field.of(name, ValueType.STRING);
        }
        boolean isWhole = sawAll
                && cells.stream()
                        .allMatch(cell -> cell.value instanceof Double number
                                && number == Math.rint(number)
                                && Math.abs(number) < 1e15);
        return Field.of(name, isWhole ? ValueType.INTEGER : kinds.getFirst());
    }

    private static FieldGuesser guesser(List<Cell> texts) {
        FieldGuesser guesser = new FieldGuesser("in row");
        texts.forEach(cell -> guesser.add(cell.value.toString(), cell.row + 1L));
        return guesser;
    }

    private Stream<Book.Row> from(int start) {
        return rows.stream().filter(row -> row.index() >= start);
    }

    private static long filled(Book.Row row) {
        return row.cells().stream().filter(Objects::nonNull).count();
    }
}
