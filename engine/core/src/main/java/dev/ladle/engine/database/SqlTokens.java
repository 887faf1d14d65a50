package dev.ladle.engine.database;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts SQL into code, texts, quoted names and comments. What is not closed runs to the end. */
final class SqlTokens {
    private static final Pattern DOLLAR_QUOTE = Pattern.compile("(?<![\\w$])\\$(?:[A-Za-z_]\\w*)?\\$");

    enum Type {
        CODE,
        TEXT,
        /** A quoted name, or a text in some vendor's own quotes. */
        QUOTED,
        COMMENT
    }

    record Token(Type type, String text) {}

    private final String sql;
    private final Dialect dialect;

    private SqlTokens(String sql, Dialect dialect) {
        this.sql = sql;
        this.dialect = dialect;
    }

    static List<Token> of(String sql, Dialect dialect) {
        SqlTokens cutter = new SqlTokens(sql, dialect);
        List<Token> tokens = new ArrayList<>();
        int codeStart = 0;
        int at = 0;
        while (at < sql.length()) {
            Token token = cutter.tokenAt(at);
            if (token == null) {
                at++;
            } else {
                tokens.add(new Token(Type.CODE, sql.substring(codeStart, at)));
                tokens.add(token);
                codeStart = at += token.text().length();
            }
        }
        tokens.add(new Token(Type.CODE, sql.substring(codeStart)));
        return tokens;
    }

    private @Nullable Token tokenAt(int at) {
        boolean mysql = dialect == Dialect.MYSQL;
        return switch (sql.charAt(at)) {
            case '\'' -> quoted(Type.TEXT, at, '\'', mysql || isEscapeText(at));
            case '"' -> quoted(mysql ? Type.TEXT : Type.QUOTED, at, '"', mysql);
            case '`' -> quoted(Type.QUOTED, at, '`', false);
            case '[' ->
                dialect == Dialect.SQL_SERVER || dialect == Dialect.SQLITE ? quoted(Type.QUOTED, at, ']', false) : null;
            case '-' -> sql.startsWith("--", at) ? until(Type.COMMENT, at, 2, "\n") : null;
            case '#' -> mysql ? until(Type.COMMENT, at, 1, "\n") : null;
            case '/' -> sql.startsWith("/*", at) ? until(Type.COMMENT, at, 2, "*/") : null;
            case '$' -> dialect == Dialect.POSTGRESQL || dialect == Dialect.H2 ? dollarQuoted(at) : null;
            default -> null;
        };
    }

    /** PostgreSQL's E'...'. */
    private boolean isEscapeText(int at) {
        return dialect == Dialect.POSTGRESQL
                && sql.regionMatches(true, at - 1, "E", 0, 1)
                && (at == 1 || !Character.isLetterOrDigit(sql.charAt(at - 2)));
    }

    private @Nullable Token dollarQuoted(int at) {
        Matcher tag = DOLLAR_QUOTE.matcher(sql).region(at, sql.length()).useTransparentBounds(true);
        return tag.lookingAt() ? until(Type.QUOTED, at, tag.group().length(), tag.group()) : null;
    }

    private Token until(Type type, int start, int opening, String closing) {
        int end = sql.indexOf(closing, start + opening);
        return new Token(type, sql.substring(start, end < 0 ? sql.length() : end + closing.length()));
    }

    private Token quoted(Type type, int start, char closing, boolean backslashes) {
        for (int at = start + 1; at < sql.length(); at++) {
            char next = sql.charAt(at);
            if ((backslashes && next == '\\') || (next == closing && sql.startsWith(String.valueOf(closing), at + 1))) {
                at++;
            } else if (next == closing) {
                return new Token(type, sql.substring(start, at + 1));
            }
        }
        return new Token(Type.QUOTED, sql.substring(start));
    }
}
