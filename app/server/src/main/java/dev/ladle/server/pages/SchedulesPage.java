package dev.ladle.server.pages;

import static dev.ladle.server.pages.Attribute.CLASS;
import static dev.ladle.server.pages.Attribute.ID;
import static dev.ladle.server.pages.Attribute.LIST;
import static dev.ladle.server.pages.Attribute.NAME;
import static dev.ladle.server.pages.Attribute.PLACEHOLDER;
import static dev.ladle.server.pages.Attribute.REQUIRED;
import static dev.ladle.server.pages.Attribute.ROWS;
import static dev.ladle.server.pages.Attribute.SPELLCHECK;
import static dev.ladle.server.pages.Attribute.VALUE;
import static dev.ladle.server.pages.Tag.A;
import static dev.ladle.server.pages.Tag.BUTTON;
import static dev.ladle.server.pages.Tag.CODE;
import static dev.ladle.server.pages.Tag.DATALIST;
import static dev.ladle.server.pages.Tag.DIV;
import static dev.ladle.server.pages.Tag.INPUT;
import static dev.ladle.server.pages.Tag.LABEL;
import static dev.ladle.server.pages.Tag.OPTION;
import static dev.ladle.server.pages.Tag.SELECT;
import static dev.ladle.server.pages.Tag.SPAN;
import static dev.ladle.server.pages.Tag.TEXTAREA;

import dev.ladle.canvas.model.Tone;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.server.ServerContext;
import dev.ladle.server.account.Right;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.run.KeptRun;
import dev.ladle.server.run.Runs;
import dev.ladle.server.schedule.Schedule;
import dev.ladle.server.schedule.Schedules;
import dev.ladle.server.schedule.Timing;
import java.io.IOException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The schedules that a user knows, and a form for another. */
record SchedulesPage(ServerContext context, Runs runs) {
    private static final int FIRINGS_SHOWN = 3;

    void send(Exchange exchange) throws IOException {
        List<Schedules.Stored> known = new Schedules(context.store())
                .all().stream()
                        .filter(stored -> stored.schedule().isVisibleTo(exchange.user()))
                        .toList();
        Html table = new Table<>(known)
                .identified(stored -> "schedule-" + stored.schedule().id())
                .wrapping(
                        "Job",
                        stored -> Html.of(stored.schedule().job().toString(), Parts.detail(values(stored.schedule()))))
                .brief(
                        "When",
                        stored -> Html.of(
                                CODE.of(stored.schedule().timing().cron()),
                                DIV.of(Parts.muted(stored.schedule().timing().zone()))))
                .brief("Next firings", SchedulesPage::next)
                .wrapping("Last result", stored -> last(exchange, stored))
                .brief("Owner", stored -> stored.schedule().owner())
                .actions(stored -> buttons(exchange, stored.schedule()))
                .orElse("There is no schedule yet.");
        new Page(Page.Area.SCHEDULES, "Schedules", Duration.ofSeconds(5))
                .send(
                        exchange,
                        200,
                        Parts.heading("Schedules"),
                        Parts.live("schedules", table),
                        Parts.section("Add a schedule", adding(exchange)));
    }

    private static String values(Schedule schedule) {
        return schedule.shownValues().entrySet().stream()
                .map(value -> value.getKey() + "=" + value.getValue())
                .collect(Collectors.joining(", "));
    }

    private static Html next(Schedules.Stored stored) {
        if (!stored.schedule().enabled()) {
            return Parts.state(Tone.NEUTRAL, "Paused");
        }
        Timing timing = stored.schedule().timing();
        List<String> times = Stream.iterate(stored.next(), Optional::isPresent, time -> time.flatMap(timing::after))
                .limit(FIRINGS_SHOWN)
                .map(time -> Parts.time(time.orElseThrow(), timing.zone()))
                .toList();
        return times.isEmpty()
                ? Parts.muted("Never again")
                : Html.of(times.getFirst(), times.stream().skip(1).map(time -> DIV.of(Parts.muted(time))));
    }

    private Html last(Exchange exchange, Schedules.Stored stored) {
        ZoneId zone = stored.schedule().timing().zone();
        Html run = runs.find(exchange.user(), stored.lastRun())
                .map(KeptRun::summary)
                .map(summary -> Html.of(
                        RunParts.state(summary),
                        DIV.of(A.of(Attribute.href(Link.to(exchange, summary)), Parts.time(summary.since(), zone)))))
                .orElseGet(() -> Parts.muted(stored.lastRun().isEmpty() ? "No run yet" : "No longer kept"));
        return Html.of(run, Html.when(!stored.problem().isEmpty(), DIV.of(CLASS.is("warning"), stored.problem())));
    }

    private static Html buttons(Exchange exchange, Schedule schedule) {
        String subject = "the schedule of " + schedule.job();
        Link turning = Link.to(exchange, "changeSchedule")
                .with("id", schedule.id())
                .with("enabled", schedule.enabled() ? "N" : "Y");
        return Html.of(
                Parts.button(turning, schedule.enabled() ? "Pause" : "Resume", subject),
                Parts.removal(
                        Link.to(exchange, "removeSchedule").with("id", schedule.id()), subject, Optional.empty()));
    }

    private Html adding(Exchange exchange) {
        // A refresh has no use for the form, which takes a walk through the repository.
        if (exchange.flag("refresh")) {
            return Html.NONE;
        }
        List<String> jobs = context.settings().repository().walk(ItemPath.ROOT).stream()
                .map(Item::path)
                .filter(path -> path.kind() == ItemKind.JOB && exchange.user().may(Right.EXECUTE, path))
                .map(ItemPath::toString)
                .sorted()
                .toList();
        if (jobs.isEmpty()) {
            return Parts.empty(
                    "The repository has no job that " + exchange.user().name() + " may run.");
        }
        return Parts.post(
                Link.to(exchange, "addSchedule"),
                CLASS.is("box adding"),
                Parts.labelled("Job", SELECT.of(NAME.is("job"), jobs.stream().map(job -> Parts.option(job, job, "")))),
                Parts.labelled(
                        "Minute, hour, day, month, weekday",
                        INPUT.of(NAME.is("cron"), REQUIRED.on(), PLACEHOLDER.is("30 2 * * 1-5"))),
                Parts.labelled(
                        "Time zone",
                        INPUT.of(NAME.is("zone"), REQUIRED.on(), LIST.is("zones"), VALUE.is(ZoneId.systemDefault()))),
                Parts.labelled(
                        "Log level",
                        SELECT.of(
                                NAME.is("level"),
                                Stream.of(LogLevel.values())
                                        .map(level ->
                                                Parts.option(level.code(), level.label(), LogLevel.BASIC.code())))),
                LABEL.of(
                        CLASS.is("values"),
                        SPAN.of("Parameters and variables, one on a line"),
                        TEXTAREA.of(ROWS.is(2), SPELLCHECK.is(false), PLACEHOLDER.is("REGION=North"))),
                BUTTON.of(CLASS.is("primary"), "Add schedule"),
                DATALIST.of(
                        ID.is("zones"),
                        ZoneId.getAvailableZoneIds().stream().sorted().map(OPTION::of)));
    }
}
