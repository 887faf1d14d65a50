package dev.ladle.dataservice.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a query into tokens, leaving out white space and comments. */
final class Lexer {
    private static final int LONGEST_QUERY = 1_000_000;
    private static final Pattern PLAIN = Pattern.compile("(?<skip>[\\s\\h]++|--[^\\r\\n]*+|/\\*(?s:.*?)\\*/)"
            + "|(?<binary>[xX]'\\p{XDigit}*+')"
            + "|(?<word>[\\p{L}_][\\p{L}\\p{M}\\p{N}_$]*+)"
            + "|(?<number>(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?(?![\\p{L}_]))"
            + "|\\[(?<date>\\d[^\\]]*+)]"
            + "|<>|<=|>=|=<|=>|!=|==|\\|\\||/(?!\\*)|[-+*%=<>(),.;?]");
    /** Word processors and Pentaho's guide have curly quotes. */
    private static final String QUOTES = "'\"`‘’";

    private final String sql;
    private final List<Token> tokens = new ArrayList<>();

    private Lexer(String sql) {
        this.sql = sql;
    }

    static List<Token> tokens(String sql) {
        if (sql.length() > LONGEST_QUERY) {
            throw SqlError.at(sql, 0, 1, "The query is beyond the limit of " + LONGEST_QUERY + " characters.");
        }
        Lexer lexer = new Lexer(sql);
        Matcher plain = PLAIN.matcher(sql);
        int at = 0;
        while (at < sql.length()) {
            at = QUOTES.indexOf(sql.charAt(at)) >= 0 ? lexer.quoted(at) : lexer.plain(plain.region(at, sql.length()));
        }
        return lexer.tokens;
    }

    private int plain(Matcher match) {
        int start = match.regionStart();
        if (!match.lookingAt()) {
            int end = sql.offsetByCodePoints(start, 1);
            throw SqlError.at(
                    sql,
                    start,
                    end,
                    sql.startsWith("/*", start)
                            ? "This comment is never closed."
                            : "'" + sql.substring(start, end)
                                    + "' is not expected here. An unusual name goes in double quotes.");
        }
        if (match.start("date") >= 0) {
            tokens.add(new Token(Token.Type.DATE, match.group("date"), start, match.end()));
        } else if (match.start("skip") < 0) {
            Token.Type type = match.start("binary") >= 0
                    ? Token.Type.BINARY
                    : match.start("word") >= 0
                            ? Token.Type.WORD
                            : match.start("number") >= 0 ? Token.Type.NUMBER : Token.Type.SYMBOL;
            tokens.add(new Token(type, match.group(), start, match.end()));
        }
        return match.end();
    }

    private int quoted(int start) {
        String quote = sql.charAt(start) == '‘' ? "’" : sql.substring(start, start + 1);
        int close = sql.indexOf(quote, start + 1);
        while (close >= 0 && sql.startsWith(quote, close + 1)) {
            close = sql.indexOf(quote, close + 2);
        }
        if (close < 0) {
            throw SqlError.at(sql, start, sql.length(), "This quote is never closed.");
        }
        Token.Type type = quote.equals("\"") || quote.equals("`") ? Token.Type.QUOTED_NAME : Token.Type.TEXT;
        tokens.add(new Token(type, sql.substring(start + 1, close).replace(quote + quote, quote), start, close + 1));
        return close + 1;
    }
}
