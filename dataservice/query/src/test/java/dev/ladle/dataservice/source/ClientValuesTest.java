package dev.ladle.dataservice.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A value that a client sends cannot change the shape of a request's body, nor lead to other files. */
class ClientValuesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Rest     | {"a": "\\"${P}"}        | x", "b": "y | {"a": "\\"x\\", \\"b\\": \\"y"}
            Rest     | {"a": ${P}}            | 1, "b": 2   | {"a": "1, \\"b\\": 2"}
            Rest     | [${P}]                 | -1.5        | [-1.5]
            Rest     | a=${P}                 | x&b=y z     | a=x%26b%3Dy+z
            HTTPPOST | <a b="${P}"/>          | "/><c       | <a b="&quot;/&gt;&lt;c"/>
            HTTPPOST | <a><![CDATA[${P}]]></a> | ]]><b/>     | <a><![CDATA[]]>]]&gt;&lt;b/&gt;<![CDATA[]]></a>
            HTTPPOST | {"a": "${P}"}          | a"b         | {"a": "a\\"b"}
            """)
    void aBodyEscapesTheValue(String type, String template, String value, String sent) throws IOException {
        assertThat(posted(filling(template), type, value)).containsExactly(sent);
    }

    @Test
    void aValueThatAnotherStepJoinedIntoABodyMustBePlain() throws IOException {
        Sketch joined = filling("{\"a\": \"${P}\"} ").then("Change", "StringOperations", """
                <fields><field><in_stream_name>text</in_stream_name><lower_upper>upper</lower_upper></field></fields>""");
        assertThat(posted(joined, "Rest", "new york")).containsExactly("{\"A\": \"NEW YORK\"} ");
        assertThatThrownBy(() -> posted(joined, "Rest", "a\"b")).hasMessageContaining("cannot be told from");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DIR/open/${P}.csv           | ../secret
            DIR/open/${P}.csv           | ..\\secret
            DIR/open/${P}/secret.csv    | ..
            DIR/open/${P}${P}/secret.csv | .
            file://DIR/open/${P}.csv    | %2e%2e%2fsecret
            ${P}.csv                    | DIR/secret
            ${P}                        | pom.xml
            """)
    void aValueLeadsToNoOtherFile(String name, String value) throws IOException {
        Files.writeString(folder.resolve("secret.csv"), "hush");
        Files.createDirectory(folder.resolve("open"));
        Service service = listing(name.replace("DIR", folder.toString()), "");
        assertThatThrownBy(() -> answer(service, value.replace("DIR", folder.toString())))
                .hasMessageContaining("cannot stand in this file name");
    }

    @Test
    void aValueChoosesAmongTheFilesThatWereMeant() throws IOException {
        Files.writeString(folder.resolve("sales New York 1.5.csv"), "");
        Files.writeString(folder.resolve("secret.csv"), "");
        assertThat(answer(listing(folder + "/sales ${P}.csv", ""), "New York 1.5")
                        .rows())
                .hasSize(1);
        Service matching = listing(folder.toString(), "sales ${P}\\.csv");
        assertThat(answer(matching, "New York 1.5").rows()).hasSize(1);
        assertThat(answer(matching, "x|secret").rows()).isEmpty();
    }

    private static Service listing(String name, String wildcard) {
        return Sketch.of("List", "GetFileNames", """
                        <doNotFailIfNoFile>Y</doNotFailIfNoFile><file><name>%s</name><filemask>%s</filemask></file>""".formatted(name, wildcard))
                .parameter("P", "none")
                .service();
    }

    private static Sketch filling(String template) {
        return Sketch.of(
                "Fill",
                "GetVariable",
                "<fields><field><name>text</name><type>String</type>"
                        + Element.of("variable", template).source() + "</field></fields>");
    }

    private static List<String> posted(Sketch rows, String type, String value) throws IOException {
        List<String> bodies = new CopyOnWriteArrayList<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            bodies.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        server.start();
        try {
            String settings = "<url>http://127.0.0.1:" + server.getAddress().getPort() + "/</url>"
                    + (type.equals("Rest")
                            ? "<method>POST</method><bodyField>text</bodyField><applicationType>FORM URLENCODED</applicationType>"
                            : "<requestEntity>text</requestEntity>");
            answer(rows.then("Send", type, settings).parameter("P", "none").service(), value);
            return bodies;
        } finally {
            server.stop(0);
        }
    }

    private static Answer answer(Service service, String value) {
        return Answer.of(
                new ServiceReader().open(new ScanRequest(service, Map.of("P", value), Predicate.TRUE)),
                Integer.MAX_VALUE);
    }
}
