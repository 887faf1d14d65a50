package dev.ladle.engine.text;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.value.TextColumn;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Cuts delimited text into blocks of whole records. Lines end in LF, CRLF or CR; empty ones, and a byte order mark, are
 * left out. It waits for input only while it has no whole record, so a slow pipe's rows are passed on as they come.
 */
public final class RecordReader implements Closeable {
    /** Without a limit, an enclosure that is never closed would draw the rest of the file into memory. */
    public static final int LONGEST_RECORD = 64 << 20;

    private static final int LARGEST_BUFFER = 256 << 10;
    private static final int FURTHEST_PEEK = 1 << 20;
    private static final int USUAL_RECORD = 64;
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final InputStream in;
    private final String file;
    private final int bufferSize;
    private Dialect dialect;
    private RecordScanner scanner;

    // Blocks point into the buffer, so it is never reused: bytes before the position belong to them.
    private byte[] buffer = new byte[0];
    private long bufferOffset;
    private int position;
    private int limit;
    private boolean exhausted;
    private boolean afterReturn;
    private long line = 1;
    private long emptyLines;
    private boolean keepsEmptyLines;
    private @Nullable Fillers blankLines;
    private boolean byLines;
    private boolean toleratesStrays;
    private long strayEnclosures;
    private long shareStart;
    private long shareEnd = Long.MAX_VALUE;

    /** A place between two records. The offset counts bytes of UTF-8. */
    public record Mark(long offset, long line, boolean afterReturn) implements Serializable {}

    /** Reads UTF-8, and closes the stream when it is closed. */
    public RecordReader(InputStream utf8, String file, Dialect dialect, int bufferSize) {
        dialect.requireReadable();
        this.in = utf8;
        this.file = file;
        this.dialect = dialect;
        this.scanner = new RecordScanner(new Syntax(dialect));
        this.bufferSize = bufferSize;
    }

    /** Opens a file with buffers that suit batches of that many rows. */
    public static RecordReader open(Location file, Charset charset, Dialect dialect, int batchSize) throws IOException {
        return open(file, Compression.NONE, charset, dialect, batchSize);
    }

    public static RecordReader open(
            Location file, Compression compression, Charset charset, Dialect dialect, int batchSize)
            throws IOException {
        dialect.requireReadable();
        int bufferSize = Math.min(LARGEST_BUFFER / USUAL_RECORD, batchSize) * USUAL_RECORD;
        return new RecordReader(
                Encodings.toUtf8(compression.unpack(file), charset), file.toString(), dialect, bufferSize);
    }

    /** From here on, reads another dialect. Call it before {@link #continueLinesUntil} and {@link #skipBlankLines}. */
    public void switchTo(Dialect other) {
        dialect = other;
        scanner = new RecordScanner(new Syntax(other));
    }

    /** From here on, a line break that comes before a record's last field is part of a value, enclosed or not. */
    public void continueLinesUntil(int fields) {
        scanner.continueLinesUntil(fields);
    }

    /** From here on, gives only the records that start in this range of bytes. Ranges that meet share none. */
    public void restrictTo(long start, long end) {
        shareStart = start;
        shareEnd = end;
    }

    /** Where the records given so far end. */
    public Mark mark() {
        return new Mark(bufferOffset + position, line, afterReturn);
    }

    /** Goes to where another reader of the same text stood. Nothing may have been read yet. */
    public void startAt(Mark mark) throws IOException {
        in.skipNBytes(mark.offset());
        bufferOffset = mark.offset();
        line = mark.line();
        afterReturn = mark.afterReturn();
    }

    /** Passes over records, such as a title. */
    public void skip(int records) throws IOException {
        int left = records;
        while (left > 0 && next(1) != null) {
            left--;
        }
    }

    /** From here on, a line of nothing but spaces counts as empty, unless spaces separate the fields. */
    public void skipBlankLines() {
        blankLines = dialect.separator().startsWith(" ") ? null : new Fillers(" ");
    }

    /** From here on, a line of nothing but separators and spaces counts as empty. */
    public void skipEmptyRows() {
        blankLines = new Fillers(dialect.separator() + " ");
    }

    /** A line that is still to be read, after that many that are not empty. Null beyond the end, or far ahead. */
    @Nullable
    RecordBlock peek(int linesAhead) throws IOException {
        int offset = 0;
        int passed = 0;
        long number = line;
        boolean returned = afterReturn;
        while (true) {
            int start = position + offset;
            int end = ByteSearch.findLineBreak(buffer, start, limit);
            if (end - position >= FURTHEST_PEEK) {
                return null;
            } else if (end == limit && !exhausted) {
                fill();
            } else if (end > start && passed++ == linesAhead) {
                TextColumn text = new TextColumn(buffer, new int[] {start}, new int[] {end}, null, 1);
                return new RecordBlock(file, text, new long[] {number});
            } else if (end == limit) {
                return null;
            } else {
                number += returned && end == start && buffer[end] == '\n' ? 0 : 1;
                returned = buffer[end] == '\r';
                offset = end + 1 - position;
            }
        }
    }

    /** Passes over the line that was last peeked at, and all before it. */
    void skipThrough(RecordBlock peeked) {
        position = peeked.records().ends()[0];
        line = peeked.lines()[0];
        if (position < limit) {
            passLineBreak();
        }
    }

    /** Whether, from here on, an empty line is a record. */
    void keepEmptyLines(boolean keeps) {
        keepsEmptyLines = keeps;
    }

    /** Whether, from here on, a line break ends a record even within enclosures. */
    void readByLines(boolean byLines) {
        this.byLines = byLines;
    }

    /** From here on, a record with an enclosure that is not properly closed ends with its line, and is counted. */
    public void tolerateStrayEnclosures() {
        toleratesStrays = true;
    }

    public long strayEnclosures() {
        return strayEnclosures;
    }

    public long emptyLines() {
        return emptyLines;
    }

    /** At least one record and at most {@code most}; null at the end. */
    public @Nullable RecordBlock next(int most) throws IOException {
        while (true) {
            RecordBlock block = cut(most);
            if (block != null || exhausted || bufferOffset + position >= shareEnd) {
                return block;
            }
            fill();
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private @Nullable RecordBlock cut(int most) {
        int capacity = Math.min(most, limit - position);
        int[] starts = new int[capacity];
        int[] ends = new int[capacity];
        long[] lines = new long[capacity];
        int count = 0;
        while (count < capacity && skipToRecord()) {
            boolean isBlank = blankLines != null && blankLines.fillLine(buffer, position, limit);
            int end = isBlank ? scanner.endOfLine(buffer, position, limit) : endOfRecord();
            if (end < 0 || (end == limit && !exhausted)) {
                // Sound records go first, so that the earliest fault in the file is the one reported.
                if (count == 0) {
                    refuseIfHopeless(end);
                }
                break;
            }
            if (isBlank) {
                emptyLines += bufferOffset + position >= shareStart ? 1 : 0;
            } else if (bufferOffset + position >= shareStart) {
                starts[count] = position;
                ends[count] = end == limit ? withoutLineEnds(end) : end;
                lines[count++] = line;
            }
            line += scanner.innerLineBreaks();
            position = end;
            if (end < limit) {
                passLineBreak();
            }
        }
        return count == 0 ? null : new RecordBlock(file, new TextColumn(buffer, starts, ends, null, count), lines);
    }

    private int endOfRecord() {
        int end = byLines ? scanner.endOfLine(buffer, position, limit) : scanner.endOfRecord(buffer, position, limit);
        boolean mayYetClose = end == RecordScanner.UNCLOSED && !exhausted && limit - position < LONGEST_RECORD;
        if (end >= 0 || !toleratesStrays || mayYetClose) {
            return end;
        }
        strayEnclosures++;
        return scanner.endOfLine(buffer, position, limit);
    }

    /** Moves to the first byte of the next record, and says whether there is one to give. */
    private boolean skipToRecord() {
        if (bufferOffset + position == 0 && ByteSearch.startsWith(buffer, 0, limit, BYTE_ORDER_MARK)) {
            position = BYTE_ORDER_MARK.length;
        }
        while (position < limit && ByteSearch.isLineBreak(buffer[position])) {
            if (afterReturn && buffer[position] == '\n') {
                afterReturn = false;
                position++;
            } else if (keepsEmptyLines) {
                break;
            } else {
                emptyLines += bufferOffset + position >= shareStart ? 1 : 0;
                passLineBreak();
            }
        }
        return position < limit && bufferOffset + position < shareEnd;
    }

    private void passLineBreak() {
        afterReturn = buffer[position++] == '\r';
        line++;
    }

    /** A last record that lacks fields runs to the end of the file. */
    private int withoutLineEnds(int end) {
        int trimmed = end;
        while (ByteSearch.isLineBreak(buffer[trimmed - 1])) {
            trimmed--;
        }
        return trimmed;
    }

    private void refuseIfHopeless(int end) {
        boolean tooLong = limit - position >= LONGEST_RECORD;
        if (end == RecordScanner.STRAY_ENCLOSURE) {
            throw badEnclosure("runs over several lines and ends in the middle of a field");
        } else if (end == RecordScanner.UNCLOSED && (exhausted || tooLong)) {
            throw badEnclosure(exhausted ? "is never closed" : "is not closed within " + longestRecord());
        } else if (tooLong) {
            throw new LadleException(RecordBlock.place(file, line) + ": the record is longer than " + longestRecord());
        }
    }

    private static String longestRecord() {
        return "the limit of " + (LONGEST_RECORD >> 20) + " MB";
    }

    private LadleException badEnclosure(String fault) {
        return new LadleException(RecordBlock.place(file, line + scanner.innerLineBreaks())
                + ": a value that starts with " + dialect.enclosure() + " " + fault
                + ". If that character is plain text in this file, clear the Enclosure setting.");
    }

    private void fill() throws IOException {
        int pending = limit - position;
        if (limit == buffer.length) {
            int size = (int) Math.min(Math.max(bufferSize, 2L * pending), LONGEST_RECORD);
            buffer = Arrays.copyOfRange(buffer, position, position + size);
            bufferOffset += position;
            position = 0;
            limit = pending;
        }
        try {
            // A long record is scanned from its start after each read, so it is read in ever larger pieces.
            int room = buffer.length - limit;
            int read = pending < LARGEST_BUFFER / 4 ? in.read(buffer, limit, room) : in.readNBytes(buffer, limit, room);
            exhausted = read <= 0;
            limit += Math.max(read, 0);
        } catch (IOException e) {
            throw new IOException(
                    RecordBlock.place(file, line) + ": cannot read further: " + LadleException.describe(e), e);
        }
    }
}
