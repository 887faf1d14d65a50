package dev.ladle.steps.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class CalendarPeriodTest {
    @Test
    void findsTheFirstDay() {
        LocalDate wednesday = LocalDate.parse("2024-01-31");
        assertThat(CalendarPeriod.DAY.firstDay(wednesday, 1)).isEqualTo("2024-02-01");
        assertThat(CalendarPeriod.US_WEEK.firstDay(wednesday, -1)).isEqualTo("2024-01-21");
        assertThat(CalendarPeriod.MONTH.firstDay(wednesday, 1)).isEqualTo("2024-02-01");
        assertThat(CalendarPeriod.QUARTER.firstDay(wednesday, -1)).isEqualTo("2023-10-01");
        assertThat(CalendarPeriod.YEAR.firstDay(wednesday, 1)).isEqualTo("2025-01-01");
    }
}
