package dev.ladle.steps.transform;

import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Optional;

/** What a row of the Calculator can work out. The names are Kettle's codes. */
public enum CalculationType implements Choice {
    NONE("-", 1, ValueType.NONE),
    CONSTANT("Set field to constant value A", 0, ValueType.STRING),
    COPY_FIELD("Create a copy of field A", 1, ValueType.NONE),
    NVL("NVL( A, B )", 2, ValueType.NONE),
    ADD("A + B", 2, ValueType.NUMBER),
    ADD3("A + B + C", 3, ValueType.NUMBER),
    SUBTRACT("A - B", 2, ValueType.NUMBER),
    MULTIPLY("A * B", 2, ValueType.NUMBER),
    DIVIDE("A / B", 2, ValueType.NUMBER),
    REMAINDER("Remainder of A / B", 2, ValueType.NUMBER),
    SQUARE("A * A", 1, ValueType.NUMBER),
    SQUARE_ROOT("SQRT( A )", 1, ValueType.NUMBER),
    PERCENT_1("100 * A / B", 2, ValueType.NUMBER),
    PERCENT_2("A - ( A * B / 100 )", 2, ValueType.NUMBER),
    PERCENT_3("A + ( A * B / 100 )", 2, ValueType.NUMBER),
    COMBINATION_1("A + B * C", 3, ValueType.NUMBER),
    COMBINATION_2("SQRT( A*A + B*B )", 2, ValueType.NUMBER),
    ABS("Absolute value ABS( A )", 1, ValueType.INTEGER),
    ROUND_1("ROUND( A )", 1, ValueType.INTEGER),
    ROUND_2("ROUND( A , B )", 2, ValueType.NUMBER),
    ROUND_STD_1("STDROUND( A )", 1, ValueType.INTEGER),
    ROUND_STD_2("STDROUND( A , B )", 2, ValueType.NUMBER),
    ROUND_CUSTOM_1("ROUND_CUSTOM( A , B )", 2, ValueType.NUMBER),
    ROUND_CUSTOM_2("ROUND_CUSTOM( A , B , C )", 3, ValueType.NUMBER),
    CEIL("CEIL( A )", 1, ValueType.INTEGER),
    FLOOR("FLOOR( A )", 1, ValueType.INTEGER),
    ADD_MONTHS("Date A + B months", 2, ValueType.DATE),
    ADD_DAYS("Date A + B days", 2, ValueType.DATE),
    ADD_HOURS("Date A + B hours", 2, ValueType.DATE),
    ADD_MINUTES("Date A + B minutes", 2, ValueType.DATE),
    ADD_SECONDS("Date A + B seconds", 2, ValueType.DATE),
    ADD_TIME_TO_DATE("Add time B to date A", 2, ValueType.DATE),
    REMOVE_TIME_FROM_DATE("Remove time from a date A", 1, ValueType.DATE),
    DATE_DIFF("Date A - Date B (in days)", 2, ValueType.INTEGER),
    DATE_WORKING_DIFF("Date A - Date B (working days)", 2, ValueType.INTEGER),
    DATE_DIFF_HR("Date A - Date B (hours)", 2, ValueType.INTEGER),
    DATE_DIFF_MN("Date A - Date B (minutes)", 2, ValueType.INTEGER),
    DATE_DIFF_SEC("Date A - Date B (seconds)", 2, ValueType.INTEGER),
    DATE_DIFF_MSEC("Date A - Date B (milliseconds)", 2, ValueType.INTEGER),
    YEAR_OF_DATE("Year of date A", 1, ValueType.INTEGER),
    YEAR_OF_DATE_ISO8601("ISO8601 year of date A", 1, ValueType.INTEGER),
    QUARTER_OF_DATE("Quarter of date A", 1, ValueType.INTEGER),
    MONTH_OF_DATE("Month of date A", 1, ValueType.INTEGER),
    WEEK_OF_YEAR("Week of year of date A", 1, ValueType.INTEGER),
    WEEK_OF_YEAR_ISO8601("ISO8601 week of year of date A", 1, ValueType.INTEGER),
    DAY_OF_YEAR("Day of year of date A", 1, ValueType.INTEGER),
    DAY_OF_MONTH("Day of month of date A", 1, ValueType.INTEGER),
    DAY_OF_WEEK("Day of week of date A", 1, ValueType.INTEGER),
    HOUR_OF_DAY("Hour of day of date A", 1, ValueType.INTEGER),
    MINUTE_OF_HOUR("Minute of hour of date A", 1, ValueType.INTEGER),
    SECOND_OF_MINUTE("Second of minute of date A", 1, ValueType.INTEGER),
    UPPER_CASE("Upper case of A", 1, ValueType.STRING),
    LOWER_CASE("Lower case of A", 1, ValueType.STRING),
    INIT_CAP("Capitalize each word of A", 1, ValueType.STRING),
    STRING_LEN("Length of A", 1, ValueType.INTEGER),
    GET_ONLY_DIGITS("Only the digits of A", 1, ValueType.STRING),
    REMOVE_DIGITS("Remove digits from A", 1, ValueType.STRING),
    REMOVE_CR("Remove CR from A", 1, ValueType.STRING),
    REMOVE_LF("Remove LF from A", 1, ValueType.STRING),
    REMOVE_CRLF("Remove CR and LF from A", 1, ValueType.STRING),
    REMOVE_TAB("Remove tabs from A", 1, ValueType.STRING),
    SUBSTITUTE_VARIABLE("Substitute variables in A", 1, ValueType.STRING),
    MASK_XML("Escape A for XML", 1, ValueType.STRING),
    UNESCAPE_XML("Unescape XML in A", 1, ValueType.STRING),
    USE_CDATA("Wrap A in CDATA", 1, ValueType.STRING),
    CHECK_XML_WELL_FORMED("Is A well-formed XML?", 1, ValueType.BOOLEAN),
    ESCAPE_HTML("Escape A for HTML", 1, ValueType.STRING),
    UNESCAPE_HTML("Unescape HTML in A", 1, ValueType.STRING),
    ESCAPE_SQL("Escape A for SQL", 1, ValueType.STRING),
    BYTE_TO_HEX_ENCODE("Bytes of A to hex", 1, ValueType.STRING),
    HEX_TO_BYTE_DECODE("Hex A to bytes", 1, ValueType.STRING),
    CHAR_TO_HEX_ENCODE("Characters of A to hex", 1, ValueType.STRING),
    HEX_TO_CHAR_DECODE("Hex A to characters", 1, ValueType.STRING),
    LEVENSHTEIN_DISTANCE("Levenshtein distance of A and B", 2, ValueType.INTEGER),
    DAMERAU_LEVENSHTEIN("Damerau-Levenshtein distance of A and B", 2, ValueType.INTEGER),
    NEEDLEMAN_WUNSH("Needleman-Wunsch score of A and B", 2, ValueType.INTEGER),
    JARO("Jaro similarity of A and B", 2, ValueType.NUMBER),
    JARO_WINKLER("Jaro-Winkler similarity of A and B", 2, ValueType.NUMBER),
    METAPHONE("Metaphone of A", 1, ValueType.STRING),
    DOUBLE_METAPHONE("Double metaphone of A", 1, ValueType.STRING),
    SOUNDEX("Soundex of A", 1, ValueType.STRING),
    REFINED_SOUNDEX("Refined Soundex of A", 1, ValueType.STRING),
    CRC32("CRC-32 of file A", 1, ValueType.INTEGER),
    ADLER32("Adler-32 of file A", 1, ValueType.INTEGER),
    MD5("MD5 of file A", 1, ValueType.STRING),
    SHA1("SHA-1 of file A", 1, ValueType.STRING),
    LOAD_FILE_CONTENT_BINARY("Content of file A", 1, ValueType.BINARY),
    GET_FILE_ENCODING("Encoding of file A", 1, ValueType.STRING),
    CHECK_XML_FILE_WELL_FORMED("Is file A well-formed XML?", 1, ValueType.BOOLEAN);

    private final String label;
    private final int arguments;
    private final ValueType defaultType;

    CalculationType(String label, int arguments, ValueType defaultType) {
        this.label = label;
        this.arguments = arguments;
        this.defaultType = defaultType;
    }

    @Override
    public String code() {
        return this == NONE ? "-" : name();
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public List<String> aliases() {
        return List.of(label);
    }

    /** How many of the fields A, B and C it needs. */
    int arguments() {
        return arguments;
    }

    /** The type of the result when none is chosen. */
    ValueType defaultType() {
        return defaultType;
    }

    boolean readsFile() {
        return switch (this) {
            case CRC32, ADLER32, MD5, SHA1, LOAD_FILE_CONTENT_BINARY, GET_FILE_ENCODING, CHECK_XML_FILE_WELL_FORMED ->
                true;
            default -> false;
        };
    }

    /** How its result can differ from Kettle's. */
    Optional<String> difference() {
        return Optional.ofNullable(
                switch (this) {
                    case ADD,
                            ADD3,
                            SUBTRACT,
                            MULTIPLY,
                            DIVIDE,
                            SQUARE,
                            PERCENT_1,
                            PERCENT_2,
                            PERCENT_3,
                            COMBINATION_1 ->
                        "With an Integer as A, the fractions of B and C count, and overflow is an error.";
                    case ROUND_1, CEIL, FLOOR, ABS, SQUARE_ROOT -> "A BigNumber keeps all its digits.";
                    case COMBINATION_2 -> "For Integers, B is squared.";
                    case BYTE_TO_HEX_ENCODE -> "A character that does not fit a byte is an error.";
                    case USE_CDATA -> "A text that holds ]]> is spread over two CDATA sections.";
                    case SOUNDEX, REFINED_SOUNDEX -> "Accents are ignored.";
                    default -> null;
                });
    }

    /** Whether the {@link #difference()} can come about with a field A of this type. */
    boolean differsFor(ValueType a) {
        return switch (this) {
            case ROUND_1, CEIL, FLOOR, ABS, SQUARE_ROOT -> a == ValueType.BIG_NUMBER;
            case BYTE_TO_HEX_ENCODE, USE_CDATA, SOUNDEX, REFINED_SOUNDEX -> true;
            default -> a == ValueType.INTEGER;
        };
    }
}
