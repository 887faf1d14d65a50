package dev.ladle.server.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TimingTest {
    private static List<String> firings(String cron, String zone, String after, int count) {
        Timing timing = Timing.parse(cron, zone);
        return Stream.iterate(
                        OffsetDateTime.parse(after).toInstant(),
                        time -> timing.after(time).orElseThrow())
                .skip(1)
                .limit(count)
                .map(time -> time.atZone(timing.zone()).toOffsetDateTime().toString())
                .toList();
    }

    @Test
    void aSkippedTimeFiresAsTheClockJumps() {
        assertThat(firings("15,30 2 * * *", "Europe/Berlin", "2025-03-29T12:00+01:00", 3))
                .containsExactly("2025-03-30T03:00+02:00", "2025-03-31T02:15+02:00", "2025-03-31T02:30+02:00");
    }

    @Test
    void aRepeatedTimeFiresOnce() {
        assertThat(firings("30 2 * * *", "Europe/Berlin", "2025-10-25T12:00+02:00", 2))
                .containsExactly("2025-10-26T02:30+02:00", "2025-10-27T02:30+01:00");
        assertThat(firings("0 30 2 * * ?", "Europe/Berlin", "2025-10-26T02:10+01:00", 1))
                .containsExactly("2025-10-27T02:30+01:00");
    }

    @Test
    void everyHourFollowsRealTime() {
        assertThat(firings("0 * * * *", "Europe/Berlin", "2025-10-26T01:30+02:00", 3))
                .containsExactly("2025-10-26T02:00+02:00", "2025-10-26T02:00+01:00", "2025-10-26T03:00+01:00");
        assertThat(firings("30 * * * *", "Europe/Berlin", "2025-03-30T01:00+01:00", 2))
                .containsExactly("2025-03-30T01:30+01:00", "2025-03-30T03:30+02:00");
    }

    @Test
    void weekdaysAreNumberedAsEachDialectDoes() {
        assertThat(firings("0 9 * * 1-5", "UTC", "2025-01-03T10:00Z", 1)).containsExactly("2025-01-06T09:00Z");
        assertThat(firings("0 9 * * 0", "UTC", "2025-01-03T10:00Z", 1)).containsExactly("2025-01-05T09:00Z");
        assertThat(firings("0 0 9 ? * 1", "UTC", "2025-01-03T10:00Z", 1)).containsExactly("2025-01-05T09:00Z");
    }

    @Test
    void aDailyTimeFiresOnEveryDayOfAYear() {
        Random random = new Random(7);
        for (String zone : List.of("America/New_York", "America/Santiago", "Australia/Lord_Howe")) {
            String cron = random.nextInt(60) + " " + random.nextInt(3) + " * * *";
            List<String> days = firings(cron, zone, "2024-12-31T16:00Z", 366).stream()
                    .map(time -> time.substring(0, 10))
                    .toList();
            assertThat(days)
                    .as(cron + " " + zone)
                    .doesNotHaveDuplicates()
                    .filteredOn(day -> day.startsWith("2025"))
                    .hasSizeGreaterThanOrEqualTo(364);
        }
    }

    @Test
    void whatCannotFireIsRefused() {
        for (String cron : List.of("", "daily", "61 * * * *", "* * * *", "0 0 0 * * *", "*/0 * * * *")) {
            assertThatThrownBy(() -> Timing.parse(cron, "UTC"))
                    .as(cron)
                    .hasMessageContaining("is not a cron expression");
        }
        assertThatThrownBy(() -> Timing.parse("0 0 0 1 1 ? 2001", "UTC")).hasMessageContaining("never comes");
        assertThatThrownBy(() -> Timing.parse("0 0 30 2 *", "UTC")).hasMessageContaining("never comes");
        assertThatThrownBy(() -> Timing.parse("0 0 * * *", "Mars")).hasMessageContaining("no time zone 'Mars'");
    }
}
