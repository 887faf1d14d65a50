package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.variable.Variables;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A statement whose variables are expanded. A value that came from a query is never part of the text: it is bound.
 *
 * @param bound those values, by the number of their marker, from 1. The other markers are the user's own.
 */
public record SqlText(String sql, Map<Integer, Object> bound) {
    /** Stands for a bound value while the SQL is cut up. */
    private static final char VALUE = '\0';

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,100}(\\.\\d{1,100})?([eE][-+]?\\d{1,3})?");
    private static final Pattern BEFORE_A_NAME =
            Pattern.compile("(?i)([\\w$.\"`\\]?]|\\b(FROM|JOIN|BY|INTO|UPDATE|TABLE)\\s+)\\z");
    private static final Pattern COMPARISON = Pattern.compile("(?i)([=<>]|\\bI?LIKE)\\s*$");
    private static final Pattern TEXT_PREFIX = Pattern.compile("(?i)\\b(?:[NE]|(DATE|TIME|TIMESTAMP)\\s*)\\z");

    public static SqlText plain(String sql) {
        return new SqlText(sql, Map.of());
    }

    public static SqlText expand(String sql, Variables variables, Dialect dialect) {
        List<Variables.Part> parts = variables.expandToParts(sql);
        if (parts.stream().noneMatch(Variables.Part::fromQuery)) {
            return plain(variables.expand(sql));
        }
        Binder binder = new Binder(dialect);
        StringBuilder marked = new StringBuilder();
        for (Variables.Part part : parts) {
            if (part.fromQuery()) {
                binder.values.add(part.text());
                marked.append(VALUE);
            } else {
                marked.append(part.text().replace(VALUE, ' '));
            }
        }
        SqlTokens.of(marked.toString(), dialect).forEach(binder::add);
        return new SqlText(binder.sql.toString(), Map.copyOf(binder.bound));
    }

    /** For SQL that can have no parameters. */
    public static String withoutParameters(String sql, Variables variables) {
        if (variables.expandToParts(sql).stream().anyMatch(Variables.Part::fromQuery)) {
            throw unbindable("in a script");
        }
        return variables.expand(sql);
    }

    /** The statements of a script, which semicolons separate. */
    public static List<String> statements(String script, Dialect dialect) {
        List<String> statements = new ArrayList<>();
        StringBuilder statement = new StringBuilder();
        boolean blank = true;
        for (SqlTokens.Token token : SqlTokens.of(script + "\n;", dialect)) {
            String[] pieces =
                    token.type() == SqlTokens.Type.CODE ? token.text().split(";", -1) : new String[] {token.text()};
            for (int i = 0; i < pieces.length; i++) {
                if (i > 0) {
                    if (!blank) {
                        statements.add(statement.toString().strip());
                    }
                    statement.setLength(0);
                    blank = true;
                }
                statement.append(pieces[i]);
                // MySQL runs what stands in /*! */.
                blank &=
                        pieces[i].isBlank() || (token.type() == SqlTokens.Type.COMMENT && !pieces[i].startsWith("/*!"));
            }
        }
        if (!blank) {
            statements.add(statement.toString().strip());
        }
        return statements;
    }

    /** The bound values, in the order of their markers. */
    public List<Object> values() {
        return List.copyOf(new TreeMap<>(bound).values());
    }

    /** How many of the statement's markers are the user's own. */
    public int parameterCount(Dialect dialect) {
        return SqlTokens.of(sql, dialect).stream()
                        .filter(token -> token.type() == SqlTokens.Type.CODE)
                        .mapToInt(token -> markers(token.text(), dialect))
                        .sum()
                - bound.size();
    }

    /** To PostgreSQL's driver, ?? is an operator. */
    private static int markers(String code, Dialect dialect) {
        return (int) (dialect == Dialect.POSTGRESQL ? code.replace("??", "") : code)
                .chars()
                .filter(c -> c == '?')
                .count();
    }

    private static LadleException unbindable(String place) {
        return new LadleException("A variable whose value came from a query stands " + place
                + ", where it cannot be bound as a parameter. Use it as a value, as in: country = '${COUNTRY}'.");
    }

    private static final class Binder {
        /** More than any pattern looks back. */
        private static final int CONTEXT = 200;

        final Deque<String> values = new ArrayDeque<>();
        final StringBuilder sql = new StringBuilder();
        final Map<Integer, Object> bound = new HashMap<>();
        private final Dialect dialect;
        private int markers;

        Binder(Dialect dialect) {
            this.dialect = dialect;
        }

        void add(SqlTokens.Token token) {
            String[] around = token.text().split(String.valueOf(VALUE), -1);
            if (token.type() == SqlTokens.Type.CODE) {
                addCode(around);
            } else if (around.length == 1) {
                sql.append(token.text());
            } else if (token.type() == SqlTokens.Type.TEXT) {
                addText(token.text());
            } else if (token.type() == SqlTokens.Type.COMMENT) {
                IntStream.range(1, around.length).forEach(i -> values.remove());
                sql.append(String.join(" ", around));
            } else {
                throw unbindable("inside a quoted name");
            }
        }

        private void addCode(String[] around) {
            for (int i = 0; i < around.length; i++) {
                if (i > 0) {
                    if (before(BEFORE_A_NAME).find() || around[i].matches("(?s)[\\w$.].*")) {
                        throw unbindable("for a name or a part of one");
                    }
                    bind(unquotedValue(values.remove()));
                }
                sql.append(around[i]);
                markers += markers(around[i], dialect);
            }
        }

        private Object unquotedValue(String value) {
            if (value.matches("[-+]?\\d{1,18}")) {
                return Long.valueOf(value);
            }
            if (NUMBER.matcher(value).matches()) {
                return new BigDecimal(value);
            }
            if (!before(COMPARISON).find()) {
                // It may have been meant as a list or a clause, and as one text it would quietly match nothing.
                throw unbindable("outside quotes and is no number");
            }
            return value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false") ? Boolean.valueOf(value) : value;
        }

        /** The whole literal becomes one parameter. */
        private void addText(String literal) {
            String quote = literal.substring(0, 1);
            String content = literal.substring(1, literal.length() - 1).replace(quote + quote, quote);
            Matcher prefix = before(TEXT_PREFIX);
            boolean prefixed = prefix.find();
            if (content.contains("\\") && (dialect == Dialect.MYSQL || prefixed)) {
                throw unbindable("in a text with backslash escapes");
            }
            String type = prefixed ? prefix.group(1) : null;
            sql.setLength(prefixed ? prefix.start() : sql.length());
            StringBuilder text = new StringBuilder();
            for (int at = 0; at < content.length(); at++) {
                char character = content.charAt(at);
                text.append(character == VALUE ? values.remove() : String.valueOf(character));
            }
            sql.append(type == null ? " " : "CAST(");
            bind(text.toString());
            if (type != null) {
                sql.append(" AS ")
                        .append(dialect == Dialect.MYSQL && type.equalsIgnoreCase("TIMESTAMP") ? "DATETIME(6)" : type)
                        .append(')');
            }
            sql.append(' ');
        }

        private void bind(Object value) {
            sql.append('?');
            bound.put(++markers, value);
        }

        private Matcher before(Pattern pattern) {
            return pattern.matcher(sql).region(Math.max(0, sql.length() - CONTEXT), sql.length());
        }
    }
}
