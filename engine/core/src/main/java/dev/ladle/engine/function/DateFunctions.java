package dev.ladle.engine.function;

import static dev.ladle.engine.convert.WallClock.MILLIS_PER_DAY;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.convert.WallClock;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.HashMap;
import java.util.Map;
import java.util.TimeZone;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** Functions of Dates, on the clocks of one zone. */
public final class DateFunctions {
    /** Over 100,000 years: beyond any real date, and small enough that nothing here overflows. */
    private static final long LONGEST_MILLIS = 1L << 52;

    private static final int ISO_DAYS_IN_FIRST_WEEK = 4;

    private final CastFunctions casts;
    private final Conversions conversions;
    private final WallClock clock;

    DateFunctions(CastFunctions casts, Conversions conversions, WallClock clock) {
        this.casts = casts;
        this.conversions = conversions;
        this.clock = clock;
    }

    public DateFunctions in(ZoneId zone) {
        return on(WallClock.of(zone));
    }

    public DateFunctions on(WallClock other) {
        return new DateFunctions(casts, conversions, other);
    }

    /** In the zone of the field's format, if it names one. */
    public DateFunctions inZoneOf(Field field) {
        String zone = field.format().zone();
        return zone.isEmpty() ? this : in(TimeZone.getTimeZone(zone).toZoneId());
    }

    public Expression part(Expression date, DatePart part) {
        return mapLocal(
                date,
                ValueType.INTEGER,
                switch (part) {
                    case YEAR -> WallClock::year;
                    case ISO_YEAR ->
                        local -> WallClock.year(decidingDay(local, Calendar.MONDAY, ISO_DAYS_IN_FIRST_WEEK));
                    case QUARTER -> local -> (WallClock.month(local) + 2L) / 3;
                    case MONTH -> WallClock::month;
                    case WEEK -> {
                        Calendar rules = new GregorianCalendar(conversions.locale());
                        yield week(rules.getFirstDayOfWeek(), rules.getMinimalDaysInFirstWeek());
                    }
                    case ISO_WEEK -> week(Calendar.MONDAY, ISO_DAYS_IN_FIRST_WEEK);
                    case DAY_OF_YEAR -> WallClock::dayOfYear;
                    case DAY_OF_MONTH -> WallClock::dayOfMonth;
                    case DAY_OF_WEEK -> WallClock::dayOfWeek;
                    case HOUR -> WallClock::hour;
                    case MINUTE -> WallClock::minute;
                    case SECOND -> WallClock::second;
                });
    }

    public Expression startOfDay(Expression date) {
        return mapLocal(date, ValueType.DATE, local -> clock.toEpoch(local - WallClock.millisOfDay(local)));
    }

    /** The start of a stretch of {@code count} units. Stretches of months start in January, and those of days on a Monday. */
    public Expression startOf(Expression date, long count, ChronoUnit unit) {
        if (unit == ChronoUnit.MONTHS) {
            return mapLocal(date, ValueType.DATE, local -> {
                int month = (int) ((WallClock.month(local) - 1) / count * count + 1);
                return clock.toEpoch(WallClock.midnight(WallClock.year(local), month, 1));
            });
        }
        long length = count * unit.getDuration().toMillis();
        long monday = WallClock.midnight(1970, 1, 5);
        return mapLocal(date, ValueType.DATE, local -> clock.toEpoch(local - Math.floorMod(local - monday, length)));
    }

    /**
     * Days and months keep the time on the clock, and a month that is too short gives its last day. Smaller units are
     * time that passes.
     */
    public Expression add(Expression date, Expression amount, ChronoUnit unit) {
        long unitMillis = unit.getDuration().toMillis();
        LongBinaryOperator addition = switch (unit) {
            case MILLIS, SECONDS, MINUTES, HOURS -> (millis, count) -> millis + count * unitMillis;
            case DAYS -> this::addDays;
            case MONTHS -> this::addMonths;
            default -> throw new IllegalArgumentException("Dates are not added to in " + unit);
        };
        Expression bounded = within(casts.to(ValueType.INTEGER, amount), LONGEST_MILLIS / unitMillis);
        return combine(dateOf(date), bounded, ValueType.DATE, addition);
    }

    /** Whole units, of a day or less, from {@code start} to {@code end} on the clock: daylight saving does not count. */
    public Expression difference(Expression end, Expression start, ChronoUnit unit) {
        long unitMillis = unit.getDuration().toMillis();
        return combine(
                dateOf(end),
                dateOf(start),
                ValueType.INTEGER,
                (a, b) -> (clock.toLocal(a) - clock.toLocal(b)) / unitMillis);
    }

    /** The Mondays to Fridays met in steps of a day from the earlier date to the later; negative if {@code end} is earlier. */
    public Expression workingDays(Expression end, Expression start) {
        return combine(
                dateOf(end),
                dateOf(start),
                ValueType.INTEGER,
                (a, b) -> a < b ? -workingDays(a, b) : workingDays(b, a));
    }

    /** Reads a time such as 13:45, by each row's mask, as milliseconds since midnight. */
    public Expression millisOfTime(Expression time, Expression mask) {
        Expression text = casts.text(time);
        Expression masks = casts.text(mask);
        return new Expression(Field.of(time.name(), ValueType.INTEGER), (rows, errors) -> {
            Map<String, Converter> parsers = new HashMap<>();
            Boxed.Body parse = arguments -> {
                Converter parser = parsers.computeIfAbsent((String) arguments[1], this::timeParser);
                RowErrors refusal = new RowErrors();
                LongColumn parsed = (LongColumn) parser.convert(TextColumn.of((String) arguments[0]), refusal);
                if (!refusal.isEmpty()) {
                    throw new BadArgument(0, "is not a time of the form " + arguments[1]);
                }
                return parsed.values()[0];
            };
            return Boxed.of(ValueType.INTEGER, parse, text, masks).evaluate(rows, errors);
        });
    }

    private Converter timeParser(String mask) {
        return conversions.parser(Field.of("", ValueType.DATE)
                .withFormat(Format.NONE.withMask(mask).withZone("UTC")));
    }

    private long addDays(long millis, long days) {
        return days == 0 ? millis : clock.toEpoch(clock.toLocal(millis) + days * MILLIS_PER_DAY);
    }

    private long addMonths(long millis, long months) {
        long local = clock.toLocal(millis);
        long count = 12L * WallClock.year(local) + WallClock.month(local) - 1 + months;
        int year = (int) Math.floorDiv(count, 12);
        int month = Math.floorMod(count, 12) + 1;
        int day = Math.min(WallClock.dayOfMonth(local), WallClock.daysInMonth(year, month));
        return clock.toEpoch(WallClock.midnight(year, month, day) + WallClock.millisOfDay(local));
    }

    private long workingDays(long earlier, long later) {
        long first = clock.toLocal(earlier);
        long days = (clock.toLocal(later) - first) / MILLIS_PER_DAY + 1;
        long working = days / 7 * 5;
        for (long day = 0; day < days % 7; day++) {
            int weekday = WallClock.dayOfWeek(first + day * MILLIS_PER_DAY);
            working += weekday == Calendar.SATURDAY || weekday == Calendar.SUNDAY ? 0 : 1;
        }
        return working;
    }

    private static LongUnaryOperator week(int firstDay, int daysInFirstWeek) {
        return local -> (WallClock.dayOfYear(decidingDay(local, firstDay, daysInFirstWeek)) + 6L) / 7;
    }

    /** The day of the same week whose year the whole week belongs to; for ISO weeks, Thursday. */
    private static long decidingDay(long local, int firstDay, int daysInFirstWeek) {
        int sinceFirstDay = Math.floorMod(WallClock.dayOfWeek(local) - firstDay, 7);
        return local + (7L - daysInFirstWeek - sinceFirstDay) * MILLIS_PER_DAY;
    }

    private Expression dateOf(Expression value) {
        return casts.to(ValueType.DATE, value);
    }

    private Expression mapLocal(Expression date, ValueType result, LongUnaryOperator function) {
        return dateOf(date).map(result, (column, errors) -> {
            LongColumn dates = (LongColumn) column;
            long[] results = new long[dates.size()];
            for (int row = 0; row < results.length; row++) {
                results[row] = function.applyAsLong(clock.toLocal(dates.values()[row]));
            }
            return Results.longs(results, dates.nulls());
        });
    }

    private static Expression combine(Expression a, Expression b, ValueType result, LongBinaryOperator function) {
        return a.combine(
                b, result, (first, second, errors) -> combine((LongColumn) first, (LongColumn) second, function));
    }

    private static Column combine(LongColumn first, LongColumn second, LongBinaryOperator function) {
        long[] results = new long[first.size()];
        for (int row = 0; row < results.length; row++) {
            results[row] = function.applyAsLong(first.values()[row], second.values()[row]);
        }
        return Results.longs(results, Results.either(first.nulls(), second.nulls(), results.length));
    }

    /** The amounts, with an error for each one that is beyond the limit. */
    private static Expression within(Expression amount, long limit) {
        return amount.map(ValueType.INTEGER, (column, errors) -> {
            LongColumn amounts = (LongColumn) column;
            boolean[] refused = null;
            for (int row = 0; row < amounts.size(); row++) {
                long value = amounts.values()[row];
                if (value > limit || value < -limit) {
                    refused = refused == null ? Results.copy(amounts.nulls(), amounts.size()) : refused;
                    refused[row] = true;
                    errors.add(row, amount.name(), "'" + value + "' would move the date by more than 100,000 years");
                }
            }
            return refused == null ? amounts : Results.longs(Arrays.copyOf(amounts.values(), amounts.size()), refused);
        });
    }
}
