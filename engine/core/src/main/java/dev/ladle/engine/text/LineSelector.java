package dev.ladle.engine.text;

import dev.ladle.engine.value.TextColumn;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes the data out of a report: it leaves out headers, footers and filtered lines, and joins wrapped ones. */
public final class LineSelector {
    private static final int LINES_AT_ONCE = 1024;
    private static final int MOST_BLOCK_BYTES = 4 << 20;

    /**
     * How many lines each part of a file has.
     *
     * @param preamble before all else, with empty lines counted
     * @param wraps the further lines that belong to each row
     * @param rowsPerPage 0 if the file has no pages; else the header and footer are on each page
     */
    public record Layout(int preamble, int header, int footer, int wraps, int rowsPerPage, boolean keepsEmptyLines) {}

    /** What a filter says of a line. */
    public enum Verdict {
        KEEP,
        DROP,
        /** Drops this line and all after it. */
        STOP
    }

    private record Line(RecordBlock block, int index) {}

    private final RecordReader reader;
    private final Layout layout;
    private final @Nullable Function<String, Verdict> filter;
    private final Deque<Line> ahead = new ArrayDeque<>();
    private @Nullable RecordBlock header;
    private boolean ended;
    private int rowsOnPage;

    /** Reads past the first header. */
    public LineSelector(RecordReader reader, Layout layout, @Nullable Function<String, Verdict> filter)
            throws IOException {
        this.reader = reader;
        this.layout = layout;
        this.filter = filter;
        reader.readByLines(true);
        reader.keepEmptyLines(true);
        pass(layout.preamble);
        reader.keepEmptyLines(layout.keepsEmptyLines);
        // Where lines are counted, an enclosure cannot join them.
        boolean countsLines = layout.wraps > 0 || layout.rowsPerPage > 0;
        reader.readByLines(countsLines || layout.header > 1);
        header = pass(layout.header);
        reader.readByLines(countsLines);
    }

    /** The last line of the first header, which is the one that usually names the columns. */
    public Optional<RecordBlock> header() {
        return Optional.ofNullable(header);
    }

    /** At least one row and at most {@code most}; null at the end. */
    public @Nullable RecordBlock next(int most) throws IOException {
        if (filter == null && layout.footer == 0 && layout.wraps == 0 && layout.rowsPerPage == 0) {
            return reader.next(most);
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        int[] starts = new int[most];
        int[] ends = new int[most];
        long[] numbers = new long[most];
        String file = "";
        int count = 0;
        for (Line line; count < most && text.size() < MOST_BLOCK_BYTES && (line = nextRow()) != null; count++) {
            file = line.block.file();
            numbers[count] = line.block.lines()[line.index];
            starts[count] = text.size();
            for (int part = 0; line != null; line = part++ < layout.wraps ? nextLine() : null) {
                TextColumn records = line.block.records();
                text.write(records.data(), records.starts()[line.index], records.length(line.index));
            }
            ends[count] = text.size();
        }
        return count == 0
                ? null
                : new RecordBlock(file, new TextColumn(text.toByteArray(), starts, ends, null, count), numbers);
    }

    private @Nullable RecordBlock pass(int lines) throws IOException {
        RecordBlock last = null;
        for (int passed = 0; passed < lines && (passed == 0 || last != null); passed++) {
            last = reader.next(1);
        }
        return last;
    }

    private @Nullable Line nextRow() throws IOException {
        if (layout.rowsPerPage > 0 && rowsOnPage++ == layout.rowsPerPage) {
            rowsOnPage = 1;
            long between = (long) layout.footer + layout.header;
            while (between > 0 && nextLine() != null) {
                between--;
            }
        }
        return nextLine();
    }

    private @Nullable Line nextLine() throws IOException {
        int heldBack = layout.rowsPerPage > 0 ? 0 : layout.footer;
        while (ahead.size() <= heldBack && !ended) {
            RecordBlock block = reader.next(LINES_AT_ONCE);
            ended = block == null;
            for (int index = 0; block != null && index < block.size() && !ended; index++) {
                Verdict verdict = filter == null
                        ? Verdict.KEEP
                        : filter.apply(block.records().string(index));
                ended = verdict == Verdict.STOP;
                if (verdict == Verdict.KEEP) {
                    ahead.add(new Line(block, index));
                }
            }
        }
        return ahead.size() > heldBack ? ahead.remove() : null;
    }
}
