package dev.ladle.steps.parquet;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.convert.WallClock;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/** Turns a field's values into those of a Parquet column. A value that the column cannot hold fails its row. */
final class ColumnEncoder {
    private static final int KETTLES_DIGITS = 20;
    private static final int USUAL_DIGITS = 38;
    private static final int USUAL_DECIMALS = 10;
    private static final int MOST_DIGITS = 1000;

    private final WrittenColumn settings;
    private final int source;
    private final ParquetType type;
    private final Converter converter;
    private final @Nullable Object fallback;
    private final Conversions conversions;
    private final int digits;
    private final int decimals;
    private final PrimitiveType stored;

    ColumnEncoder(WrittenColumn settings, Schema input, Environment environment) {
        this.settings = settings;
        this.source = input.require(settings.field());
        this.conversions = Conversions.of(environment.variables());
        Field field = input.field(source);
        this.type = settings.type().forField(field.type());
        this.converter =
                field.type() == type.valueType ? (column, _) -> column : conversions.converter(field, type.valueType);
        this.fallback = settings.nullable() || settings.fallback().isEmpty()
                ? null
                : conversions.parse(field.withType(type.valueType), settings.fallback());
        boolean automatic = settings.type() == ParquetType.AUTOMATIC;
        int ownDecimals = field.precision() > 0 ? Math.min(field.precision(), USUAL_DIGITS) : USUAL_DECIMALS;
        this.digits = Math.clamp(
                environment.wholeNumber("Digits", settings.digits(), automatic ? USUAL_DIGITS : KETTLES_DIGITS),
                0,
                MOST_DIGITS + 1);
        this.decimals = Math.clamp(
                environment.wholeNumber("Decimals", settings.decimals(), automatic ? ownDecimals : 0),
                -1,
                MOST_DIGITS + 1);
        if (type == ParquetType.DECIMAL && (digits < 1 || digits > MOST_DIGITS || decimals < 0 || decimals > digits)) {
            throw new LadleException("The Decimal '" + settings.field() + "' needs 1 to " + MOST_DIGITS
                    + " digits, and no more decimals than digits.");
        }
        this.stored = Types.primitive(primitive(), settings.nullable() ? Repetition.OPTIONAL : Repetition.REQUIRED)
                .as(meaning())
                .named(settings.column().isEmpty() ? field.name() : settings.column());
    }

    PrimitiveType stored() {
        return stored;
    }

    private PrimitiveTypeName primitive() {
        return switch (type) {
            case BOOLEAN -> PrimitiveTypeName.BOOLEAN;
            case INT32, DATE -> PrimitiveTypeName.INT32;
            case INT64, TIMESTAMP_MILLIS, TIMESTAMP_MICROS -> PrimitiveTypeName.INT64;
            case INT96 -> PrimitiveTypeName.INT96;
            case FLOAT -> PrimitiveTypeName.FLOAT;
            case DOUBLE -> PrimitiveTypeName.DOUBLE;
            case AUTOMATIC, TEXT, DECIMAL, BINARY -> PrimitiveTypeName.BINARY;
        };
    }

    private @Nullable LogicalTypeAnnotation meaning() {
        return switch (type) {
            case TEXT -> LogicalTypeAnnotation.stringType();
            case DECIMAL -> LogicalTypeAnnotation.decimalType(decimals, digits);
            case DATE -> LogicalTypeAnnotation.dateType();
            case TIMESTAMP_MILLIS -> LogicalTypeAnnotation.timestampType(true, TimeUnit.MILLIS);
            case TIMESTAMP_MICROS -> LogicalTypeAnnotation.timestampType(true, TimeUnit.MICROS);
            default -> null;
        };
    }

    /** A column for {@link #add}. Any thread may make it. */
    Column encode(Batch rows, RowErrors errors) {
        Column values = converter.convert(rows.column(source, errors), errors);
        if (fallback != null) {
            values = ColumnBuilder.choose(
                    type.valueType, values::isNull, Column.repeat(type.valueType, fallback, rows.size()), values);
        }
        for (int row = 0; !settings.nullable() && row < rows.size(); row++) {
            if (values.isNull(row)) {
                errors.add(row, settings.field(), "it is null, but its column may not be and has no default");
            }
        }
        return switch (type) {
            case INT32 -> eachLong((LongColumn) values, LongUnaryOperator.identity(), errors);
            case DATE -> {
                WallClock clock = conversions.wallClock();
                yield eachLong((LongColumn) values, time -> WallClock.epochDay(clock.toLocal(time)), errors);
            }
            case FLOAT -> requireFloats((DoubleColumn) values, errors);
            case DECIMAL -> eachObject(values, ValueType.BINARY, number -> unscaled((BigDecimal) number), errors);
            case INT96 -> eachObject(values, ValueType.BINARY, time -> Int96.write((Instant) time), errors);
            case TIMESTAMP_MICROS -> eachObject(values, ValueType.INTEGER, time -> micros((Instant) time), errors);
            default -> values;
        };
    }

    private static long micros(Instant time) {
        return Math.addExact(Math.multiplyExact(time.getEpochSecond(), 1_000_000), time.getNano() / 1000);
    }

    /** The results have to fit in 32 bits. */
    private Column eachLong(LongColumn values, LongUnaryOperator change, RowErrors errors) {
        long[] changed = new long[values.size()];
        for (int row = 0; row < changed.length; row++) {
            changed[row] = change.applyAsLong(values.values()[row]);
            if (changed[row] != (int) changed[row]) {
                misfit(values, row, errors);
            }
        }
        return new LongColumn(changed, values.nulls(), changed.length);
    }

    private Column requireFloats(DoubleColumn values, RowErrors errors) {
        for (int row = 0; row < values.size(); row++) {
            if (Float.isInfinite((float) values.values()[row]) && Double.isFinite(values.values()[row])) {
                misfit(values, row, errors);
            }
        }
        return values;
    }

    private Column eachObject(Column values, ValueType result, UnaryOperator<Object> change, RowErrors errors) {
        ColumnBuilder changed = ColumnBuilder.of(result, values.size());
        for (int row = 0; row < values.size(); row++) {
            Object value = values.value(type.valueType, row);
            try {
                changed.add(value == null ? null : change.apply(value));
            } catch (ArithmeticException _) {
                misfit(values, row, errors);
                changed.addNull();
            }
        }
        return changed.build();
    }

    /** Only a column that the user has sized may round. */
    private byte[] unscaled(BigDecimal number) {
        boolean rounds =
                settings.type() == ParquetType.DECIMAL || !settings.decimals().isBlank();
        BigDecimal scaled = number.setScale(decimals, rounds ? RoundingMode.HALF_UP : RoundingMode.UNNECESSARY);
        if (scaled.precision() > digits) {
            throw new ArithmeticException();
        }
        return scaled.unscaledValue().toByteArray();
    }

    private void misfit(Column values, int row, RowErrors errors) {
        errors.add(
                row,
                settings.field(),
                RowErrors.quote(String.valueOf(values.value(type.valueType, row))) + " does not fit the type "
                        + type.label()
                        + (type == ParquetType.DECIMAL
                                ? " with " + digits + " digits and " + decimals + " decimals"
                                : ""));
    }

    /** Adds a value of an encoded column to the record that is being written. */
    void add(Column values, int row, int index, RecordConsumer out) {
        if (values.isNull(row)) {
            return;
        }
        out.startField(stored.getName(), index);
        switch (stored.getPrimitiveTypeName()) {
            case BOOLEAN -> out.addBoolean(((LongColumn) values).values()[row] != 0);
            case INT32 -> out.addInteger((int) ((LongColumn) values).values()[row]);
            case INT64 -> out.addLong(((LongColumn) values).values()[row]);
            case FLOAT -> out.addFloat((float) ((DoubleColumn) values).values()[row]);
            case DOUBLE -> out.addDouble(((DoubleColumn) values).values()[row]);
            // Bytes that count as reused are copied by a dictionary, which would else keep their whole block alive.
            default ->
                out.addBinary(
                        values instanceof TextColumn text
                                ? Binary.fromReusedByteArray(text.data(), text.starts()[row], text.length(row))
                                : Binary.fromConstantByteArray((byte[]) ((ObjectColumn) values).values()[row]));
        }
        out.endField(stored.getName(), index);
    }
}
