package dev.ladle.engine.convert;

import java.time.ZoneId;
import java.util.Map;
import java.util.TimeZone;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The calendar of a time zone, with no allocation. "Local" milliseconds count from 1970-01-01 00:00 on the zone's
 * clocks, so that all their days are equally long. Results agree with {@link java.util.GregorianCalendar}, which Kettle
 * uses: dates before 15 October 1582 are Julian. Safe to share between threads.
 */
public final class WallClock {
    public static final long MILLIS_PER_DAY = 86_400_000;

    private static final long FIRST_GREGORIAN_DAY = -141_427;
    // Days from 1 March of the year 0 to 1970-01-01, in each calendar. Years that start in March end with the leap day.
    private static final long GREGORIAN_ORIGIN = 719_468;
    private static final long JULIAN_ORIGIN = 719_470;
    private static final int DAYS_IN_400_YEARS = 146_097;
    private static final int DAYS_IN_4_YEARS = 1461;

    // Offsets are remembered for spans of a day and a half, from 1900 to 2178.
    private static final int SPAN_BITS = 27;
    private static final int SPANS = 1 << 16;
    private static final int SPANS_BEFORE_1970 = 1 << 14;
    private static final int UNKNOWN = 0;
    private static final int CHANGING = Integer.MIN_VALUE;
    /** Added to a remembered offset, so that none looks {@link #UNKNOWN}. */
    private static final int BIAS = 1 << 30;

    /** The packed dates of the days from 1925 to 2104, filled as they are asked for; threads that race write the same. */
    private static final int[] DATES = new int[SPANS];

    private static final Map<String, WallClock> BY_ZONE = new ConcurrentHashMap<>();

    private final TimeZone zone;
    /** Threads may race to fill an entry, but write the same value. */
    private final int[] offsets = new int[SPANS];

    private WallClock(TimeZone zone) {
        this.zone = zone;
    }

    public static WallClock of(ZoneId zone) {
        return of(TimeZone.getTimeZone(zone));
    }

    static WallClock of(TimeZone zone) {
        return BY_ZONE.computeIfAbsent(zone.getID(), id -> new WallClock(zone));
    }

    public long toLocal(long epochMillis) {
        int offset = steadyOffset(epochMillis);
        return epochMillis + (offset == CHANGING ? zone.getOffset(epochMillis) : offset);
    }

    /** A time that occurs twice is the later one; a time that the clocks skip moves forward with them. */
    public long toEpoch(long local) {
        int offset = steadyOffset(local);
        if (offset != CHANGING) {
            return local - offset;
        }
        int after = zone.getOffset(local + MILLIS_PER_DAY);
        return local - (zone.getOffset(local - after) == after ? after : zone.getOffset(local - MILLIS_PER_DAY));
    }

    /** As {@link #toEpoch}, but gives {@code otherwise} for a time that the clocks skip. */
    long toEpochIfExists(long local, long otherwise) {
        int offset = steadyOffset(local);
        if (offset != CHANGING) {
            return local - offset;
        }
        long millis = toEpoch(local);
        return toLocal(millis) == local ? millis : otherwise;
    }

    /** The local midnight of a date. The month is 1 to 12; a day beyond its end runs on into the next. */
    public static long midnight(int year, int month, int day) {
        long marchYear = month <= 2 ? year - 1L : year;
        int sinceMarch = (153 * (month <= 2 ? month + 9 : month - 3) + 2) / 5 + day - 1;
        long julian = 365 * marchYear + (marchYear >> 2) + sinceMarch;
        long centuries = marchYear / 100;
        long gregorian = julian - centuries + (centuries >> 2) - GREGORIAN_ORIGIN;
        return MILLIS_PER_DAY * (gregorian >= FIRST_GREGORIAN_DAY ? gregorian : julian - JULIAN_ORIGIN);
    }

    public static int daysInMonth(int year, int month) {
        if (month != 2) {
            return 30 + ((month + (month >> 3)) & 1);
        }
        return (year & 3) == 0 && (year <= 1582 || year % 100 != 0 || year % 400 == 0) ? 29 : 28;
    }

    /** The year before 1 is 0. */
    public static int year(long local) {
        return yearOf(date(local));
    }

    /** 1 to 12. */
    public static int month(long local) {
        return monthOf(date(local));
    }

    public static int dayOfMonth(long local) {
        return dayOf(date(local));
    }

    /** From 1. */
    public static int dayOfYear(long local) {
        return (int) (epochDay(local) - epochDay(midnight(year(local), 1, 1))) + 1;
    }

    /** Sunday is 1. */
    public static int dayOfWeek(long local) {
        return Math.floorMod(epochDay(local) + 4, 7) + 1;
    }

    public static long epochDay(long local) {
        return Math.floorDiv(local, MILLIS_PER_DAY);
    }

    public static int millisOfDay(long local) {
        return (int) Math.floorMod(local, MILLIS_PER_DAY);
    }

    public static int hour(long local) {
        return millisOfDay(local) / 3_600_000;
    }

    public static int minute(long local) {
        return millisOfDay(local) / 60_000 % 60;
    }

    public static int second(long local) {
        return millisOfDay(local) / 1000 % 60;
    }

    /** Year, month and day in one value, for {@link #yearOf}, {@link #monthOf} and {@link #dayOf}. */
    static long date(long local) {
        long day = epochDay(local);
        long index = day + SPANS_BEFORE_1970;
        if (index < 0 || index >= DATES.length) {
            return dateOfDay(day);
        }
        int date = DATES[(int) index];
        if (date == UNKNOWN) {
            date = (int) dateOfDay(day);
            DATES[(int) index] = date;
        }
        return date;
    }

    private static long dateOfDay(long day) {
        long julianDays = day + JULIAN_ORIGIN;
        if (day >= FIRST_GREGORIAN_DAY) {
            // Puts back the leap days that three centuries in four leave out.
            long centuries = (4 * (day + GREGORIAN_ORIGIN) + 3) / DAYS_IN_400_YEARS;
            julianDays = day + GREGORIAN_ORIGIN + centuries - (centuries >> 2);
        }
        long marchYear = Math.floorDiv(4 * julianDays + 3, DAYS_IN_4_YEARS);
        int sinceMarch = (int) (julianDays - 365 * marchYear - (marchYear >> 2));
        int months = (5 * sinceMarch + 2) / 153;
        int dayOfMonth = sinceMarch - (153 * months + 2) / 5 + 1;
        int nextYear = (9 - months) >>> 31;
        return (marchYear + nextYear) << 9 | (months + 3L - 12L * nextYear) << 5 | dayOfMonth;
    }

    static int yearOf(long date) {
        return (int) (date >> 9);
    }

    static int monthOf(long date) {
        return (int) (date >> 5) & 15;
    }

    static int dayOf(long date) {
        return (int) date & 31;
    }

    /** The offset, if it is the same for a day on either side; it then holds for epoch and local times alike. */
    private int steadyOffset(long millis) {
        long span = (millis >> SPAN_BITS) + SPANS_BEFORE_1970;
        if (span < 0 || span >= SPANS) {
            return CHANGING;
        }
        int known = offsets[(int) span];
        if (known == UNKNOWN) {
            known = measure(millis >> SPAN_BITS << SPAN_BITS);
            offsets[(int) span] = known;
        }
        return known == CHANGING ? CHANGING : known - BIAS;
    }

    private int measure(long start) {
        int offset = zone.getOffset(start);
        boolean steady = zone.getOffset(start - MILLIS_PER_DAY) == offset
                && zone.getOffset(start + (1L << SPAN_BITS) + MILLIS_PER_DAY) == offset;
        return steady ? offset + BIAS : CHANGING;
    }
}
