package dev.ladle.steps.script;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.WallClock;
import dev.ladle.engine.value.RowErrors;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.function.Consumer;

/** Calendar arithmetic as scripts know it, in the JVM's zone. Units are named y, m, w, d, wd, hh, mi and ss. */
@SuppressWarnings("JavaUtilDate") // Scripts are written against it.
public final class ScriptDates {
    public static final String DEFAULT_MASK = "M/d/yy h:mm a";

    private static final int[] FINEST_FIRST = {
        Calendar.MILLISECOND, Calendar.SECOND, Calendar.MINUTE, Calendar.HOUR_OF_DAY, Calendar.DATE, Calendar.MONTH
    };

    private ScriptDates() {}

    public static Calendar calendar(Date date) {
        Calendar calendar = new GregorianCalendar();
        calendar.setTime(date);
        return calendar;
    }

    public static Date changed(Date date, Consumer<Calendar> change) {
        Calendar calendar = calendar(date);
        change.accept(calendar);
        return calendar.getTime();
    }

    /** Level 0 clears the milliseconds, and so on up to 5, which clears the month too. */
    public static Date truncated(Date date, int level) {
        if (level < 0 || level >= FINEST_FIRST.length) {
            throw new LadleException("the level is 0 to 5, not " + level);
        }
        return changed(
                date,
                calendar -> Arrays.stream(FINEST_FIRST, 0, level + 1)
                        .forEach(part -> calendar.set(part, calendar.getMinimum(part))));
    }

    public static boolean isWorkingDay(Calendar day) {
        return day.get(Calendar.DAY_OF_WEEK) != Calendar.SATURDAY && day.get(Calendar.DAY_OF_WEEK) != Calendar.SUNDAY;
    }

    public static Date plus(Date date, String unit, int amount) {
        return changed(date, calendar -> {
            switch (unit) {
                case "y" -> calendar.add(Calendar.YEAR, amount);
                case "m" -> calendar.add(Calendar.MONTH, amount);
                case "w" -> calendar.add(Calendar.WEEK_OF_YEAR, amount);
                case "d" -> calendar.add(Calendar.DATE, amount);
                case "wd" -> addWorkingDays(calendar, amount);
                case "hh" -> calendar.add(Calendar.HOUR, amount);
                case "mi" -> calendar.add(Calendar.MINUTE, amount);
                case "ss" -> calendar.add(Calendar.SECOND, amount);
                default ->
                    throw new LadleException("the unit is y, m, w, d, wd, hh, mi or ss, not " + RowErrors.quote(unit));
            }
        });
    }

    private static void addWorkingDays(Calendar day, int amount) {
        int weeks = (amount - Integer.signum(amount)) / 5;
        day.add(Calendar.WEEK_OF_YEAR, weeks);
        for (int left = Math.abs(amount - 5 * weeks); left > 0; left -= isWorkingDay(day) ? 1 : 0) {
            day.add(Calendar.DATE, Integer.signum(amount));
        }
    }

    /** Years and months by the calendar; the others in whole units on the clock. Days, for a unit that is not known. */
    public static long between(Date from, Date to, String unit) {
        Calendar start = calendar(from);
        Calendar end = calendar(to);
        long years = (long) end.get(Calendar.YEAR) - start.get(Calendar.YEAR);
        long millis = onTheClock(end) - onTheClock(start);
        return switch (unit) {
            case "y" -> years;
            case "m" -> 12 * years + end.get(Calendar.MONTH) - start.get(Calendar.MONTH);
            case "w" -> millis / (7 * WallClock.MILLIS_PER_DAY);
            case "wd" -> workingDays(end, millis);
            case "hh" -> millis / 3_600_000;
            case "mi" -> millis / 60_000;
            case "ss" -> millis / 1000;
            default -> millis / WallClock.MILLIS_PER_DAY;
        };
    }

    /** Counted from the end towards the start, and never negative. */
    private static long workingDays(Calendar end, long millis) {
        long days = Math.ceilDiv(Math.abs(millis), WallClock.MILLIS_PER_DAY);
        long count = days / 7 * 5;
        for (int i = 0; i < days % 7; i++) {
            count += isWorkingDay(end) ? 1 : 0;
            end.add(Calendar.DATE, -Long.signum(millis));
        }
        return count;
    }

    private static long onTheClock(Calendar time) {
        return time.getTimeInMillis() + time.getTimeZone().getOffset(time.getTimeInMillis());
    }
}
