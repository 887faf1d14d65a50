package dev.ladle.jdbc;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The little that the driver must know of SQL: where its question marks and JDBC's escapes are. */
final class SqlText {
    private static final Pattern TOKEN = Pattern.compile("'[^']*+'|\"[^\"]*+\"|`[^`]*+`|‘[^’]*+’"
            + "|--[^\\r\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)|\\?|\\{\\s*+([a-zA-Z]++)|}|\\b(?i:SQL_TSI_)");

    private SqlText() {}

    static int markers(String sql) {
        int count = 0;
        for (Matcher token = TOKEN.matcher(sql); token.find(); ) {
            count += token.group().equals("?") ? 1 : 0;
        }
        return count;
    }

    /** Respells escapes such as <code>{d '2024-02-29'}</code> and <code>{fn UCASE(name)}</code>. */
    static String withoutEscapes(String sql) {
        StringBuilder plain = new StringBuilder();
        int open = 0;
        int done = 0;
        for (Matcher token = TOKEN.matcher(sql); token.find(); done = token.end()) {
            plain.append(sql, done, token.start());
            String escape = token.group(1);
            if (escape != null) {
                open++;
                plain.append(' ').append(spelling(escape.toUpperCase(Locale.ROOT)));
            } else if (open > 0 && token.group().equals("}")) {
                open--;
                plain.append(' ');
            } else if (open == 0 || !token.group().equalsIgnoreCase("SQL_TSI_")) {
                plain.append(token.group());
            }
        }
        return plain.append(sql, done, sql.length()).toString();
    }

    private static String spelling(String escape) {
        switch (escape) {
            case "D":
                return "DATE";
            case "TS":
                return "TIMESTAMP";
            case "FN":
            case "OJ":
                return "";
            default:
                return escape;
        }
    }
}
