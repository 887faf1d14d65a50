package dev.ladle.dataservice.expression;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes terms as SQL. */
public final class TermText {
    private static final Set<String> INFIX =
            Set.of("AND", "OR", "=", "<>", "<", "<=", ">", ">=", "+", "-", "*", "/", "%", "||", "REGEX", "CONTAINS");
    private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "%", "||");

    /** What a transformation's file cannot hold. */
    public static final Pattern UNPRINTABLE = Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]");

    private static final int JUNCTION = 1;
    private static final int TEST = 2;
    private static final int CALCULATION = 3;
    private static final int OPERAND = 4;

    private TermText() {}

    public static String name(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    /** Takes a value of the Java class that {@link ValueType} names. */
    public static String literal(@Nullable Object value) {
        return switch (value) {
            case null -> "NULL";
            case Boolean truth -> truth ? "TRUE" : "FALSE";
            case Long integer -> integer.toString();
            case Double number -> Double.isFinite(number) ? number.toString() : "\"TO_NUMBER\"('" + number + "')";
            case BigDecimal decimal -> "\"TO_BIGNUMBER\"('" + decimal + "')";
            case Instant time -> "\"TO_TIMESTAMP\"('" + inUtc(time) + "')";
            case byte[] bytes -> "X'" + HexFormat.of().formatHex(bytes) + "'";
            case String text -> "'" + text.replace("'", "''") + "'";
            default ->
                throw new LadleException(
                        "SQL has no value like a " + value.getClass().getSimpleName() + ".");
        };
    }

    /** Before October 1582 dates are read by the Julian calendar, which an Instant's own text does not use. */
    private static String inUtc(Instant time) {
        GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC), Locale.ROOT);
        calendar.setTimeInMillis(time.toEpochMilli());
        return calendar.get(Calendar.YEAR) > 1582
                ? time.toString()
                : String.format(Locale.ROOT, "%1$tFT%1$tT.%2$09dZ", calendar, time.get(ChronoField.NANO_OF_SECOND));
    }

    static String of(Term term) {
        return switch (term) {
            case Term.Name name -> name(name.field());
            case Term.Literal(ValueType _, String text)
            when UNPRINTABLE.matcher(text).find() ->
                "("
                        + UNPRINTABLE
                                .matcher(literal(text))
                                .replaceAll(found -> "' || CHR(" + found.group().codePointAt(0) + ") || '")
                        + ")";
            case Term.Literal literal -> literal(literal.value());
            case Term.Call call -> call(call);
        };
    }

    private static String call(Term.Call call) {
        String function = call.function();
        List<String> parts = call.arguments().stream()
                .map(argument ->
                        rank(argument) > rank(call) || rank(call) == OPERAND ? of(argument) : "(" + of(argument) + ")")
                .toList();
        if (INFIX.contains(function)) {
            return String.join(" " + function + " ", parts);
        }
        return switch (function) {
            case "NOT" -> "NOT " + parts.getFirst();
            case "IN" -> parts.getFirst() + " IN (" + String.join(", ", parts.subList(1, parts.size())) + ")";
            case "BETWEEN" -> parts.get(0) + " BETWEEN " + parts.get(1) + " AND " + parts.get(2);
            case "LIKE", "ILIKE" ->
                parts.get(0) + " " + function + " " + parts.get(1)
                        + (parts.size() > 2 ? " ESCAPE " + parts.get(2) : "");
            case "CASE" -> choice(parts);
            default ->
                function.startsWith("IS ")
                        ? parts.getFirst() + " " + function + (parts.size() > 1 ? " " + parts.get(1) : "")
                        : function + "(" + String.join(", ", parts) + ")";
        };
    }

    private static String choice(List<String> parts) {
        StringBuilder text = new StringBuilder("CASE");
        for (int i = 0; i + 1 < parts.size(); i += 2) {
            text.append(" WHEN ").append(parts.get(i)).append(" THEN ").append(parts.get(i + 1));
        }
        return text + " ELSE " + parts.getLast() + " END";
    }

    /** How tightly a term binds. An operand goes in brackets unless it binds tighter than its operator. */
    private static int rank(Term term) {
        if (!(term instanceof Term.Call call)) {
            return OPERAND;
        }
        String function = call.function();
        return switch (function) {
            case "AND", "OR", "NOT" -> JUNCTION;
            case "IN", "BETWEEN", "LIKE", "ILIKE" -> TEST;
            default ->
                ARITHMETIC.contains(function)
                        ? CALCULATION
                        : INFIX.contains(function) || function.startsWith("IS ") ? TEST : OPERAND;
        };
    }
}
