package dev.ladle.server.schedule;

import dev.ladle.engine.LadleException;
import dev.ladle.server.ServerContext;
import dev.ladle.server.account.User;
import dev.ladle.server.run.LiveRun;
import dev.ladle.server.run.Runs;
import java.time.Duration;
import java.time.Instant;

/** Fires the schedules that are due. */
record Scheduler(ServerContext context, Runs runs, Schedules schedules) {
    /** A restart loses no firing, and a server that was down for long does not start the night's jobs at noon. */
    static final Duration MOST_DELAY = Duration.ofMinutes(10);

    void fireDue(Instant now) {
        for (Schedules.Stored due : schedules.due(now)) {
            if (schedules.claim(due, now)) {
                fire(due, now);
            }
        }
    }

    private void fire(Schedules.Stored due, Instant now) {
        Schedule schedule = due.schedule();
        Instant earliest = now.minus(MOST_DELAY);
        if (due.next().orElseThrow().isBefore(earliest)
                && schedule.timing()
                        .after(earliest)
                        .filter(time -> !time.isAfter(now))
                        .isEmpty()) {
            pass(due, "missed", "Missed: the server was not running at the time.");
        } else if (runs.isGoingFor(schedule.id())) {
            pass(due, "skipped", "Skipped: the run before was still going.");
        } else {
            try {
                User owner = schedule.owner(context);
                LiveRun run = runs.start(owner, schedule.launch(context, owner), LiveRun::start);
                count("started");
                schedules.note(schedule.id(), run.id(), "");
            } catch (LadleException e) {
                pass(due, "refused", "Refused: " + e.getMessage());
            }
        }
    }

    private void pass(Schedules.Stored due, String outcome, String problem) {
        count(outcome);
        context.log()
                .minimal("The schedule " + due.schedule().id() + " did not start the "
                        + due.schedule().job().describe() + ". " + problem);
        schedules.note(due.schedule().id(), due.lastRun(), problem);
    }

    private void count(String outcome) {
        context.metrics().count("ladle_schedule_firings_total", "Times that schedules came due.", "outcome", outcome);
    }
}
