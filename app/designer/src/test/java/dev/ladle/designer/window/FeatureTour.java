package dev.ladle.designer.window;

import static dev.ladle.designer.window.Waiting.await;

import dev.ladle.designer.compare.ComparisonWindow;
import dev.ladle.designer.editing.Sharing;
import dev.ladle.designer.recovery.Recovery;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.RemoveSteps;
import dev.ladle.engine.edit.SetCopies;
import dev.ladle.engine.edit.SetInfoTag;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.Variables;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repositories;
import dev.ladle.repository.Session;
import dev.ladle.server.LadleServer;
import dev.ladle.server.Limits;
import dev.ladle.server.ServerSettings;
import dev.ladle.server.schedule.RemoteSchedules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;

/** Visits the dialogs that need something set up first: a table, rows, lost work, a repository or a server. */
class FeatureTour extends Tourist {
    private static final String PASSWORD = "right password";
    private static final String LOAD = """
            <transformation><info><name>Load towns</name><parameters>
            <parameter><name>COUNTRY</name><default_value>NO</default_value><description>Whose towns are loaded.</description></parameter>
            </parameters></info>
            <connection><name>shop</name><type>SQLITE</type><access>Native</access><database>%s</database></connection>
            <order><hop><from>Read</from><to>Load</to><enabled>Y</enabled></hop></order>
            <step><name>Read</name><type>TableInput</type><connection>shop</connection>
            <sql>SELECT 1 AS id, 'Oslo' AS town_name, '${REGION}' AS region, '${SINCE}' AS since</sql>
            <GUI><xloc>96</xloc><yloc>96</yloc><draw>Y</draw></GUI></step>
            <step><name>Load</name><type>TableOutput</type><connection>shop</connection><table>towns</table>
            <GUI><xloc>256</xloc><yloc>96</yloc><draw>Y</draw></GUI></step></transformation>""";
    private static final String REMOTE = """
            <transformation><info><name>Make rows</name><slaveservers><slaveserver><name>Live</name>
            <hostname>127.0.0.1</hostname><port>%d</port><username>admin</username><password>%s</password>
            </slaveserver></slaveservers></info>
            <step><name>Rows</name><type>RowGenerator</type><limit>1000</limit>
            <GUI><xloc>96</xloc><yloc>96</yloc><draw>Y</draw></GUI></step></transformation>""";

    @Test
    void theDialogsAroundATable() throws IOException {
        open(Files.writeString(folder.resolve("load.ktr"), LOAD.formatted(folder.resolve("shop.db"))));
        Connections.of(Environment.of(flow(), Variables.NONE))
                .require("shop")
                .execute(Variables.NONE, "CREATE TABLE towns (id INTEGER, TownName TEXT, county TEXT, founded TEXT);");
        other("Mapping", () -> {
            choose(at("Load"), "Mapping…");
            shown("county");
            pressButton("Guess");
        });
        Sharing sharing = new Sharing(window, desk.editor(), "shop");
        other("Share", () -> onUi(sharing::share));
        other("Stop sharing", () -> onUi(sharing::stop));
        other("Run with variables", () -> {
            chooseInMenuBar("Run Options…");
            shown("#value-REGION");
        });
    }

    @Test
    void theDialogsAroundRows() {
        Transformation example = (Transformation) openExample("sales-by-region.ktr");
        select("Amount");
        other("Debug", () -> chooseInMenuBar("Debug…"));
        other("Debug on a condition", () -> {
            chooseInMenuBar("Debug…");
            ComboBox<?> pause = shown("#pause");
            onUi(pause.getSelectionModel()::selectLast);
        });
        other("Rename field", () -> choose(at("Amount"), "Rename Field…"));
        other("Rename field refused", () -> {
            choose(at("Amount"), "Rename Field…");
            enter("#name", "price");
            pressButton("#ok");
        });
        other("Dropped file", () -> {
            drop(example("data/deliveries.csv"));
            shown(".questions .combo-box");
        });
        // Without a window manager, no context menu opens after a window that has no owner was closed.
        Document changed =
                new SetCopies("Amount", "2").applyTo(new RemoveSteps(List.of("Best first")).applyTo(example));
        other(
                "Compare",
                () -> onUi(() -> ComparisonWindow.show(
                        window,
                        desk.workspace,
                        new ComparisonWindow.Side("before", () -> example),
                        new ComparisonWindow.Side("after", () -> changed))));
        other("Model", () -> {
            chooseInMenuBar("Model…");
            shown("Quarter");
        });
        other("Analyzer", () -> {
            chooseInMenuBar("Analyzer…");
            shown("#pivot-table");
        });
        other("Analyzer chart", () -> {
            chooseInMenuBar("Analyzer…");
            shown("#pivot-table");
            pressButton("#view-BAR");
        });
        other("Report Wizard", () -> {
            chooseInMenuBar("Report Wizard…");
            await(() -> lookup("#report-place").tryQuery().isPresent()
                    && lookup("#report-place").queryLabeled().getText().startsWith("Page 1 of"));
        });
    }

    @Test
    void theOfferOfLostWork() throws IOException {
        Path kept = folder.resolve("kept");
        openExample("sales-by-region.ktr");
        onUi(() -> {
            Recovery.start(desk.workspace, desk, kept);
            desk.editor().apply(new SetInfoTag("description", "Not saved"));
        });
        await(() -> Files.isDirectory(kept) && unsavedIn(kept).isPresent());
        // Nobody holds a lock on the copy, as after a crash.
        Path left = folder.resolve("left");
        Files.copy(
                unsavedIn(kept).orElseThrow(),
                Files.createDirectories(left.resolve("1")).resolve("unsaved"));
        other("Recovery", () -> onUi(() -> Recovery.start(desk.workspace, new Alerts(window), left)));
    }

    @Test
    void theDialogsOfAServer() throws IOException {
        System.setProperty("ladle.passwordRounds", "100");
        ServerSettings settings = new ServerSettings(
                new ServerSettings.Listener(ServerSettings.Listener.LOOPBACK, 0, Optional.empty()),
                Repositories.at(folder.resolve("repository.db")),
                folder.resolve("state"),
                List.of(),
                Limits.DEFAULT,
                Map.of());
        try (LadleServer server = LadleServer.start(settings, Log.SILENT)) {
            server.context().accounts().createAdmin("admin", PASSWORD);
            ServerLink link = ServerLink.to(server.address().toString(), "admin", PASSWORD);
            Session.of(settings.repository())
                    .save(
                            KettleFiles.parse("<job><name>nightly</name></job>"),
                            ItemPath.of(ItemKind.JOB, "/nightly"),
                            "First try");
            new RemoteSchedules(link)
                    .add(new RemoteSchedules.Settings(
                            "/nightly", "0 3 1 1 *", "Europe/Oslo", LogLevel.BASIC, true, Map.of()));
            visitSlaveServer(link);
            visitConnectedServer(link);
            visitExplorer();
            chooseInMenuBar("Disconnect");
        }
    }

    private void visitSlaveServer(ServerLink link) throws IOException {
        open(Files.writeString(
                folder.resolve("rows.ktr"), REMOTE.formatted(link.base().getPort(), PASSWORD)));
        other("Run remotely", this::chooseSlaveServer);
        chooseSlaveServer();
        pressButton("#ok");
        await(() -> desk.editor().runner().progress().getValue().result().isPresent());
        click("View");
        other("Slave server", () -> choose(point(this.<Node>shown("Live")).query(), "Edit…"));
        other("Monitor", () -> {
            choose(point(this.<Node>shown("Live")).query(), "Monitor…");
            selectFirstListed();
        });
    }

    private void chooseSlaveServer() {
        chooseInMenuBar("Run Options…");
        pressButton("#remotely");
        await(() -> "Live".equals(lookup("#slave-server").queryComboBox().getValue()));
    }

    private void visitConnectedServer(ServerLink link) {
        other("Connect to a server", () -> chooseInMenuBar("Connect to a Server…"));
        chooseInMenuBar("Connect to a Server…");
        enter("#address", link.base().toString());
        enter("#user", "admin");
        enter("#password", PASSWORD);
        pressButton("#ok");
        await(() -> lookup("#ok").tryQuery().isEmpty());
        other("Change password", () -> chooseInMenuBar("Change Password…"));
        Map.of("Accounts…", "#add-user", "Schedules…", "#edit").forEach((title, button) -> {
            Runnable list = () -> {
                chooseInMenuBar(title);
                selectFirstListed();
            };
            other(title, list);
            other(title + " form", () -> {
                list.run();
                pressButton(button);
            });
        });
        other("Schedules remove", () -> {
            chooseInMenuBar("Schedules…");
            selectFirstListed();
            pressButton("#remove");
        });
    }

    private void visitExplorer() {
        for (String title : List.of("Rename…", "Move…")) {
            other("Repository " + title, () -> {
                chooseInMenuBar("Explore…");
                click(point(this.<Node>shown("nightly")).query());
                shown("First try");
                pressButton(title);
            });
        }
    }

    private void selectFirstListed() {
        TableView<?> listing = shown("#listing");
        await(() -> !listing.getItems().isEmpty());
        onUi(listing.getSelectionModel()::selectFirst);
    }

    private static Optional<Path> unsavedIn(Path home) throws IOException {
        try (Stream<Path> copies = Files.list(home)) {
            return copies.map(copy -> copy.resolve("unsaved"))
                    .filter(Files::exists)
                    .findFirst();
        }
    }
}
