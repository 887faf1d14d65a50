package dev.ladle.engine.function;

import static dev.ladle.engine.function.Samples.FUNCTIONS;
import static dev.ladle.engine.function.Samples.column;
import static dev.ladle.engine.function.Samples.generate;
import static dev.ladle.engine.function.Samples.results;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.value.ValueType;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.WeekFields;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class DateFunctionsTest {
    private static final int ROWS = 5000;
    private static final ZoneId ZONE = ZoneId.of("Europe/Berlin");

    private final Random random = new Random(11);
    private final DateFunctions functions = FUNCTIONS.dates().in(ZONE);
    private final List<Instant> instants =
            generate(ROWS, () -> Instant.ofEpochMilli(random.nextLong(0, 2_000_000_000_000L)));
    private final Expression dates = column("d", ValueType.DATE, instants);

    @Test
    void partsAgreeWithTheCalendar() {
        WeekFields weeks = WeekFields.of(FUNCTIONS.conversions().locale());
        Map.of(
                        DatePart.YEAR, ChronoField.YEAR,
                        DatePart.ISO_YEAR, IsoFields.WEEK_BASED_YEAR,
                        DatePart.QUARTER, IsoFields.QUARTER_OF_YEAR,
                        DatePart.WEEK, weeks.weekOfWeekBasedYear(),
                        DatePart.ISO_WEEK, IsoFields.WEEK_OF_WEEK_BASED_YEAR,
                        DatePart.DAY_OF_WEEK, WeekFields.SUNDAY_START.dayOfWeek(),
                        DatePart.HOUR, ChronoField.HOUR_OF_DAY)
                .forEach((part, field) -> agree(functions.part(dates, part), date -> date.getLong(field)));
    }

    @Test
    void daysAndMonthsKeepTheTimeOnTheClock() {
        for (long amount : new long[] {-25, -1, 1, 30}) {
            Expression count = Expression.constant(ValueType.INTEGER, amount);
            for (ChronoUnit unit : List.of(ChronoUnit.DAYS, ChronoUnit.MONTHS)) {
                agree(
                        functions.add(dates, count, unit),
                        date -> date.plus(amount, unit)
                                .withLaterOffsetAtOverlap()
                                .toInstant());
            }
            agree(
                    functions.add(dates, count, ChronoUnit.HOURS),
                    date -> date.plusHours(amount).toInstant());
        }
    }

    @Test
    void workingDaysAreCountedWithBothEnds() {
        Expression starts = functions.startOfDay(dates);
        for (long days = 0; days < 16; days += 3) {
            long span = days;
            Expression ends = functions.add(starts, Expression.constant(ValueType.INTEGER, days), ChronoUnit.DAYS);
            agree(
                    functions.workingDays(ends, starts),
                    date -> date.toLocalDate()
                            .datesUntil(date.toLocalDate().plusDays(span + 1))
                            .filter(day ->
                                    day.getDayOfWeek() != DayOfWeek.SATURDAY && day.getDayOfWeek() != DayOfWeek.SUNDAY)
                            .count());
        }
    }

    private void agree(Expression actual, Function<ZonedDateTime, Object> model) {
        assertThat(results(actual, ROWS))
                .isEqualTo(instants.stream()
                        .map(instant -> model.apply(instant.atZone(ZONE)))
                        .toList());
    }
}
