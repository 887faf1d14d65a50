package dev.ladle.engine.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.Ordering;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class BinaryRowsTest {
    private static final String UNSET = "ffffffff";
    /** The name x, no size, no origin, comments, mask or symbols, no trim, and case counts. */
    private static final String NAMED = "00000001 78" + UNSET.repeat(8) + "00000000 00";

    private static final String COLLATOR = "00000005 656e2d5553 01 00000000";
    private static final String REST = "00 00 00 00000005 656e5f5553" + UNSET + "00";
    private static final String X = NAMED + COLLATOR + REST;

    @Test
    void valuesHaveKettlesBytes() throws IOException {
        assertThat(encoded(ValueType.STRING, "é")).isEqualTo("0000000002c3a9");
        assertThat(encoded(ValueType.STRING, null)).isEqualTo("01");
        assertThat(encoded(ValueType.NUMBER, 1.0)).isEqualTo("003ff0000000000000");
        assertThat(encoded(ValueType.BOOLEAN, true)).isEqualTo("0001");
        assertThat(encoded(ValueType.BIG_NUMBER, new BigDecimal("1E+3"))).isEqualTo("000000000431452b33");
        assertThat(encoded(ValueType.TIMESTAMP, Instant.ofEpochSecond(-1, 999_999_999)))
                .isEqualTo("00ffffffffffffffff3b9ac9ff");
        assertThat(encoded(ValueType.INTERNET_ADDRESS, InetAddress.getByAddress(new byte[] {10, 0, 0, 1})))
                .isEqualTo("00000000040a000001");
        assertThat(BinaryRowsWriter.encode(new Batch(Schema.EMPTY, 2))).containsExactly(1, 1);
    }

    @Test
    void randomRowsComeBackWithTheirFields() throws IOException {
        Random random = new Random(7);
        Format format = new Format("#.0", ",", ".", "€", Trim.RIGHT, "", "nl_BE", "Asia/Tokyo", true, false);
        Schema schema = new Schema(Arrays.stream(ValueType.values())
                .map(type -> new Field(type.code(), type, 9, 2, format, new Ordering(true, false, 2)))
                .toList());
        BatchBuilder builder = new BatchBuilder(schema, 0);
        for (int row = 0; row < 2000; row++) {
            builder.addRow(schema.fields().stream()
                    .map(field -> random.nextInt(5) == 0 ? null : value(field.type(), random))
                    .toList());
        }
        Batch rows = builder.build();
        var out = new ByteArrayOutputStream();
        BinaryRowsWriter.start(out, schema).write(rows);
        BinaryRowsReader reader = reader(out.toByteArray());
        assertThat(reader.schema()).isEqualTo(schema);
        int row = 0;
        for (Batch read; (read = reader.next(300)) != null; ) {
            for (int i = 0; i < read.size(); i++) {
                assertThat(read.row(i).toArray()).isEqualTo(rows.row(row++).toArray());
            }
        }
        assertThat(row).isEqualTo(rows.size());
    }

    @Test
    void readsFieldsWithAndWithoutACollator() throws IOException {
        for (String block : List.of(X, NAMED + REST)) {
            assertThat(firstValue("00000005 00000000" + block + "00 000000000000002a"))
                    .isEqualTo(42L);
        }
    }

    @Test
    void readsLazyAndIndexedFields() throws IOException {
        assertThat(firstValue("00000005 00000001 01 00000002 00000000" + X + X + "00 00000002 3432"))
                .isEqualTo(42L);
        assertThat(firstValue("00000002 00000002 00000002 0000000161 0000000162" + X + "00 00000001"))
                .isEqualTo("b");
    }

    @Test
    void damageIsNamed() {
        assertThatThrownBy(() -> firstValue("00000002 00000000" + X + "01 00 3fffffff 61"))
                .hasMessage("Row 2 can't be read: the data ends too early");
        assertThatThrownBy(() -> firstValue("00000063")).hasMessageContaining("99 is not the number of a type");
    }

    private static @Nullable Object value(ValueType type, Random random) {
        return switch (type) {
            case NUMBER -> random.nextGaussian();
            case STRING -> "é".repeat(random.nextInt(500) == 0 ? 100_000 : random.nextInt(9));
            case DATE -> Instant.ofEpochMilli(random.nextInt());
            case BOOLEAN -> random.nextBoolean();
            case INTEGER -> random.nextLong();
            case BIG_NUMBER -> BigDecimal.valueOf(random.nextLong(), random.nextInt(-9, 30));
            case BINARY -> new byte[random.nextInt(4)];
            case TIMESTAMP -> Instant.ofEpochSecond(random.nextInt(), random.nextInt(1_000_000_000));
            case INTERNET_ADDRESS -> InetAddress.getLoopbackAddress();
            case NONE, SERIALIZABLE -> null;
        };
    }

    private static String encoded(ValueType type, @Nullable Object value) {
        Batch row = new Batch(Schema.of(Field.of("x", type)), 1, Column.repeat(type, value, 1));
        return HexFormat.of().formatHex(BinaryRowsWriter.encode(row));
    }

    private static @Nullable Object firstValue(String fieldAndRows) throws IOException {
        byte[] bytes = HexFormat.of().parseHex("00000001" + fieldAndRows.replace(" ", ""));
        return Objects.requireNonNull(reader(bytes).next(10)).value(0, 0);
    }

    private static BinaryRowsReader reader(byte[] bytes) throws IOException {
        return new BinaryRowsReader(new ByteArrayInputStream(bytes), Conversions.of(Variables.NONE));
    }
}
