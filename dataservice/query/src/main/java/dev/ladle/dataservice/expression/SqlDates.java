package dev.ladle.dataservice.expression;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.function.Boxed;
import dev.ladle.engine.function.DateFunctions;
import dev.ladle.engine.function.DatePart;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.TextParts;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;

/** SQL's functions of dates, on the clocks of the machine's zone. */
final class SqlDates {
    private static final Map<String, DatePart> PARTS = Map.of(
            "YEAR", DatePart.YEAR,
            "QUARTER", DatePart.QUARTER,
            "MONTH", DatePart.MONTH,
            "WEEK", DatePart.ISO_WEEK,
            "DAY", DatePart.DAY_OF_MONTH,
            "DOY", DatePart.DAY_OF_YEAR,
            "DOW", DatePart.DAY_OF_WEEK,
            "HOUR", DatePart.HOUR,
            "MINUTE", DatePart.MINUTE,
            "SECOND", DatePart.SECOND);
    private static final Map<String, Span> SPANS = Map.of(
            "YEAR", new Span(12, ChronoUnit.MONTHS),
            "QUARTER", new Span(3, ChronoUnit.MONTHS),
            "MONTH", new Span(1, ChronoUnit.MONTHS),
            "WEEK", new Span(7, ChronoUnit.DAYS),
            "DAY", new Span(1, ChronoUnit.DAYS),
            "HOUR", new Span(1, ChronoUnit.HOURS),
            "MINUTE", new Span(1, ChronoUnit.MINUTES),
            "SECOND", new Span(1, ChronoUnit.SECONDS));
    private static final int NANOS_PER_MILLI = 1_000_000;

    private record Span(long count, ChronoUnit unit) {
        Expression size() {
            return Expression.constant(ValueType.INTEGER, count);
        }

        Expression startOf(Expression date) {
            return dates().startOf(date, count, unit);
        }
    }

    private SqlDates() {}

    static void declare(SqlFunctions table) {
        PARTS.forEach((name, part) -> table.unary(
                switch (name) {
                    case "DAY" -> "DAY,DAYOFMONTH";
                    case "DOY" -> "DAYOFYEAR";
                    case "DOW" -> "DAYOFWEEK";
                    default -> name;
                },
                date -> dates().part(SqlCasts.date(date), part)));
        table.binary("EXTRACT", (unit, date) -> dates().part(SqlCasts.date(date), named(unit, PARTS)));
        table.unary("DATE", date -> dates().startOfDay(SqlCasts.date(date)));
        table.binary("DATE_TRUNC", (unit, date) -> named(unit, SPANS).startOf(SqlCasts.date(date)));
        table.add("TIMESTAMPADD,DATEADD", 3, 3, a -> add(named(a.get(0), SPANS), a.get(1), SqlCasts.date(a.get(2))));
        table.add(
                "TIMESTAMPDIFF",
                3,
                3,
                a -> between(named(a.get(0), SPANS), SqlCasts.date(a.get(1)), SqlCasts.date(a.get(2))));
        table.add(
                "DATE_TO_STR",
                1,
                2,
                a -> a.size() == 1
                        ? SqlFunctions.LIBRARY.casts().text(SqlCasts.date(a.getFirst()))
                        : format(SqlCasts.date(a.get(0)), SqlCasts.fixedText(a.get(1), "mask")));
        table.binary(
                "STR_TO_DATE",
                (text, mask) -> SqlFunctions.LIBRARY
                        .casts()
                        .to(ValueType.DATE, masked(SqlCasts.text(text), SqlCasts.fixedText(mask, "mask"))));
    }

    /** With a fraction of a second only if there is one. */
    static Expression text(Expression date) {
        String fraction = date.type() == ValueType.DATE ? "SSS" : "SSSSSSSSS";
        Expression trimmed = TextParts.trim(
                format(date, "yyyy-MM-dd HH:mm:ss." + fraction),
                Expression.constant(ValueType.STRING, "0"),
                Trim.RIGHT);
        return TextParts.trim(trimmed, Expression.constant(ValueType.STRING, "."), Trim.RIGHT);
    }

    private static DateFunctions dates() {
        return SqlFunctions.LIBRARY.dates();
    }

    private static <T> T named(Expression unit, Map<String, T> known) {
        String name = SqlCasts.fixedText(unit, "unit").toUpperCase(Locale.ROOT).replaceAll("^SQL_TSI_|S$", "");
        T found = known.get(name);
        if (found == null) {
            throw new LadleException(
                    "There is no unit " + name + " here." + Spelling.hint(name, new TreeSet<>(known.keySet())));
        }
        return found;
    }

    private static Expression masked(Expression value, String mask) {
        return value.as(Field.of(value.name(), value.type()).withMask(mask));
    }

    private static Expression format(Expression date, String mask) {
        return SqlFunctions.LIBRARY.casts().text(masked(date, mask));
    }

    private static Expression add(Span span, Expression amount, Expression date) {
        Expression count = SqlFunctions.LIBRARY.arithmetic().multiply(SqlCasts.integer(amount), span.size());
        Expression moved = dates().add(date, count, span.unit());
        Boxed.Body withNanos =
                a -> ((Instant) a[0]).plusNanos(((Instant) a[1]).get(ChronoField.NANO_OF_SECOND) % NANOS_PER_MILLI);
        return date.type() == ValueType.DATE ? moved : Boxed.of(ValueType.TIMESTAMP, withNanos, moved, date);
    }

    private static Expression between(Span span, Expression start, Expression end) {
        ZoneId zone = SqlFunctions.conversions().zone();
        Boxed.Body months = a -> ChronoUnit.MONTHS.between(
                LocalDateTime.ofInstant((Instant) a[0], zone), LocalDateTime.ofInstant((Instant) a[1], zone));
        Expression units = span.unit() == ChronoUnit.MONTHS
                ? Boxed.of(ValueType.INTEGER, months, start, end)
                : dates().difference(end, start, span.unit());
        return SqlFunctions.LIBRARY.arithmetic().divide(units, span.size());
    }
}
