package dev.ladle.engine.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class AllowanceTest {
    private static final int MEGABYTE = 1 << 20;

    private final MemoryBudget budget = new MemoryBudget(16 * MEGABYTE);
    private final Memory shared = new Memory(budget);

    @Test
    void keepersShareAQuarterOfTheBudgetAndEachHasALittleBeyondIt() {
        assertThat(new Allowance(shared, Long.MAX_VALUE).admits(this, 4 * MEGABYTE))
                .isTrue();
        Allowance late = new Allowance(shared, Long.MAX_VALUE);

        assertThat(late.admits(this, MEGABYTE)).isFalse();
        assertThat(late.admits(this, 1000)).isTrue();
        assertThat(budget.used()).isEqualTo(4 * MEGABYTE);
    }

    @Test
    @Timeout(60)
    void roomComesBackWhenWhatWasKeptIsCollected() throws InterruptedException {
        assertThat(new Allowance(shared, Long.MAX_VALUE).admits(new Object(), MEGABYTE))
                .isTrue();

        while (budget.used() > 0) {
            System.gc();
            Thread.sleep(10);
        }
    }

    @Test
    void ofLargeRowsOnlyTheFirstFewAreKept() {
        FirstBatches first = new FirstBatches(1000, 200_000);

        first.accept(texts(100, 10_000));
        first.accept(texts(1, 1));

        assertThat(first.batches()).singleElement().extracting(Batch::size).isEqualTo(12);
        assertThat(first.isFull()).isTrue();
    }

    @Test
    void theVeryFirstRowIsKeptWhateverItsSize() {
        FirstBatches first = new FirstBatches(1000, 100);

        first.accept(texts(5, 10_000));

        assertThat(first.batches()).singleElement().extracting(Batch::size).isEqualTo(1);
    }

    @Test
    void whatCanSpillGivesWayToWhatCannot() {
        assertThat(shared.tryHold(16 * MEGABYTE)).isTrue();
        try (Memory other = new Memory(budget)) {
            Unspillable tree = new Unspillable(other, "The tree", "Split it");

            tree.add(10 * MEGABYTE);
            shared.release(8 * MEGABYTE);

            assertThat(shared.tryHold(MEGABYTE)).isFalse();
            assertThatThrownBy(() -> tree.add(10 * MEGABYTE))
                    .hasMessageStartingWith("The tree does not fit in the 16 MB");
        }
        assertThat(budget.used()).isEqualTo(8 * MEGABYTE);
    }

    private static Batch texts(int rows, int length) {
        BatchBuilder batch = new BatchBuilder(Schema.of(Field.of("text", ValueType.STRING)), rows);
        for (int row = 0; row < rows; row++) {
            batch.addRow(List.of("x".repeat(length)));
        }
        return batch.build();
    }
}
