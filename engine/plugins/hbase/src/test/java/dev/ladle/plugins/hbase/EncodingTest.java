package dev.ladle.plugins.hbase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingTest {
    @Test
    void keysAndCellsHaveKettlesBytes() {
        assertBytes(KeyType.INTEGER, -2L, "7ffffffe");
        assertBytes(KeyType.UNSIGNED_INTEGER, 2L, "00000002");
        assertBytes(KeyType.LONG, 2L, "8000000000000002");
        assertBytes(KeyType.UNSIGNED_LONG, 2L, "0000000000000002");
        assertBytes(KeyType.DATE, Instant.ofEpochMilli(-1), "7fffffffffffffff");
        assertBytes(KeyType.UNSIGNED_DATE, Instant.ofEpochMilli(256), "0000000000000100");
        assertBytes(KeyType.STRING, "é", "c3a9");
        assertBytes(CellType.INTEGER, -2L, "fffffffe");
        assertBytes(CellType.FLOAT, 1.5, "3fc00000");
        assertBytes(CellType.DOUBLE, 1.5, "3ff8000000000000");
        assertBytes(CellType.BIG_NUMBER, new BigDecimal("1.50"), "312e3530");
        assertBytes(CellType.BOOLEAN, true, "59");
    }

    private static void assertBytes(Encoding encoding, Object value, String hex) {
        assertThat(HexFormat.of().formatHex(encoding.encode(value))).isEqualTo(hex);
        assertThat(encoding.decode(HexFormat.of().parseHex(hex))).isEqualTo(value);
    }

    @Test
    void signedKeysSortAsTheirValuesDo() {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            KeyType type = round % 2 == 0 ? KeyType.INTEGER : KeyType.LONG;
            int shift = type == KeyType.INTEGER ? 32 + random.nextInt(32) : random.nextInt(64);
            long one = random.nextLong() >> shift;
            long other = random.nextLong() >> shift;
            assertThat(Integer.signum(Arrays.compareUnsigned(type.encode(one), type.encode(other))))
                    .isEqualTo(Long.compare(one, other));
            assertThat(type.decode(type.encode(one))).isEqualTo(one);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "LONG, fffe, -2",
        "INTEGER, 0000000100000000, 4294967296",
        "DOUBLE, 3fc00000, 1.5",
        "BOOLEAN, 54727565, true",
        "BOOLEAN, 00, false",
        "BOOLEAN, 0001, true",
        "BOOLEAN, 3f800000, true",
        "BOOLEAN, 0000000000000000, false"
    })
    void otherProgramsFormsAreRead(CellType type, String hex, String value) {
        assertThat(type.decode(HexFormat.of().parseHex(hex))).hasToString(value);
    }

    @Test
    void whatDoesNotFitIsRefused() {
        assertThatThrownBy(() -> KeyType.INTEGER.encode(1L << 31)).hasMessageContaining("does not fit");
        assertThatThrownBy(() -> CellType.FLOAT.encode(1e300)).hasMessageContaining("does not fit");
        assertThatThrownBy(() -> KeyType.UNSIGNED_LONG.encode(-1L)).hasMessageContaining("negative");
        assertThatThrownBy(() -> KeyType.INTEGER.decode(new byte[8])).hasMessageContaining("8 bytes");
        assertThatThrownBy(() -> CellType.STRING.decode(new byte[] {-1})).hasMessageContaining("UTF-8");
        assertThatThrownBy(() -> CellType.BOOLEAN.decode(new byte[] {0, 2})).hasMessageContaining("not a Boolean");
    }
}
