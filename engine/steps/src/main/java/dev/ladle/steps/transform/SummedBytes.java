package dev.ladle.steps.transform;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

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
    private final Conversions conversions;
    private final Converter[] printers;

    interface Sink {
        void update(byte[] bytes, int from, int length);
    }

    interface Rows {
        void feed(int row, Sink sink);
    }

    SummedBytes(Schema input, int[] columns, String separator, boolean spellsNull, Conversions conversions) {
        this.columns = columns;
        this.separator = separator.getBytes(UTF_8);
        this.spellsNull = spellsNull;
        this.conversions = conversions.in(Locale.US);
        this.printers = IntStream.of(columns)
                .mapToObj(column -> printer(input.field(column)))
                .toArray(Converter[]::new);
    }

    Rows of(Batch rows, RowErrors errors) {
        Column[] values = new Column[columns.length];
        Arrays.setAll(values, i -> printers[i].convert(rows.column(columns[i], errors), errors));
        return (row, sink) -> {
            for (int i = 0; i < values.length; i++) {
                if (i > 0 && separator.length > 0) {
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

    private Converter printer(Field field) {
        ValueType type = field.type();
        ZoneId zone = conversions.zone();
        return switch (type) {
            case STRING, BINARY -> (column, _) -> column;
            case INTEGER -> conversions.plainText(field);
            case DATE -> conversions.formatter(Field.of(field.name(), type).withMask("EEE MMM dd HH:mm:ss zzz y"));
            case TIMESTAMP -> eachValue(type, value -> TIMESTAMP.format(((Instant) value).atZone(zone)));
            default -> eachValue(type, Object::toString);
        };
    }

    private static Converter eachValue(ValueType type, Function<Object, String> printer) {
        return (column, _) -> {
            ColumnBuilder texts = ColumnBuilder.of(ValueType.STRING, column.size());
            for (int row = 0; row < column.size(); row++) {
                Object value = column.value(type, row);
                texts.add(value == null ? null : printer.apply(value));
            }
            return texts.build();
        };
    }
}
