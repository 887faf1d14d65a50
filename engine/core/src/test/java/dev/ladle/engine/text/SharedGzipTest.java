package dev.ladle.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.run.Cores;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedGzipTest {
    private static final int BLOCK = SharedGzip.BLOCK_BYTES;

    private final Random random = new Random(5);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, BLOCK - 1, BLOCK, BLOCK + 1, 2 * BLOCK, 9 * BLOCK + 77})
    void anyLengthComesBackAndIsPackedAlikeOnAnyCores(int length) throws IOException {
        for (byte[] plain : List.of(repeating(length, 5000), repeating(length, length))) {
            byte[] packed = shared(plain, 3);
            assertThat(new GZIPInputStream(new ByteArrayInputStream(packed))).hasBinaryContent(plain);
            assertThat(Arrays.mismatch(packed, shared(plain, 1))).isNegative();
        }
    }

    @Test
    void oneBlockIsWhatTheJdkWrites() throws IOException {
        byte[] plain = repeating(20_000, 300);
        assertThat(shared(plain, 3)).isEqualTo(byTheJdk(plain));
    }

    @Test
    void blocksReferToThoseBefore() throws IOException {
        byte[] plain = repeating(8 * BLOCK, 20_000);
        assertThat(shared(plain, 3)).hasSizeLessThan(byTheJdk(plain).length * 11 / 10);
    }

    private byte[] repeating(int length, int period) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        for (int at = period; at < length; at++) {
            bytes[at] = bytes[at - period];
        }
        return bytes;
    }

    private byte[] shared(byte[] plain, int cores) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new SharedGzip(packed, new Cores(cores))) {
            for (int at = 0, count; at < plain.length; at += count) {
                count = Math.min(plain.length - at, random.nextInt(1 << random.nextInt(21)));
                out.write(plain, at, count);
            }
        }
        return packed.toByteArray();
    }

    private static byte[] byTheJdk(byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(plain);
        }
        return packed.toByteArray();
    }
}
