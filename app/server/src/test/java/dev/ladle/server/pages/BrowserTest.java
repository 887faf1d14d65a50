package dev.ladle.server.pages;

import static dev.ladle.server.carte.Client.encoded;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.server.TestServer;
import dev.ladle.server.carte.Client;
import dev.ladle.server.carte.Samples;
import dev.ladle.server.carte.Served;
import dev.ladle.server.service.ServiceFlows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Looks at what headless Chromium makes of the pages. It must be on the path; {@code ./test --all} installs it. */
@Tag("slow")
class BrowserTest extends Served {
    /** With no slash, which a name in a repository cannot have. */
    private static final String NAME = "<script>document.title='ran'<img src=x>";

    /** As XML holds it, and as a browser writes out a text node. */
    private static final String TEXT = NAME.replace("<", "&lt;").replace(">", "&gt;");

    @Test
    void namesThatLookLikeMarkupShowAsText() throws Exception {
        server.save("/" + NAME, Samples.transformation(Samples.generate(1)).replace(">s0<", ">" + TEXT + "<"));
        server.save("/jobs/" + NAME, Samples.job(Samples.say("line " + TEXT + "&lt;/script&gt;")));
        server.save(
                "/served", ServiceFlows.counting(NAME, 1).replace("<valuename>n<", "<valuename>field " + TEXT + "<"));
        String transformation = admin.ok("runTrans?trans=" + encoded("/" + NAME));
        String job = admin.ok("runJob?job=" + encoded("/jobs/" + NAME));
        var _ = admin.ok("addSchedule?xml=Y&cron=0+0+1+7+*&job=" + encoded("/jobs/" + NAME));
        var _ = admin.endedTransformation(transformation);
        var _ = admin.endedJob(job);

        assertThat(seen("status?find=" + encoded("<script>"))).contains(">" + TEXT + "</a>");
        assertThat(seen("transStatus?id=" + transformation))
                .contains("<h1>" + TEXT + "</h1>", ">" + TEXT + "</td>")
                .containsPattern("<text [^>]*>&lt;script&gt;");
        assertThat(seen("jobStatus?id=" + job)).contains("line " + TEXT + "&lt;/script&gt;");
        assertThat(seen("services")).contains(">" + TEXT + "</a>");
        assertThat(seen("tryQuery?name=" + encoded(NAME) + "&sql=" + encoded("SELECT * FROM \"" + NAME + "\"")))
                .contains("<h1>" + TEXT + "</h1>", ">field " + TEXT + "</td>", ">field " + TEXT + "</th>");
        assertThat(seen("schedules")).contains(">/jobs/" + TEXT + "</td>");
    }

    @Test
    void refreshingRepeatsNoLineOfTheLog() throws Exception {
        server.save("/waiting", Samples.job(Samples.say("only once"), Samples.WAIT));
        String id = admin.ok("runJob?job=/waiting");
        var _ = Client.until(() -> admin.job(id), run -> run.log().text().contains("only once"));

        long before = statusRequests();
        assertThat(seen("jobStatus?id=" + id)).containsOnlyOnce("only once").doesNotContain("Not up to date");
        assertThat(statusRequests()).isGreaterThan(before + 1);
    }

    private long statusRequests() {
        return admin.get("metrics")
                .body()
                .lines()
                .filter(line -> line.contains("\"jobStatus\",status=\"200\""))
                .mapToLong(line -> Long.parseLong(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    /** The document after its script has had a few seconds. It has no script but that one, and no image. */
    private String seen(String page) throws IOException, InterruptedException {
        String account = TestServer.ADMIN + ":" + TestServer.PASSWORD.replace(" ", "%20");
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("browser"),
                "--virtual-time-budget=3000",
                "--dump-dom",
                server.url(page).toString().replace("://", "://" + account + "@")));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        Path output = folder.resolve("page.html");
        Path errors = folder.resolve("browser.log");
        Process browser = new ProcessBuilder(command)
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            assertThat(browser.waitFor(Duration.ofMinutes(2)))
                    .as(Files.readString(errors))
                    .isTrue();
        } finally {
            browser.destroy();
        }
        String document = Files.readString(output);
        // Some versions leave angle brackets as they are in the values of attributes.
        assertThat(document.replaceAll("=\"[^\"]*\"", ""))
                .containsOnlyOnce("<script")
                .doesNotContain("<img")
                .contains(" - Ladle</title>");
        return document;
    }
}
