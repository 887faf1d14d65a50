package dev.ladle.engine.convert;

import dev.ladle.engine.convert.DatePieces.Piece;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads well-formed texts of {@link DatePieces}, for one thread. What it declines goes to the JDK's format. */
final class DatePieceReader {
    private static final int CASE_BIT = 0x20;
    private static final int NO_OFFSET = Integer.MIN_VALUE;

    /** A letter's field is its place here, halved: two letters with one field exclude each other. */
    private static final String FIELDS = "yyMNddHhmmssSnEEaaZX";

    private static final int YEAR = 0;
    private static final int MONTH = 1;
    private static final int DAY = 2;
    private static final int HOUR = 3;
    private static final int MINUTE = 4;
    private static final int SECOND = 5;
    private static final int NANOS = 6;
    private static final int WEEKDAY = 7;
    private static final int HALF_DAY = 8;
    private static final int OFFSET = 9;

    private final Piece[] pieces;
    private final int[] fieldOfPiece;
    private final WallClock clock;
    private final int centuryStart = DateLayout.centuryStart();

    /** A field that the mask lacks keeps its first value. One that was not well-formed is negative. */
    private final int[] values = {1970, 1, 1, 0, 0, 0, 0, 0, 0, NO_OFFSET};

    private int at;

    private DatePieceReader(List<Piece> pieces, WallClock clock) {
        this.pieces = pieces.toArray(Piece[]::new);
        this.fieldOfPiece = pieces.stream()
                .mapToInt(piece -> FIELDS.indexOf(piece.letter()) >> 1)
                .toArray();
        this.clock = clock;
    }

    /** Null for a mask whose fields may contradict each other, and for names that are not English. */
    static @Nullable DatePieceReader of(DatePieces mask, Locale locale, WallClock clock) {
        List<Piece> pieces = mask.pieces();
        boolean english = LocaleData.isAmerican(locale) || locale.getLanguage().equals("en");
        BitSet seen = new BitSet();
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            int field = FIELDS.indexOf(piece.letter()) >> 1;
            if (piece.letter() == DatePieces.TEXT) {
                continue;
            }
            if (field < 0
                    || seen.get(field)
                    || (piece.names().length > 0 && !english)
                    || (piece.letter() == DatePieces.FRACTION && !(i > 0 && isPoint(pieces.get(i - 1))))) {
                return null;
            }
            seen.set(field);
        }
        boolean twelveHours = pieces.stream().anyMatch(piece -> piece.letter() == 'h');
        boolean agrees = (twelveHours || !seen.get(HALF_DAY)) && (seen.get(DAY) || !seen.get(WEEKDAY));
        return agrees ? new DatePieceReader(pieces, clock) : null;
    }

    private static boolean isPoint(Piece piece) {
        return piece.letter() == DatePieces.TEXT && Arrays.equals(piece.names()[0], new byte[] {'.'});
    }

    /** Epoch milliseconds, or {@link DateLayout#DECLINED}. */
    long read(byte[] data, int from, int to) {
        at = from;
        for (int i = 0; i < pieces.length; i++) {
            if (!read(i, data, to)) {
                return DateLayout.DECLINED;
            }
        }
        return at == to ? resolve() : DateLayout.DECLINED;
    }

    /** The fraction of the second, of the text last read. */
    int nanos() {
        return values[NANOS];
    }

    private boolean read(int index, byte[] data, int to) {
        Piece piece = pieces[index];
        int field = fieldOfPiece[index];
        if (field < 0) {
            return skip(piece.names()[0], data, to, 0);
        }
        if (field == OFFSET) {
            values[OFFSET] = offset(piece, data, to);
            return values[OFFSET] != NO_OFFSET;
        }
        values[field] = piece.names().length > 0 ? name(piece, data, to) : number(index, data, to);
        return values[field] >= 0;
    }

    private long resolve() {
        int year = values[YEAR];
        int month = values[MONTH];
        int belowRange = (year - DateLayout.FIRST_YEAR) | (month - 1) | (values[DAY] - 1);
        int aboveRange = (12 - month) | (23 - values[HOUR]) | (59 - values[MINUTE]) | (59 - values[SECOND]);
        if ((belowRange | aboveRange) < 0 || values[DAY] > WallClock.daysInMonth(year, month)) {
            return DateLayout.DECLINED;
        }
        long local = WallClock.midnight(year, month, values[DAY])
                + 1000L * (3600 * (values[HOUR] + 12 * values[HALF_DAY]) + 60 * values[MINUTE] + values[SECOND])
                + values[NANOS] / 1_000_000;
        if (values[WEEKDAY] != 0 && values[WEEKDAY] != WallClock.dayOfWeek(local)) {
            return DateLayout.DECLINED;
        }
        return values[OFFSET] == NO_OFFSET
                ? clock.toEpochIfExists(local, DateLayout.DECLINED)
                : local - 60_000L * values[OFFSET];
    }

    /** In either case, and not the start of a longer word. Months and days count from 1. */
    private int name(Piece piece, byte[] data, int to) {
        for (int i = 0; i < piece.names().length; i++) {
            if (skip(piece.names()[i], data, to, CASE_BIT)) {
                boolean goesOn = at < to && (data[at] < 0 || Character.isLetter(data[at]));
                return goesOn ? -1 : piece.letter() == 'a' ? i : i + 1;
            }
        }
        return -1;
    }

    private int number(int index, byte[] data, int to) {
        Piece piece = pieces[index];
        boolean abuts = index + 1 < pieces.length && pieces[index + 1].letter() != DatePieces.TEXT;
        boolean beforeDigits = abuts && pieces[index + 1].names().length == 0 && fieldOfPiece[index + 1] != OFFSET;
        int from = at;
        int limit = Math.min(to, from + (beforeDigits ? piece.count() : Digits.MOST / 2));
        int value = 0;
        while (at < limit && Digits.isDigit(data[at])) {
            value = 10 * value + data[at++] - '0';
        }
        int digits = at - from;
        // The JDK would read on into more digits, or an exponent.
        boolean goesOn = !beforeDigits && at < to && (Digits.isDigit(data[at]) || data[at] == 'E');
        return digits == 0 || goesOn || (abuts && digits != piece.count()) ? -1 : meaning(piece, value, digits);
    }

    private int meaning(Piece piece, int value, int digits) {
        return switch (piece.letter()) {
            case 'y' ->
                digits == 4 ? value : digits == 2 && piece.count() <= 2 ? DateLayout.fullYear(value, centuryStart) : -1;
            case 'h' -> value >= 1 && value <= 12 ? value % 12 : -1;
            case 'S' -> value < 1000 ? 1_000_000 * value : -1;
            case DatePieces.FRACTION -> digits <= piece.count() ? value * (int) Digits.powerOfTen(9 - digits) : -1;
            default -> value;
        };
    }

    /** In minutes, and within the range that a strict calendar takes. */
    private int offset(Piece piece, byte[] data, int to) {
        boolean iso = piece.letter() == 'X';
        if (iso && at < to && data[at] == 'Z') {
            at++;
            return 0;
        }
        int from = at;
        int length = !iso ? 5 : piece.count() == 1 ? 3 : piece.count() + 3;
        if (to - from < length || (data[from] != '+' && data[from] != '-') || (length == 6 && data[from + 3] != ':')) {
            return NO_OFFSET;
        }
        at += length;
        int hours = Digits.read(data, from + 1, 2);
        int minutes = length == 3 ? 0 : Digits.read(data, at - 2, 2);
        int offset = (data[from] == '-' ? -1 : 1) * (60 * hours + minutes);
        return (hours | minutes) < 0 || minutes > 59 || offset < -12 * 60 || offset > 14 * 60 ? NO_OFFSET : offset;
    }

    private boolean skip(byte[] text, byte[] data, int to, int ignoredBits) {
        if (to - at < text.length) {
            return false;
        }
        for (int i = 0; i < text.length; i++) {
            if (((data[at + i] ^ text[i]) & ~ignoredBits) != 0) {
                return false;
            }
        }
        at += text.length;
        return true;
    }
}
