package dev.ladle.server.schedule;

import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.remote.ExecutionConfiguration;
import dev.ladle.engine.remote.Tags;
import dev.ladle.engine.xml.Element;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.server.Feature;
import dev.ladle.server.ServerContext;
import dev.ladle.server.carte.Replies;
import dev.ladle.server.carte.Requests;
import dev.ladle.server.http.Access;
import dev.ladle.server.http.Effect;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.Refused;
import dev.ladle.server.run.Chore;
import dev.ladle.server.run.Runs;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps the schedules firing, and has their endpoints. A schedule is known only to its owner and to administrators. */
public final class Scheduling implements Feature {
    private static final Duration INTERVAL = Duration.ofMillis(500);
    private static final int MOST_VALUE_CHARACTERS = 100_000;

    private final ServerContext context;
    private final Schedules schedules;
    private final Chore firing;

    public Scheduling(ServerContext context, Runs runs) {
        this.context = context;
        this.schedules = new Schedules(context.store());
        Scheduler scheduler = new Scheduler(context, runs, schedules);
        this.firing = new Chore("Schedules", INTERVAL, context.log(), () -> scheduler.fireDue(Instant.now()));
    }

    @Override
    public List<Endpoint> endpoints() {
        return List.of(
                new Endpoint("listSchedules", Access.ACCOUNT, Effect.READS, this::list),
                new Endpoint("addSchedule", Access.ACCOUNT, Effect.CHANGES, this::add),
                new Endpoint("changeSchedule", Access.ACCOUNT, Effect.CHANGES, this::change),
                new Endpoint("removeSchedule", Access.ACCOUNT, Effect.CHANGES, this::remove));
    }

    @Override
    public void close() {
        firing.close();
    }

    private void list(Exchange exchange) throws IOException {
        Element all = Element.of(
                "schedules",
                schedules.all().stream()
                        .filter(stored -> stored.schedule().isVisibleTo(exchange.user()))
                        .map(Scheduling::toXml)
                        .toList());
        if (exchange.flag("xml")) {
            exchange.reply(200, all);
        } else {
            exchange.redirect("schedules");
        }
    }

    private void add(Exchange exchange) throws IOException {
        Schedule blank = new Schedule(
                Schedule.newId(),
                exchange.user().name(),
                ItemPath.ofFile(ItemKind.JOB, exchange.required("job")),
                new Timing(exchange.required("cron"), ZoneId.systemDefault()),
                Map.of(),
                LogLevel.BASIC,
                true);
        Schedule schedule = changed(blank, exchange);
        var _ = schedule.launch(context, exchange.user());
        schedules.save(schedule);
        Replies.ok(exchange, "Schedule added", schedule.id());
    }

    /** It stays its owner's. One that could not run can still be turned off. */
    private void change(Exchange exchange) throws IOException {
        Schedule schedule = changed(asked(exchange), exchange);
        if (schedule.enabled()) {
            var _ = schedule.launch(context, schedule.owner(context));
        }
        schedules.save(schedule);
        Replies.ok(exchange, "Schedule changed", schedule.id());
    }

    private void remove(Exchange exchange) throws IOException {
        String id = asked(exchange).id();
        var _ = schedules.remove(id);
        Replies.ok(exchange, "Schedule removed", id);
    }

    private Schedule asked(Exchange exchange) {
        String id = exchange.required("id");
        return schedules
                .find(id)
                .map(Schedules.Stored::schedule)
                .filter(schedule -> schedule.isVisibleTo(exchange.user()))
                .orElseThrow(() -> new Refused(404, "There is no schedule " + id + "."));
    }

    /** What the request leaves out stays. An empty value removes the one of its name. */
    private static Schedule changed(Schedule old, Exchange exchange) {
        Map<String, String> values = new HashMap<>(old.values());
        values.putAll(Requests.extras(exchange, "id", "job", "cron", "zone", "level", "enabled", "xml"));
        values.values().removeIf(String::isEmpty);
        if (values.toString().length() > MOST_VALUE_CHARACTERS) {
            throw new Refused(
                    413, "The values of a schedule may have at most " + MOST_VALUE_CHARACTERS + " characters.");
        }
        String enabled = exchange.parameter("enabled").orElse(old.enabled() ? "Y" : "N");
        if (!enabled.matches("(?i)[YN]")) {
            throw new Refused(400, "The parameter 'enabled' is Y or N.");
        }
        return new Schedule(
                old.id(),
                old.owner(),
                exchange.parameter("job")
                        .map(job -> ItemPath.ofFile(ItemKind.JOB, job))
                        .orElse(old.job()),
                Timing.parse(
                        exchange.parameter("cron").orElse(old.timing().cron()),
                        exchange.parameter("zone").orElse(old.timing().zone().getId())),
                values,
                exchange.parameter("level").map(ExecutionConfiguration::level).orElse(old.level()),
                enabled.equalsIgnoreCase("Y"));
    }

    private static Element toXml(Schedules.Stored stored) {
        Schedule schedule = stored.schedule();
        List<Element> values = new ArrayList<>();
        schedule.shownValues()
                .forEach((name, value) -> values.add(
                        new Tags().text("name", name).text("value", value).in("parameter")));
        return new Tags()
                .text("id", schedule.id())
                .text("owner", schedule.owner())
                .text("job", schedule.job().toString())
                .text("cron", schedule.timing().cron())
                .text("zone", schedule.timing().zone().getId())
                .text("level", schedule.level().code())
                .flag("enabled", schedule.enabled())
                .add(Element.of("parameters", values))
                .text("next_time", stored.next().map(schedule.timing()::show).orElse(""))
                .text("last_time", stored.last().map(schedule.timing()::show).orElse(""))
                .text("last_run", stored.lastRun())
                .text("problem", stored.problem())
                .in("schedule");
    }
}
