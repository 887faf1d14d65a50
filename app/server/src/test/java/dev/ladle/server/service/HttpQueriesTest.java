package dev.ladle.server.service;

import static dev.ladle.server.TestServer.ADMIN;
import static dev.ladle.server.service.Clients.sql;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import dev.ladle.server.Limits;
import dev.ladle.server.TestServer;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HttpQueriesTest {
    private static final Limits ONE_IMPATIENT_SLOT =
            new Limits(1 << 20, 1, 100, 100, Duration.ofDays(1), Duration.ofSeconds(1));
    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path folder) {
        server = TestServer.start(folder, ONE_IMPATIENT_SLOT);
        server.save("/sales", ServiceFlows.everyType("sales"));
        server.save("/endless", ServiceFlows.counting("endless", 900_000_000_000L));
        server.save("/sleeping", ServiceFlows.sleeping("sleeping"));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void theOriginalDriversProbeGetsDual() throws IOException {
        assertThat(HexFormat.of().formatHex(original("SELECT *").readAllBytes()))
                .startsWith(
                        "0004" + hex("dual") + "0000".repeat(4) + "00000001" + "00000002" + "00000000" + text("DUMMY"))
                .endsWith("00" + "00000001" + "78");
    }

    @Test
    void theOriginalLayoutIsKeptByteForByte() throws IOException {
        String query = "SELECT * FROM sales WHERE id < 3";
        DataInputStream in = original(query);
        assertThat(in.readUTF()).isEqualTo("sales");
        assertThat(in.readUTF()).isEqualTo("sales - Service - " + query.hashCode());
        String id = in.readUTF();
        assertThat(in.readUTF()).isEqualTo("sales - SQL - " + query.hashCode());
        assertThat(in.readUTF()).hasSize(36);
        assertThat(in.readInt()).isEqualTo(8);
        List<String> fields = new ArrayList<>();
        while (fields.size() < 8) {
            fields.add(field(in));
        }
        assertThat(fields)
                .containsExactly("5 id", "2 name", "1 price", "6 exact", "4 paid", "3 day", "9 moment", "8 bytes");
        assertThat(HexFormat.of().formatHex(in.readAllBytes()))
                .isEqualTo("00" + "0000000000000001"
                        + "00" + "00000004" + "5a6fc3ab"
                        + "00" + "4004000000000000"
                        + "00" + text("12345678901234567890.123456789")
                        + "00" + "01"
                        + "00" + HexFormat.of().toHexDigits(1_709_164_800_000L)
                        + "00" + HexFormat.of().toHexDigits(1_709_211_900_123L)
                        + HexFormat.of().toHexDigits(123_456_789)
                        + "00" + "00000002" + "6162"
                        + "00" + "0000000000000002" + "01".repeat(7));
        assertThat(original("[ errors " + id + " ]").readUTF()).isEqualTo("false");
        assertThat(original("[ stop " + id + " ]").readUTF()).isEqualTo("true");
        assertThat(original("[ stop " + id + " ]").readUTF()).isEqualTo("false");
    }

    @Test
    void theOriginalDriverGetsNoRowsOfAQueryThatFails() {
        HttpResponse<String> reply = server.get(ADMIN, sql(Clients.FAILS_LATE));
        assertThat(reply.statusCode()).isEqualTo(400);
        assertThat(reply.body()).contains("'x'");
    }

    @Test
    void theOriginalDriverLearnsOfACutConnection() throws Exception {
        try (Socket _ = asking("SELECT * FROM sleeping", "cut")) {
            Clients.awaitSlots(server, 1);
            assertThat(original("[ errors cut ]").readUTF())
                    .as("before the server has noticed")
                    .isEqualTo("true");
        }
        Clients.awaitSlots(server, 0);
        assertThat(original("[ errors cut ]").readUTF()).isEqualTo("true");
    }

    @Test
    void theOriginalDriverLearnsOfAFailureAfterMoreRowsThanAreHeldBack() throws IOException {
        String wide = "SELECT '" + "w".repeat(400) + "' || n, ";
        try (DataInputStream in = original(Clients.FAILS_LATE.replace("SELECT ", wide))) {
            String id = List.of(in.readUTF(), in.readUTF(), in.readUTF()).getLast();
            assertThatThrownBy(() -> in.transferTo(OutputStream.nullOutputStream()))
                    .isInstanceOf(IOException.class);
            assertThat(original("[ errors " + id + " ]").readUTF()).isEqualTo("true");
        }
    }

    @Test
    void servicesAreListedAsTheOriginalDoes() {
        Element services = XmlFile.parse(server.get(ADMIN, "listServices?serviceName=sales&serviceName=no")
                        .body())
                .root();
        assertThat(services.all("service")).hasSize(1);
        assertThat(services.text("service/streaming")).isEqualTo("N");
        assertThat(services.all("service/row-meta/value-meta")).hasSize(8);
        assertThat(server.get(ADMIN, "listServices?streaming=true").body()).doesNotContain("sales");
    }

    @Test
    void aQueryComesAsCsvOrJson() {
        String query = "SELECT id, name FROM sales";
        assertThat(server.get(ADMIN, sql(query) + "&format=csv").body())
                .isEqualTo("id,name\n1,Zoë\n2,\n9000000000,\"O'Neil, ?\"\n");
        assertThat(server.get(ADMIN, sql(query + " WHERE id = ?") + "&format=json&Argument1=integer:2")
                        .body())
                .endsWith("\"rows\":[[2,null]]}");
        assertThat(server.send(server.request(ADMIN, "sql?format=csv")
                                .header("SQL", query)
                                .header("MaxRows", "1"))
                        .body())
                .isEqualTo("id,name\n1,Zoë\n");
        assertThat(server.get(ADMIN, "metrics").body()).contains("ladle_queries_total{outcome=\"answered\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sql                                                      | SQL not specified
            sql?SQL=SELECT+*+FROM+sale                               | Did you mean
            sql?SQL=SELECT+1&format=columns-2                        | has no format
            sql?SQL=SELECT+1&MaxRows=many                            | not a whole number
            sql?SQL=SELECT+%3F&Argument1=12                          | Write a type and a value
            sql?SQL=SELECT+CAST(name+AS+INTEGER)+FROM+sales&format=csv | Zoë
            clearDataServiceCache                                    | 'name' is missing
            """)
    void aMistakeIsToldInPlainText(String request, String message) {
        HttpResponse<String> reply = server.get(ADMIN, request);
        assertThat(reply.statusCode()).isEqualTo(400);
        assertThat(reply.body()).contains(message).doesNotContain("<webresult>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "json"})
    void aLateFailureCutsTheReply(String format) {
        assertThatThrownBy(() -> server.get(ADMIN, sql(Clients.FAILS_LATE) + "&format=" + format))
                .isInstanceOf(UncheckedIOException.class);
    }

    @Test
    void aClientThatStallsFreesItsRun() throws Exception {
        try (Socket _ = asking("SELECT * FROM endless", "stalls")) {
            Clients.awaitSlots(server, 1);
            // It waits for the only slot.
            assertThat(server.get(ADMIN, sql("SELECT 7 AS n") + "&format=csv").body())
                    .isEqualTo("n\n7\n");
            assertThat(original("[ errors stalls ]").readUTF()).isEqualTo("true");
        }
    }

    @Test
    void aClientThatVanishesFreesItsRun() throws Exception {
        try (Socket _ = asking("SELECT * FROM sleeping", "vanishes")) {
            Clients.awaitSlots(server, 1);
        }
        Clients.awaitSlots(server, 0);
    }

    @Test
    void aStopThatOvertakesItsQueryStillStopsIt() throws IOException {
        assertThat(original("[ stop early ]").readUTF()).isEqualTo("false");
        assertThat(server.get(ADMIN, sql("SELECT * FROM sleeping") + "&QueryId=early")
                        .body())
                .contains("stopped");
    }

    private static Socket asking(String query, String id) throws IOException {
        Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), server.server().address().getPort());
        socket.getOutputStream()
                .write("GET /kettle/%s&QueryId=%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: %s\r\n\r\n"
                        .formatted(sql(query), id, TestServer.authorization(ADMIN, TestServer.PASSWORD))
                        .getBytes(UTF_8));
        return socket;
    }

    private static DataInputStream original(String query) {
        HttpResponse<InputStream> reply = server.send(
                server.request(ADMIN, "sql/")
                        .header("Content-Type", "application/x-www-form-urlencoded; charset=UTF-8")
                        .POST(HttpRequest.BodyPublishers.ofString("MaxRows=-1&SQL=" + URLEncoder.encode(query, UTF_8))),
                HttpResponse.BodyHandlers.ofInputStream());
        assertThat(reply.headers().firstValue("Content-Type")).contains("binary/jdbc");
        return new DataInputStream(reply.body());
    }

    /** Reads a field's block as the original driver does, and gives its type and name. */
    private static String field(DataInputStream in) throws IOException {
        int type = in.readInt();
        assertThat(in.readInt()).as("storage").isZero();
        String name = string(in);
        in.skipNBytes(2 * Integer.BYTES);
        for (int texts = 0; texts < 6; texts++) {
            string(in);
        }
        assertThat(in.readNBytes(5)).as("trimming and case").containsOnly(0);
        assertThat(string(in)).as("collator").isNotEmpty();
        assertThat(in.readNBytes(8)).containsExactly(1, 0, 0, 0, 0, 0, 0, 0);
        assertThat(string(in)).as("date locale").isEqualTo("en_US");
        string(in);
        assertThat(in.readBoolean()).as("lenient numbers").isFalse();
        return type + " " + name;
    }

    private static String string(DataInputStream in) throws IOException {
        return new String(in.readNBytes(Math.max(0, in.readInt())), UTF_8);
    }

    private static String text(String ascii) {
        return HexFormat.of().toHexDigits(ascii.length()) + hex(ascii);
    }

    private static String hex(String text) {
        return HexFormat.of().formatHex(text.getBytes(UTF_8));
    }
}
