package dev.ladle.engine.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An all-numeric date mask, compiled to a template of UTF-8 in which each field has a fixed place. It reads and writes
 * local times of the years 1583 to 9999, and declines the rest.
 */
final class DateLayout {
    static final long DECLINED = Long.MIN_VALUE;
    static final int FIRST_YEAR = 1583;
    static final int LAST_YEAR = 9999;

    private static final String LETTERS = "yMdHmsS";
    private static final int ABSENT = -1;

    private static final int YEARS_LOOKED_BACK = 80;

    private final byte[] template;
    private final TextTemplate shape;
    /** The places of fields such as {@code d}, which are written without their leading zero. */
    private final int[] unpadded;

    private final int yearAt;
    private final int monthAt;
    private final int dayAt;
    private final int hourAt;
    private final int minuteAt;
    private final int secondAt;
    private final int fractionAt;
    private final int fractionDigits;
    private final int nanosPerFraction;
    /** The first year that two digits can mean; 0 if the year has four. */
    private final int centuryStart;

    private DateLayout(byte[] template, int[] places, int[] widths, int[] unpadded) {
        this.template = template;
        this.unpadded = unpadded;
        shape = new TextTemplate(template);
        yearAt = places[0];
        monthAt = places[1];
        dayAt = places[2];
        hourAt = places[3];
        minuteAt = places[4];
        secondAt = places[5];
        fractionAt = places[6];
        fractionDigits = widths[6];
        nanosPerFraction = (int) Digits.powerOfTen(9 - fractionDigits);
        centuryStart = widths[0] == 2 ? centuryStart() : 0;
    }

    /** The first year that two digits can mean. */
    static int centuryStart() {
        return WallClock.year(System.currentTimeMillis()) - YEARS_LOOKED_BACK;
    }

    /** Negative at the edge of the century, where today's date decides. */
    static int fullYear(int twoDigits, int centuryStart) {
        int ahead = Math.floorMod(twoDigits - centuryStart, 100);
        return ahead <= 1 || ahead == 99 ? -1 : centuryStart + ahead;
    }

    /** Null for a mask of another shape. */
    static @Nullable DateLayout compile(String pattern, boolean hasNanos) {
        StringBuilder template = new StringBuilder();
        int[] places = new int[LETTERS.length()];
        int[] widths = new int[LETTERS.length()];
        int[] unpadded = {};
        Arrays.fill(places, ABSENT);
        boolean quoted = false;
        for (int at = 0, count; at < pattern.length(); at += count) {
            char letter = pattern.charAt(at);
            count = 1;
            if (letter > '~' || Character.isDigit(letter) || pattern.startsWith("''", at)) {
                return null;
            } else if (letter == '\'') {
                quoted = !quoted;
            } else if (quoted || !Character.isLetter(letter)) {
                template.append(letter);
            } else {
                while (at + count < pattern.length() && pattern.charAt(at + count) == letter) {
                    count++;
                }
                int field = LETTERS.indexOf(letter);
                if (field < 0 || places[field] != ABSENT || !hasFixedPlace(letter, count, hasNanos)) {
                    return null;
                }
                places[field] = template.length();
                widths[field] = Math.max(2, count);
                if (count == 1) {
                    unpadded = Arrays.copyOf(unpadded, unpadded.length + 1);
                    unpadded[unpadded.length - 1] = template.length();
                }
                template.repeat('0', widths[field]);
            }
        }
        DateLayout layout = new DateLayout(template.toString().getBytes(UTF_8), places, widths, unpadded);
        return quoted || !layout.unpaddedFieldsStandAlone() ? null : layout;
    }

    private static boolean hasFixedPlace(char letter, int count, boolean hasNanos) {
        return switch (letter) {
            case 'y' -> count == 2 || count == 4;
            case 'S' -> count == 3 || (hasNanos && count > 3 && count <= 9);
            default -> count <= 2;
        };
    }

    private boolean unpaddedFieldsStandAlone() {
        for (int at : unpadded) {
            if ((at > 0 && template[at - 1] == '0') || (at + 2 < template.length && template[at + 2] == '0')) {
                return false;
            }
        }
        return true;
    }

    int width() {
        return template.length;
    }

    /** The local milliseconds of the text at {@code from}, which is {@link #width()} long, or {@link #DECLINED}. */
    long read(byte[] data, int from) {
        if (!shape.matches(data, from)) {
            return DECLINED;
        }
        int year = readYear(data, from);
        int month = readPair(data, from, monthAt, 1);
        int day = readPair(data, from, dayAt, 1);
        int hour = readPair(data, from, hourAt, 0);
        int minute = readPair(data, from, minuteAt, 0);
        int second = readPair(data, from, secondAt, 0);
        int belowRange = (year - FIRST_YEAR) | (month - 1) | (day - 1);
        int aboveRange = (12 - month) | (23 - hour) | (59 - minute) | (59 - second);
        if ((belowRange | aboveRange) < 0 || day > WallClock.daysInMonth(year, month)) {
            return DECLINED;
        }
        return WallClock.midnight(year, month, day)
                + 1000L * (3600 * hour + 60 * minute + second)
                + readNanos(data, from) / 1_000_000;
    }

    /** The fraction of the second, of a text that {@link #read} accepts. */
    int readNanos(byte[] data, int from) {
        return fractionAt == ABSENT ? 0 : Digits.read(data, from + fractionAt, fractionDigits) * nanosPerFraction;
    }

    /** Copies a shorter text to {@code padded}, with a zero before each lone digit. False if that is not its fault. */
    boolean pad(byte[] data, int from, int to, byte[] padded) {
        int source = from;
        for (int at = 0; at < template.length; at++) {
            if (source == to) {
                return false;
            }
            boolean lone = isLonePair(at) && (source + 1 == to || !Digits.isDigit(data[source + 1]));
            padded[at] = lone ? (byte) '0' : data[source++];
        }
        return source == to;
    }

    /** Writes a local time and returns the end of its text, or -1 if it is declined. */
    int write(long local, int nanos, byte[] out, int from) {
        long date = WallClock.date(local);
        int year = WallClock.yearOf(date);
        if (year < FIRST_YEAR || year > LAST_YEAR) {
            return -1;
        }
        shape.copyTo(out, from);
        if (centuryStart == 0 && yearAt != ABSENT) {
            Digits.writePair(year / 100, out, from + yearAt);
            Digits.writePair(year % 100, out, from + yearAt + 2);
        } else {
            writePair(year % 100, out, from, yearAt);
        }
        writePair(WallClock.monthOf(date), out, from, monthAt);
        writePair(WallClock.dayOf(date), out, from, dayAt);
        if (hourAt + minuteAt + secondAt != 3 * ABSENT) {
            writeTime(WallClock.millisOfDay(local) / 1000, out, from);
        }
        if (fractionAt != ABSENT) {
            Digits.write(nanos / nanosPerFraction, fractionDigits, out, from + fractionAt);
        }
        return unpadded.length == 0 ? from + template.length : dropLeadingZeros(out, from);
    }

    private void writeTime(int seconds, byte[] out, int from) {
        int minutes = seconds / 60;
        int hours = minutes / 60;
        writePair(hours, out, from, hourAt);
        writePair(minutes - 60 * hours, out, from, minuteAt);
        writePair(seconds - 60 * minutes, out, from, secondAt);
    }

    private int dropLeadingZeros(byte[] out, int from) {
        int end = from + template.length;
        for (int i = unpadded.length - 1; i >= 0; i--) {
            int at = from + unpadded[i];
            if (out[at] == '0') {
                System.arraycopy(out, at + 1, out, at, --end - at);
            }
        }
        return end;
    }

    /** Whether a two-digit field other than the year starts here, with no field right beside it. */
    private boolean isLonePair(int at) {
        return (at == monthAt || at == dayAt || at == hourAt || at == minuteAt || at == secondAt)
                && (at == 0 || template[at - 1] != '0')
                && (at + 2 == template.length || template[at + 2] != '0');
    }

    private int readYear(byte[] data, int from) {
        if (yearAt == ABSENT) {
            return 1970;
        }
        int first = Digits.readPair(data, from + yearAt);
        if (centuryStart == 0) {
            return 100 * first + Digits.readPair(data, from + yearAt + 2);
        }
        return fullYear(first, centuryStart);
    }

    private static int readPair(byte[] data, int from, int place, int otherwise) {
        return place == ABSENT ? otherwise : Digits.readPair(data, from + place);
    }

    private static void writePair(int value, byte[] out, int from, int place) {
        if (place != ABSENT) {
            Digits.writePair(value, out, from + place);
        }
    }
}
