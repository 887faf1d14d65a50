package dev.ladle.steps.formula;

import dev.ladle.engine.LadleException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.Date;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** The functions of dates, on the clocks of the run's zone. */
final class DateFormulas {
    private static final int DAYS_IN_EVERY_MONTH = 28;

    private DateFormulas() {}

    static void define(FormulaFunctions functions) {
        Map.<String, ToIntFunction<LocalDateTime>>of(
                        "YEAR",
                        LocalDateTime::getYear,
                        "MONTH",
                        LocalDateTime::getMonthValue,
                        "DAY",
                        LocalDateTime::getDayOfMonth,
                        "HOUR",
                        LocalDateTime::getHour,
                        "MINUTE",
                        LocalDateTime::getMinute,
                        "SECOND",
                        LocalDateTime::getSecond)
                .forEach((name, part) -> functions.define(name, 1, 1, call -> part.applyAsInt(call.time(0))));
        functions.define("WEEKDAY", 1, 2, DateFormulas::weekday);
        functions.define("DAYS", 2, 2, call -> ChronoUnit.DAYS.between(day(call, 0), day(call, 1)));
        functions.define("DATEDIF", 3, 3, DateFormulas::difference);
        functions.define("NOW", 0, 0, _ -> Date.from(Instant.now()));
        functions.define("DATETIMEVALUE", 1, 1, call -> call.as().date(call.time(0)));
        functions.define(
                "TIME",
                3,
                3,
                call -> timeOfDay(
                        call,
                        LocalTime.MIDNIGHT
                                .plusHours(call.whole(0))
                                .plusMinutes(call.whole(1))
                                .plusSeconds(call.whole(2))));
        functions.define("TIMEVALUE", 1, 1, call -> timeOfDay(call, call.time(0).toLocalTime()));
        functions.define(
                "PREVWEEKDAY",
                0,
                1,
                call -> call.as().date(previousWorkingDay(call).atStartOfDay()));
        defineDay(
                functions,
                "DATE",
                3,
                call -> LocalDate.of(call.whole(0), 1, 1)
                        .plusMonths(call.whole(1) - 1L)
                        .plusDays(call.whole(2) - 1L));
        defineDay(functions, "DATEVALUE", 1, call -> day(call, 0));
        defineDay(functions, "MONTHEND", 1, call -> day(call, 0).with(TemporalAdjusters.lastDayOfMonth()));
        defineDay(functions, "TODAY", 0, DateFormulas::today);
        defineDay(functions, "YESTERDAY", 0, call -> today(call).minusDays(1));
    }

    private static void defineDay(
            FormulaFunctions functions, String name, int arguments, Function<Call, LocalDate> day) {
        functions.define(
                name,
                arguments,
                arguments,
                call -> call.as().date(day.apply(call).atStartOfDay()));
    }

    private static Date timeOfDay(Call call, LocalTime time) {
        return call.as().date(Coercions.local(Coercions.SERIAL_ZERO).with(time));
    }

    /** The weekend of type 1 is Saturday and Sunday, and that of type 2 Friday and Saturday. */
    private static LocalDate previousWorkingDay(Call call) {
        Set<DayOfWeek> weekend = switch (call.whole(0, 1)) {
            case 1 -> Set.of(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY);
            case 2 -> Set.of(DayOfWeek.FRIDAY, DayOfWeek.SATURDAY);
            default -> throw new LadleException("the type of PREVWEEKDAY is 1 or 2");
        };
        LocalDate day = today(call).minusDays(1);
        while (weekend.contains(day.getDayOfWeek())) {
            day = day.minusDays(1);
        }
        return day;
    }

    private static LocalDate today(Call call) {
        return call.as().time(Date.from(Instant.now())).toLocalDate();
    }

    private static LocalDate day(Call call, int index) {
        return call.time(index).toLocalDate();
    }

    private static int weekday(Call call) {
        int fromMonday = call.time(0).getDayOfWeek().getValue();
        return switch (call.whole(1, 1)) {
            case 1 -> fromMonday % 7 + 1;
            case 2 -> fromMonday;
            case 3 -> fromMonday - 1;
            default -> throw new LadleException("the type of WEEKDAY is 1, 2 or 3");
        };
    }

    private static long difference(Call call) {
        LocalDate start = day(call, 0);
        LocalDate end = day(call, 1);
        String unit = call.text(2).toLowerCase(Locale.ROOT);
        return end.isBefore(start) ? -difference(end, start, unit) : difference(start, end, unit);
    }

    private static long difference(LocalDate start, LocalDate end, String unit) {
        return switch (unit) {
            case "d" -> ChronoUnit.DAYS.between(start, end);
            case "m" -> steps(start, end, ChronoUnit.MONTHS);
            case "y" -> steps(start, end, ChronoUnit.YEARS);
            case "md" -> wrapped(end.getDayOfMonth() - start.getDayOfMonth(), end.lengthOfMonth());
            case "ym" -> steps(start, end, ChronoUnit.MONTHS) % 12;
            case "yd" -> wrapped(end.getDayOfYear() - start.getDayOfYear(), start.lengthOfYear());
            default -> throw new LadleException("the unit of DATEDIF is y, m, d, md, ym or yd");
        };
    }

    /** Kettle steps from the start, so a day that a short month has cut stays cut: 31 January, 29 February, 29 March. */
    private static long steps(LocalDate start, LocalDate end, ChronoUnit unit) {
        long steps = 0;
        LocalDate day = start;
        while (day.getDayOfMonth() > DAYS_IN_EVERY_MONTH && !day.plus(1, unit).isAfter(end)) {
            day = day.plus(1, unit);
            steps++;
        }
        return steps + unit.between(day, end);
    }

    private static int wrapped(int days, int period) {
        return days < 0 ? days + period : days;
    }
}
