package dev.ladle.dataservice.parse;

import dev.ladle.engine.Spelling;
import dev.ladle.engine.value.RowErrors;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParseException;
import org.apache.calcite.sql.parser.SqlParser;
import org.apache.calcite.sql.parser.SqlParserPos;

/**
 * A query respelt for Calcite's parser. Each piece is on a line of its own, so the line of a position tells which token of
 * the user's text it came from.
 */
public final class StandardText {
    private final String original;
    private final StringBuilder text = new StringBuilder();
    private final List<Token> byLine = new ArrayList<>();

    StandardText(String original) {
        this.original = original;
    }

    void add(String piece, Token from) {
        text.append(piece).append('\n');
        piece.lines().forEach(_ -> byLine.add(from));
    }

    SqlNode parse(boolean isQuery) {
        SqlParser parser = SqlParser.create(text.toString(), Standard.PARSER);
        try {
            return isQuery ? parser.parseStmt() : parser.parseExpression();
        } catch (SqlParseException e) {
            if (e.getCause() instanceof StackOverflowError overflow) {
                throw overflow;
            }
            throw syntaxError(e);
        }
    }

    private SqlError syntaxError(SqlParseException failure) {
        if (byLine.isEmpty()
                || failure.getPos() == null
                || String.valueOf(failure.getMessage()).contains("<EOF>\" at")) {
            int end = original.stripTrailing().length();
            return SqlError.at(original, Math.max(0, end - 1), end, "The SQL ends too early.");
        }
        int line = failure.getPos().getLineNum();
        Token token = token(line);
        if (failure.getCause() instanceof CalciteContextException known) {
            return error(token, reason(known));
        }
        String hint = Stream.of(token(line - 1), token)
                .filter(word -> word.type() == Token.Type.WORD
                        && word.value().length() > 3
                        && !Keywords.all().contains(word.key()))
                .flatMap(word -> Spelling.nearest(
                        word.value(),
                        Keywords.all().stream()
                                .filter(keyword -> keyword.length() > 3)
                                .toList())
                        .stream())
                .map(keyword -> " Did you mean " + keyword + "?")
                .findFirst()
                .orElse("");
        return error(
                token,
                RowErrors.quote(original.substring(token.start(), token.end())) + " is not expected here." + hint);
    }

    /** Calcite's own words for a failure, as one sentence. */
    public static String reason(CalciteContextException failure) {
        String message = String.valueOf(
                Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
        return message.endsWith(".") || message.endsWith("?") ? message : message + ".";
    }

    Token token(int line) {
        return byLine.get(Math.clamp(line - 1, 0, byLine.size() - 1));
    }

    SqlError error(Token token, String reason) {
        return SqlError.at(original, token.start(), token.end(), reason);
    }

    SqlError error(SqlNode node, String reason) {
        return error(span(node.getParserPosition()), reason);
    }

    public SqlError error(CalciteContextException failure, String reason) {
        return error(span(new SqlParserPos(failure.getPosLine(), 1, failure.getEndPosLine(), 1)), reason);
    }

    /** For a failure with no position: it is placed on the first value or name that it quotes, or else on everything. */
    public SqlError error(String reason) {
        return error(
                byLine.stream()
                        .filter(token ->
                                token.type() != Token.Type.SYMBOL && reason.contains("'" + token.value() + "'"))
                        .findFirst()
                        .orElseGet(() -> new Token(Token.Type.END, "", 0, original.length())),
                reason);
    }

    /** What the user wrote for a node. */
    public String textOf(SqlNode node) {
        Token span = span(node.getParserPosition());
        return original.substring(span.start(), span.end());
    }

    /** Calcite leaves some brackets out of its positions. */
    private Token span(SqlParserPos position) {
        int first = position.getLineNum();
        int last = position.getEndLineNum();
        int depth = 0;
        int lowest = 0;
        for (int line = first; line <= last; line++) {
            depth += token(line).is("(") ? 1 : token(line).is(")") ? -1 : 0;
            lowest = Math.min(lowest, depth);
        }
        return token(first + lowest).through(token(last + depth - lowest));
    }
}
