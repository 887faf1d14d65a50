package dev.ladle.engine.convert;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.time.Instant;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text to Date or Timestamp. A Timestamp is tried in SQL's form first, whatever its mask. */
final class DateParser implements Converter {
    private static final String SQL_SECONDS = "yyyy-MM-dd HH:mm:ss";
    private static final Pattern SQL_FORM =
            Pattern.compile("\\s*(\\d{4}-\\d\\d?-\\d\\d? \\d\\d?:\\d\\d?:\\d\\d?)(?:\\.(\\d{1,9}))?\\s*");

    private final Field field;
    private final DateMask mask;
    private final @Nullable DateLayout layout;
    private final @Nullable DateLayout sqlLayout;

    DateParser(Field field, DateMask mask) {
        this.field = field;
        this.mask = mask;
        this.layout = mask.layout();
        this.sqlLayout = field.type() == ValueType.TIMESTAMP ? DateLayout.compile(SQL_SECONDS, true) : null;
    }

    @Override
    public Column convert(Column column, RowErrors errors) {
        Pass pass = new Pass((TextColumn) column, errors);
        return field.type() == ValueType.DATE ? pass.dates() : pass.timestamps();
    }

    private final class Pass extends ColumnParsing<Instant> {
        private final WallClock clock = WallClock.of(mask.zone());
        private final byte[] padded = new byte[layout == null ? 0 : layout.width()];
        private final @Nullable DatePieceReader pieces;
        private DateMask.@Nullable Jdk byMask;
        private DateMask.@Nullable Jdk bySqlForm;

        Pass(TextColumn text, RowErrors errors) {
            super(field, text, errors);
            this.pieces = layout == null ? mask.pieceReader(text.size()) : null;
        }

        LongColumn dates() {
            long[] values = new long[text.size()];
            for (int row = 0; row < values.length; row++) {
                int from = text.starts()[row];
                int to = text.ends()[row];
                long millis = layout == null ? readPieces(from, to) : readDate(layout, from, to);
                if (millis == DateLayout.DECLINED) {
                    Instant parsed = parseOrNull(row);
                    millis = parsed == null ? 0 : parsed.toEpochMilli();
                }
                values[row] = millis;
            }
            return new LongColumn(values, nulls.flags(), values.length);
        }

        ObjectColumn timestamps() {
            @Nullable Object[] values = new Object[text.size()];
            for (int row = 0; row < values.length; row++) {
                Instant read = readTimestamp(text.data(), text.starts()[row], text.ends()[row]);
                values[row] = read == null ? parseOrNull(row) : read;
            }
            return new ObjectColumn(values, values.length);
        }

        private long readDate(DateLayout in, int from, int to) {
            if (to - from == in.width() && from < to) {
                return toEpoch(in.read(text.data(), from));
            }
            return from < to && in.pad(text.data(), from, to, padded)
                    ? toEpoch(in.read(padded, 0))
                    : DateLayout.DECLINED;
        }

        private long readPieces(int from, int to) {
            return pieces == null ? DateLayout.DECLINED : pieces.read(text.data(), from, to);
        }

        private @Nullable Instant readTimestamp(byte[] data, int from, int to) {
            int fractionDigits = to - from - SQL_SECONDS.length() - 1;
            if (sqlLayout != null && fractionDigits >= -1 && data[from + 4] == '-' && data[from + 10] == ' ') {
                int nanos = fractionDigits < 0 ? 0 : readSqlFraction(data, to, fractionDigits);
                return toInstant(toEpoch(sqlLayout.read(data, from)), nanos);
            }
            if (pieces != null && !mayBeSqlForm(data, from, to)) {
                return toInstant(pieces.read(data, from, to), pieces.nanos());
            }
            if (layout == null || to - from != layout.width() || from == to || mayBeSqlForm(data, from, to)) {
                return null;
            }
            return toInstant(toEpoch(layout.read(data, from)), layout.readNanos(data, from));
        }

        private static int readSqlFraction(byte[] data, int to, int digits) {
            return digits == 0 || digits > 9 || data[to - digits - 1] != '.'
                    ? -1
                    : Digits.read(data, to - digits, digits) * (int) Digits.powerOfTen(9 - digits);
        }

        private static boolean mayBeSqlForm(byte[] data, int from, int to) {
            return to - from > 10 && (data[from] <= ' ' || (data[from + 4] == '-' && data[from + 10] != 'T'));
        }

        private static @Nullable Instant toInstant(long millis, int nanos) {
            return millis == DateLayout.DECLINED || nanos < 0
                    ? null
                    : Instant.ofEpochSecond(Math.floorDiv(millis, 1000), nanos);
        }

        /** Declines a time that the clocks skip, since leniency decides what becomes of it. */
        private long toEpoch(long local) {
            return local == DateLayout.DECLINED ? local : clock.toEpochIfExists(local, DateLayout.DECLINED);
        }

        @Override
        Instant parse(String value) {
            Instant inSqlForm = field.type() == ValueType.TIMESTAMP ? parseSqlForm(value) : null;
            if (inSqlForm != null) {
                return inSqlForm;
            }
            if (byMask == null) {
                byMask = mask.new Jdk();
            }
            return byMask.parse(value);
        }

        private @Nullable Instant parseSqlForm(String value) {
            Matcher parts = SQL_FORM.matcher(value);
            if (!parts.matches()) {
                return null;
            }
            if (bySqlForm == null) {
                bySqlForm = mask.withPattern(SQL_SECONDS + ".SSSSSSSSS").new Jdk();
            }
            try {
                return bySqlForm.parse(parts.group(1) + "." + Objects.requireNonNullElse(parts.group(2), "0"));
            } catch (BadValue notADay) {
                // The field's own mask may still read it.
                return null;
            }
        }
    }
}
