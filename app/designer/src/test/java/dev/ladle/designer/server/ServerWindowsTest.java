package dev.ladle.designer.server;

import static dev.ladle.designer.window.Waiting.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.results.Tables;
import dev.ladle.designer.run.Runner;
import dev.ladle.designer.window.WindowUser;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.edit.PutDataService;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.service.DataService;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repositories;
import dev.ladle.repository.Session;
import dev.ladle.repository.remote.ServerRepository;
import dev.ladle.server.LadleServer;
import dev.ladle.server.Limits;
import dev.ladle.server.ServerSettings;
import dev.ladle.server.schedule.RemoteSchedules;
import dev.ladle.server.schedule.Schedules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerWindowsTest extends WindowUser {
    private static final String PASSWORD = "right password";
    private static final String SLOW = """
            <transformation><info><name>slow</name><size_rowset>10</size_rowset>%s</info>
            <order><hop><from>Rows</from><to>Wait</to><enabled>Y</enabled></hop></order>
            <step><name>Rows</name><type>RowGenerator</type><limit>1000000</limit>
            <fields><field><name>text</name><type>String</type><nullif>some text</nullif></field></fields>
            <GUI><xloc>80</xloc><yloc>80</yloc><draw>Y</draw></GUI></step>
            <step><name>Wait</name><type>Delay</type><timeout>5</timeout><scaletime>milliseconds</scaletime>
            <GUI><xloc>300</xloc><yloc>80</yloc><draw>Y</draw></GUI></step></transformation>""";
    private static final String JOB = """
            <job><name>nightly</name>%s<entries>
            <entry><name>START</name><type>SPECIAL</type><start>Y</start><draw>Y</draw><xloc>80</xloc><yloc>80</yloc></entry>
            <entry><name>Give up</name><type>ABORT</type><message>no way</message><draw>Y</draw><xloc>300</xloc><yloc>80</yloc></entry>
            </entries><hops><hop><from>START</from><to>Give up</to><enabled>Y</enabled><unconditional>Y</unconditional></hop></hops></job>""";

    private LadleServer server;
    private ServerLink link;

    @BeforeAll
    void startServer(@TempDir Path place) {
        System.setProperty("ladle.passwordRounds", "100");
        server = LadleServer.start(
                new ServerSettings(
                        new ServerSettings.Listener(ServerSettings.Listener.LOOPBACK, 0, Optional.empty()),
                        Repositories.at(place.resolve("repository.db")),
                        place.resolve("state"),
                        List.of(),
                        Limits.DEFAULT,
                        Map.of()),
                Log.SILENT);
        server.context().accounts().createAdmin("admin", PASSWORD);
        link = ServerLink.to(server.address().toString(), "admin", PASSWORD);
    }

    @AfterAll
    void stopServer() {
        server.close();
    }

    @Test
    void aSlaveServerIsAddedTestedRunOnAndMonitored() throws IOException {
        open(Files.writeString(folder.resolve("slow.ktr"), SLOW.formatted("")));
        click("View");
        doubleClickOn((Node) shown("New slave server…"));
        enter("#name", "Live");
        enter("#host", "127.0.0.1");
        enter("#port", Integer.toString(link.base().getPort()));
        enter("#user", "admin");
        enter("#password", PASSWORD);
        pressButton("#test");
        awaitStatus("Signed in at");
        pictures("#host", "slave-server");
        accept();
        assertThat(flow().xml().source()).contains("<slaveserver>").doesNotContain(PASSWORD);

        runRemotely();
        Runner runner = desk.editor().runner();
        await(() -> runner.progress()
                .getValue()
                .traffic("Rows", "Wait")
                .filter(hop -> hop.rows() > 0)
                .isPresent());
        onUi(() -> runner.sniff("Wait", Port.OUTPUT));
        await(() -> runner.sniffs().getFirst().sample().getValue().isPresent());
        assertThat(runner.sniffs()
                        .getFirst()
                        .sample()
                        .getValue()
                        .orElseThrow()
                        .rows()
                        .text(0, 0))
                .isEqualTo("some text");
        pictures("#view-tree", "remote-run");

        chooseInMenuBar("Pause");
        choose(point("Live").query(), "Monitor…");
        selectRow("slow|Transformation|Paused");
        await(() -> !lookup("#remote-log .log").queryListView().getItems().isEmpty());
        pictures("#listing", "monitor");
        pressButton("#stop");
        await(runner::isIdle);
        assertThat(runner.history().getFirst().status()).isEqualTo(RunResult.Status.STOPPED);
        selectRow("slow|Transformation|Stopped");
        pressButton("#start");
        selectRow("slow|Transformation|Running");
        pressButton("#stop");
        selectRow("slow|Transformation|Stopped");
    }

    @Test
    void aRemoteJobMarksItsEntries() throws IOException {
        String slave = "<slaveservers><slaveserver><name>Live</name><hostname>127.0.0.1</hostname><port>"
                + link.base().getPort() + "</port><username>admin</username><password>" + PASSWORD
                + "</password></slaveserver></slaveservers>";
        open(Files.writeString(folder.resolve("nightly.kjb"), JOB.formatted(slave)));
        runRemotely();
        Runner runner = desk.editor().runner();
        await(() -> runner.progress().getValue().result().isPresent());

        assertThat(runner.progress().getValue().entries())
                .extracting(run -> run.entry().name() + " " + run.state() + " " + run.error())
                .containsExactly("START SUCCEEDED ", "Give up FAILED no way");
        pictures("#job-metrics", "remote-job");
    }

    @Test
    void savingOnAServerPublishesAndTheDialogSaysHowToConnect() throws IOException {
        open(Files.writeString(folder.resolve("slow.ktr"), SLOW.formatted("")));
        connect("admin");
        onUi(() -> desk.editor().apply(new PutDataService("", DataService.of("ana's rows", "Rows"))));
        chooseInMenuBar("Save As…");
        accept();
        await(() -> lookup("#published").queryLabeled().getText().equals("Published the data service ana's rows"));
        click("View");
        pictures("#published", "published");

        doubleClickOn((Node) shown("ana's rows"));
        TabPane pages = shown(".service-dialog > .tab-pane");
        onUi(pages.getSelectionModel()::selectLast);
        assertThat(this.<TextField>shown("#jdbc-url").getText())
                .isEqualTo("jdbc:pdi://127.0.0.1:" + link.base().getPort() + "/kettle");
        assertThat(this.<TextField>shown("#curl").getText()).endsWith("'SQL=SELECT * FROM \"ana'\\''s rows\"'");
        pictures("#curl", "connect-page");
    }

    @Test
    void anAdministratorAddsAUserWhoChangesThePassword() {
        connect("admin");
        chooseInMenuBar("Accounts…");
        selectRow("admin|User||administrator");
        pressButton("#add-user");
        enter("#name", "ADMIN");
        enter("#password", PASSWORD);
        pressButton("#ok");
        awaitStatus("There is already an account");
        enter("#name", "ana");
        pressButton("#upload");
        pictures("#upload", "account");
        accept();
        selectRow("ana|User||upload");
        pictures("#listing", "accounts");
        pressButton("#close");

        connect("ana");
        chooseInMenuBar("Change Password…");
        enter("#password", "another password");
        enter("#again", "another passwort");
        pressButton("#ok");
        awaitStatus("The two passwords differ");
        enter("#again", "another password");
        accept();
        assertThat(((ServerRepository) Repositories.ofUser().open("Live"))
                        .server()
                        .password())
                .isEqualTo("another password");
        chooseInMenuBar("Accounts…");
        awaitStatus("administrator");
    }

    @Test
    void aScheduleIsAddedChangedAndRemoved() {
        Session.of(server.context().settings().repository())
                .save(KettleFiles.parse(JOB.formatted("")), ItemPath.of(ItemKind.JOB, "/nightly"), "");
        RemoteSchedules schedules = new RemoteSchedules(link);
        schedules.add(new RemoteSchedules.Settings(
                "/nightly", "0 3 1 1 *", "Europe/Oslo", LogLevel.BASIC, true, Map.of("TOKEN", "hidden")));
        connect("admin");
        chooseInMenuBar("Schedules…");
        selectRow("/nightly|0 3 1 1 *|Europe/Oslo|admin");
        pictures("#listing", "schedules");
        pressButton("#edit");
        enter("#cron", "0 4 1 1 *");
        pictures("#cron", "schedule");
        accept();
        selectRow("/nightly|0 4 1 1 *");
        assertThat(new Schedules(server.context().store())
                        .all()
                        .getFirst()
                        .schedule()
                        .values())
                .containsEntry("TOKEN", "hidden");

        pressButton("#remove");
        accept();
        await(() -> lookup("#listing").queryTableView().getItems().isEmpty());
        pressButton("#add");
        enter("#job", "/absent");
        pressButton("#ok");
        awaitStatus("/absent");
        enter("#job", "/nightly");
        accept();
        selectRow("/nightly|0 2 * * *");
    }

    private void runRemotely() {
        chooseInMenuBar("Run Options…");
        pressButton("#remotely");
        await(() -> "Live".equals(lookup("#slave-server").queryComboBox().getValue()));
        pictures("#remotely", "run-remotely");
        accept();
    }

    private void connect(String user) {
        chooseInMenuBar("Connect to a Server…");
        enter("#address", server.address().toString());
        enter("#user", user);
        enter("#password", PASSWORD);
        enter("#name", "Live");
        pictures("#address", "connect-server");
        accept();
    }

    private void accept() {
        pressButton("#ok");
        await(() -> lookup("#ok").tryQuery().isEmpty());
    }

    private void awaitStatus(String text) {
        await(() -> lookup("#status").queryAllAs(Label.class).stream()
                .anyMatch(status -> status.getText().contains(text)));
    }

    private void selectRow(String start) {
        TableView<Object> table = shown("#listing");
        await(() -> {
            OptionalInt found = IntStream.range(0, table.getItems().size())
                    .filter(row -> table.getColumns().stream()
                            .map(column -> ((Tables.Cell) column.getCellData(row)).text())
                            .collect(Collectors.joining("|"))
                            .startsWith(start))
                    .findFirst();
            found.ifPresent(table.getSelectionModel()::select);
            return found.isPresent();
        });
    }
}
