package dev.ladle.server.schedule;

import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import dev.ladle.engine.LadleException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.Optional;

/**
 * When a schedule fires. A set hour follows the clock on the wall, once a day: a time that daylight saving skips fires as
 * the clock jumps, and one that comes twice fires the first time. An expression for every hour follows real time.
 *
 * @param cron five fields as in crontab, or Quartz's six or seven, which begin with the second
 */
public record Timing(String cron, ZoneId zone) {
    private static final int CRONTAB_FIELDS = 5;
    private static final int LONGEST = 500;

    /** Refuses what cannot be read, and what never comes. */
    public static Timing parse(String cron, String zone) {
        if (cron.length() > LONGEST) {
            throw new LadleException("A cron expression has at most " + LONGEST + " characters.");
        }
        Timing timing = new Timing(cron.strip(), zoneNamed(zone));
        if (timing.after(Instant.now()).isEmpty()) {
            throw new LadleException("The time '" + cron + "' never comes.");
        }
        return timing;
    }

    /** The first firing that is later than the time. */
    public Optional<Instant> after(Instant time) {
        String[] fields = cron.split("\\s+", -1);
        boolean crontab = fields.length <= CRONTAB_FIELDS;
        ExecutionTime times = times(crontab ? CronType.UNIX : CronType.QUARTZ);
        Instant from = time.truncatedTo(ChronoUnit.SECONDS);
        return fields[crontab ? 1 : 2].matches("\\*|[*0]/1|0-23") ? inRealTime(times, from) : onTheWall(times, from);
    }

    /** As the zone's clocks show it, with their offset. */
    public String show(Instant time) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time.atZone(zone));
    }

    private ExecutionTime times(CronType type) {
        try {
            return ExecutionTime.forCron(new CronParser(CronDefinitionBuilder.instanceDefinitionFor(type))
                    .parse(cron)
                    .validate());
        } catch (IllegalArgumentException e) {
            throw new LadleException(
                    "'" + cron + "' is not a cron expression, such as '30 2 * * 1-5'. " + e.getMessage(), e);
        }
    }

    /** The library is only ever given a fixed offset, so that the rules for a change of clocks are the ones here. */
    private Optional<Instant> inRealTime(ExecutionTime times, Instant after) {
        Instant from = after;
        while (true) {
            Instant first = from.plusSeconds(1);
            Optional<Instant> next = times.nextExecution(
                            from.atZone(zone.getRules().getOffset(first)))
                    .map(ZonedDateTime::toInstant);
            ZoneOffsetTransition change = zone.getRules().nextTransition(first);
            if (next.isEmpty() || change == null || next.get().isBefore(change.getInstant())) {
                return next;
            }
            from = change.getInstant().minusSeconds(1);
        }
    }

    private Optional<Instant> onTheWall(ExecutionTime times, Instant after) {
        Optional<ZonedDateTime> wall = times.nextExecution(after.atZone(zone).withZoneSameLocal(ZoneOffset.UTC));
        while (wall.isPresent() && !firstShowing(wall.get()).isAfter(after)) {
            wall = times.nextExecution(wall.get());
        }
        return wall.map(this::firstShowing);
    }

    private Instant firstShowing(ZonedDateTime wall) {
        LocalDateTime local = wall.toLocalDateTime();
        ZoneOffsetTransition change = zone.getRules().getTransition(local);
        return change != null && change.isGap()
                ? change.getInstant()
                : local.atZone(zone).toInstant();
    }

    private static ZoneId zoneNamed(String name) {
        try {
            return name.isEmpty() ? ZoneId.systemDefault() : ZoneId.of(name);
        } catch (DateTimeException e) {
            throw new LadleException(
                    "There is no time zone '" + name + "'. One is named like Europe/Berlin or UTC.", e);
        }
    }
}
