package dev.ladle.dataservice.parse;

import dev.ladle.dataservice.expression.Aggregates;
import dev.ladle.dataservice.expression.SqlFunctions;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The words that mean something to the grammar. Any other word is a name, though standard SQL reserves hundreds more. */
public final class Keywords {
    private static final Set<String> RESERVED = words("""
            ALL AND ANY AS ASC BETWEEN BY CASE CONTAINS CROSS DESC DISTINCT ELSE END ESCAPE EXCEPT EXISTS FALSE FETCH FOR
            FROM GROUP HAVING ILIKE IN INNER INTERSECT IS JOIN LIKE LIMIT NATURAL NOT NULL OFFSET ON OR ORDER OUTER OVER
            REGEX SELECT SOME THEN TRUE UNION USING VALUES WHEN WHERE WITH""");
    private static final Set<String> IN_CONTEXT = words("""
            BOTH CAST CURRENT_DATE CURRENT_TIMESTAMP DATE FILTER FIRST FULL INTERVAL LAST LEADING LEFT NEXT NULLS ONLY
            PARAMETER PARTITION RIGHT ROWS TIMESTAMP TRAILING""");

    private Keywords() {}

    public static List<String> all() {
        return Stream.concat(RESERVED.stream(), IN_CONTEXT.stream()).sorted().toList();
    }

    /** All that is called with brackets after its name. */
    public static List<String> functions() {
        return Stream.of(SqlFunctions.names(), Aggregates.names(), List.of("CAST", "COUNT", "NOW", "ROW_NUMBER"))
                .flatMap(Collection::stream)
                .filter(name -> name.matches("\\w+") && !RESERVED.contains(name) && !name.equals("SINGLE_VALUE"))
                .sorted()
                .toList();
    }

    /** Whether a word, in upper case, is a keyword among these neighbours. */
    static boolean holds(Token earlier, Token before, String word, Token after) {
        if (before.is(".") || after.is(".") || before.is("AS")) {
            return false;
        }
        return switch (word) {
            case "LEFT", "RIGHT", "FULL" -> after.is("JOIN") || after.is("OUTER");
            case "NULLS" -> after.is("FIRST") || after.is("LAST");
            case "FIRST", "LAST", "NEXT" -> before.is("NULLS") || before.is("FETCH");
            case "ROW", "ROWS" -> after.is("ONLY") || earlier.is("OFFSET");
            case "ONLY" -> before.is("ROW") || before.is("ROWS");
            case "UNKNOWN" -> before.is("IS") || earlier.is("IS");
            case "FILTER" -> before.is(")") && after.is("(");
            case "PARTITION" -> after.is("BY");
            case "RECURSIVE" -> before.is("WITH");
            case "BOTH", "LEADING", "TRAILING" -> earlier.is("TRIM") && !after.is(")");
            default -> RESERVED.contains(word);
        };
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
