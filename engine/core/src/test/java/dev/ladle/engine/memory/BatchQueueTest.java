package dev.ladle.engine.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchQueueTest {
    private static final Schema EVERY_TYPE = new Schema(Arrays.stream(ValueType.values())
            .map(type -> Field.of(type.name(), type))
            .toList());

    private final Random random = new Random(5);

    @Test
    void batchesOfEveryTypeComeBackInOrderWhateverTheBudget(@TempDir Path folder) {
        for (long limit : new long[] {0, 20_000, 1 << 30}) {
            MemoryBudget budget = new MemoryBudget(limit);
            try (Memory memory = new Memory(budget)) {
                memory.spillInto(folder);
                BatchQueue queue = new BatchQueue(memory);
                Deque<Batch> model = new ArrayDeque<>();
                for (int i = 0; i < 400 || !model.isEmpty(); i++) {
                    if (i < 400 && (model.isEmpty() || random.nextInt(5) < 3)) {
                        model.add(randomBatch());
                        queue.add(model.getLast());
                    } else {
                        assertSameRows(queue.next(), model.remove());
                    }
                    assertThat(budget.used()).isLessThanOrEqualTo(limit);
                    assertThat(folder).isEmptyDirectory();
                }
                assertThat(queue.next()).isNull();
                assertThat(budget.used()).isZero();
            }
        }
    }

    private static void assertSameRows(Batch actual, Batch expected) {
        assertThat(actual.size()).isEqualTo(expected.size());
        for (int row = 0; row < expected.size(); row++) {
            assertThat(actual.row(row).toArray()).isEqualTo(expected.row(row).toArray());
        }
    }

    private Batch randomBatch() {
        BatchBuilder rows = new BatchBuilder(EVERY_TYPE, 1);
        for (int row = random.nextInt(20); row >= 0; row--) {
            rows.addRow(EVERY_TYPE.fields().stream()
                    .map(field -> random.nextInt(4) == 0 ? null : value(field.type()))
                    .toList());
        }
        return rows.build();
    }

    private Object value(ValueType type) {
        return switch (type) {
            case NUMBER -> random.nextGaussian();
            case STRING, NONE, SERIALIZABLE -> "é東".repeat(random.nextInt(4));
            case DATE -> Instant.ofEpochMilli(random.nextInt());
            case BOOLEAN -> random.nextBoolean();
            case INTEGER -> random.nextLong();
            case BIG_NUMBER -> BigDecimal.valueOf(random.nextLong(), random.nextInt(30));
            case BINARY -> new byte[] {(byte) random.nextInt()};
            case TIMESTAMP -> Instant.ofEpochSecond(random.nextInt(), random.nextInt(1_000_000_000));
            case INTERNET_ADDRESS -> InetAddress.ofLiteral("127.0.0." + random.nextInt(256));
        };
    }
}
