package dev.ladle.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.TextColumn;
import java.util.Arrays;
import java.util.List;

/** Joins columns of text into delimited records. It doubles enclosures and writes no escapes. Safe on several threads. */
public final class RecordJoiner {
    private final Syntax syntax;
    private final byte[] lineEnd;
    private final Quoting[] quoting;

    public RecordJoiner(Dialect dialect, String lineEnd, List<Quoting> quoting) {
        this.syntax = new Syntax(dialect);
        this.lineEnd = lineEnd.getBytes(UTF_8);
        this.quoting = quoting.stream()
                .map(wanted -> dialect.enclosure().isEmpty() ? Quoting.NEVER : wanted)
                .toArray(Quoting[]::new);
    }

    public Lines join(TextColumn[] columns, int rows) {
        long plainSize = rows * (lineEnd.length + (long) columns.length * syntax.separator.length);
        for (TextColumn column : columns) {
            plainSize += column.totalLength();
        }
        Buffer buffer = new Buffer(columns, plainSize);
        int[] offsets = new int[rows + 1];
        for (int row = 0; row < rows; row++) {
            offsets[row + 1] = buffer.addRecord(row, offsets[row]);
        }
        return new Lines(buffer.out, offsets);
    }

    /** Always has room for all the text as it is, and a word more, so that only enclosing has to check. */
    private final class Buffer {
        private final TextColumn[] columns;
        private byte[] out;
        private long needed;

        Buffer(TextColumn[] columns, long plainSize) {
            this.columns = columns;
            needed = plainSize + Long.BYTES;
            out = new byte[Math.toIntExact(needed + needed / 32)];
        }

        int addRecord(int row, int start) {
            long separator = syntax.separatorPattern;
            long enclosure = syntax.enclosurePattern;
            int separatorLength = syntax.separator.length;
            int at = start;
            for (int i = 0; i < columns.length; i++) {
                TextColumn column = columns[i];
                int from = column.starts()[row];
                int to = column.ends()[row];
                long hits = copyAndLookForMarks(column.data(), from, to - from, out, at, separator, enclosure);
                at = hits != 0 || quoting[i] == Quoting.ALWAYS
                        ? encloseIfDue(quoting[i], column.data(), from, to, at)
                        : at + to - from;
                if (separatorLength == 1) {
                    out[at++] = (byte) separator;
                } else {
                    at = addMark(syntax.separator, at);
                }
            }
            // The line end takes the place of the last separator.
            return addMark(lineEnd, Math.max(start, at - separatorLength));
        }

        private int addMark(byte[] mark, int at) {
            if (mark.length == 1) {
                out[at] = mark[0];
            } else {
                System.arraycopy(mark, 0, out, at, mark.length);
            }
            return at + mark.length;
        }

        private int encloseIfDue(Quoting rule, byte[] data, int from, int to, int start) {
            if (from == to
                    || rule == Quoting.NEVER
                    || (rule != Quoting.ALWAYS && !needsEnclosure(rule, data, from, to))) {
                return start + to - from;
            }
            int at = addEnclosure(start);
            int copied = from;
            int next = from;
            while ((next = ByteSearch.find(data, next, to, syntax.enclosurePattern)) < to) {
                if (syntax.isEnclosure(data, next, to)) {
                    next += syntax.enclosure.length;
                    System.arraycopy(data, copied, out, at, next - copied);
                    at = addEnclosure(at + next - copied);
                    copied = next;
                } else {
                    next++;
                }
            }
            System.arraycopy(data, copied, out, at, to - copied);
            return addEnclosure(at + to - copied);
        }

        private int addEnclosure(int at) {
            needed += syntax.enclosure.length;
            if (needed > out.length) {
                out = Arrays.copyOf(out, Math.toIntExact(needed + needed / 4));
            }
            return addMark(syntax.enclosure, at);
        }
    }

    /** Copies whole words: what runs over is overwritten by the next value. Not 0 if a byte may start a mark. */
    private static long copyAndLookForMarks(
            byte[] data, int from, int length, byte[] out, int at, long separator, long enclosure) {
        long hits = 0;
        int done = 0;
        while (true) {
            long word = ByteSearch.paddedWord(data, from + done);
            ByteSearch.putWord(out, at + done, word);
            long found = ByteSearch.markOrControlHits(word, separator, enclosure);
            int left = length - done;
            if (left < Long.BYTES) {
                return hits | (found & ((1L << (Byte.SIZE * left)) - 1));
            }
            hits |= found;
            done += Long.BYTES;
        }
    }

    private boolean needsEnclosure(Quoting rule, byte[] data, int from, int to) {
        long separator = syntax.separatorPattern;
        int at = from;
        while ((at = ByteSearch.findEither(data, at, to, separator, syntax.enclosurePattern)) < to) {
            if (syntax.isEnclosure(data, at, to) || readsAsSeparator(data, at, to)) {
                return true;
            }
            at++;
        }
        return rule == Quoting.WHEN_NEEDED
                && syntax.separator.length > 0
                && ByteSearch.findLineBreak(data, from, to) < to;
    }

    /** The end of a value can join the separator after it: {@code a|} before {@code ||}. */
    private boolean readsAsSeparator(byte[] data, int at, int to) {
        byte[] separator = syntax.separator;
        for (int i = 0; i < separator.length; i++) {
            if (separator[i] != (at + i < to ? data[at + i] : separator[at + i - to])) {
                return false;
            }
        }
        return separator.length > 0;
    }
}
