package dev.ladle.server.carte;

import static dev.ladle.server.carte.Samples.TO_SERVLET;
import static dev.ladle.server.carte.Samples.WAIT;
import static dev.ladle.server.carte.Samples.call;
import static dev.ladle.server.carte.Samples.generate;
import static dev.ladle.server.carte.Samples.job;
import static dev.ladle.server.carte.Samples.say;
import static dev.ladle.server.carte.Samples.transformation;
import static dev.ladle.server.carte.Samples.variable;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.remote.RunState;
import dev.ladle.engine.xml.Element;
import dev.ladle.repository.ItemPath;
import dev.ladle.server.Limits;
import dev.ladle.server.account.Accounts;
import dev.ladle.server.account.Grant;
import dev.ladle.server.account.Principal;
import dev.ladle.server.account.Right;
import dev.ladle.server.state.StateFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class RunRightsTest extends Served {
    private static Grant on(Right right, String folder) {
        return new Grant(right, ItemPath.ofFolder(folder));
    }

    @Test
    void aStoredFlowTakesTheRightToExecuteIt() {
        server.save("/secret/inner", job(say("inside")));
        ItemPath open = server.save("/sales/open", job(call("/secret", "inner")));
        server.save("/sales/other", job());
        Client ann = user("ann", new Grant(Right.EXECUTE, open), on(Right.WRITE, "/sales"));

        assertThat(ann.endedJob(ann.ok("runJob?job=/sales/open")).log().text()).contains("inside");
        for (String path : List.of("/sales/other", "/secret/inner", "/secret/none", "/sales/open/../../secret/inner")) {
            assertThat(ann.error(403, "runJob?job=" + path)).contains("may not execute");
        }
        assertThat(Client.error(403, ann.post("registerJob?xml=Y", "text/xml", new byte[0])))
                .contains("uploaded code");
    }

    @Test
    void aRunIsKnownOnlyToItsOwnerAndToAdministrators() {
        server.save("/j", job(WAIT));
        Client ann = user("ann", on(Right.EXECUTE, "/"));
        Client bob = user("bob", on(Right.EXECUTE, "/"), on(Right.WRITE, "/"));
        String id = ann.ok("runJob?job=/j");

        for (String endpoint : List.of("jobStatus", "stopJob", "removeJob", "startJob")) {
            assertThat(bob.error(200, endpoint + "?xml=Y&id=" + id)).contains("could not be found");
            assertThat(bob.error(200, endpoint + "?xml=Y&name=j")).contains("could not be found");
        }
        assertThat(bob.listedJobs()).isEmpty();
        assertThat(ann.job(id).state()).isEqualTo(RunState.RUNNING);
        admin.ok("stopJob?xml=Y&id=" + id);
        assertThat(ann.endedJob(id).state()).isEqualTo(RunState.STOPPED);

        server.addUser("ann");
        assertThat(admin.error(403, "startJob?xml=Y&id=" + id)).contains("ann may not execute");
        restart(Limits.DEFAULT);
        assertThat(Client.of(server, "bob").error(200, "jobStatus?xml=Y&id=" + id))
                .contains("could not be found");
        assertThat(Client.of(server, "bob").listedJobs()).isEmpty();
        assertThat(Client.of(server, "ann").listedJobs()).containsExactly(id);
    }

    @Test
    void aNewAccountGetsNothingOfARemovedOneOfItsName() {
        server.save("/j", job());
        Client ann = user("ann", on(Right.EXECUTE, "/"));
        String id = ann.ok("runJob?job=/j");
        assertThat(ann.endedJob(id).state()).isEqualTo(RunState.FINISHED);
        ann.ok("addSchedule?xml=Y&job=/j&cron=0+3+1+1+*");

        // As the command does it, apart from the server.
        new Accounts(new StateFolder(folder.resolve("state")), Map.of(), server.repository()).remove("ANN");
        Client next = user("ann", on(Right.EXECUTE, "/"));

        assertKnowsNothing(next, id);
        assertThat(admin.error(403, "startJob?xml=Y&id=" + id)).contains("is gone");
        Element schedule = admin.xml("listSchedules?xml=Y").children().getFirst();
        assertThat(schedule.text("owner")).isEqualTo("ann (removed)");
        assertThat(schedule.text("enabled")).isEqualTo("N");
        restart(Limits.DEFAULT);
        assertKnowsNothing(Client.of(server, "ann"), id);
        assertThat(admin.listedJobs()).containsExactly(id);
    }

    @Test
    void namesThatDifferInTheCaseOfAnAccentedLetterShareNothing() {
        server.save("/j", job());
        Client owner = user("Ána", on(Right.EXECUTE, "/"));
        String id = owner.ok("runJob?job=/j");
        owner.ok("addSchedule?xml=Y&job=/j&cron=0+3+1+1+*");

        assertKnowsNothing(user("ána"), id);
        restart(Limits.DEFAULT);
        assertKnowsNothing(Client.of(server, "ána"), id);
    }

    private static void assertKnowsNothing(Client stranger, String id) {
        assertThat(stranger.listedJobs()).isEmpty();
        assertThat(stranger.error(200, "jobStatus?xml=Y&id=" + id)).contains("could not be found");
        assertThat(stranger.error(200, "jobStatus?xml=Y&name=j")).contains("could not be found");
        assertThat(stranger.xml("listSchedules?xml=Y").children()).isEmpty();
    }

    @Test
    void aPreparedRunIsNotLetGoOnceTheRightIsLost() {
        server.save("/t", transformation(generate(1)));
        Client ann = user("ann", on(Right.EXECUTE, "/"));
        String id = ann.ok("runTrans?trans=/t");
        assertThat(ann.endedTransformation(id).state()).isEqualTo(RunState.FINISHED);
        ann.ok("prepareExec?xml=Y&id=" + id);

        server.addUser("ann");

        assertThat(ann.error(403, "startExec?xml=Y&id=" + id)).contains("may not execute");
        assertThat(ann.error(403, "startTrans?xml=Y&id=" + id)).contains("may not execute");
    }

    @Test
    void theInsideOfAFlowTakesTheRightToReadIt() {
        server.save("/t", transformation(generate(1), "<type>Dummy</type>"));
        Client ann = user("ann", on(Right.EXECUTE, "/"));
        String id = ann.ok("runTrans?trans=/t&level=Rowlevel");

        assertThat(ann.endedTransformation(id).log().text()).contains("The log level is Detailed");
        assertThat(ann.error(403, "sniffStep?xml=Y&step=s0&lines=1&id=" + id)).contains("may not read");
        assertThat(ann.error(403, "transImage?id=" + id)).contains("may not read");
    }

    @Test
    void aFileMustLieInAnAllowedFolder() throws IOException {
        Path inside = Files.writeString(folder.resolve("allowed/j.kjb"), job(say("from a file")));
        Path outside = Files.writeString(folder.resolve("j.kjb"), job());
        Path link = Files.createSymbolicLink(folder.resolve("allowed/link.kjb"), outside);

        assertThat(admin.endedJob(admin.ok("executeJob?job=" + Client.encoded(inside.toString())))
                        .log()
                        .text())
                .contains("from a file");
        for (Object path : List.of(
                outside, link, outside.toUri(), folder.resolve("allowed/../j.kjb"), folder.resolve("none.kjb"))) {
            assertThat(admin.error(403, "executeJob?job=" + Client.encoded(path.toString())))
                    .contains("--allow");
            assertThat(admin.error(403, "executeTrans?trans=" + Client.encoded(path.toString())))
                    .contains("--allow");
        }
        assertThat(admin.error(400, "runJob?job=../j.kjb")).contains("cannot be a name");
    }

    @Test
    void onlyAnUploaderOverridesTheServersVariablesOrNamesThem() {
        server.save("/t", transformation(variable("${WHO} ${MORE} ${java.vendor}"), TO_SERVLET));
        Client ann = user("ann", on(Right.EXECUTE, "/"));
        String reference = Client.encoded("${java.vendor}");
        String naming = "runTrans?trans=/t&WHO=" + reference + "&MORE=" + reference;

        assertThat(admin.get(naming + "&java.vendor=me").body()).isEqualTo("me me me\n");
        assertThat(ann.get(naming).body())
                .startsWith("${java.vendor} ${java.vendor} " + System.getProperty("java.vendor"));
        for (String name : List.of("java.vendor", "Internal.Entry.Current.Directory", "KETTLE_MAX_LOG_SIZE_IN_LINES")) {
            assertThat(ann.error(403, "runTrans?trans=/t&" + name + "=x")).contains(name);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aProgramGetsDeclaredParametersButNoNameThatAnOrdinaryUserChose() {
        server.save(
                "/j",
                job("<type>SHELL</type><insertScript>Y</insertScript><script>echo \"got [$WHO] [$CHOSEN]\"</script>"));
        Client ann = user("ann", on(Right.EXECUTE, "/"));
        String run = "runJob?job=/j&WHO=a&CHOSEN=b";

        assertThat(ann.endedJob(ann.ok(run)).log().text()).contains("got [a] []");
        assertThat(admin.endedJob(admin.ok(run)).log().text()).contains("got [a] [b]");
    }

    @Test
    void anUploadedFlowCallsOnlyWhatItsOwnerMayRead() {
        // A name with no folder is first looked for in the root, which is not open.
        server.save("/open/inner", job(call(".", "sibling")));
        server.save("/open/sibling", job(say("public words")));
        server.save("/secret/inner", job(say("secret words")));
        Client ann = Client.of(
                server,
                server.addUser(Principal.user("ann")
                        .withUpload(true)
                        .withGrants(List.of(on(Right.READ, "/open"), on(Right.EXECUTE, "/secret")))));
        String id = ann.register(job(call("/open", "inner"), call("/secret", "inner")), "");

        ann.ok("startJob?xml=Y&id=" + id);

        assertThat(ann.endedJob(id).log().text())
                .contains("public words", "no job /secret/inner")
                .doesNotContain("secret words");
    }
}
