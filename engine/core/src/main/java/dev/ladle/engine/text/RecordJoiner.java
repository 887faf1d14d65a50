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
        private final byte[][] data;
        private final int[][] starts;
        private final int[][] ends;

        /** Values that still lie side by side, as they were read, are copied as one with their separators. */
        private final boolean[] mayAdjoin;

        private byte[] out;
        private long needed;

        Buffer(TextColumn[] columns, long plainSize) {
            data = new byte[columns.length][];
            starts = new int[columns.length][];
            ends = new int[columns.length][];
            mayAdjoin = new boolean[columns.length + 1];
            for (int i = 0; i < columns.length; i++) {
                data[i] = columns[i].data();
                starts[i] = columns[i].starts();
                ends[i] = columns[i].ends();
                mayAdjoin[i] =
                        i > 0 && data[i] == data[i - 1] && quoting[i] != Quoting.ALWAYS && syntax.separator.length == 1;
            }
            needed = plainSize + Long.BYTES;
            out = new byte[Math.toIntExact(needed + needed / 32)];
        }

        int addRecord(int row, int start) {
            long separator = syntax.separatorPattern;
            long enclosure = syntax.enclosurePattern;
            int separatorLength = syntax.separator.length;
            int at = start;
            int singlyUntil = 0;
            for (int i = 0; i < data.length; ) {
                byte[] text = data[i];
                int from = starts[i][row];
                int to = ends[i][row];
                int next = i + 1;
                while (i >= singlyUntil
                        && mayAdjoin[next]
                        && starts[next][row] == to + 1
                        && text[to] == (byte) separator) {
                    to = ends[next++][row];
                }
                int marks = copyAndCountMarks(text, from, to - from, out, at, separator, enclosure);
                if (marks == next - i - 1 && quoting[i] != Quoting.ALWAYS) {
                    at += to - from;
                } else if (next == i + 1) {
                    at = encloseIfDue(quoting[i], text, from, to, at);
                } else {
                    singlyUntil = next;
                    continue;
                }
                if (separatorLength == 1) {
                    out[at++] = (byte) separator;
                } else {
                    at = addMark(syntax.separator, at);
                }
                i = next;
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

    /** Copies whole words: what runs over is overwritten by the next value. Counts every byte that may start a mark, and perhaps more. */
    private static int copyAndCountMarks(
            byte[] data, int from, int length, byte[] out, int at, long separator, long enclosure) {
        int hits = 0;
        int done = 0;
        while (true) {
            long word = ByteSearch.paddedWord(data, from + done);
            ByteSearch.putWord(out, at + done, word);
            long found = ByteSearch.markOrControlHits(word, separator, enclosure);
            int left = length - done;
            if (left < Long.BYTES) {
                return hits + Long.bitCount(found & ((1L << (Byte.SIZE * left)) - 1));
            }
            hits += Long.bitCount(found);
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
