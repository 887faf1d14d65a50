package dev.ladle.steps.parquet;

import dev.ladle.engine.convert.WallClock;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.EnumLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.Float16LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.JsonLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.StringLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UUIDLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** Reads a Parquet column as the type that loses nothing. {@code copy} adds the reader's value, which is not null. */
record ColumnDecoder(ValueType type, BiConsumer<ColumnReader, ColumnBuilder> copy) {

    /** Days, and times with no zone, are those of the clock. */
    static ColumnDecoder of(PrimitiveType stored, WallClock clock) {
        PrimitiveTypeName primitive = stored.getPrimitiveTypeName();
        ToLongFunction<ColumnReader> whole =
                primitive == PrimitiveTypeName.INT32 ? ColumnReader::getInteger : ColumnReader::getLong;
        return switch (stored.getLogicalTypeAnnotation()) {
            case StringLogicalTypeAnnotation _, EnumLogicalTypeAnnotation _, JsonLogicalTypeAnnotation _ ->
                new ColumnDecoder(ValueType.STRING, ColumnDecoder::copyText);
            case DecimalLogicalTypeAnnotation decimal ->
                boxed(
                        ValueType.BIG_NUMBER,
                        primitive == PrimitiveTypeName.INT32 || primitive == PrimitiveTypeName.INT64
                                ? in -> BigDecimal.valueOf(whole.applyAsLong(in), decimal.getScale())
                                : in -> new BigDecimal(
                                        new BigInteger(in.getBinary().getBytes()), decimal.getScale()));
            case DateLogicalTypeAnnotation _ ->
                longs(ValueType.DATE, in -> clock.toEpoch(in.getInteger() * WallClock.MILLIS_PER_DAY));
            case TimestampLogicalTypeAnnotation time ->
                boxed(ValueType.TIMESTAMP, in -> {
                    Instant read = Instant.EPOCH.plus(in.getLong(), unit(time.getUnit()));
                    return time.isAdjustedToUTC()
                            ? read
                            : read.plusMillis(clock.toEpoch(read.toEpochMilli()) - read.toEpochMilli());
                });
            case TimeLogicalTypeAnnotation time ->
                boxed(
                        ValueType.STRING,
                        in -> DateTimeFormatter.ISO_LOCAL_TIME.format(
                                LocalTime.MIDNIGHT.plus(whole.applyAsLong(in), unit(time.getUnit()))));
            case IntLogicalTypeAnnotation integer
            when !integer.isSigned() ->
                primitive == PrimitiveTypeName.INT32
                        ? longs(ValueType.INTEGER, in -> Integer.toUnsignedLong(in.getInteger()))
                        : boxed(ValueType.BIG_NUMBER, in -> new BigDecimal(Long.toUnsignedString(in.getLong())));
            case UUIDLogicalTypeAnnotation _ ->
                boxed(ValueType.STRING, in -> {
                    ByteBuffer bytes = in.getBinary().toByteBuffer();
                    return new UUID(bytes.getLong(), bytes.getLong()).toString();
                });
            case Float16LogicalTypeAnnotation _ ->
                boxed(ValueType.NUMBER, in -> (double) Float.float16ToFloat(in.getBinary()
                        .toByteBuffer()
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .getShort()));
            case null, default -> plain(primitive, whole);
        };
    }

    private static ColumnDecoder plain(PrimitiveTypeName primitive, ToLongFunction<ColumnReader> whole) {
        return switch (primitive) {
            case BOOLEAN -> longs(ValueType.BOOLEAN, in -> in.getBoolean() ? 1 : 0);
            case INT32, INT64 -> longs(ValueType.INTEGER, whole);
            // Through its text, 0.1 stays 0.1.
            case FLOAT -> boxed(ValueType.NUMBER, in -> Double.valueOf(Float.toString(in.getFloat())));
            case DOUBLE ->
                new ColumnDecoder(
                        ValueType.NUMBER, (in, out) -> ((ColumnBuilder.Doubles) out).addDouble(in.getDouble()));
            case INT96 -> boxed(ValueType.TIMESTAMP, in -> Int96.read(in.getBinary()));
            case BINARY, FIXED_LEN_BYTE_ARRAY ->
                boxed(ValueType.BINARY, in -> in.getBinary().getBytes());
        };
    }

    private static ChronoUnit unit(LogicalTypeAnnotation.TimeUnit unit) {
        return ChronoUnit.valueOf(unit.name());
    }

    private static void copyText(ColumnReader in, ColumnBuilder out) {
        byte[] utf8 = in.getBinary().getBytesUnsafe();
        ((ColumnBuilder.Texts) out).addBytes(utf8, 0, utf8.length);
    }

    private static ColumnDecoder longs(ValueType type, ToLongFunction<ColumnReader> value) {
        return new ColumnDecoder(type, (in, out) -> ((ColumnBuilder.Longs) out).addLong(value.applyAsLong(in)));
    }

    private static ColumnDecoder boxed(ValueType type, Function<ColumnReader, Object> value) {
        return new ColumnDecoder(type, (in, out) -> out.add(value.apply(in)));
    }

    Column read(ColumnReader in, int rows) {
        ColumnBuilder out = ColumnBuilder.of(type, rows);
        int present = in.getDescriptor().getMaxDefinitionLevel();
        for (int row = 0; row < rows; row++) {
            if (in.getCurrentDefinitionLevel() == present) {
                copy.accept(in, out);
            } else {
                out.addNull();
            }
            in.consume();
        }
        return out.build();
    }
}
