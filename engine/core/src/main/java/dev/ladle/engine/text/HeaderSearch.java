package dev.ladle.engine.text;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the line of a delimited file that names a step's fields, and from it how the file is laid out. */
public final class HeaderSearch {
    private final RecordReader reader;
    private final Dialect asSet;
    private final ExpectedHeader expected;
    private final Log log;

    private record Header(RecordBlock line, Dialect dialect, List<String> cells) {
        Header(RecordBlock line, Dialect dialect) {
            this(line, dialect, cellsOf(line, dialect));
        }

        String place() {
            return line.place(0);
        }
    }

    public HeaderSearch(RecordReader reader, Dialect asSet, ExpectedHeader expected, Log log) {
        this.reader = reader;
        this.asSet = asSet;
        this.expected = expected;
        this.log = log;
    }

    /** Takes the record that the step has for its header, and leaves the reader ready for the table's first row. */
    public DelimitedTable from(RecordBlock first) throws IOException {
        Header supposed = new Header(first, asSet);
        Header header = headerIn(first).orElse(null);
        if (header == null) {
            header = below(supposed).orElse(supposed);
        }
        if (header.cells.size() == 1 && expected.isRunTogetherIn(header.cells.getFirst())) {
            throw new LadleException(header.place() + ": the header " + RowErrors.quote(header.cells.getFirst())
                    + " is not divided by the separator '" + asSet.separator()
                    + "'. Set Separator to the one that the file uses.");
        }
        Dialect dialect = isSpaced(header) && dropsSpaces(header) ? header.dialect.spaced() : header.dialect;
        if (!dialect.equals(asSet)) {
            log.minimal(header.place() + ": the header shows that the separator is " + dialect.describeSeparator()
                    + ", so the file is read with that.");
            reader.switchTo(dialect);
        }
        FieldColumns columns = expected.columns(header.place(), namesOfColumns(header.line, dialect), log);
        boolean doubtsNumbers = changesCountry(dialect) && !showsDecimalSymbol(dialect, columns);
        return new DelimitedTable(dialect, columns, Math.min(columns.width(), header.cells.size()), doubtsNumbers);
    }

    private Optional<Header> headerIn(RecordBlock line) {
        List<String> separators = new ArrayList<>(Dialect.USUAL_SEPARATORS);
        separators.addFirst(asSet.separator());
        separators.removeAll(List.of(asSet.enclosure(), asSet.escape()));
        for (String separator : separators) {
            Header header = new Header(line, asSet.withSeparator(separator));
            if (expected.isIn(header.cells)) {
                return Optional.of(header);
            }
        }
        return Optional.empty();
    }

    private Optional<Header> below(Header first) throws IOException {
        Header above = first;
        for (int ahead = 0; ahead < TableShape.MOST_ROWS_ABOVE && expected.mayBeTitle(above.cells); ahead++) {
            RecordBlock line = reader.peek(ahead);
            if (line == null) {
                break;
            }
            Optional<Header> header = headerIn(line);
            if (header.isPresent()) {
                if (!expected.skipsTo(line.place(0), log)) {
                    break;
                }
                reader.skipThrough(line);
                return header;
            }
            above = new Header(line, asSet);
        }
        return Optional.empty();
    }

    /** Some programs leave the first column out of the header, so a row that is wider adds a column with no name. */
    private List<String> namesOfColumns(RecordBlock header, Dialect dialect) throws IOException {
        List<String> names = new ArrayList<>(cellsOf(header, dialect));
        if (names.size() < expected.fields().size()
                && cellsOf(reader.peek(0), dialect).size() > names.size()) {
            names.add("");
        }
        return names;
    }

    /** Whether the header has a space after each separator, and the first row after some. */
    private boolean isSpaced(Header header) throws IOException {
        return header.cells.size() > 1
                && !header.dialect.separator().isBlank()
                && header.cells.stream().skip(1).allMatch(cell -> cell.startsWith(" "))
                && cellsOf(reader.peek(0), header.dialect).stream().skip(1).anyMatch(cell -> cell.startsWith(" "));
    }

    /** Such spaces belong to the values, as in Kettle, unless the step cannot read its fields with them. */
    private boolean dropsSpaces(Header header) {
        List<Field> untrimmed = expected.fields().fields().stream()
                .skip(1)
                .filter(field -> !field.format().trim().left())
                .toList();
        if (untrimmed.stream().anyMatch(field -> field.type().isNumeric() || field.type() == ValueType.BOOLEAN)
                && untrimmed.stream().noneMatch(field -> field.format().mask().startsWith(" "))) {
            return true;
        }
        untrimmed.stream()
                .filter(field -> field.type() == ValueType.STRING)
                .findFirst()
                .ifPresent(field -> log.minimal(header.place() + ": a space follows each separator. It stays in '"
                        + field.name() + "' and any other String whose Trim is not set."));
        return false;
    }

    /** Spreadsheets separate with semicolons where the comma is the decimal symbol. */
    private boolean changesCountry(Dialect dialect) {
        return Set.copyOf(List.of(asSet.separator(), dialect.separator())).equals(Set.of(",", ";"));
    }

    /** Whether one of the first numbers shows it. If it is not the symbol that is set, that number fails. */
    private boolean showsDecimalSymbol(Dialect dialect, FieldColumns columns) throws IOException {
        for (int ahead = 0; ahead < TableShape.MOST_ROWS_ABOVE; ahead++) {
            List<String> cells = cellsOf(reader.peek(ahead), dialect);
            for (int field = 0; field < expected.fields().size(); field++) {
                int column = columns.of(field);
                if (expected.fields().field(field).type().isNumeric()
                        && column != FieldColumns.MISSING
                        && column < cells.size()
                        && DecimalSymbols.isShownBy(cells.get(column))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<String> cellsOf(@Nullable RecordBlock line, Dialect dialect) {
        return line == null ? List.of() : new FieldSplitter(dialect).fieldsOf(line.records(), 0);
    }
}
