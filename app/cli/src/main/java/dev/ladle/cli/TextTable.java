package dev.ladle.cli;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Prints rows in aligned columns, for people. The widths fit the first rows, so that any number can be streamed. */
final class TextTable {
    private static final int ROWS_MEASURED = 1000;
    private static final int WIDEST_PADDING = 60;

    private final Schema schema;
    private final Conversions conversions;
    private final int[] widths;
    private final List<String[]> unprinted = new ArrayList<>();
    private boolean measured;

    TextTable(Schema schema, Conversions conversions) {
        this.schema = schema;
        this.conversions = conversions;
        this.widths = new int[schema.size()];
    }

    void print(Iterable<Batch> batches, PrintStream out) {
        unprinted.add(
                schema.fields().stream().map(field -> visible(field.name())).toArray(String[]::new));
        unprinted.add(
                schema.fields().stream().map(field -> field.type().label()).toArray(String[]::new));
        long count = 0;
        for (Batch batch : batches) {
            add(batch);
            count += batch.size();
            if (count >= ROWS_MEASURED) {
                flush(out);
            }
        }
        flush(out);
        out.println("(" + count + (count == 1 ? " row)" : " rows)"));
    }

    private void add(Batch batch) {
        String[][] rows = new String[batch.size()][widths.length];
        for (int column = 0; column < widths.length; column++) {
            Field field = batch.schema().field(column);
            RowErrors errors = new RowErrors();
            TextColumn text = (TextColumn) conversions.formatter(field).convert(batch.column(column), errors);
            errors.throwFirst(batch);
            for (int row = 0; row < rows.length; row++) {
                rows[row][column] = text.isNull(row) ? "<null>" : visible(text.string(row));
            }
        }
        unprinted.addAll(Arrays.asList(rows));
    }

    private void flush(PrintStream out) {
        if (!measured) {
            measured = true;
            for (String[] row : unprinted) {
                Arrays.setAll(widths, column -> Math.max(widths[column], Math.min(WIDEST_PADDING, width(row[column]))));
            }
            unprinted.add(2, Arrays.stream(widths).mapToObj("-"::repeat).toArray(String[]::new));
        }
        StringBuilder text = new StringBuilder();
        for (String[] row : unprinted) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.length; column++) {
                String padding = " ".repeat(Math.max(0, widths[column] - width(row[column])));
                line.append(schema.field(column).type().isNumeric() ? padding + row[column] : row[column] + padding)
                        .append("  ");
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        out.print(text);
        unprinted.clear();
    }

    /** Control characters would break the table, or command the terminal; each has a picture in Unicode. */
    private static String visible(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        text.codePoints()
                .map(c -> c < ' ' ? 0x2400 + c : Character.isISOControl(c) ? 0xFFFD : c)
                .forEach(shown::appendCodePoint);
        return shown.toString();
    }

    private static int width(String text) {
        return text.codePoints()
                .map(c -> Character.isIdeographic(c) || (c >= 0x3040 && c <= 0x30FF) ? 2 : 1)
                .sum();
    }
}
