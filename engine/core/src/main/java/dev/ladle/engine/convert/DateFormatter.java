package dev.ladle.engine.convert;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Date or Timestamp to text. */
final class DateFormatter implements Converter {
    private final Field field;
    private final DateMask mask;
    private final @Nullable DateLayout layout;

    DateFormatter(Field field, DateMask mask) {
        this.field = field;
        this.mask = mask;
        this.layout = mask.layout();
    }

    @Override
    public Column convert(Column column, RowErrors errors) {
        WallClock clock = WallClock.of(mask.zone());
        DatePieces pieces = layout == null ? mask.pieces(column.size()) : null;
        TextBuffer text = new TextBuffer(column.size(), layout == null ? 0 : layout.width() * column.size());
        DateMask.Jdk jdk = null;
        for (int row = 0; row < column.size(); row++) {
            if (column.isNull(row)) {
                text.addNull(row);
            } else if (!write(pieces, clock, column, row, text)) {
                try {
                    jdk = jdk == null ? mask.new Jdk() : jdk;
                    text.add(row, jdk.format(instantAt(column, row)));
                } catch (BadValue bad) {
                    bad.report(errors, row, field);
                    text.addNull(row);
                }
            }
        }
        return text.build();
    }

    private boolean write(@Nullable DatePieces pieces, WallClock clock, Column column, int row, TextBuffer text) {
        long millis;
        int nanos;
        if (column instanceof LongColumn dates) {
            millis = dates.values()[row];
            nanos = 1_000_000 * Math.floorMod(millis, 1000);
        } else {
            Instant timestamp = instantAt(column, row);
            millis = timestamp.toEpochMilli();
            nanos = timestamp.get(ChronoField.NANO_OF_SECOND);
        }
        int end = -1;
        if (layout != null) {
            end = layout.write(clock.toLocal(millis), nanos, text.reserve(row, layout.width()), text.used());
        } else if (pieces != null) {
            end = pieces.write(millis, nanos, text.reserve(row, pieces.longest()), text.used());
        }
        if (end >= 0) {
            text.endRow(row, end);
        }
        return end >= 0;
    }

    private Instant instantAt(Column column, int row) {
        return (Instant) Objects.requireNonNull(column.value(field.type(), row));
    }
}
