package dev.ladle.jobs.general;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.ZonedDateTime;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    private static final ZonedDateTime SATURDAY_NOON = ZonedDateTime.parse("2024-02-03T12:00Z");

    private static Duration delay(Schedule.Every every, int hour) {
        return new Schedule(every, 5, 2, hour, 0, 0, 31).delayFrom(SATURDAY_NOON);
    }

    @Test
    void waitsForTheNextTimeThatFits() {
        assertThat(delay(Schedule.Every.NOW, 0)).isZero();
        assertThat(delay(Schedule.Every.INTERVAL, 0)).hasSeconds(125);
        assertThat(delay(Schedule.Every.DAY, 13)).hasHours(1);
        assertThat(delay(Schedule.Every.DAY, 12)).hasHours(24);
        assertThat(delay(Schedule.Every.WEEK, 13)).hasHours(25);
        assertThat(delay(Schedule.Every.MONTH, 12)).hasDays(26);
    }
}
