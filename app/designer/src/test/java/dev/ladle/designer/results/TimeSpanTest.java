package dev.ladle.designer.results;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TimeSpanTest {
    private final TimeSpan whole = TimeSpan.whole(8e6);

    @Test
    void zoomingKeepsTheMomentUnderThePointerAndStaysInsideTheRun() {
        TimeSpan zoomed = whole.zoomed(4, 0.75);
        assertThat(zoomed.fraction(6e6)).isEqualTo(0.75);
        assertThat(zoomed.startingAt(99e6).from()).isEqualTo(6e6);
        assertThat(zoomed.zoomed(0, 0)).isEqualTo(whole);
    }

    @Test
    void onlyAWholeSpanGrowsWithTheRun() {
        assertThat(whole.within(9e6)).isEqualTo(TimeSpan.whole(9e6));
        assertThat(whole.zoomed(2, 1).within(9e6)).isEqualTo(new TimeSpan(4e6, 4e6, 9e6));
    }

    @Test
    void ticksAreRound() {
        assertThat(whole.ticks(3)).containsExactly(0L, 5_000_000L);
        assertThat(new TimeSpan(2.5e6, 4e6, 8e6).ticks(3)).containsExactly(4_000_000L, 6_000_000L);
    }
}
