package dev.ladle.steps.formula;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.script.RowFunction;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles a formula in OpenFormula's syntax. Operators of one rank bind from the left, and a sign binds tightest. */
public final class FormulaParser {
    /** From the loosest to the tightest. */
    private static final List<List<String>> OPERATORS = List.of(
            List.of("<>", "<=", ">=", "=", "<", ">"), List.of("&"), List.of("+", "-"), List.of("*", "/"), List.of("^"));

    private static final Pattern NUMBER = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,4})?");
    private static final Pattern TEXT = Pattern.compile("(\"[^\"]*+\")++");
    private static final Pattern FIELD = Pattern.compile("\\[((\"[^\"]*+\")++|[^]]*+)]");
    private static final Pattern NAME = Pattern.compile("\\p{Alpha}[\\w.]*");
    private static final int DEEPEST = 200;

    private final String source;
    private final Schema schema;
    private final Coercions coercions;
    private final List<Integer> fields = new ArrayList<>();
    private int position;
    private int depth;

    private FormulaParser(String source, Schema schema, Coercions coercions) {
        this.source = source;
        this.schema = schema;
        this.coercions = coercions;
    }

    /** For a field of the given type, which decides whether a number of days is read as a date. */
    public static RowFunction compile(String source, Schema schema, ValueType type, Conversions conversions) {
        Coercions coercions = new Coercions(conversions.wallClock());
        FormulaParser parser = new FormulaParser(source, schema, coercions);
        Term formula = parser.whole();
        RowFunction.Body body = values -> {
            try {
                Object result = formula.evaluate(values);
                if (!(result instanceof Number)) {
                    return result;
                }
                return type.isTemporal() ? coercions.date(coercions.time(result)) : tidied(coercions.number(result));
            } catch (NotAvailable e) {
                return null;
            } catch (ArithmeticException e) {
                throw new LadleException("the result is too large for a date", e);
            }
        };
        return new RowFunction(List.copyOf(parser.fields), body, ColumnFormula.of(formula, coercions.clock()));
    }

    /** Drops the last places of divisions, so that 1 / 3 * 3 is 1. */
    private static BigDecimal tidied(BigDecimal number) {
        int places = Coercions.SCALE - 6;
        BigDecimal rounded = number.scale() > places
                ? number.setScale(places, RoundingMode.HALF_UP).stripTrailingZeros()
                : number;
        return rounded.scale() < 0 ? rounded.setScale(0, RoundingMode.UNNECESSARY) : rounded;
    }

    private Term whole() {
        skip("=");
        Term formula = infix(0);
        skipSpace();
        if (position < source.length()) {
            throw expected("an operator");
        }
        return formula;
    }

    private Term infix(int rank) {
        if (rank == OPERATORS.size()) {
            Term term = signed();
            return skip("%") ? call("%", term) : term;
        }
        Term left = infix(rank + 1);
        for (String operator = operator(rank); !operator.isEmpty(); operator = operator(rank)) {
            left = call(operator, left, infix(rank + 1));
        }
        return left;
    }

    private String operator(int rank) {
        for (String operator : OPERATORS.get(rank)) {
            if (skip(operator)) {
                return operator;
            }
        }
        return "";
    }

    private Term signed() {
        if (++depth > DEEPEST) {
            throw new LadleException("The formula is nested more than " + DEEPEST + " deep.");
        }
        Term term = skip("-") ? call("-", signed()) : skip("+") ? signed() : operand();
        depth--;
        return term;
    }

    private Term operand() {
        if (skip("(")) {
            Term inner = infix(0);
            require(")");
            return inner;
        }
        return take(NUMBER)
                .map(digits -> constant(new BigDecimal(digits)))
                .or(() -> take(TEXT).map(text -> constant(unquoted(text))))
                .or(() -> take(FIELD).map(name -> field(name.substring(1, name.length() - 1))))
                .or(() -> take(NAME).map(this::function))
                .orElseThrow(() -> expected("a value, a [field] or a function"));
    }

    private static Term constant(Object value) {
        return new Term.Literal(value);
    }

    private static String unquoted(String text) {
        return text.substring(1, text.length() - 1).replace("\"\"", "\"");
    }

    private Term field(String name) {
        int index = schema.require(TEXT.matcher(name).matches() ? unquoted(name) : name);
        if (!fields.contains(index)) {
            fields.add(index);
        }
        return new Term.Reference(fields.indexOf(index));
    }

    private Term function(String name) {
        List<Term> arguments = new ArrayList<>();
        require("(");
        if (!skip(")")) {
            do {
                skipSpace();
                // An argument that is left out is null, but for the last, which is not given at all.
                if (source.startsWith(";", position)) {
                    arguments.add(call("NULL"));
                } else if (!source.startsWith(")", position)) {
                    arguments.add(infix(0));
                }
            } while (skip(";"));
            if (!skip(")")) {
                throw expected("; or )");
            }
        }
        return FormulaFunctions.ALL.call(name.toUpperCase(Locale.ROOT), arguments, coercions);
    }

    private Term call(String operator, Term... operands) {
        return FormulaFunctions.ALL.call(operator, List.of(operands), coercions);
    }

    private Optional<String> take(Pattern token) {
        Matcher matcher = token.matcher(source).region(position, source.length());
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        position = matcher.end();
        return Optional.of(matcher.group());
    }

    private void skipSpace() {
        while (position < source.length() && Character.isWhitespace(source.charAt(position))) {
            position++;
        }
    }

    private boolean skip(String symbol) {
        skipSpace();
        boolean found = source.startsWith(symbol, position);
        position += found ? symbol.length() : 0;
        return found;
    }

    private void require(String symbol) {
        if (!skip(symbol)) {
            throw expected(symbol);
        }
    }

    private LadleException expected(String what) {
        long line = 1
                + source.substring(0, position)
                        .chars()
                        .filter(letter -> letter == '\n')
                        .count();
        return new LadleException("Line " + line + ", column " + (position - source.lastIndexOf('\n', position - 1))
                + ": expected " + what + ".");
    }
}
