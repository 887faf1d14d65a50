package dev.ladle.cli;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repository;
import dev.ladle.server.account.Right;
import dev.ladle.server.account.User;
import dev.ladle.server.schedule.Schedule;
import dev.ladle.server.schedule.Schedules;
import dev.ladle.server.schedule.Timing;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "schedule",
        description = "Manages the schedules of the server on this machine. Changes hold at once.",
        footer = {"", "Example:", "  ladle schedule add /sales/nightly '30 2 * * 1-5' --owner ana --zone Europe/Berlin"
        })
final class ScheduleCommand {
    @Mixin
    ServedRepository server = new ServedRepository();

    private final Terminal terminal;

    /** What may be said of a new schedule. */
    static final class Details {
        @Option(names = "--owner", paramLabel = "USER", required = true, description = "The account that it runs as.")
        String owner = "";

        @Option(
                names = "--zone",
                paramLabel = "ZONE",
                description = "Such as Europe/Berlin. Without it: this machine's.")
        String zone = "";

        @Option(
                names = {"-p", "--param"},
                paramLabel = "NAME=value",
                description = "Sets a parameter, or else a variable.")
        Map<String, String> values = new LinkedHashMap<>();

        @Option(
                names = "--level",
                paramLabel = "LEVEL",
                converter = RunCommand.Level.class,
                description = "Of its log. Without it: Basic.")
        LogLevel level = LogLevel.BASIC;
    }

    ScheduleCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Command(description = "Lists the schedules, with their next times.")
    void list() {
        for (Schedules.Stored stored : schedules(server.open()).all()) {
            Schedule schedule = stored.schedule();
            Timing timing = schedule.timing();
            terminal.print(schedule.id() + "  " + schedule.job() + " at '" + timing.cron() + "' in " + timing.zone()
                    + " as " + schedule.owner()
                    + (schedule.enabled()
                            ? ", next " + stored.next().map(timing::show).orElse("never")
                            : ", disabled"));
            if (!stored.problem().isEmpty()) {
                terminal.print("  " + stored.problem());
            }
        }
    }

    @Command(description = "Adds a schedule for a job of the repository, and prints its id.")
    void add(
            @Parameters(paramLabel = "JOB", description = "Such as /sales/nightly") String job,
            @Parameters(paramLabel = "CRON", description = "Crontab's five fields, or Quartz's six or seven")
                    String cron,
            @Mixin Details details) {
        Repository served = server.open();
        Schedules schedules = schedules(served);
        User owner = server.accounts(served)
                .find(details.owner)
                .orElseThrow(() -> new LadleException("There is no user " + details.owner + "."));
        ItemPath path = served.read(ItemPath.ofFile(ItemKind.JOB, job)).path();
        owner.require(Right.EXECUTE, path);
        Schedule schedule = new Schedule(
                Schedule.newId(),
                owner.name(),
                path,
                Timing.parse(cron, details.zone),
                details.values,
                details.level,
                true);
        schedules.save(schedule);
        terminal.print(schedule.id());
    }

    @Command(description = "Lets a schedule fire again.")
    void enable(@Parameters(paramLabel = "ID") String id) {
        turn(id, true);
    }

    @Command(description = "Keeps a schedule from firing.")
    void disable(@Parameters(paramLabel = "ID") String id) {
        turn(id, false);
    }

    @Command(description = "Removes a schedule. Its runs stay in the history.")
    void remove(@Parameters(paramLabel = "ID") String id) {
        if (!schedules(server.open()).remove(id)) {
            throw unknown(id);
        }
    }

    private void turn(String id, boolean on) {
        Schedules schedules = schedules(server.open());
        schedules.save(
                schedules.find(id).orElseThrow(() -> unknown(id)).schedule().turned(on));
    }

    private Schedules schedules(Repository served) {
        if (served.localPath().isEmpty()) {
            throw new LadleException(
                    "Run this on the server's own machine, or use its endpoints, such as listSchedules.");
        }
        return new Schedules(server.state(served).runs());
    }

    private static LadleException unknown(String id) {
        return new LadleException("There is no schedule " + id + ". 'ladle schedule list' shows the ids.");
    }
}
