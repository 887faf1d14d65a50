package dev.ladle.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** On a clock that only the test moves. */
class TurnsTest {
    private final Inbox inbox = new Inbox();
    private final Memory memory = new Memory(MemoryBudget.OF_THIS_JVM);
    private final Channel first = new Channel(null, null, inbox, 1000, memory);
    private final Channel second = new Channel(null, null, inbox, 1000, memory);
    private long millis;
    private final Turns turns = new Turns(List.of(first, second), () -> TimeUnit.MILLISECONDS.toNanos(millis));

    @Test
    void aTurnLastsFiveHundredRows() {
        for (int batch = 0; batch < 3; batch++) {
            first.put(rows(250));
            second.put(rows(250));
        }
        assertThat(Stream.generate(this::next).limit(5)).containsExactly(first, first, second, second, first);
    }

    @Test
    void longStreamsKeepTheirTurnsAlthoughTheQuickerHopIsFull() {
        second.put(rows(500));
        for (int round = 0; round < 100; round++) {
            second.put(rows(500));
            assertThat(second.isFull()).isTrue();
            arriveAfter(3);
        }
    }

    @Test
    void aStreamThatMissesOneWaitIsNotWaitedForAgain() {
        second.put(rows(500));
        assertThat(turns.millisToWait()).isEqualTo(50);
        millis += 30;
        assertThat(turns.millisToWait()).isEqualTo(20);
        millis += 20;
        assertThat(next()).isSameAs(second);
        second.put(rows(500));
        assertThat(next()).isSameAs(second);
    }

    @Test
    void allWaitsTogetherAreLimitedAndTimeBetweenThemIsFree() {
        for (int round = 0; round < 8; round++) {
            second.put(rows(500));
            arriveAfter(49);
            millis += 1000;
        }
        second.put(rows(500));
        assertThat(turns.millisToWait()).isEqualTo(400 - 8 * 49);
    }

    @Test
    void aStreamThatHasEndedIsNotWaitedFor() {
        second.put(rows(500));
        assertThat(turns.millisToWait()).isPositive();
        first.close(true);
        assertThat(next()).isSameAs(second);
    }

    /** The first stream is late, and yet is read before the second. */
    private void arriveAfter(long delay) {
        assertThat(turns.millisToWait()).isGreaterThan(delay);
        millis += delay;
        first.put(rows(500));
        assertThat(next()).isSameAs(first);
        assertThat(next()).isSameAs(second);
    }

    private Channel next() {
        assertThat(turns.millisToWait()).isZero();
        return turns.poll().channel();
    }

    private static Batch rows(int count) {
        return new Batch(Schema.EMPTY, count);
    }
}
