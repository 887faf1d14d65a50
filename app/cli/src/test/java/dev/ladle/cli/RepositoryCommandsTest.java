package dev.ladle.cli;

import static dev.ladle.cli.CommandsTest.assertFails;
import static dev.ladle.cli.CommandsTest.ladle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepositoryCommandsTest {
    private static final String EXPORT = """
            <repository><transformations><transformation>
              <info><name>migrate</name><directory>/anime</directory></info>
              <connection><name>Old</name><type>DERBY</type><database>memory:%s</database></connection>
              <connection><name>New</name><type>POSTGRESQL</type><server>127.0.0.1</server><port>${PORT}</port>
                <database>postgres</database><username>postgres</username><password>%s</password></connection>
              <order><hop><from>Read</from><to>Write</to></hop></order>
              <step><name>Read</name><type>TableInput</type><connection>Old</connection>
                <sql>SELECT id AS "id", title AS "title" FROM anime</sql></step>
              <step><name>Write</name><type>TableOutput</type><connection>New</connection><table>%1$s</table><commit>100</commit></step>
            </transformation></transformations><jobs><job>
              <name>main</name><directory>/</directory><parameters><parameter><name>PORT</name></parameter></parameters>
              <entries>
                <entry><name>START</name><type>SPECIAL</type><start>Y</start></entry>
                <entry><name>Connected</name><type>CONNECTED_TO_REPOSITORY</type><isspecificuser>Y</isspecificuser><username>admin</username></entry>
                <entry><name>Migrate</name><type>TRANS</type><specification_method>rep_name</specification_method>
                  <directory>${Internal.Entry.Current.Directory}/anime</directory><transname>migrate</transname></entry>
              </entries>
              <hops><hop><from>START</from><to>Connected</to><unconditional>Y</unconditional></hop><hop><from>Connected</from><to>Migrate</to></hop></hops>
            </job></jobs></repository>""";

    private final String name = "r" + UUID.randomUUID().toString().replace("-", "");

    @TempDir
    Path folder;

    @BeforeEach
    void createAndImport() throws IOException {
        Path export = Files.writeString(folder.resolve("export.xml"), EXPORT.formatted(name, Secrets.hold("hunter2")));
        assertThat(ladle("repository", "create", name, "--at", folder.resolve("store.db"))
                        .code())
                .isZero();
        assertThat(ladle("repository", "import", "-r", name, export).out()).contains("Imported: 4.");
        ConnectionXml.read(Element.parse("<connection><type>DERBY</type><database>memory:" + name
                        + ";create=true</database></connection>"))
                .execute(
                        Variables.NONE,
                        "CREATE TABLE anime (id INT, title VARCHAR(40)); INSERT INTO anime VALUES (1, 'Akira'), (2, 'もののけ姫')");
    }

    @Test
    void kitchenMigratesDerbyToPostgreSql() throws SQLException {
        String port = System.getenv("LADLE_TEST_POSTGRESQL_PORT");
        assumeTrue(port != null, "No PostgreSQL server is running. Start one with: eval \"$(tools/servers start)\"");
        try (Connection postgres = DriverManager.getConnection(
                        "jdbc:postgresql://127.0.0.1:" + port + "/postgres", "postgres", "");
                Statement statement = postgres.createStatement()) {
            statement.execute("CREATE TABLE " + name + " (id int, title text)");
            var run =
                    ladle("kitchen", "/rep=" + name, "/job=main", "/user=admin", "/pass=admin", "/param:PORT=" + port);
            assertThat(run.code()).as(run.err()).isZero();
            try (ResultSet rows =
                    statement.executeQuery("SELECT string_agg(id || title, ' ' ORDER BY id) FROM " + name)) {
                assertThat(rows.next() ? rows.getString(1) : "").isEqualTo("1Akira 2もののけ姫");
            }
        }
    }

    @Test
    void withTheDatabaseDownTheLogNamesTheCause() throws IOException {
        int port;
        try (ServerSocket unused = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = unused.getLocalPort();
        }
        var run = ladle("kitchen", "/rep=" + name, "/job=main", "/param:PORT=" + port, "/level=Rowlevel");
        assertFails(run, 1, "127.0.0.1:" + port + " refused");
        assertThat(run.out() + run.err()).doesNotContain("hunter2");
    }

    @Test
    void listsAndExports() {
        assertThat(ladle("pan", "-listrep").out()).contains(" : " + name + " []");
        assertThat(ladle("kitchen", "-listrep").code()).isEqualTo(7);
        assertThat(ladle("kitchen", "-rep=" + name, "-listjobs").out()).endsWith("\nmain\n");
        assertThat(ladle("pan", "-rep=" + name, "-listdir").out()).endsWith("\nanime\n");
        assertThat(ladle("pan", "-rep=" + folder.resolve("store.db"), "-dir=/anime", "-listtrans")
                        .out())
                .endsWith("\nmigrate\n");
        assertThat(ladle("repository", "list").out()).contains(name, "default");
        assertThat(ladle("repository", "list", "-r", name).out().lines())
                .containsExactly("/anime/", "/main.kjb", "/New.kdb", "/Old.kdb", "/anime/migrate.ktr");
        assertThat(ladle("repository", "history", "-r", name, "/main.kjb").out())
                .startsWith("1\t")
                .contains("Imported from export.xml");
        assertThat(ladle("pan", "-rep=" + name, "-exprep=" + folder.resolve("pan.xml"))
                        .code())
                .isZero();
        assertThat(ladle("repository", "export", "-r", name, folder.resolve("own.xml"))
                        .out())
                .contains("Exported 2");
        assertThat(folder.resolve("pan.xml")).hasSameBinaryContentAs(folder.resolve("own.xml"));
    }

    @Test
    void saysWhatIsNotThere() {
        assertFails(ladle("pan", "-rep=nowhere", "-trans=x"), 7, "There is no repository 'nowhere'");
        assertFails(ladle("kitchen", "-rep=" + name, "-dir=anime", "-job=main"), 7, "There is no job /anime/main");
        assertFails(ladle("kitchen", "-rep=" + name, "-norep", "-job=main"), 7, "Name a repository");
        assertFails(ladle("kitchen", "-rep=" + name, "-job=main", "-user=eve"), 1, "user is 'eve', not 'admin'");
    }
}
