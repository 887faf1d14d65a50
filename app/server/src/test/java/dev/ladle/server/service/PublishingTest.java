package dev.ladle.server.service;

import static dev.ladle.server.TestServer.ADMIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.document.Transformation;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repositories;
import dev.ladle.repository.Session;
import dev.ladle.server.Limits;
import dev.ladle.server.TestServer;
import dev.ladle.server.account.Grant;
import dev.ladle.server.account.Right;
import dev.ladle.server.account.User;
import dev.ladle.server.repository.UsersRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublishingTest {
    private Path files;
    private TestServer server;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        files = Files.createDirectory(folder.resolve("files"));
        server = TestServer.start(folder, Limits.DEFAULT, Repositories.at(files));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aSavePublishesAtOnce() {
        server.save("/a/numbers", ServiceFlows.counting("numbers", 3));
        assertThat(count(ADMIN, "numbers")).isEqualTo("3");
        server.save("/a/numbers", ServiceFlows.counting("numbers", 4));
        assertThat(count(ADMIN, "numbers")).isEqualTo("4");
    }

    @Test
    void filesThatOthersChangeAreFollowed() throws IOException {
        Files.writeString(files.resolve("broken.ktr"), "<transformation");
        Path file = Files.writeString(files.resolve("numbers.ktr"), ServiceFlows.counting("numbers", 3));
        assertThat(count(ADMIN, "numbers")).isEqualTo("3");
        var time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, ServiceFlows.counting("numbers", 5)), time);
        assertThat(count(ADMIN, "numbers")).isEqualTo("5");
        Files.delete(file);
        assertThat(count(ADMIN, "numbers")).contains("There is no data service");
        assertThat(server.log()).containsOnlyOnce("Cannot publish the transformation /broken");
    }

    @Test
    void aFileThatIsUnchangedKeepsItsCachedRows() {
        server.save("/numbers", ServiceFlows.counting("numbers", 3));
        assertThat(count(ADMIN, "numbers")).isEqualTo("3");
        server.save("/other", ServiceFlows.counting("other", 1));
        assertThat(clear(ADMIN, "numbers")).isEqualTo("Cleared cache: SERVICE_CACHE.numbers\nDone\n");
        assertThat(clear(ADMIN, "numbers")).isEqualTo("No matching caches to flush.\nDone\n");
    }

    @Test
    void aClashNamesBothFilesAndHarmsNoOtherService() {
        ItemPath first = server.save("/first", ServiceFlows.counting("numbers", 1));
        server.save("/second", ServiceFlows.counting("Numbers", 2));
        server.save("/other", ServiceFlows.counting("other", 3));
        assertThat(count(ADMIN, "numbers")).contains("/first", "/second");
        assertThat(count(server.addUser("ann", new Grant(Right.EXECUTE, first)), "numbers"))
                .contains("/first")
                .doesNotContain("/second");
        assertThat(count(ADMIN, "other")).isEqualTo("3");
    }

    @Test
    void aServiceThatCannotRunSaysWhyAndHidesNoOther() throws SQLException {
        server.save("/odd", ServiceFlows.serving("odd", "", ServiceFlows.step("NoSuchStep", "")));
        server.save("/numbers", ServiceFlows.counting("numbers", 1));
        assertThat(count(ADMIN, "odd")).contains("NoSuchStep");
        assertThat(server.get(ADMIN, "listServices").body()).contains("numbers").doesNotContain(">odd<");
        assertThat(server.get(ADMIN, "listServices?format=csv").body()).isEqualTo("name,problem\nnumbers,\nodd,\n");
        try (Connection connection = Clients.connect(server, ADMIN)) {
            DatabaseMetaData about = connection.getMetaData();
            assertThat(Clients.column(about.getColumns(null, null, "%", "%"), "TABLE_NAME"))
                    .containsExactly("numbers");
            assertThatThrownBy(() -> about.getColumns(null, null, "odd", "%")).hasMessageContaining("NoSuchStep");
        }
    }

    @Test
    void aSaveCannotTakeAName() {
        ItemPath first = server.save("/first", ServiceFlows.counting("numbers", 1));
        User admin = server.context().accounts().find(ADMIN).orElseThrow();
        Session session = Session.of(new UsersRepository(server.context(), admin));
        Transformation same = Transformation.parse(ServiceFlows.counting("NUMBERS", 2));
        session.saveOver(same, first, "");
        assertThatThrownBy(() -> session.save(same, ItemPath.of(ItemKind.TRANSFORMATION, "/second"), ""))
                .hasMessageContainingAll("NUMBERS", "/first");
        assertThat(count(ADMIN, "numbers")).isEqualTo("2");
    }

    @Test
    void aCachedServiceReachesOnlyThoseWhoMayExecuteIt() throws SQLException {
        ItemPath secret = server.save("/pay/salaries", ServiceFlows.counting("salaries", 3));
        String may = server.addUser("ann", new Grant(Right.EXECUTE, secret.folder()));
        String mayNot = server.addUser("bob", new Grant(Right.READ, secret));
        assertThat(count(may, "salaries")).isEqualTo("3");
        assertThat(count(mayNot, "salaries")).contains("There is no data service");
        assertThat(count(mayNot, "salarie")).doesNotContain("salaries");
        assertThat(server.get(mayNot, "listServices").body()).doesNotContain("salaries");
        try (Connection connection = Clients.connect(server, mayNot)) {
            assertThat(connection.getMetaData().getColumns(null, null, "%", "%").next())
                    .isFalse();
        }
        assertThat(clear(mayNot, "salaries")).startsWith("No matching");
        assertThat(clear(may, "salaries")).startsWith("Cleared");
    }

    private String count(String user, String service) {
        return server.get(user, Clients.sql("SELECT COUNT(*) FROM " + service) + "&format=csv")
                .body()
                .lines()
                .toList()
                .getLast();
    }

    private String clear(String user, String service) {
        return server.get(user, "clearDataServiceCache?name=" + service).body();
    }

    @Test
    void aSaveOfACalledFlowReachesACachedService() {
        String mapping = "<specification_method>rep_name</specification_method><directory_path>/</directory_path>"
                + "<trans_name>part</trans_name><mappings><output><mapping><main_path>Y</main_path></mapping></output></mappings>";
        server.save(
                "/whole",
                ServiceFlows.serving(
                        "whole", "", ServiceFlows.step("Mapping", mapping), ServiceFlows.step("Dummy", "")));
        for (String rows : List.of("3", "4")) {
            String fields = "<fields><field><name>n</name><type>Integer</type></field></fields>";
            server.save(
                    "/part",
                    ServiceFlows.serving(
                            "part",
                            "",
                            ServiceFlows.step("RowGenerator", fields + "<limit>" + rows + "</limit>"),
                            ServiceFlows.step("MappingOutput", "")));
            assertThat(count(ADMIN, "whole")).isEqualTo(rows);
        }
    }
}
