package dev.ladle.steps.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.ladle.engine.text.ByteSearch;
import dev.ladle.steps.documents.DocumentRows;
import dev.ladle.steps.documents.RecordRuns;
import dev.ladle.steps.documents.RowValues;
import dev.ladle.steps.documents.SharedDocument;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;

/** Runs of JSON objects or arrays. Each is read after a made-up start, which leaves a parser as the document's stands. */
final class JsonRuns implements RecordRuns {
    private final RecordParser records;
    private final Matches matches;
    private final DocumentRows output;
    private final byte[] start;
    private final int depth;
    private final byte opener;
    private final long openers;
    private final long closers;

    private JsonRuns(
            RecordParser records, Matches matches, DocumentRows output, JsonStreamContext parent, boolean ofObjects) {
        this.records = records;
        this.matches = matches;
        this.output = output;
        depth = parent.getNestingDepth();
        // The encoding is told from the first four bytes.
        String before = "    " + (parent.inObject() ? "[".repeat(depth - 1) + "{\"\":" : "[".repeat(depth));
        start = (before + "{}").getBytes(UTF_8);
        opener = (byte) (ofObjects ? '{' : '[');
        openers = ByteSearch.patternOf(new byte[] {opener});
        closers = ByteSearch.patternOf(new byte[] {(byte) (ofObjects ? '}' : ']')});
    }

    /** For a parser that has just read a record. One that reads another encoding than UTF-8 counts no bytes. */
    static void offer(
            SharedDocument document, JsonParser parser, RecordParser records, Matches matches, DocumentRows output)
            throws IOException {
        if (!document.isDue() || !parser.currentToken().isStructEnd()) {
            return;
        }
        boolean isObject = parser.currentToken() == JsonToken.END_OBJECT;
        if (parser.currentLocation().getByteOffset() == document.bytesGiven()) {
            document.share(new JsonRuns(records, matches, output, parser.getParsingContext(), isObject));
        } else {
            document.seek(isObject ? '}' : ']');
        }
    }

    /** Counts brackets, even those in strings: they seldom mislead, and minding strings would cost several times more. */
    @Override
    public int guessEnd(byte[] bytes, int length) {
        int end = 0;
        int open = 0;
        for (int at = nextBracket(bytes, 0, length);
                at < length && open >= 0;
                at = nextBracket(bytes, at + 1, length)) {
            open += bytes[at] == opener ? 1 : -1;
            end = open == 0 ? at + 1 : end;
        }
        return end;
    }

    private int nextBracket(byte[] bytes, int from, int length) {
        return ByteSearch.findEither(bytes, from, length, openers, closers);
    }

    @Override
    public Optional<Taking> read(byte[] bytes, int length) throws IOException {
        return output.readApart(rows -> read(bytes, length, rows));
    }

    private Optional<Runnable> read(byte[] bytes, int length, RowValues rows) throws IOException {
        byte[] json = Arrays.copyOf(start, start.length + length);
        System.arraycopy(bytes, 0, json, start.length, length);
        Matches tally = new Matches(matches.paths, matches.rules);
        try (JsonParser parser = JsonValues.open(json)) {
            for (int value = 0; value <= depth; value++) {
                parser.nextValue();
            }
            parser.skipChildren();
            for (JsonToken next = parser.nextValue(); next != null && !next.isStructEnd(); next = parser.nextValue()) {
                records.readRecord(parser, rows, tally);
                if (parser.currentToken().isStructEnd()
                        && parser.currentLocation().getByteOffset() == json.length) {
                    return Optional.of(() -> matches.add(tally));
                }
            }
            return Optional.empty();
        }
    }
}
