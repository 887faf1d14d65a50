package dev.ladle.jobs.general;

import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZonedDateTime;

/** When START lets a job begin. It waits before each run, the first included. */
public record Schedule(
        @Setting(tag = "schedulerType", label = "Wait") Every every,

        @Setting(tag = "intervalSeconds", label = "Seconds", appliesIf = "every=INTERVAL")
        int seconds,

        @Setting(
                tag = "intervalMinutes",
                formerly = "interval",
                label = "Minutes",
                initial = "60",
                appliesIf = "every=INTERVAL")
        int minutes,

        @Setting(tag = "hour", label = "Hour", initial = "12", appliesIf = "every=DAY|WEEK|MONTH")
        int hour,

        @Setting(tag = "minutes", label = "Minute", appliesIf = "every=DAY|WEEK|MONTH")
        int minute,

        @Setting(
                tag = "weekDay",
                label = "Day of the week",
                initial = "1",
                help = "0 is Sunday.",
                appliesIf = "every=WEEK")
        int weekDay,

        @Setting(
                tag = "DayOfMonth",
                label = "Day of the month",
                initial = "1",
                help = "A shorter month runs on its last day.",
                appliesIf = "every=MONTH")
        int monthDay) {

    public enum Every implements AnnotatedChoice {
        @Option(code = "0", label = "No")
        NOW,
        @Option(code = "1", label = "For an interval")
        INTERVAL,
        @Option(code = "2", label = "For a time of day")
        DAY,
        @Option(code = "3", label = "For a day of the week")
        WEEK,
        @Option(code = "4", label = "For a day of the month")
        MONTH
    }

    Duration delayFrom(ZonedDateTime now) {
        if (every == Every.NOW || every == Every.INTERVAL) {
            return every == Every.NOW
                    ? Duration.ZERO
                    : Duration.ofMinutes(minutes).plusSeconds(seconds);
        }
        for (LocalDate day = now.toLocalDate(); ; day = day.plusDays(1)) {
            ZonedDateTime time = day.atTime(LocalTime.of(hour, minute)).atZone(now.getZone());
            if (runsOn(day) && time.isAfter(now)) {
                return Duration.between(now, time);
            }
        }
    }

    private boolean runsOn(LocalDate day) {
        return switch (every) {
            case WEEK -> day.getDayOfWeek().getValue() % 7 == Math.floorMod(weekDay, 7);
            case MONTH -> day.getDayOfMonth() == Math.clamp(monthDay, 1, day.lengthOfMonth());
            default -> true;
        };
    }
}
