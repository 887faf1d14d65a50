package dev.ladle.server.carte;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import dev.ladle.repository.Repositories;
import dev.ladle.server.Limits;
import dev.ladle.server.ServerSettings;
import dev.ladle.server.TestServer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SequencesTest {
    private static final String TABLE =
            "<connection>IDS</connection><table>ids</table><sequence_field>name</sequence_field><value_field>value</value_field>";

    @TempDir
    Path folder;

    private TestServer start(String sequences) {
        Element config = Element.parse("<slave_config><connection><name>ids</name><type>SQLITE</type><database>"
                + folder.resolve("ids.db") + "</database></connection>" + sequences + "</slave_config>");
        ConnectionXml.read(config.all("connection").getFirst())
                .execute(
                        Variables.NONE,
                        "CREATE TABLE ids (name TEXT, value INTEGER);"
                                + " INSERT INTO ids VALUES ('old', 70), ('full', 9223372036854775000)");
        return TestServer.start(new ServerSettings(
                new ServerSettings.Listener(ServerSettings.Listener.LOOPBACK, 0, Optional.empty()),
                Repositories.at(folder.resolve("repository.db")),
                folder.resolve("state"),
                List.of(),
                Limits.DEFAULT,
                Map.of(),
                Sequences.read(config)));
    }

    @Test
    void blocksNeverOverlap() {
        try (TestServer server =
                start("<sequences><sequence><name>orders</name><start>1</start>" + TABLE + "</sequence></sequences>")) {
            assertThat(IntStream.range(0, 4)
                            .parallel()
                            .mapToObj(_ -> next(server, "Orders&increment=5").text("value")))
                    .containsExactlyInAnyOrder("1", "6", "11", "16");
            assertThat(next(server, "orders").text("increment")).isEqualTo("10000");
            assertThat(next(server, "orders").text("value")).isEqualTo("10021");
            assertThat(server.get(TestServer.ADMIN, "nextSequence?name=old").statusCode())
                    .isEqualTo(404);
            assertThat(server.get(TestServer.ADMIN, "nextSequence?name=orders&increment=-5")
                            .statusCode())
                    .isEqualTo(400);
        }
    }

    @Test
    void eachRowOfAnAutomaticTableIsASequence() {
        try (TestServer server = start("<autosequence>" + TABLE + "</autosequence>")) {
            assertThat(next(server, "OLD&increment=1").text("value")).isEqualTo("70");
            assertThat(next(server, "old").text("value")).isEqualTo("71");
            assertThat(next(server, "new").text("error")).contains("'new'", "none of that name");
            assertThat(next(server, "full").text("error")).contains("fewer than 10000 values left");
        }
    }

    @Test
    void anUnknownNameGetsARowIfThatIsAskedFor() {
        try (TestServer server =
                start("<autosequence><autocreate>Y</autocreate><start>9</start>" + TABLE + "</autosequence>")) {
            assertThat(next(server, "it's&increment=1").text("value")).isEqualTo("9");
            assertThat(next(server, "it's").text("value")).isEqualTo("10");
        }
    }

    private static Element next(TestServer server, String query) {
        return XmlFile.parse(server.get(TestServer.ADMIN, "nextSequence?name=" + query)
                        .body())
                .root();
    }
}
