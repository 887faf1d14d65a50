package dev.ladle.steps.sheets;

import dev.ladle.engine.LadleException;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cell's row and column, counted from 0. */
public record CellPlace(int row, int column) {
    private static final Pattern REFERENCE = Pattern.compile("\\$?([A-Z]{1,3})\\$?([1-9]\\d{0,6})");

    /** Reads a reference such as B3. A blank one is the first cell. */
    public static CellPlace of(String reference) {
        Matcher parts =
                REFERENCE.matcher(reference.isBlank() ? "A1" : reference.strip().toUpperCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new LadleException("'" + reference + "' does not name a cell, as B3 does.");
        }
        return new CellPlace(Integer.parseInt(Objects.requireNonNull(parts.group(2))) - 1, (int)
                columnOf(Objects.requireNonNull(parts.group(1))));
    }

    static long columnOf(String reference) {
        long column = 0;
        for (int i = 0; i < reference.length() && reference.charAt(i) >= 'A'; i++) {
            column = 26 * column + (reference.charAt(i) & 31);
        }
        return column - 1;
    }
}
