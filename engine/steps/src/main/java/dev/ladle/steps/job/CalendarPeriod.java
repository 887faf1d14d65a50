package dev.ladle.steps.job;

import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.time.temporal.WeekFields;
import java.util.Locale;

enum CalendarPeriod {
    DAY,
    /** From the day on which the locale's week starts. */
    WEEK,
    US_WEEK,
    MONTH,
    QUARTER,
    YEAR;

    /** The first day of the period that lies so many after the one that holds the day. */
    LocalDate firstDay(LocalDate day, int after) {
        return switch (this) {
            case DAY -> day.plusDays(after);
            case WEEK ->
                day.with(
                                WeekFields.of(Locale.getDefault(Locale.Category.FORMAT))
                                        .dayOfWeek(),
                                1)
                        .plusWeeks(after);
            case US_WEEK -> day.with(WeekFields.SUNDAY_START.dayOfWeek(), 1).plusWeeks(after);
            case MONTH -> day.withDayOfMonth(1).plusMonths(after);
            case QUARTER -> day.with(IsoFields.DAY_OF_QUARTER, 1).plusMonths(3L * after);
            case YEAR -> day.withDayOfYear(1).plusYears(after);
        };
    }
}
