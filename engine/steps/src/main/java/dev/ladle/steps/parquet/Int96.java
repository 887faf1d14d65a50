package dev.ladle.steps.parquet;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.apache.parquet.io.api.Binary;

/** The timestamps of Impala and Hive: the nanoseconds of a day in UTC, and its Julian number. */
final class Int96 {
    private static final long JULIAN_EPOCH_DAY = 2_440_588;
    private static final long SECONDS_PER_DAY = TimeUnit.DAYS.toSeconds(1);

    private Int96() {}

    static Instant read(Binary value) {
        ByteBuffer bytes = value.toByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
        long nanos = bytes.getLong();
        return Instant.ofEpochSecond((bytes.getInt() - JULIAN_EPOCH_DAY) * SECONDS_PER_DAY, nanos);
    }

    static byte[] write(Instant time) {
        long seconds = Math.floorMod(time.getEpochSecond(), SECONDS_PER_DAY);
        return ByteBuffer.allocate(Long.BYTES + Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(TimeUnit.SECONDS.toNanos(seconds) + time.getNano())
                .putInt(Math.toIntExact(Math.floorDiv(time.getEpochSecond(), SECONDS_PER_DAY) + JULIAN_EPOCH_DAY))
                .array();
    }
}
