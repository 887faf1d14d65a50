package dev.ladle.steps.json;

import dev.ladle.steps.documents.DocumentRows;
import dev.ladle.steps.documents.RowValues;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Kettle's rules for the rows of one JSON document, whichever parser finds them. */
final class Matches {
    final List<String> paths;
    final JsonPaths.Rules rules;

    private final boolean[] hadValue;
    private long found;
    private long putOut;

    Matches(List<String> paths, JsonPaths.Rules rules) {
        this.paths = paths;
        this.rules = rules;
        this.hadValue = new boolean[paths.size()];
    }

    void startDocument() {
        Arrays.fill(hadValue, false);
        found = 0;
        putOut = 0;
    }

    /** Ends the row whose values have been set. One of nothing but nulls is dropped. */
    void endRow(RowValues rows) {
        boolean keep = rules.keepsNullRows();
        for (int field = 0; field < hadValue.length; field++) {
            if (rows.isSet(field)) {
                hadValue[field] = true;
                keep = true;
            }
        }
        found++;
        if (keep) {
            putOut++;
            rows.endRow();
        }
    }

    /** Counts the rows of a part of the document that was read elsewhere. */
    void add(Matches part) {
        for (int field = 0; field < hadValue.length; field++) {
            hadValue[field] |= part.hadValue[field];
        }
        found += part.found;
        putOut += part.putOut;
    }

    /** A document in which nothing is found still gives one row, of nulls. */
    void endDocument(DocumentRows rows) throws IOException {
        for (int field = 0; rules.required() && field < hadValue.length; field++) {
            if (!hadValue[field]) {
                throw new IOException(
                        "the path " + paths.get(field) + " finds no value. Correct it, or set Ignore missing paths");
            }
        }
        if (putOut == 0) {
            rows.noteNoValues();
        }
        if (putOut == 0 && found <= 1) {
            rows.endRow();
        }
    }

    /** Sets a field from a tree's value. Objects and arrays become JSON text. */
    static void set(RowValues rows, int field, @Nullable Object value) {
        if (value instanceof Number number && rows.type(field).isNumeric()) {
            rows.setNumber(field, number);
        } else if (value instanceof Map || value instanceof List) {
            rows.setText(field, JsonText.of(value));
        } else {
            rows.setText(field, value == null ? null : value.toString());
        }
    }
}
