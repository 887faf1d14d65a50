package dev.ladle.steps.utility;

import java.util.List;
import java.util.Locale;

/** The ways to break a {@link ValidationRule}. The codes and the words are Kettle's, since flows store and test them. */
enum Breach {
    NULL(1, "its value is null in row <%s> when this is not allowed."),
    TOO_LONG(2, "value [%s] has a longer (%s) string length than allowed (%s)."),
    TOO_SHORT(3, "value [%s] has a shorter (%s) string length than allowed (%s)."),
    TYPE(4, "its data type [%s] is different from the expected [%s]."),
    TOO_LOW(5, "value [%s] is lower than the specified minimum [%s]"),
    TOO_HIGH(6, "value [%s] is higher than the specified maximum [%s]"),
    NOT_LISTED(7, "value [%s] is not in the list of allowed values."),
    NOT_DIGITS(8, "value [%s] contains non-numeric information."),
    START(9, "string value [%s] is not starting with string [%s]"),
    END(10, "string value [%s] is not ending with string [%s]"),
    FORBIDDEN_START(11, "string value [%s] is starts with string [%s]"),
    FORBIDDEN_END(12, "string value [%s] is ending with string [%s]"),
    PATTERN(13, "value [%s] is not matching regular expression [%s]"),
    FORBIDDEN_PATTERN(14, "value [%s] is matching regular expression [%s]"),
    NOT_NULL(15, "value [%s] is not null while only null values are allowed");

    private final String code;
    private final String finding;

    Breach(int number, String finding) {
        code = String.format(Locale.ROOT, "KVD%03d", number);
        this.finding = finding;
    }

    String code() {
        return code;
    }

    String describe(String field, List<?> details) {
        return "During validation of field '" + field + "' we found that "
                + String.format(Locale.ROOT, finding, details.toArray());
    }
}
