package dev.ladle.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.TextColumn;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;

/**
 * Divides records at fixed positions.
 *
 * @param countsBytes whether positions count bytes, and not the characters of UTF-8 records
 */
public record FixedSplitter(List<Span> spans, boolean countsBytes) implements RecordSplitter {
    /** The place of a field, counted from 0. */
    public record Span(int position, int length) {}

    /** Counts the bytes of records that are still in the file's own encoding. */
    public static RecordSplitter ofRawBytes(List<Span> spans, Charset charset) {
        return new Recoding(new FixedSplitter(spans, true), charset, false);
    }

    /** Counts the bytes that UTF-8 records had in the file's encoding. */
    public static RecordSplitter ofEncodedBytes(List<Span> spans, Charset charset) {
        boolean isOneByteEach = charset.newEncoder().maxBytesPerChar() == 1;
        return isOneByteEach
                ? new FixedSplitter(spans, false)
                : new Recoding(new FixedSplitter(spans, true), charset, true);
    }

    @Override
    public TextColumn[] split(TextColumn records, int count) {
        int size = records.size();
        int end = records.ends()[size - 1];
        boolean byBytes = countsBytes || ByteSearch.findNonAscii(records.data(), records.starts()[0], end) == end;
        TextColumn[] fields = new TextColumn[count];
        Arrays.setAll(fields, field -> cut(records, spans.get(field), byBytes));
        return fields;
    }

    @Override
    public boolean keepsCharactersWhole() {
        return !countsBytes;
    }

    private static TextColumn cut(TextColumn records, Span span, boolean byBytes) {
        byte[] data = records.data();
        int[] starts = new int[records.size()];
        int[] ends = new int[records.size()];
        for (int row = 0; row < starts.length; row++) {
            int from = records.starts()[row];
            int to = records.ends()[row];
            int start = byBytes ? from + Math.min(span.position, to - from) : Utf8.skip(data, from, to, span.position);
            starts[row] = start;
            ends[row] = byBytes ? start + Math.min(span.length, to - start) : Utf8.skip(data, start, to, span.length);
        }
        return new TextColumn(data, starts, ends, null, starts.length);
    }

    private record Recoding(FixedSplitter bytes, Charset charset, boolean encodesFirst) implements RecordSplitter {
        @Override
        public TextColumn[] split(TextColumn records, int count) {
            if (charset.equals(UTF_8)) {
                return bytes.split(records, count);
            }
            TextColumn[] fields =
                    bytes.split(encodesFirst ? Encodings.recode(records, UTF_8, charset) : records, count);
            Arrays.setAll(fields, field -> Encodings.recode(fields[field], charset, UTF_8));
            return fields;
        }

        @Override
        public boolean keepsCharactersWhole() {
            return false;
        }
    }
}
