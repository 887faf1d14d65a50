package dev.ladle.server.pages;

import static dev.ladle.server.carte.Client.encoded;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.remote.RunState;
import dev.ladle.server.Limits;
import dev.ladle.server.account.Grant;
import dev.ladle.server.account.Right;
import dev.ladle.server.carte.Client;
import dev.ladle.server.carte.Samples;
import dev.ladle.server.carte.Served;
import dev.ladle.server.run.Outcome;
import dev.ladle.server.service.ServiceFlows;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PagesTest extends Served {
    @Test
    void aRunIsSteeredByItsButtons() {
        server.save("/slow", Samples.transformation(Samples.generate(1_000_000), Samples.SLOW));
        String id = admin.ok("runTrans?trans=/slow");
        String page = "transStatus?id=" + id;

        Client.until(() -> admin.get(page).body(), html -> html.contains(" rows/s</text>"));
        press(admin, page, "Pause");
        assertThat(admin.transformation(id).state()).isEqualTo(RunState.PAUSED);
        press(admin, "status", "Resume");
        press(admin, "status", "Stop");
        assertThat(admin.endedTransformation(id).state()).isEqualTo(RunState.STOPPED);
        assertThat(admin.get(page).body())
                .contains("Run again", ">stopped</text>")
                .doesNotContain(">Stop<");
        press(admin, page, "Remove");
        assertThat(admin.get("status").body()).contains("No run has ended yet.");
        assertThat(admin.get(page).statusCode()).isEqualTo(404);
    }

    @Test
    void theOverviewFiltersByWordsAndOutcome() {
        String good = ended(admin, "/sales/good", Samples.say("hello"));
        String bad = ended(admin, "/stock/bad", Samples.ABORT);

        assertThat(admin.get("status").body()).contains(good, bad);
        assertThat(admin.get("status?find=SALES").body()).contains(good).doesNotContain(bad);
        assertThat(admin.get("status?outcome=" + Outcome.FAILED.code()).body())
                .contains(bad)
                .doesNotContain(good);
    }

    @Test
    void theLogGoesOnFromALineAndOutlivesTheGraph() {
        String id = ended(admin, "/hello", Samples.say("first words"));
        String page = "jobStatus?id=" + id;

        assertThat(admin.get(page).body()).contains("first words", "<svg", "Succeeded");
        assertThat(admin.get(page + "&from=" + admin.job(id).log().next()).body())
                .doesNotContain("first words");
        restart(Limits.DEFAULT);
        assertThat(admin.get(page).body())
                .contains("first words", "keeps no graph")
                .doesNotContain("Run again");
    }

    @Test
    void eachSeesWhatTheirRightsAllow() {
        Client ana = user("ana", Grant.of(Right.EXECUTE, "/sales"));
        Client bob = user("bob");
        String id = ended(ana, "/sales/nightly", Samples.say("hello"));
        server.save("/stock/hidden", Samples.job());
        server.save("/sales/flow", ServiceFlows.counting("orders", 3));
        server.save("/stock/flow", ServiceFlows.counting("shelves", 3));
        var _ = admin.ok("addSchedule?xml=Y&job=/stock/hidden&cron=" + encoded("0 0 1 7 *"));

        assertThat(ana.get("jobStatus?id=" + id).body())
                .contains("may not read")
                .doesNotContain("<svg", "Entries");
        assertThat(ana.get("schedules").body()).contains("/sales/nightly").doesNotContain("hidden");
        assertThat(ana.get("services").body()).contains("orders").doesNotContain("shelves");
        assertThat(ana.get("service?name=orders").body()).doesNotContain("Sequence");
        assertThat(ana.get("service?name=shelves").statusCode()).isEqualTo(404);
        assertThat(query(ana, "orders", "SELECT * FROM shelves"))
                .contains("class=\"problem\"")
                .doesNotContain("3 rows");
        assertThat(bob.get("status").body()).doesNotContain(id);
        assertThat(bob.get("jobStatus?id=" + id).statusCode()).isEqualTo(404);
    }

    @Test
    void aQueryShowsItsFirstRowsExactly() {
        server.save("/types", ServiceFlows.everyType("types"));
        server.save("/many", ServiceFlows.counting("many", 5000));

        assertThat(query(admin, "types", "SELECT * FROM types"))
                .contains("3 rows in", "Zoë", "12345678901234567890.123456789", ">null<");
        assertThat(query(admin, "many", "SELECT n FROM many"))
                .contains("The first 100 rows", ">100<")
                .doesNotContain(">101<");
        assertThat(query(admin, "many", "SELECT nothing FROM many")).containsPattern("class=\"problem\">[^<]*nothing");
        assertThat(press(admin, "service?name=types", "Clear cache")).contains("Cleared cache");
        assertThat(server.context().slots().used()).isZero();
    }

    @Test
    void aScheduleShowsItsFiringsAndNoSecret() {
        server.save("/yearly", Samples.job());
        var _ = admin.ok(
                "addSchedule?xml=Y&job=/yearly&zone=Asia/Tokyo&DB_PASSWORD=sesame&cron=" + encoded("30 2 1 7 *"));

        assertThat(admin.get("schedules").body())
                .containsPattern("(?s)(-07-01 02:30:00.*){3}")
                .contains("DB_PASSWORD=")
                .doesNotContain("sesame");
        press(admin, "schedules", "Pause");
        assertThat(admin.get("schedules").body()).contains("Paused", "Resume");
        press(admin, "schedules", "Remove");
        assertThat(admin.get("schedules").body()).contains("There is no schedule yet.");
    }

    @Test
    void textStaysTextInContentAndAttributes() {
        String text = "\"'><b>&";
        String escaped = "&quot;&apos;&gt;&lt;b&gt;&amp;";

        assertThat(Tag.P
                        .of(Attribute.TITLE.is(text), List.of(Optional.of(text)))
                        .asDocument())
                .contains("<p title=\"" + escaped + "\">" + escaped + "</p>");
    }

    private String ended(Client client, String path, String entry) {
        server.save(path, Samples.job(entry));
        String id = client.ok("runJob?job=" + path);
        var _ = client.endedJob(id);
        return id;
    }

    private static String query(Client client, String service, String sql) {
        return submit(client, "tryQuery?name=" + service, "sql=" + encoded(sql));
    }

    /** Sends the form of a page's button, as a browser would. */
    private static String press(Client client, String page, String label) {
        Matcher form = Pattern.compile(
                        "<form method=\"post\" action=\"/kettle/([^\"]+)\"[^>]*><button[^>]*>" + label + "<")
                .matcher(client.get(page).body());
        assertThat(form.find()).as(label).isTrue();
        return submit(client, form.group(1).replace("&amp;", "&"), "");
    }

    private static String submit(Client client, String path, String fields) {
        var reply = client.post(path, "application/x-www-form-urlencoded", fields.getBytes(StandardCharsets.UTF_8));
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
        return reply.body();
    }
}
