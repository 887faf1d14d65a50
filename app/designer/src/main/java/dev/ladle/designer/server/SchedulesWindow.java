package dev.ladle.designer.server;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.results.Tables;
import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.step.Setting;
import dev.ladle.server.schedule.RemoteSchedules;
import dev.ladle.server.schedule.RemoteSchedules.Listed;
import dev.ladle.server.schedule.RemoteSchedules.Settings;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.stage.Window;

/** The schedules of a Ladle server: the account's own, or all for an administrator. */
final class SchedulesWindow {
    private final RemoteSchedules schedules;
    private final Listing<Listed> listing;

    record Value(
            @Setting(tag = "name", label = "Parameter or variable")
            String name,

            @Setting(tag = "value", label = "Value") String value) {}

    record Timetable(
            @Setting(tag = "job", label = "Job", help = "Its path in the server's repository, such as /sales/nightly.")
            String job,

            @Setting(
                    tag = "cron",
                    label = "When",
                    help = "Minute, hour, day, month and weekday: 30 2 * * 1-5 is 2:30 on working days.")
            String cron,

            @Setting(tag = "zone", label = "Time zone") String zone,
            @Setting(tag = "level", label = "Log level") LogLevel level,
            @Setting(tag = "enabled", label = "Enabled") boolean enabled,
            @Setting(tag = "values/value", label = "Values") List<Value> values) {
        static Timetable of(Settings settings) {
            return new Timetable(
                    settings.job(),
                    settings.cron(),
                    settings.zone(),
                    settings.level(),
                    settings.enabled(),
                    settings.values().entrySet().stream()
                            .map(value -> new Value(value.getKey(), value.getValue()))
                            .toList());
        }

        Settings settings() {
            Map<String, String> byName = new HashMap<>();
            values.forEach(row -> byName.put(row.name().strip(), row.value()));
            byName.remove("");
            return new Settings(job.strip(), cron.strip(), zone.strip(), level, enabled, byName);
        }
    }

    private SchedulesWindow(Window owner, Background background, String name, ServerLink server) {
        schedules = new RemoteSchedules(server);
        listing = new Listing<>(
                owner,
                background,
                new FormDialog.Header(
                        Listing.ICON,
                        "Schedules of " + name,
                        "Each runs a job of the server's repository, as whoever added it."),
                schedules::all,
                Listed::id);
    }

    static void show(Window owner, Background background, String name, ServerLink server) {
        new SchedulesWindow(owner, background, name, server).show();
    }

    private void show() {
        Settings blank = new Settings("", "0 2 * * *", ZoneId.systemDefault().getId(), LogLevel.BASIC, true, Map.of());
        listing.column("Job", 160, listed -> listed.settings().job())
                .literalColumn("When", 130, listed -> listed.settings().cron())
                .column("Time zone", 130, listed -> listed.settings().zone())
                .column("Owner", 90, Listed::owner)
                .styledColumn(
                        "Next",
                        135,
                        listed -> listed.settings().enabled()
                                ? Tables.Cell.of(time(listed.next()))
                                : new Tables.Cell("Disabled", true, false))
                .column("Last", 135, listed -> time(listed.last()))
                .styledColumn("Problem", 140, listed -> new Tables.Cell(listed.problem(), false, true))
                .button("add", Action.of("Add…", () -> ask("New schedule", blank, schedules::add)))
                .editing(old -> ask("Schedule", old.settings(), changed -> schedules.change(old, changed)))
                .removing(
                        _ -> true,
                        listed -> "the schedule of " + listed.settings().job(),
                        "The job itself stays.",
                        listed -> schedules.remove(listed.id()))
                .show(listing.table);
    }

    private void ask(String title, Settings settings, Consumer<Settings> save) {
        List<String> zones = ZoneId.getAvailableZoneIds().stream().sorted().toList();
        listing.ask(
                listing.question(title, "", Timetable.of(settings)).offering("zone", zones),
                answer -> save.accept(answer.settings()));
    }

    /** To the minute, in the schedule's own zone. */
    private static String time(String iso) {
        return iso.replaceFirst("T(\\d\\d:\\d\\d).*", " $1");
    }
}
