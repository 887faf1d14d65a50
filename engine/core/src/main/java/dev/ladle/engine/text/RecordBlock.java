package dev.ladle.engine.text;

import dev.ladle.engine.value.TextColumn;
import java.util.Arrays;

/**
 * Some whole records of a file, which any thread can split without knowing the others.
 *
 * @param records each without its line end; their bytes are unchecked, and splitting rewrites them
 * @param lines the line on which each record starts, counted from 1
 */
public record RecordBlock(String file, TextColumn records, long[] lines) {

    public int size() {
        return records.size();
    }

    /** How messages name a record. */
    public String place(int record) {
        return place(file, lines[record]);
    }

    String placeOfByte(int position) {
        int found = Arrays.binarySearch(records.starts(), 0, size(), position);
        return place(found >= 0 ? found : Math.max(0, -found - 2));
    }

    static String place(String file, long line) {
        return file + ", line " + line;
    }

    boolean isValidUtf8() {
        return Utf8.isValid(records.data(), records.starts()[0], records.ends()[size() - 1]);
    }
}
