package dev.ladle.designer.code;

import dev.ladle.engine.step.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The languages that the code editor colours and completes. */
public enum Language {
    SQL(
            "--[^\\n]*+|" + Syntax.BLOCK_COMMENT,
            "'[^']*+'?|\"[^\"\\n]*+\"|`[^`\\n]*+`",
            Syntax.VARIABLE + "|\\?",
            Pattern.CASE_INSENSITIVE,
            """
            SELECT DISTINCT FROM WHERE AND OR NOT IN IS NULL LIKE BETWEEN EXISTS AS JOIN INNER LEFT RIGHT FULL OUTER \
            CROSS ON USING GROUP ORDER BY HAVING ASC DESC LIMIT OFFSET UNION ALL WITH CASE WHEN THEN ELSE END CAST OVER \
            PARTITION INSERT INTO VALUES UPDATE SET DELETE CREATE ALTER ADD COLUMN DROP TRUNCATE TABLE VIEW INDEX \
            PRIMARY KEY IF TRUE FALSE REGEX CONTAINS INTERSECT EXCEPT"""),
    JAVASCRIPT(Syntax.C_COMMENT, Syntax.C_STRING, Syntax.VARIABLE, 0, """
            break case catch const continue default delete do else false finally for function if in instanceof let new \
            null of return switch this throw true try typeof undefined var void while"""),
    JAVA(Syntax.C_COMMENT, Syntax.C_STRING, Syntax.VARIABLE, 0, """
            boolean break byte case catch char class continue default do double else extends false final finally float \
            for if implements import instanceof int long new null private protected public return short static super \
            switch this throw throws true try void while"""),
    FORMULA(
            Syntax.BLOCK_COMMENT,
            "\"[^\"]*+\"?",
            "\\[[^\\]\\n]{0,200}+]|" + Syntax.VARIABLE,
            Pattern.CASE_INSENSITIVE,
            """
            IF AND OR NOT XOR TRUE FALSE CHOOSE ISBLANK ISNA ISNUMBER ISTEXT NA ABS INT MOD SUM AVERAGE MIN MAX \
            LEFT RIGHT MID LEN FIND TRIM UPPER LOWER REPLACE SUBSTITUTE REPT TEXT VALUE EXACT DATE DATEDIF DATEVALUE \
            YEAR MONTH DAY WEEKDAY HOUR MINUTE SECOND NOW TODAY""");

    private static final List<String> STYLES = List.of("comment", "literal", "variable", "keyword");

    private final String keywords;
    private final Pattern token;

    /** A stretch of text, and its style class. */
    record Span(int start, int end, String style) {}

    private static final class Syntax {
        static final String BLOCK_COMMENT = "/\\*.*?(?:\\*/|\\z)";
        static final String C_COMMENT = "//[^\\n]*+|" + BLOCK_COMMENT;
        static final String C_STRING = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]++|\\\\.)*+'?";
        static final String VARIABLE = "\\$\\{[^}\\n]{0,200}+}";

        private Syntax() {}
    }

    Language(String comment, String literal, String variable, int flags, String keywords) {
        this.keywords = keywords;
        this.token = Pattern.compile(
                "(?<comment>" + comment + ")|(?<literal>" + literal + "|\\b\\d++(?:\\.\\d++)?\\b)|(?<variable>"
                        + variable + ")|(?<keyword>\\b(?:" + keywords.replace(' ', '|') + ")\\b)",
                flags | Pattern.DOTALL);
    }

    /** Empty for a setting that holds no code. */
    public static Optional<Language> of(Kind kind) {
        return switch (kind) {
            case SQL -> Optional.of(SQL);
            case JAVASCRIPT -> Optional.of(JAVASCRIPT);
            case JAVA -> Optional.of(JAVA);
            case FORMULA -> Optional.of(FORMULA);
            default -> Optional.empty();
        };
    }

    public List<String> keywords() {
        return List.of(keywords.split(" ", -1));
    }

    List<Span> spans(String code) {
        List<Span> spans = new ArrayList<>();
        Matcher found = token.matcher(code);
        while (found.find()) {
            String style = STYLES.stream()
                    .filter(each -> found.start(each) >= 0)
                    .findFirst()
                    .orElseThrow();
            spans.add(new Span(found.start(), found.end(), style));
        }
        return spans;
    }
}
