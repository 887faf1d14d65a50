package dev.ladle.dataservice.parse;

import dev.ladle.dataservice.expression.TermText;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Respells Pentaho's dialect, token by token, as SQL that Calcite parses. Every name comes out quoted. */
final class Dialect {
    private static final Map<String, String> RESPELT =
            Map.of("=<", "<=", "=>", ">=", "!=", "<>", "==", "=", "REGEX", "RLIKE", "CONTAINS", "SIMILAR TO");
    private static final Set<String> TAKE_A_UNIT = Set.of("EXTRACT", "TIMESTAMPADD", "TIMESTAMPDIFF", "DATEADD");
    private static final Set<String> HAVE_CLAUSES = Set.of("TRIM", "SUBSTRING", "POSITION");

    private final List<Token> tokens;
    private final Token end;
    private final StandardText out;
    private final Collection<String> services;
    private final Iterator<? extends @Nullable Object> arguments;
    private final Map<String, String> parameters = new LinkedHashMap<>();
    /** The word before each open bracket. */
    private final Deque<String> calls = new ArrayDeque<>();

    private final Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    private int at;

    Dialect(String sql, Collection<String> services, List<? extends @Nullable Object> arguments) {
        this.tokens = Lexer.tokens(sql);
        this.end = new Token(Token.Type.END, "", sql.length(), sql.length());
        this.out = new StandardText(sql);
        this.services = services;
        this.arguments = arguments.iterator();
    }

    StandardText respell() {
        while (at < tokens.size()) {
            at += respell(peek(0));
        }
        if (arguments.hasNext()) {
            throw out.error("More values were given than the query has question marks.");
        }
        return out;
    }

    Token first() {
        return tokens.isEmpty() ? end : tokens.getFirst();
    }

    /** Those that {@code PARAMETER('name') = 'value'} sets. */
    Map<String, String> parameters() {
        return parameters;
    }

    /** Like the methods below, returns how many tokens it has dealt with. */
    private int respell(Token token) {
        if (token.isName() && isSchema()) {
            return 2;
        }
        return switch (token.type()) {
            case WORD -> word(token);
            case QUOTED_NAME -> put(token.value().isEmpty() ? "''" : TermText.name(token.value()), 1);
            case TEXT -> put(TermText.literal(token.value()), 1);
            case DATE -> put(call("TO_DATE", TermText.literal(token.value())), 1);
            case SYMBOL -> symbol(token);
            default -> put(token.value(), 1);
        };
    }

    private int symbol(Token token) {
        if (token.is("(")) {
            calls.push(peek(-1).key());
        } else if (token.is(")")) {
            calls.poll();
        } else if (token.is(";") && peek(1) == end) {
            return 1;
        } else if (token.is("?")) {
            return put(TermText.literal(argument(token)), 1);
        }
        return put(RESPELT.getOrDefault(token.value(), token.value()), 1);
    }

    private int word(Token token) {
        String word = token.key();
        Token next = peek(1);
        if (word.equals("AS") && "CAST".equals(calls.peek())) {
            return castType();
        }
        if (peek(-1).is("(") && TAKE_A_UNIT.contains(peek(-2).key())) {
            return next.is("FROM") ? put("'" + word + "',", 2) : put("'" + word + "'", 1);
        }
        if (Keywords.holds(peek(-2), peek(-1), word, next) || (HAVE_CLAUSES.contains(word) && hasClauses())) {
            return put(RESPELT.getOrDefault(word, word), 1);
        }
        boolean quantity = next.type() == Token.Type.TEXT || next.type() == Token.Type.NUMBER;
        return switch (word) {
            case String _ when word.equals("PARAMETER") && next.is("(") -> parameter();
            case String _ when word.equals("NOW") && next.is("(") && peek(2).is(")") -> put(now(), 3);
            case String _
            when word.equals("INTERVAL") && quantity && peek(2).type() == Token.Type.WORD ->
                put(
                        call(
                                "INTERVAL",
                                "'" + peek(2).key() + "', " + call("TO_NUMBER", TermText.literal(next.value()))),
                        3);
            case String _
            when (word.equals("DATE") || word.equals("TIMESTAMP")) && next.type() == Token.Type.TEXT ->
                put(call("TO_" + word, TermText.literal(next.value())), 2);
            case "CURRENT_TIMESTAMP" -> put(now(), 1);
            case "CURRENT_DATE" -> put(call("DATE", now()), 1);
            default -> put(TermText.name(token.value()), 1);
        };
    }

    private String now() {
        return call("TO_DATE", "'" + now + "'");
    }

    /** Services are in no schema, so any that is named is passed over. */
    private boolean isSchema() {
        return peek(1).is(".")
                && (peek(-1).is("FROM")
                        || peek(-1).is("JOIN")
                        || peek(0).value().equalsIgnoreCase("Kettle"))
                && peek(2).isName()
                && services.stream().anyMatch(peek(2).value()::equalsIgnoreCase);
    }

    /** Whether a function is called in the standard's form, such as {@code SUBSTRING(x FROM 2)}. */
    private boolean hasClauses() {
        int depth = 0;
        for (int ahead = 1; (ahead == 1 || depth > 0) && peek(ahead) != end; ahead++) {
            depth += peek(ahead).is("(") ? 1 : peek(ahead).is(")") ? -1 : 0;
            if (depth == 1
                    && (peek(ahead).is(peek(0).is("POSITION") ? "IN" : "FROM")
                            || peek(ahead).is(","))) {
                return !peek(ahead).is(",");
            }
        }
        return false;
    }

    /** Makes arguments of the type and its sizes: {@code CAST(x, 'DECIMAL', 10, 2)}. */
    private int castType() {
        if (peek(1).type() != Token.Type.WORD) {
            throw out.error(peek(0), "A type must follow AS, such as INTEGER or VARCHAR.");
        }
        StringBuilder type = new StringBuilder(", '" + peek(1).key() + "'");
        int count = peek(2).is("PRECISION") || peek(2).is("VARYING") ? 3 : 2;
        if (peek(count).is("(")) {
            while (!peek(count).is(")") && peek(count + 1).type() == Token.Type.NUMBER) {
                type.append(", ").append(peek(count + 1).value());
                count += 2;
            }
            count++;
        }
        out.add(type.toString(), peek(1).through(peek(count - 1)));
        return count;
    }

    private int parameter() {
        Token name = peek(2);
        Token given = peek(5);
        boolean hasValue = given.type() == Token.Type.TEXT || given.type() == Token.Type.NUMBER || given.is("?");
        if (name.type() != Token.Type.TEXT || !peek(3).is(")") || !peek(4).is("=") || !hasValue) {
            throw out.error(peek(0), "A parameter is set with PARAMETER('name') = 'value'.");
        }
        String value = given.is("?") ? Objects.toString(argument(given), "") : given.value();
        if (name.value().isEmpty() || value.isEmpty()) {
            throw out.error(peek(0).through(given), "A parameter needs a name and a value.");
        }
        if (!parameters.computeIfAbsent(name.value(), _ -> value).equals(value)) {
            throw out.error(given, "The parameter '" + name.value() + "' already has another value.");
        }
        out.add("TRUE", name);
        return 6;
    }

    private @Nullable Object argument(Token mark) {
        if (!arguments.hasNext()) {
            throw out.error(mark, "No value was given for this question mark.");
        }
        return arguments.next();
    }

    private static String call(String function, String arguments) {
        return TermText.name(function) + "(" + arguments + ")";
    }

    private int put(String piece, int count) {
        out.add(piece, peek(0).through(peek(count - 1)));
        return count;
    }

    private Token peek(int ahead) {
        return at + ahead < 0 || at + ahead >= tokens.size() ? end : tokens.get(at + ahead);
    }
}
