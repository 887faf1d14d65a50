package dev.ladle.engine.condition;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Boxed;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.RowTest;
import dev.ladle.engine.function.TextTests;
import dev.ladle.engine.function.ValueList;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Binds conditions to the fields of a stream. A part is tried only on the rows that the parts before it leave open. */
public final class Conditions {
    private static final Pattern LIST_SEPARATOR = Pattern.compile("(?<!\\\\);");

    private final Schema schema;
    private final Functions functions;

    private Conditions(Schema schema, Functions functions) {
        this.schema = schema;
        this.functions = functions;
    }

    /** Throws if a field is missing, or if a constant is not of its type. */
    public static RowTest bind(Condition condition, Schema schema, Functions functions) {
        return new Conditions(schema, functions).test(condition);
    }

    /** What can be said of a condition without knowing the fields. */
    public static List<Finding> check(Condition condition) {
        List<Finding> findings = new ArrayList<>();
        if (condition.leaves().anyMatch(Condition::isEmpty)) {
            findings.add(Finding.problem("A condition names no field, so it holds for no row."));
        }
        for (Condition leaf : condition.leaves().toList()) {
            if (!leaf.isEmpty() && lacksRightSide(leaf)) {
                findings.add(Finding.problem(nothingToCompareWith(leaf) + "."));
            }
        }
        if (condition.leaves().anyMatch(Conditions::mayMixTypes)) {
            findings.add(Finding.difference(
                            "If the two sides of a comparison differ in type and one is a number, they are compared as numbers.")
                    .onlyIf(input ->
                            condition.leaves().anyMatch(leaf -> mayMixTypes(leaf) && mixesTypes(leaf, input))));
        }
        return findings;
    }

    private static boolean mixesTypes(Condition leaf, Schema input) {
        if (input.indexOf(leaf.left()) < 0 || (leaf.usesRightField() && input.indexOf(leaf.right()) < 0)) {
            return true;
        }
        ValueType left = input.field(leaf.left()).type();
        ValueType right = leaf.usesRightField()
                ? input.field(leaf.right()).type()
                : leaf.constant().type();
        return left != right && (left.isNumeric() || right.isNumeric());
    }

    private static boolean mayMixTypes(Condition leaf) {
        return leaf.function().relation().isPresent()
                && (leaf.usesRightField() || leaf.constant().type().isNumeric());
    }

    private static boolean lacksRightSide(Condition leaf) {
        return leaf.function().operands() == 2
                && leaf.right().isEmpty()
                && leaf.constant().type() == ValueType.NONE;
    }

    private static String nothingToCompareWith(Condition leaf) {
        return "The condition '" + leaf.left() + " " + leaf.function().label() + "' has no field or value on its right";
    }

    private RowTest test(Condition condition) {
        if (condition.isEmpty()) {
            return RowTest.NEVER;
        }
        RowTest plain = condition.isGroup() ? group(condition.parts()) : leaf(condition);
        return condition.negated() ? plain.not() : plain;
    }

    private RowTest group(List<Condition> parts) {
        RowTest soFar = test(parts.getFirst());
        for (Condition part : parts.subList(1, parts.size())) {
            RowTest next = test(part);
            soFar = switch (part.junction()) {
                case NONE, AND -> soFar.and(next);
                case AND_NOT -> soFar.and(next.not());
                case OR -> soFar.or(next);
                case OR_NOT -> soFar.or(next.not());
                case XOR -> soFar.xor(next);
            };
        }
        return soFar;
    }

    private RowTest leaf(Condition leaf) {
        if (leaf.function() == Check.TRUE) {
            return RowTest.ALWAYS;
        }
        Expression left = Expression.column(schema, leaf.left());
        RowTest hasValue = functions.nulls().isNotNull(left);
        return switch (leaf.function()) {
            case IS_NULL -> functions.nulls().isNull(left);
            case IS_NOT_NULL -> hasValue;
            case LESS, LESS_OR_EQUAL -> hasValue.and(compare(left, leaf));
            case CONTAINS -> TextTests.contains(plain(left), plain(right(leaf)));
            case STARTS_WITH -> TextTests.startsWith(plain(left), plain(right(leaf)));
            case ENDS_WITH -> hasValue.and(TextTests.endsWith(plain(left), plain(right(leaf))));
            case REGEXP -> hasValue.and(TextTests.matches(plain(left), plain(right(leaf))));
            case LIKE -> hasValue.and(TextTests.matches(plain(left), likePattern(plain(right(leaf)))));
            case IN_LIST -> inList(plain(left), functions.casts().text(right(leaf)));
            default -> compare(left, leaf);
        };
    }

    private RowTest compare(Expression left, Condition leaf) {
        if (lacksRightSide(leaf)) {
            return (rows, candidates, errors) -> {
                throw new LadleException(nothingToCompareWith(leaf) + ".");
            };
        }
        return functions.comparisons().compare(left, leaf.function().relation().orElseThrow(), right(leaf));
    }

    private Expression plain(Expression value) {
        return functions.casts().plainText(value);
    }

    private Expression right(Condition leaf) {
        if (leaf.usesRightField()) {
            return Expression.column(schema, leaf.right());
        }
        Constant constant = leaf.constant();
        if (!constant.hasValue()) {
            return Expression.constant(schema.field(leaf.left()).type(), null);
        }
        Field field = functions.conversions().newField(leaf.left(), constant.type());
        field = field.withSize(constant.length(), constant.precision());
        return Expression.constant(constant.mask().isEmpty() ? field : field.withMask(constant.mask()), value(leaf));
    }

    private @Nullable Object value(Condition leaf) {
        Constant constant = leaf.constant();
        if (constant.type() == ValueType.STRING) {
            return constant.text();
        }
        String mask = constant.type() == ValueType.DATE ? Constant.DATE_MASK : "";
        Format spelling = Format.NONE.withMask(mask).withSymbols(".", ",", "").withLocale("en_US");
        try {
            return functions
                    .conversions()
                    .parse(
                            Field.of("", constant.type()).withFormat(spelling),
                            constant.text().strip());
        } catch (LadleException e) {
            throw new LadleException("In the condition " + leaf.describe() + ": " + e.getMessage(), e);
        }
    }

    /** Kettle's LIKE is a regular expression in which {@code %} is any text and {@code ?} any character. */
    private static Expression likePattern(Expression like) {
        return Boxed.ofText(
                ValueType.STRING, like, text -> text.replace("%", ".*").replace('?', '.'));
    }

    private static RowTest inList(Expression text, Expression list) {
        if (list.constantValue() instanceof String items) {
            return new ValueList(ValueType.STRING, items(items)).holds(text);
        }
        Expression answers = Boxed.of(
                ValueType.BOOLEAN,
                arguments -> items((String) arguments[1]).contains((String) arguments[0]),
                text,
                list);
        return (rows, candidates, errors) -> {
            LongColumn found = (LongColumn) answers.evaluate(rows, candidates::contains, errors);
            return candidates.where(row -> found.values()[row] != 0);
        };
    }

    private static List<String> items(String list) {
        String[] items = LIST_SEPARATOR.split(list, -1);
        int count = items[items.length - 1].isEmpty() ? items.length - 1 : items.length;
        return Arrays.stream(items, 0, count)
                .map(item -> item.replace("\\", ""))
                .toList();
    }
}
