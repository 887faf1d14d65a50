package dev.ladle.dataservice.source;

import static java.time.temporal.ChronoUnit.MILLIS;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.RowFilter.Check;
import dev.ladle.engine.step.RowFilter.Compare;
import dev.ladle.engine.step.RowFilter.In;
import dev.ladle.engine.step.RowFilter.IsNull;
import dev.ladle.engine.step.RowFilter.Like;
import dev.ladle.engine.step.RowFilter.Test;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Ordering;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.stream.Collectors;

/** Puts a query's tests into the one form that sources and the cache reason about. */
final class FieldTests {
    private static final int DIGITS_OF_A_DOUBLE = 15;
    private static final int LONGEST_TEXT = 2000;

    private FieldTests() {}

    /** @throws LadleException with the reason, if the outcome would depend on a conversion or a collation */
    static Test exact(Test test, Schema schema) {
        Field field = schema.field(test.field());
        Check check = switch (test.check()) {
            case IsNull isNull -> isNull;
            case Like like -> new Like((String) exact(like.pattern(), field), like.negated());
            case Compare compare -> new Compare(compare.comparison(), exact(compare.value(), field));
            case In in ->
                new In(
                        in.values().stream()
                                .map(value -> exact(value, field))
                                .distinct()
                                .toList(),
                        in.negated());
        };
        return new Test(field.name(), check);
    }

    /** As SQL, for people. */
    static String describe(Test test) {
        return test.field() + " "
                + switch (test.check()) {
                    case IsNull isNull -> isNull.negated() ? "IS NOT NULL" : "IS NULL";
                    case Like like -> (like.negated() ? "NOT LIKE " : "LIKE ") + literal(like.pattern());
                    case Compare compare -> compare.comparison().symbol() + " " + literal(compare.value());
                    case In in
                    when in.values().size() == 1 ->
                        (in.negated() ? "<> " : "= ") + literal(in.values().getFirst());
                    case In in ->
                        in.values().stream()
                                .map(FieldTests::literal)
                                .collect(Collectors.joining(", ", in.negated() ? "NOT IN (" : "IN (", ")"));
                };
    }

    static String literal(Object value) {
        return value instanceof String text ? "'" + text.replace("'", "''") + "'" : value.toString();
    }

    private static Object exact(Object value, Field field) {
        ValueType type = field.type();
        return switch (value) {
            case String text when type == ValueType.STRING -> text(text, field);
            case Boolean flag when type == ValueType.BOOLEAN -> flag;
            case Instant instant
            when type.isTemporal()
                    && (type == ValueType.TIMESTAMP
                            || instant.truncatedTo(MILLIS).equals(instant)) -> instant;
            case Long whole when type == ValueType.INTEGER -> whole;
            case Long whole when type.isNumeric() -> number(BigDecimal.valueOf(whole));
            case BigDecimal number when type.isNumeric() -> number(number);
            case Double number
            when type.isNumeric() && type != ValueType.BIG_NUMBER && Double.isFinite(number) ->
                number(BigDecimal.valueOf(number));
            default -> throw new LadleException("The value has to be converted to be compared with the field.");
        };
    }

    private static String text(String text, Field field) {
        if (!field.ordering().ascending().equals(Ordering.NATURAL)) {
            throw new LadleException("A step has given the field its own way to compare texts.");
        }
        if (text.length() > LONGEST_TEXT || text.codePoints().anyMatch(FieldTests::isUnportable)) {
            throw new LadleException("The text is very long, or has a character that sources treat differently.");
        }
        return text;
    }

    /** The replacement character stands for any bytes that could not be read. */
    private static boolean isUnportable(int character) {
        return character == 0 || character == 0xFFFD || Character.getType(character) == Character.SURROGATE;
    }

    /** With so few digits, it makes no difference whether a comparison is exact or between doubles. */
    private static Object number(BigDecimal value) {
        BigDecimal number = value.stripTrailingZeros();
        if (number.precision() - Math.min(0L, number.scale()) > DIGITS_OF_A_DOUBLE
                || number.scale() > 2 * DIGITS_OF_A_DOUBLE) {
            throw new LadleException("The number has more digits than a source may compare.");
        }
        return number.scale() <= 0 ? (Object) number.longValueExact() : number;
    }
}
