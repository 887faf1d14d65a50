package dev.ladle.engine.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A date mask with names, half days or an offset, which no {@link DateLayout} fits, as a list of its fields and the texts
 * between them. It writes local times of the years 1583 to 9999, and declines the rest; {@link DatePieceReader} reads.
 */
@SuppressWarnings("JavaUtilDate") // The names are asked of the JDK's format.
final class DatePieces {
    /** The letter of a text between fields. */
    static final char TEXT = '\'';

    /** The letter of a Timestamp's four to nine S. */
    static final char FRACTION = 'n';

    /** The letter of three or more M. */
    static final char MONTH_NAME = 'N';

    private static final String LETTERS = "yMdHhkKmsSDuEaZXz";
    private static final int WIDEST_NUMBER = 9;

    /** @param names those that the field may be written as; the one text of a {@link #TEXT} */
    record Piece(char letter, int count, byte[][] names) {}

    private final Piece[] pieces;
    private final TimeZone zone;
    private final WallClock clock;
    private final int longest;

    private DatePieces(List<Piece> pieces, TimeZone zone) {
        this.pieces = pieces.toArray(Piece[]::new);
        this.zone = zone;
        this.clock = WallClock.of(zone);
        this.longest = pieces.stream()
                .mapToInt(piece -> Stream.of(piece.names)
                        .mapToInt(name -> name.length)
                        .max()
                        .orElse(WIDEST_NUMBER))
                .sum();
    }

    /** Null for a mask with other letters, or with one field alone, whose names may take another form. */
    static @Nullable DatePieces compile(String pattern, boolean hasNanos, Locale locale, TimeZone zone) {
        List<Piece> pieces = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        boolean quoted = false;
        for (int at = 0, count; at < pattern.length(); at += count) {
            char letter = pattern.charAt(at);
            count = 1;
            if (pattern.startsWith("''", at)) {
                return null;
            } else if (letter == '\'') {
                quoted = !quoted;
            } else if (quoted || letter > 'z' || !Character.isLetter(letter)) {
                text.append(letter);
            } else {
                while (at + count < pattern.length() && pattern.charAt(at + count) == letter) {
                    count++;
                }
                if (!isKnown(letter, count, locale)) {
                    return null;
                }
                endText(text, pieces);
                pieces.add(field(letter, count, hasNanos, locale, zone));
            }
        }
        long fields = pieces.stream().filter(piece -> piece.letter != TEXT).count();
        endText(text, pieces);
        return quoted || fields < 2 ? null : new DatePieces(pieces, zone);
    }

    private static boolean isKnown(char letter, int count, Locale locale) {
        return LETTERS.indexOf(letter) >= 0
                && count <= (letter == 'X' ? 3 : WIDEST_NUMBER)
                && (letter != 'z' || LocaleData.isAmerican(locale));
    }

    private static void endText(StringBuilder text, List<Piece> pieces) {
        if (!text.isEmpty()) {
            pieces.add(new Piece(TEXT, 0, new byte[][] {text.toString().getBytes(UTF_8)}));
            text.setLength(0);
        }
    }

    private static Piece field(char letter, int count, boolean hasNanos, Locale locale, TimeZone zone) {
        String run = String.valueOf(letter).repeat(count);
        char kind =
                letter == 'M' && count > 2 ? MONTH_NAME : letter == 'S' && count > 3 && hasNanos ? FRACTION : letter;
        int style = count < 4 ? TimeZone.SHORT : TimeZone.LONG;
        long sunday = WallClock.midnight(2001, 1, 7);
        Stream<String> names = switch (kind) {
            case MONTH_NAME -> names(run, locale, 12, month -> WallClock.midnight(2001, month + 1, 1));
            case 'E' -> names(run, locale, 7, day -> sunday + day * WallClock.MILLIS_PER_DAY);
            case 'a' -> names(run, locale, 2, half -> half * WallClock.MILLIS_PER_DAY / 2);
            case 'z' -> Stream.of(false, true).map(summer -> zone.getDisplayName(summer, style, locale));
            default -> Stream.empty();
        };
        return new Piece(kind, count, names.map(name -> name.getBytes(UTF_8)).toArray(byte[][]::new));
    }

    private static Stream<String> names(String run, Locale locale, int count, IntToLongFunction sample) {
        SimpleDateFormat format = LocaleData.dateFormat("ss" + run, locale);
        format.setTimeZone(TimeZone.getTimeZone("UTC"));
        return IntStream.range(0, count)
                .mapToObj(i -> format.format(new Date(sample.applyAsLong(i))).substring(2));
    }

    List<Piece> pieces() {
        return List.of(pieces);
    }

    /** The room that one value may need. */
    int longest() {
        return longest;
    }

    /** Returns the end of the text, or -1 if the time is declined. */
    int write(long millis, int nanos, byte[] out, int from) {
        long local = clock.toLocal(millis);
        long date = WallClock.date(local);
        int year = WallClock.yearOf(date);
        if (year < DateLayout.FIRST_YEAR || year > DateLayout.LAST_YEAR || (local - millis) % 60_000 != 0) {
            return -1;
        }
        int at = from;
        for (Piece piece : pieces) {
            at = switch (piece.letter) {
                case TEXT -> put(piece.names[0], out, at);
                case MONTH_NAME -> put(piece.names[WallClock.monthOf(date) - 1], out, at);
                case 'E' -> put(piece.names[WallClock.dayOfWeek(local) - 1], out, at);
                case 'a' -> put(piece.names[WallClock.hour(local) / 12], out, at);
                case 'z' -> put(piece.names[zone.inDaylightTime(new Date(millis)) ? 1 : 0], out, at);
                case 'Z', 'X' -> putOffset(piece, (int) ((local - millis) / 60_000), out, at);
                default -> putNumber(number(piece, local, date, nanos), piece.count, out, at);
            };
        }
        return at;
    }

    private static int number(Piece piece, long local, long date, int nanos) {
        return switch (piece.letter) {
            case 'y' -> piece.count == 2 ? WallClock.yearOf(date) % 100 : WallClock.yearOf(date);
            case 'M' -> WallClock.monthOf(date);
            case 'd' -> WallClock.dayOf(date);
            case 'D' -> WallClock.dayOfYear(local);
            case 'u' -> (WallClock.dayOfWeek(local) + 5) % 7 + 1;
            case 'H' -> WallClock.hour(local);
            case 'k' -> (WallClock.hour(local) + 23) % 24 + 1;
            case 'K' -> WallClock.hour(local) % 12;
            case 'h' -> (WallClock.hour(local) + 11) % 12 + 1;
            case 'm' -> WallClock.minute(local);
            case 's' -> WallClock.second(local);
            case 'S' -> nanos / 1_000_000;
            default -> nanos / (int) Digits.powerOfTen(WIDEST_NUMBER - piece.count);
        };
    }

    private static int putOffset(Piece piece, int minutes, byte[] out, int from) {
        boolean iso = piece.letter == 'X';
        if (iso && minutes == 0) {
            out[from] = 'Z';
            return from + 1;
        }
        out[from] = (byte) (minutes < 0 ? '-' : '+');
        int at = putNumber(Math.abs(minutes) / 60, 2, out, from + 1);
        if (iso && piece.count == 3) {
            out[at++] = ':';
        }
        return iso && piece.count == 1 ? at : putNumber(Math.abs(minutes) % 60, 2, out, at);
    }

    private static int putNumber(int value, int leastDigits, byte[] out, int at) {
        int digits = Math.max(leastDigits, Digits.count(value));
        Digits.write(value, digits, out, at);
        return at + digits;
    }

    private static int put(byte[] text, byte[] out, int at) {
        for (int i = 0; i < text.length; i++) {
            out[at + i] = text[i];
        }
        return at + text.length;
    }
}
