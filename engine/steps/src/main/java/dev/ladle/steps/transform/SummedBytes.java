package dev.ladle.steps.transform;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.Arrays;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.Function;

/** The bytes of a row that a checksum is taken of: each value as the Java object that Kettle holds it in prints itself. */
final class SummedBytes {
    private static final byte[] NULL = "null".getBytes(UTF_8);
    private static final DateTimeFormatter TIMESTAMP = new DateTimeFormatterBuilder()
            .appendPattern("uuuu-MM-dd HH:mm:ss")
            .appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, true)
            .toFormatter(Locale.ROOT);

    private final int[] columns;
    private final byte[] separator;
    private final boolean spellsNull;
    private final ZoneId zone;

    interface Sink {
        void update(byte[] bytes, int from, int length);
    }

    interface Rows {
        void feed(int row, Sink sink);
    }

    SummedBytes(int[] columns, String separator, boolean spellsNull, ZoneId zone) {
        this.columns = columns;
        this.separator = separator.getBytes(UTF_8);
        this.spellsNull = spellsNull;
        this.zone = zone;
    }

    Rows of(Batch rows, RowErrors errors) {
        Column[] values = new Column[columns.length];
        Arrays.setAll(
                values,
                i -> printed(
                        rows.column(columns[i], errors),
                        rows.schema().field(columns[i]).type()));
        return (row, sink) -> {
            for (int i = 0; i < values.length; i++) {
                if (i > 0) {
                    sink.update(separator, 0, separator.length);
                }
                feed(values[i], row, sink);
            }
        };
    }

    private void feed(Column column, int row, Sink sink) {
        if (column.isNull(row)) {
            sink.update(NULL, 0, spellsNull ? NULL.length : 0);
        } else if (column instanceof TextColumn text) {
            sink.update(text.data(), text.starts()[row], text.length(row));
        } else if (column.value(ValueType.BINARY, row) instanceof byte[] bytes) {
            sink.update(bytes, 0, bytes.length);
        }
    }

    private Column printed(Column column, ValueType type) {
        if (type == ValueType.STRING || type == ValueType.BINARY) {
            return column;
        }
        Function<Object, String> printer = printer(type);
        ColumnBuilder texts = ColumnBuilder.of(ValueType.STRING, column.size());
        for (int row = 0; row < column.size(); row++) {
            Object value = column.value(type, row);
            texts.add(value == null ? null : printer.apply(value));
        }
        return texts.build();
    }

    private Function<Object, String> printer(ValueType type) {
        if (type == ValueType.DATE) {
            SimpleDateFormat format = new SimpleDateFormat("EEE MMM dd HH:mm:ss zzz y", Locale.US);
            format.setTimeZone(TimeZone.getTimeZone(zone));
            return value -> format.format(((Instant) value).toEpochMilli());
        }
        return type == ValueType.TIMESTAMP
                ? value -> TIMESTAMP.format(((Instant) value).atZone(zone))
                : Object::toString;
    }
}
