package dev.ladle.engine.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.Homes;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectionsTest {
    private static final String XML = """
            <connection>
              <name>shop</name><server>${HOST}</server><type>MYSQL</type><access>Native</access>
              <database>sales</database><port>1</port><username>ann</username>
              <password>Encrypted 2be98afc86aa7f2e4cb1aa265cd86aac8</password>
              <attributes>
                <attribute><code>EXTRA_OPTION_MYSQL.useCompression</code><attribute>true</attribute></attribute>
                <attribute><code>EXTRA_OPTION_SYBASE.SQLINITSTRING</code><attribute>x</attribute></attribute>
                <attribute><code>PORT_NUMBER</code><attribute>3307</attribute></attribute>
                <attribute><code>QUOTE_ALL_FIELDS</code><attribute>N</attribute></attribute>
              </attributes>
            </connection>""";
    private static final Variables HOST = Variables.NONE.with("HOST", "localhost");

    private static DatabaseConnection edited(String old, String replacement) {
        return ConnectionXml.read(Element.parse(XML.replace(old, replacement)));
    }

    private static DatabaseConnection generic(String url) {
        return ConnectionXml.read(Element.parse(XML.replace("MYSQL<", "GENERIC<")
                .replace("QUOTE_ALL_FIELDS", "CUSTOM_URL")
                .replace(">N<", ">" + url + "<")));
    }

    @Test
    void resolvesTheAddress() {
        Address address = Address.of(ConnectionXml.read(Element.parse(XML)), HOST);
        assertThat(address.url()).isEqualTo("jdbc:mariadb://localhost:3307/sales");
        assertThat(address.properties())
                .containsEntry("password", "cluster")
                .containsEntry("useCompression", "true")
                .doesNotContainKey("SQLINITSTRING");
    }

    @Test
    void namesAVariableThatIsNotSet() {
        assertThatThrownBy(() -> Address.of(ConnectionXml.read(Element.parse(XML)), Variables.NONE))
                .hasMessageContaining("not set: HOST");
    }

    @Test
    void rewritesOnlyWhatChanged() {
        Element element = Element.parse(XML);
        assertThat(ConnectionXml.write(element, ConnectionXml.read(element))).isSameAs(element);
        for (String[] edit :
                new String[][] {{">N<", ">Y<"}, {"4cb1aa265cd86aac8", "4bb18bd63c99dbdde"}, {"sales", "stock"}}) {
            assertThat(ConnectionXml.write(element, edited(edit[0], edit[1])).source())
                    .isEqualTo(XML.replace(edit[0], edit[1]));
        }
        DatabaseConnection otherOption = edited("useCompression", "tcpKeepAlive");
        assertThat(ConnectionXml.read(ConnectionXml.write(element, otherOption)))
                .isEqualTo(otherOption);
    }

    @Test
    void aNewConnectionIsToSqlite() {
        DatabaseConnection initial = ConnectionXml.initial("new");
        Element element = ConnectionXml.create(initial);
        assertThat(element.text("type")).isEqualTo("SQLITE");
        assertThat(element.source()).contains("SUPPORTS_BOOLEAN_DATA_TYPE");
        assertThat(ConnectionXml.read(element)).isEqualTo(initial);
    }

    @Test
    void reportsWhatIsLacking() {
        assertThat(edited("MYSQL<", "PALO<").check()).containsExactly(Finding.unsupported("connection type PALO"));
        assertThat(edited("Native", "ODBC").check()).containsExactly(Finding.unsupported("connection access ODBC"));
        assertThat(edited("Native", ", ").check()).isEmpty();
    }

    @Test
    void namesAMissingDriverAndItsFolder() {
        assertThat(edited("MYSQL<", "ORACLE<").problem(HOST).orElseThrow())
                .contains("ojdbc17.jar", Homes.ladle().resolve("drivers").toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:x://h/d?user=a&amp;password=s3cr3t!",
                "jdbc:x://h;PWD=s3cr3t!;a=b",
                "jdbc:x://a:s3cr3t!@h/d",
                "jdbc:oracle:thin:a/s3cr3t!@h:1:d"
            })
    void blanksSecrets(String url) {
        Address address = Address.of(generic(url), HOST);
        assertThat(address.withoutSecrets("Bad URL " + address.url() + " for cluster"))
                .doesNotContain("s3cr3t", "cluster")
                .contains("jdbc:");
    }

    @Test
    void passwordsSurviveObfuscation() {
        assertThat(Passwords.obfuscate("password")).isEqualTo("Encrypted 2be98afc86aa7f2e4bb18bd63c99dbdde");
        assertThat(Passwords.obfuscate("${P}")).isEqualTo("${P}");
        assertThat(Passwords.resolve("${P}", Variables.NONE.with("P", Passwords.obfuscate("a"))))
                .isEqualTo("a");
        Random random = new Random(3);
        for (int i = 0; i < 500; i++) {
            int[] characters = random.ints(random.nextInt(30), '&', 0x500).toArray();
            String password = new String(characters, 0, characters.length);
            assertThat(Passwords.reveal(Passwords.obfuscate(password))).isEqualTo(password);
        }
    }

    @Test
    void aSharedConnectionBeatsTheFilesOwn(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("shared.xml");
        String before =
                "<sharedobjects>\r\n  <!-- kept -->\r\n  <slaveserver><name>s</name></slaveserver>\r\n</sharedobjects>";
        Files.writeString(file, before);
        Connections connections = Connections.of(
                Transformation.parse("<transformation><info/>" + XML + "</transformation>"),
                Variables.NONE.with("KETTLE_SHARED_OBJECTS", file.toString()));
        connections.share(Element.parse(XML.replace("sales", "first")));
        connections.share(Element.parse(XML.replace("sales", "second")));
        assertThat(connections.all()).extracting(DatabaseConnection::database).containsExactly("second");
        connections.stopSharing("SHOP");
        assertThat(connections.require("Shop").database()).isEqualTo("sales");
        assertThat(Files.readString(file)).isEqualTo(before);
        assertThatThrownBy(() -> connections.require("shap")).hasMessageContaining("Did you mean 'shop'?");
    }
}
