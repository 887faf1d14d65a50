package dev.ladle.server.schedule;

import static dev.ladle.server.carte.Samples.WAIT;
import static dev.ladle.server.carte.Samples.job;
import static dev.ladle.server.carte.Samples.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.xml.Element;
import dev.ladle.repository.ItemPath;
import dev.ladle.server.TestServer;
import dev.ladle.server.account.Grant;
import dev.ladle.server.account.Right;
import dev.ladle.server.carte.Client;
import dev.ladle.server.carte.Served;
import dev.ladle.server.repository.UsersRepository;
import dev.ladle.server.run.Runs;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class SchedulingTest extends Served {
    private static final String EVERY_SECOND = "&cron=" + Client.encoded("* * * * * ?");
    private static final String YEARLY = "&cron=" + Client.encoded("0 3 1 1 *");
    private static final Grant EXECUTE_ALL = new Grant(Right.EXECUTE, ItemPath.ROOT);

    private Element only() {
        return admin.xml("listSchedules?xml=Y").children().getFirst();
    }

    private String await(String tag) {
        return Client.until(() -> only().text(tag), text -> !text.isEmpty());
    }

    @Test
    void aJobRunsAsTheOwnerForAsLongAsTheyMay() {
        server.save("/j", job(say("hello ${WHO}")));
        Client ann = user("ann", EXECUTE_ALL);
        ann.ok("addSchedule?xml=Y&job=/j&WHO=Ann" + EVERY_SECOND);

        assertThat(ann.endedJob(await("last_run")).log().text()).contains("hello Ann");

        server.addUser("ann");
        Client.until(() -> only().text("problem"), "Refused: ann may not execute the job /j."::equals);
    }

    @Test
    void aFiringIsSkippedWhileTheRunBeforeIsGoing() {
        server.save("/j", job(WAIT));
        admin.ok("addSchedule?xml=Y&job=/j" + EVERY_SECOND);

        assertThat(await("problem")).startsWith("Skipped");
        assertThat(admin.listedJobs()).containsExactly(only().text("last_run"));
    }

    @Test
    void aFiringIsMadeUpForOnlyIfItIsALittleLate() {
        server.save("/j", job());
        String id = admin.ok("addSchedule?xml=Y&job=/j" + YEARLY);
        Schedules schedules = new Schedules(server.context().store());
        try (Runs runs = new Runs(server.context())) {
            Scheduler scheduler = new Scheduler(server.context(), runs, schedules);

            scheduler.fireDue(
                    schedules.find(id).orElseThrow().next().orElseThrow().plus(Duration.ofMinutes(11)));
            assertThat(only().text("problem")).startsWith("Missed");
            assertThat(admin.listedJobs()).isEmpty();

            Instant late = schedules.find(id).orElseThrow().next().orElseThrow().plus(Duration.ofMinutes(9));
            scheduler.fireDue(late);
            scheduler.fireDue(late);
            assertThat(only().text("problem")).isEmpty();
            assertThat(admin.listedJobs()).hasSize(1);
        }
    }

    @Test
    void aScheduleFollowsItsJob() {
        server.save("/old/j", job());
        admin.ok("addSchedule?xml=Y&job=/old/j" + YEARLY);
        admin.ok("addSchedule?xml=Y&job=/OLD/j" + YEARLY);

        new UsersRepository(
                        server.context(),
                        server.context().accounts().find(TestServer.ADMIN).orElseThrow())
                .move(ItemPath.ofFolder("/old"), ItemPath.ofFolder("/new"));

        assertThat(admin.xml("listSchedules?xml=Y").children())
                .extracting(schedule -> schedule.text("job"))
                .containsExactly("/new/j", "/new/j");
    }

    @Test
    void aScheduleIsChangedAndRemovedByItsOwnerOrAnAdministrator() {
        server.save("/j", job());
        Client ann = user("ann", EXECUTE_ALL);
        Client bob = user("bob");
        assertThat(bob.error(403, "addSchedule?job=/j" + YEARLY)).contains("may not execute");
        assertThat(ann.error(403, "addSchedule?job=/j&user.dir=/" + YEARLY)).contains("user.dir");
        assertThat(ann.error(404, "addSchedule?job=/none" + YEARLY)).contains("no job /none");
        String id = ann.ok("addSchedule?xml=Y&job=/j&zone=Asia/Tokyo&WHO=Ann&DB_PASSWORD=hush" + YEARLY);
        assertThat(only().text("next_time")).endsWith("-01-01T03:00:00+09:00");
        assertThat(only().source()).doesNotContain("hush");

        assertThat(bob.xml("listSchedules?xml=Y").children()).isEmpty();
        assertThat(bob.error(404, "changeSchedule?enabled=N&id=" + id)).contains("no schedule");
        assertThat(bob.error(404, "removeSchedule?id=" + id)).contains("no schedule");

        admin.ok("changeSchedule?xml=Y&enabled=N&DB_PASSWORD=&id=" + id);
        assertThat(only().text("owner")).isEqualTo("ann");
        assertThat(only().text("next_time")).isEmpty();
        assertThat(only().all("parameters/parameter"))
                .extracting(parameter -> parameter.text("value"))
                .containsExactly("Ann");

        ann.ok("removeSchedule?xml=Y&id=" + id);
        assertThat(admin.xml("listSchedules?xml=Y").children()).isEmpty();
    }
}
