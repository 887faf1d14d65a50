package dev.ladle.steps.formula;

import dev.ladle.engine.LadleException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.Date;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** The functions of dates, on the clocks of the run's zone. */
final class DateFormulas {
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
                call -> call.as()
                        .date(call.as()
                                .time(BigDecimal.ZERO)
                                .with(LocalTime.MIDNIGHT
                                        .plusHours(call.whole(0))
                                        .plusMinutes(call.whole(1))
                                        .plusSeconds(call.whole(2)))));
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
        Period period = Period.between(start, end);
        return switch (call.text(2).toLowerCase(Locale.ROOT)) {
            case "d" -> ChronoUnit.DAYS.between(start, end);
            case "m" -> period.toTotalMonths();
            case "y" -> period.getYears();
            case "md" -> period.getDays();
            case "ym" -> period.getMonths();
            case "yd" -> ChronoUnit.DAYS.between(start.plusYears(period.getYears()), end);
            default -> throw new LadleException("the unit of DATEDIF is y, m, d, md, ym or yd");
        };
    }
}
