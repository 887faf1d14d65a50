package dev.ladle.steps.formula;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.WallClock;
import dev.ladle.engine.function.DatePart;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.Logic;
import dev.ladle.engine.function.Relation;
import dev.ladle.engine.function.Selection;
import dev.ladle.engine.function.TextFunctions;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.script.JavaValues;
import dev.ladle.steps.script.RowFunction;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Computes a formula for one batch, a column at a time. {@link Term#evaluate} defines what formulas mean: this knows the
 * common functions and values, and leaves it the other rows.
 */
final class ColumnFormula {
    private static final Functions FUNCTIONS = Functions.of(Variables.NONE);
    private static final TextFunctions TEXTS = FUNCTIONS.texts().in(Locale.ROOT);

    private static final Set<String> COUNTS =
            Set.of("LEN", "YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND", "WEEKDAY", "DAYS", "DATEDIF");
    private static final Set<String> KEEP_PLACES = Set.of("+", "-", "*", "MOD", "ABS", "SUM", "MIN", "MAX");

    private final List<Values> fields;
    private final ValueType[] types;
    private final int size;
    private final DateColumns dates;

    private ColumnFormula(List<Values> fields, ValueType[] types, int size, WallClock clock) {
        this.types = types;
        this.fields = fields;
        this.size = size;
        this.dates = new DateColumns(clock, FUNCTIONS.dates().on(clock));
    }

    static RowFunction.Shortcut of(Term formula, WallClock clock) {
        return (columns, types, size, result) -> {
            try {
                List<Values> fields = IntStream.range(0, columns.length)
                        .mapToObj(place -> Values.of(types[place], columns[place]))
                        .toList();
                ColumnFormula batch = new ColumnFormula(fields, types, size, clock);
                Values values = batch.asField(batch.evaluate(formula), result);
                byte[] states = values.states();
                return Optional.of(new RowFunction.Partial(
                        values.nulled(), Selection.all(size).where(row -> (states[row] & Values.DECLINED) != 0)));
            } catch (Values.Unsuited e) {
                return Optional.empty();
            }
        };
    }

    private Values asField(Values values, ValueType type) {
        return switch (type) {
            case NUMBER -> Fractions.toDoubles(values.expecting(ValueType.NUMBER));
            case INTEGER -> Fractions.truncate(values.expecting(ValueType.NUMBER));
            case STRING, BOOLEAN -> values.expecting(type);
            case DATE ->
                values.type() == ValueType.NUMBER
                        ? dates.ofMillis(Fractions.round(
                                Fractions.multiply(values, number(WallClock.MILLIS_PER_DAY)),
                                number(0),
                                RoundingMode.HALF_UP))
                        : values.expecting(type);
            default -> throw new Values.Unsuited();
        };
    }

    private Values evaluate(Term term) {
        if (term instanceof Term.Applied call && call.readsFields()) {
            List<Values> arguments = new ArrayList<>();
            for (Term argument : call.arguments()) {
                arguments.add(evaluate(argument));
            }
            return apply(call, arguments);
        }
        return term instanceof Term.Reference field ? fields.get(field.place()) : constant(term);
    }

    /** Asked for each batch, since it may read the clock. */
    private Values constant(Term term) {
        try {
            Object value = term.evaluate(new Object[0]);

            ValueType type = JavaValues.typeOf(value);
            Object stored = JavaValues.toEngine(value, type, FUNCTIONS.conversions());
            return Values.of(type, Column.repeat(type, stored, 1)).first(size);
        } catch (NotAvailable e) {
            return Values.none(Values.NOT_AVAILABLE, size);
        } catch (LadleException e) {
            return Values.none(Values.DECLINED, size);
        }
    }

    private Values apply(Term.Applied call, List<Values> all) {
        Values a = all.getFirst();
        Values b = all.size() > 1 ? all.get(1) : a;
        boolean alone = all.size() == 1;
        IntFunction<Values> text = index -> text(call.arguments().get(index), all.get(index));
        return switch (call.name()) {
            case "+" -> Fractions.add(number(a), number(b), 1);
            case "-" -> Fractions.add(alone ? number(0) : number(a), number(b), -1);
            case "*" -> Fractions.multiply(number(a), number(b));
            case "/" -> Fractions.divide(number(a), number(b));
            case "%" -> Fractions.divide(number(a), number(100));
            case "MOD" -> Fractions.modulo(number(a), number(b));
            case "ABS" -> Fractions.abs(number(a));
            case "SUM" -> fold(all, this::number, (x, y) -> Fractions.add(x, y, 1));
            case "MIN" -> fold(all, this::number, (x, y) -> Fractions.extreme(x, y, false));
            case "MAX" -> fold(all, this::number, (x, y) -> Fractions.extreme(x, y, true));
            case "INT", "TRUNC", "ROUND", "ROUNDUP", "ROUNDDOWN" ->
                Fractions.round(number(a), alone ? number(0) : whole(b), FormulaFunctions.rounding(call.name()));
            case "=" -> compare(a, Relation.EQUAL, b);
            case "<>" -> compare(a, Relation.NOT_EQUAL, b);
            case "<" -> compare(a, Relation.LESS, b);
            case "<=" -> compare(a, Relation.LESS_OR_EQUAL, b);
            case ">" -> compare(a, Relation.GREATER, b);
            case ">=" -> compare(a, Relation.GREATER_OR_EQUAL, b);
            case "IF" ->
                LogicColumns.choose(logical(a), b, all.size() == 3 ? all.get(2) : constant(new Term.Literal(false)));
            case "AND" -> fold(all, ColumnFormula::logical, (x, y) -> LogicColumns.join(x, y, 1));
            case "OR" -> fold(all, ColumnFormula::logical, (x, y) -> LogicColumns.join(x, y, 0));
            case "NOT" -> through(logical(a), Logic::not);
            case "ISBLANK", "ISNA" -> LogicColumns.isNotAvailable(a);
            case "&", "CONCATENATE" ->
                IntStream.range(0, all.size())
                        .mapToObj(text)
                        .reduce(ColumnFormula::concatenate)
                        .orElseThrow();
            case "LEN" -> through(text.apply(0), TEXTS::length);
            case "UPPER" -> through(text.apply(0), TEXTS::upper);
            case "LOWER" -> through(text.apply(0), TEXTS::lower);
            case "TRIM" -> TextColumns.trim(text.apply(0));
            case "LEFT" -> TextColumns.left(text.apply(0), alone ? number(1) : whole(b));
            case "RIGHT" -> TextColumns.right(text.apply(0), alone ? number(1) : whole(b));
            case "MID" ->
                TextColumns.left(
                        TextColumns.from(TextColumns.withoutPairs(text.apply(0)), whole(b)), whole(all.get(2)));
            case "YEAR", "MONTH", "HOUR", "MINUTE", "SECOND" -> dates.part(a, DatePart.valueOf(call.name()));
            case "DAY" -> dates.part(a, DatePart.DAY_OF_MONTH);
            case "WEEKDAY" -> dates.part(only(alone, a), DatePart.DAY_OF_WEEK);
            case "DATE" -> dates.of(whole(a), whole(b), whole(all.get(2)));
            case "DAYS" -> days(a, b);
            case "DATEDIF" -> days(only(call.arguments().get(2).equals(new Term.Literal("d")), a), b);
            default -> throw new Values.Unsuited();
        };
    }

    private Values compare(Values a, Relation relation, Values b) {
        if (a.type() == ValueType.STRING && b.type() == ValueType.STRING) {
            return TextColumns.compare(a, b, relation);
        }
        Values difference = a.type() == ValueType.DATE || b.type() == ValueType.DATE
                ? Fractions.add(dates.millis(a), dates.millis(b), -1)
                : Fractions.add(number(a), number(b), -1);
        return Fractions.compareWithZero(difference, relation);
    }

    private Values days(Values start, Values end) {
        return Fractions.add(dates.day(end), dates.day(start), -1);
    }

    private Values number(long constant) {
        return Fractions.ofWholes(new long[] {constant}, new byte[1]).first(size);
    }

    private Values number(Values values) {
        return switch (values.type()) {
            case DATE -> Fractions.divide(dates.millis(values), number(WallClock.MILLIS_PER_DAY));
            case BOOLEAN -> Fractions.ofWholes(values.longs(), values.states());
            default -> values.expecting(ValueType.NUMBER);
        };
    }

    private Values whole(Values values) {
        return Fractions.truncate(number(values));
    }

    private static Values logical(Values values) {
        return values.type() == ValueType.NUMBER
                ? Fractions.compareWithZero(values, Relation.NOT_EQUAL)
                : values.expecting(ValueType.BOOLEAN);
    }

    private Values text(Term term, Values values) {
        return values.type() == ValueType.NUMBER
                ? through(Fractions.truncate(only(hasNoPlaces(term), values)), FUNCTIONS.casts()::plainText)
                : values.expecting(ValueType.STRING);
    }

    /** A number's text shows its decimal places even if they are zeros, and a fraction does not know how many it has. */
    private boolean hasNoPlaces(Term term) {
        return switch (term) {
            case Term.Literal(Object value) -> value instanceof BigDecimal number && number.scale() == 0;
            case Term.Reference(int place) -> types[place] == ValueType.INTEGER;
            case Term.Applied call ->
                COUNTS.contains(call.name())
                        || (KEEP_PLACES.contains(call.name())
                                && call.arguments().stream().allMatch(this::hasNoPlaces));
        };
    }

    private static Values concatenate(Values first, Values second) {
        return Values.computed(TEXTS.concat(first.expression(), second.expression()), first.statesWith(second));
    }

    private static Values through(Values argument, UnaryOperator<Expression> function) {
        return Values.computed(function.apply(argument.expression()), argument.states());
    }

    private static Values fold(List<Values> all, UnaryOperator<Values> reading, BinaryOperator<Values> joining) {
        return all.stream().map(reading).reduce(joining).orElseThrow();
    }

    private static Values only(boolean suited, Values values) {
        if (!suited) {
            throw new Values.Unsuited();
        }
        return values;
    }
}
