package dev.ladle.engine.text;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the text of a number tells of its file's decimal symbol. */
final class DecimalSymbols {
    private static final Pattern FRACTION_OR_THOUSANDS = Pattern.compile("\\D*[1-9]\\d{0,2}[.,]\\d{3}\\D*");
    private static final Pattern FRACTION = Pattern.compile("\\d[.,](\\d{1,2}|\\d{4,})(?!\\d)|(\\b0|\\d{4})[.,]\\d");

    private DecimalSymbols() {}

    /** Whether the number has a fraction that no thousands look like. */
    static boolean isShownBy(String number) {
        return FRACTION.matcher(number).find();
    }

    /** Empties each value that has two meanings, with an error. */
    static void rejectDoubtful(TextColumn numbers, Field field, Dialect dialect, RowErrors errors) {
        Matcher doubtful = FRACTION_OR_THOUSANDS.matcher("");
        for (int row = 0; row < numbers.size(); row++) {
            String text = numbers.string(row);
            if (doubtful.reset(text).matches()) {
                errors.add(
                        row,
                        field.name(),
                        RowErrors.quote(text) + " may have decimals or thousands, as the file has another separator"
                                + " than the step. Set Separator to '" + dialect.separatorAsSetting()
                                + "', and the field's decimal symbol to the file's");
                numbers.ends()[row] = numbers.starts()[row];
            }
        }
    }
}
