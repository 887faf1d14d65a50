package dev.ladle.engine.text;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the fields of a delimited file from its start. */
public final class TextSample {
    private static final int VALUES_SAMPLED = 500_000;
    private static final int MOST_COLUMNS = 20_000;
    private static final int BLOCK_ROWS = 256;

    private TextSample() {}

    public static Schema fields(Map<String, FieldGuesser> columns) {
        return new Schema(columns.entrySet().stream()
                .map(column -> column.getValue().field(column.getKey()))
                .toList());
    }

    /** What each column holds, by its name and in order. The table's first record decides how many there are. */
    public static Map<String, FieldGuesser> columns(
            Location file, Charset charset, Dialect dialect, int rowsAbove, boolean hasHeader) throws IOException {
        try (RecordReader reader = RecordReader.open(file, charset, dialect, BLOCK_ROWS)) {
            reader.skip(rowsAbove);
            LineSelector.Layout layout = new LineSelector.Layout(0, hasHeader ? 1 : 0, 0, 0, 0, false);
            return columns(file, new LineSelector(reader, layout, null), charset, dialect);
        }
    }

    /** For a file that is already open, and whose layout is known. */
    public static Map<String, FieldGuesser> columns(Location file, LineSelector rows, Charset charset, Dialect dialect)
            throws IOException {
        RecordBlock header = rows.header().orElse(null);
        RecordBlock first = header == null ? rows.next(1) : header;
        boolean hasHeader = header != null;
        if (first == null) {
            throw new LadleException(file + " is empty, so it shows no fields.");
        }
        List<String> names = RowParser.header(first, dialect, charset);
        if (names.size() > MOST_COLUMNS) {
            throw new LadleException(first.place(0) + " has more than " + MOST_COLUMNS + " columns.");
        }
        List<FieldGuesser> guessers =
                Stream.generate(FieldGuesser::new).limit(names.size()).toList();
        FieldSplitter splitter = new FieldSplitter(dialect);
        long sampled = 0;
        RecordBlock block = hasHeader ? rows.next(BLOCK_ROWS) : first;
        for (; block != null && sampled < VALUES_SAMPLED; block = rows.next(BLOCK_ROWS)) {
            TextColumn[] columns = splitter.split(block.records(), names.size());
            for (int i = 0; i < columns.length; i++) {
                guessers.get(i).add(columns[i], block.lines());
            }
            sampled += (long) block.size() * columns.length;
        }
        int width = names.size();
        // A separator at the end of every line adds no column.
        if (hasHeader
                && block == null
                && width > 1
                && names.getLast().isEmpty()
                && guessers.getLast().example().isEmpty()) {
            width--;
        }
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < width; i++) {
            boolean named = hasHeader && !names.get(i).isEmpty();
            fields.add(Field.of(named ? names.get(i) : String.format(Locale.ROOT, "Field_%03d", i), ValueType.STRING));
        }
        Map<String, FieldGuesser> columns = new LinkedHashMap<>();
        Schema.EMPTY.plus(fields).names().forEach(name -> columns.put(name, guessers.get(columns.size())));
        return columns;
    }
}
