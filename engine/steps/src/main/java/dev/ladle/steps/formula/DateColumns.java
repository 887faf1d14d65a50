package dev.ladle.steps.formula;

import dev.ladle.engine.convert.WallClock;
import dev.ladle.engine.function.DateFunctions;
import dev.ladle.engine.function.DatePart;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.function.LongUnaryOperator;

/** The column-wise forms of {@link DateFormulas}, for the years 1583 to 9999, in which all calendars here agree. */
final class DateColumns {
    private static final int FIRST_YEAR = 1583;
    private static final int LAST_YEAR = 9999;
    private static final long EARLIEST = WallClock.midnight(FIRST_YEAR, 1, 2);
    private static final long LATEST = WallClock.midnight(LAST_YEAR, 12, 31);

    private final WallClock clock;
    private final DateFunctions functions;

    DateColumns(WallClock clock, DateFunctions functions) {
        this.clock = clock;
        this.functions = functions;
    }

    Values part(Values given, DatePart part) {
        Values dates = checked(given);
        return Values.computed(functions.part(dates.expression(), part), dates.states());
    }

    /** As a number: the milliseconds on the clock since the day that formulas count from. */
    Values millis(Values given) {
        return local(given, local -> local - Coercions.SERIAL_ZERO);
    }

    /** As a number: the day on the clock, counted from any start. */
    Values day(Values given) {
        return local(given, WallClock::epochDay);
    }

    /** From a whole number of {@link #millis}. */
    Values ofMillis(Values millis) {
        long[] given = millis.longs();
        return dates(millis.states(), row -> given[row] + Coercions.SERIAL_ZERO);
    }

    /** From whole numbers. A month or day out of its range is declined. */
    Values of(Values year, Values month, Values day) {
        long[] years = year.longs();
        long[] months = month.longs();
        long[] days = day.longs();
        Values usual = year.with(year.statesWith(month.with(month.statesWith(day))))
                .declining(row -> isOutside(years[row], FIRST_YEAR, LAST_YEAR)
                        || isOutside(months[row], 1, 12)
                        || isOutside(days[row], 0, 31));
        return dates(usual.states(), row -> WallClock.midnight((int) years[row], (int) months[row], (int) days[row]));
    }

    private Values dates(byte[] given, IntToLongFunction localTime) {
        long[] dates = new long[given.length];
        byte[] states = given.clone();
        for (int row = 0; row < dates.length; row++) {
            long local = localTime.applyAsLong(row);
            if (!isOutside(local, EARLIEST, LATEST)) {
                dates[row] = clock.toEpoch(local);
            } else if (states[row] == 0) {
                states[row] = Values.DECLINED;
            }
        }
        return new Values(ValueType.DATE, LongColumn.of(dates), states);
    }

    private Values local(Values given, LongUnaryOperator function) {
        Values dates = checked(given);
        long[] epochMillis = dates.longs();
        long[] results = new long[dates.size()];
        Arrays.setAll(results, row -> function.applyAsLong(clock.toLocal(epochMillis[row])));
        return Fractions.ofWholes(results, dates.states());
    }

    private static Values checked(Values given) {
        Values dates = given.expecting(ValueType.DATE);
        long[] millis = dates.longs();
        return dates.declining(row -> isOutside(millis[row], EARLIEST, LATEST));
    }

    private static boolean isOutside(long value, long least, long most) {
        return value < least || value > most;
    }
}
