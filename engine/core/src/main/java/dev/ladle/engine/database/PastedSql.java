package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import java.util.List;
import java.util.function.IntPredicate;

/** SQL whose question marks are replaced by the texts of values. Within quotes, a value cannot end the quotes. */
public final class PastedSql {
    private final List<SqlTokens.Token> tokens;
    private final Dialect dialect;

    public PastedSql(String sql, Dialect dialect, int values) {
        long markers = sql.chars().filter(c -> c == '?').count();
        if (markers > values) {
            throw new LadleException(
                    "The SQL has " + markers + " question marks, but there are " + values + " parameters.");
        }
        this.tokens = SqlTokens.of(sql, dialect);
        this.dialect = dialect;
    }

    /** The test tells which values get quotes of their own, where they stand in none. */
    public String with(List<String> values, IntPredicate quoted) {
        StringBuilder sql = new StringBuilder();
        int next = 0;
        for (SqlTokens.Token token : tokens) {
            String[] pieces = token.text().split("\\?", -1);
            sql.append(pieces[0]);
            for (int piece = 1; piece < pieces.length; piece++, next++) {
                sql.append(pasted(token, values.get(next), quoted.test(next))).append(pieces[piece]);
            }
        }
        return sql.toString();
    }

    private String pasted(SqlTokens.Token token, String value, boolean quoted) {
        if (token.type() == SqlTokens.Type.COMMENT) {
            return "";
        }
        String last = token.text().substring(token.text().length() - 1);
        if (token.type() == SqlTokens.Type.CODE || last.equals("$")) {
            return quoted ? "'" + escaped(value, "'", dialect == Dialect.MYSQL) + "'" : value;
        }
        return escaped(
                value,
                last,
                (dialect == Dialect.MYSQL && !last.equals("`")) || token.text().matches("(?is)E'.*"));
    }

    private static String escaped(String value, String quote, boolean backslashes) {
        return (backslashes ? value.replace("\\", "\\\\") : value).replace(quote, quote + quote);
    }
}
