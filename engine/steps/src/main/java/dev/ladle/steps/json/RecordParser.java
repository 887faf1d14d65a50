package dev.ladle.steps.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.ladle.steps.documents.DocumentParser;
import dev.ladle.steps.documents.DocumentRows;
import dev.ladle.steps.documents.RowValues;
import dev.ladle.steps.documents.SharedDocument;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads paths that all name a place within the same records, such as {@code $.orders[*].address.city}, straight from
 * the tokens. It holds nothing but the row that it fills.
 */
final class RecordParser implements DocumentParser {
    /** A place within a record that some path ends at or passes through. */
    private static final class Place {
        final Map<Object, Place> children = new HashMap<>();
        int[] fields = {};
        boolean holdsLeaves;
    }

    private final List<Object> toRecords;
    private final Place record = new Place();
    private final Matches matches;

    RecordParser(List<PathSteps> paths, Matches matches) {
        this.matches = matches;
        this.toRecords = paths.isEmpty() ? List.of() : paths.getFirst().toRecords();
        for (int field = 0; field < paths.size(); field++) {
            List<Object> steps = paths.get(field).withinRecord();
            Place place = record;
            for (int depth = 0; depth < steps.size(); depth++) {
                place.holdsLeaves |= depth == steps.size() - 1 && steps.getLast() instanceof String;
                place = place.children.computeIfAbsent(steps.get(depth), _ -> new Place());
            }
            place.fields = Arrays.copyOf(place.fields, place.fields.length + 1);
            place.fields[place.fields.length - 1] = field;
        }
    }

    @Override
    public void parse(InputStream content, DocumentRows rows) throws IOException {
        readAll(content, rows, _ -> {});
    }

    @Override
    public void parseShared(SharedDocument content, DocumentRows rows) throws IOException {
        readAll(content, rows, parser -> JsonRuns.offer(content, parser, this, matches, rows));
    }

    private void readAll(InputStream content, DocumentRows rows, JsonValues.Visitor afterRecord) throws IOException {
        matches.startDocument();
        JsonValues.forEachRoot(
                content,
                root -> JsonValues.forEachAt(root, toRecords, parser -> {
                    readRecord(parser, rows, matches);
                    afterRecord.visit(parser);
                }));
        matches.endDocument(rows);
    }

    /** Any thread may call it, with rows and a tally of its own. */
    void readRecord(JsonParser parser, RowValues rows, Matches tally) throws IOException {
        rows.tree().clear();
        if (read(parser, parser.currentToken(), record, rows)) {
            tally.endRow(rows);
        }
    }

    /** Whether the value has one of the places that paths lead to. */
    private boolean read(JsonParser parser, JsonToken token, @Nullable Place place, RowValues rows) throws IOException {
        boolean reached = false;
        if (place == null) {
            parser.skipChildren();
        } else if (place.fields.length > 0) {
            reached = true;
            if (place.fields.length > 1 || !copyText(parser, token, place.fields[0], rows)) {
                store(JsonValues.read(parser, rows.tree()::add), place, rows);
            }
        } else if (token == JsonToken.START_OBJECT) {
            reached = place.holdsLeaves && matches.rules.leavesAreNull();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                reached |= read(parser, parser.nextToken(), place.children.get(name), rows);
            }
        } else if (token == JsonToken.START_ARRAY) {
            for (int index = 0; JsonValues.nextChild(parser); index++) {
                reached |= read(parser, parser.currentToken(), place.children.get(index), rows);
            }
        }
        return reached;
    }

    /** The common case, with no object made: a token whose own text is the value. */
    private static boolean copyText(JsonParser parser, JsonToken token, int field, RowValues rows) throws IOException {
        boolean isNumber = token.isNumeric() && rows.type(field).isNumeric();
        if (token != JsonToken.VALUE_STRING && !isNumber) {
            return false;
        }
        char[] text = parser.getTextCharacters();
        int from = parser.getTextOffset();
        int to = from + parser.getTextLength();
        for (int i = from; isNumber && i < to; i++) {
            if (text[i] > '9') {
                return false;
            }
        }
        rows.setCharacters(field, text, from, to, isNumber);
        return true;
    }

    private static void store(@Nullable Object value, Place place, RowValues rows) {
        for (int field : place.fields) {
            Matches.set(rows, field, value);
        }
        if (!place.children.isEmpty()) {
            place.children.forEach((step, child) -> store(PathSteps.follow(value, List.of(step)), child, rows));
        }
    }
}
