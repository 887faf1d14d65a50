package dev.ladle.server.service;

import static dev.ladle.server.service.Clients.column;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.ladle.dataservice.QueryEngine;
import dev.ladle.server.TestServer;
import java.io.StringReader;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLInvalidAuthorizationSpecException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JdbcTest {
    private static TestServer server;
    private Connection connection;
    private Statement statement;

    @BeforeAll
    static void start(@TempDir Path folder) {
        server = TestServer.start(folder);
        server.save("/shop/sales", ServiceFlows.everyType("sales"));
        server.save("/endless", ServiceFlows.counting("endless", 900_000_000_000L));
        server.save("/sleeping", ServiceFlows.sleeping("sleeping"));
        server.save("/echo", ServiceFlows.echoing("echo_it"));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @BeforeEach
    void connect() throws SQLException {
        connection = Clients.connect(server, TestServer.ADMIN);
        statement = connection.createStatement();
    }

    @AfterEach
    void everyRunIsFreed() throws Exception {
        connection.close();
        Clients.awaitSlots(server, 0);
    }

    @Test
    void everyTypeArrivesUnchanged() throws SQLException {
        ResultSet rows = statement.executeQuery("SELECT *, NULL AS nothing FROM sales");
        assertThat(next(rows))
                .containsExactly(
                        1L,
                        "Zoë",
                        2.5,
                        new BigDecimal("12345678901234567890.123456789"),
                        true,
                        Timestamp.valueOf("2024-02-29 00:00:00"),
                        Timestamp.valueOf("2024-02-29 13:05:00.123456789"),
                        "ab".getBytes(UTF_8),
                        null);
        assertThat(rows.getObject("DAY", LocalDate.class)).isEqualTo("2024-02-29");
        assertThat(next(rows)).containsExactly(2L, null, null, null, null, null, null, null, null);
        assertThat(rows.getDouble("price")).isZero();
        assertThat(rows.wasNull()).isTrue();
        assertThat(next(rows)).contains(Timestamp.valueOf("1969-12-31 23:59:59.5"), false, -0.25);
        assertThatThrownBy(() -> rows.getInt(1))
                .isInstanceOf(SQLDataException.class)
                .hasMessage("Row 3, column 'id': '9000000000' cannot be read as int.");
        assertThat(rows.next()).isFalse();
        assertThat(rows.next()).isFalse();
        assertThatThrownBy(rows::previous).isInstanceOf(SQLFeatureNotSupportedException.class);
    }

    @Test
    void textsOfAnySizeArriveWhole() throws SQLException {
        ResultSet rows = statement.executeQuery(
                "SELECT n, CASE WHEN n % 7 > 0 THEN REPEAT('é', n % 3000 + 1) END FROM (SELECT n FROM endless LIMIT 6000) WHERE n % 5 > 0");
        int count = 0;
        for (; rows.next(); count++) {
            int n = rows.getInt(1);
            assertThat(rows.getString(2)).isEqualTo(n % 7 > 0 ? "é".repeat(n % 3000 + 1) : null);
        }
        assertThat(count).isEqualTo(4800);
    }

    @Test
    void valuesOfQuestionMarksStayValues() throws SQLException {
        PreparedStatement query =
                connection.prepareStatement("SELECT id, '?' FROM sales /* ? */ WHERE name = ? LIMIT ?");
        assertThat(query.getParameterMetaData().getParameterCount()).isEqualTo(2);
        assertThat(query.getMetaData().getColumnTypeName(1)).isEqualTo("BIGINT");
        assertThatThrownBy(query::executeQuery).hasMessage("Question mark 1 has no value.");
        query.setInt(2, 5);
        query.setString(1, "O'Neil, ?");
        assertThat(column(query.executeQuery(), "id")).containsExactly("9000000000");
        query.setCharacterStream(1, new StringReader("x' OR 'a' = 'a"));
        assertThat(column(query.executeQuery(), "id")).isEmpty();
    }

    @Test
    void eachValueThatWasReadFindsItsRow() throws SQLException {
        ResultSet first = statement.executeQuery("SELECT * FROM sales");
        List<Object> values = next(first);
        for (int index = 0; index < values.size(); index++) {
            String name = first.getMetaData().getColumnName(index + 1);
            PreparedStatement query = connection.prepareStatement("SELECT id FROM sales WHERE \"" + name + "\" = ?");
            query.setObject(1, values.get(index));
            assertThat(column(query.executeQuery(), "id")).as(name).containsExactly("1");
        }
    }

    @Test
    void escapesAndMaxRowsApply() throws SQLException {
        assertThat(column(
                        statement.executeQuery(
                                "SELECT {fn UCASE(name)} AS u FROM Kettle.sales WHERE day = {d '2024-02-29'}"),
                        "u"))
                .containsExactly("ZOË");
        statement.setMaxRows(2);
        assertThat(column(statement.executeQuery("SELECT n FROM endless"), "n")).containsExactly("1", "2");
    }

    @Test
    void parametersComeFromTheUrl() throws SQLException {
        String url = Clients.url(server).replace("/kettle", "/pentaho/kettle") + "?PARAMETER_WORD=a%26b";
        try (Connection other = DriverManager.getConnection(url, TestServer.ADMIN, TestServer.PASSWORD)) {
            assertThat(column(other.createStatement().executeQuery("SELECT * FROM echo_it"), "word"))
                    .containsExactly("a&b");
        }
    }

    @Test
    void mistakesAreExplained() {
        assertThatThrownBy(() -> statement.executeQuery("SELECT nme FROM sales"))
                .isInstanceOf(SQLSyntaxErrorException.class)
                .hasMessageContainingAll("Line 1, column 8", "name");
        assertThatThrownBy(() -> DriverManager.getConnection(Clients.url(server), "nobody", "wrong"))
                .isInstanceOf(SQLInvalidAuthorizationSpecException.class);
    }

    @Test
    void aLateFailureThrowsAndGoesOnThrowing() throws SQLException {
        ResultSet rows = statement.executeQuery(Clients.FAILS_LATE);
        assertThatThrownBy(() -> readAll(rows)).isInstanceOf(SQLException.class).hasMessageContaining("'x'");
        assertThatThrownBy(rows::next).hasMessageContaining("'x'");
    }

    @Test
    void anAnswerThatIsCutAnywhereThrows() throws Exception {
        byte[] whole = server.send(
                        server.request(
                                TestServer.ADMIN, Clients.sql("SELECT id, name FROM sales") + "&format=columns-1"),
                        HttpResponse.BodyHandlers.ofByteArray())
                .body();
        // A proxy that loses the end, and yet ends its own reply properly.
        int[] kept = {whole.length};
        HttpServer proxy = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        proxy.createContext("/", exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "application/vnd.ladle.columns-1");
            exchange.getResponseHeaders().add("Connection", "close");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(whole, 0, kept[0]);
            exchange.close();
        });
        proxy.start();
        try (Connection cut = DriverManager.getConnection(
                "jdbc:pdi://127.0.0.1:" + proxy.getAddress().getPort())) {
            Statement query = cut.createStatement();
            assertThat(column(query.executeQuery("SELECT"), "id")).hasSize(3);
            while (--kept[0] >= 0) {
                assertThatThrownBy(() -> readAll(query.executeQuery("SELECT"))).hasMessageContaining("cut off");
            }
        } finally {
            proxy.stop(0);
        }
    }

    @Test
    void cancelEndsAQueryThatWaits() throws Exception {
        try (ExecutorService thread = Executors.newSingleThreadExecutor()) {
            Future<ResultSet> waiting = thread.submit(() -> statement.executeQuery("SELECT * FROM sleeping"));
            Clients.awaitSlots(server, 1);
            statement.cancel();
            assertThatThrownBy(waiting::get).hasRootCauseMessage("The query was cancelled.");
        }
        assertThat(column(statement.executeQuery("SELECT id FROM sales"), "id")).hasSize(3);
    }

    @Test
    void cancelEndsRowsThatFlow() throws Exception {
        ResultSet rows = statement.executeQuery("SELECT * FROM endless");
        assertThat(rows.next()).isTrue();
        statement.cancel();
        Clients.awaitSlots(server, 0);
        assertThatThrownBy(rows::next).hasMessage("The query was cancelled.");
    }

    @Test
    void aTimeOutEndsAQuery() throws SQLException {
        statement.setQueryTimeout(1);
        assertThatThrownBy(() -> statement.executeQuery("SELECT * FROM sleeping"))
                .isInstanceOf(SQLTimeoutException.class);
    }

    @Test
    void metadataListsTablesAndColumns() throws SQLException {
        DatabaseMetaData about = connection.getMetaData();
        assertThat(column(about.getTables(null, "Kettle", "%", new String[] {"TABLE"}), "TABLE_NAME"))
                .containsExactly("echo_it", "endless", "sales", "sleeping");
        assertThat(column(about.getTables("", null, "%\\_%", null), "TABLE_NAME"))
                .containsExactly("echo_it");
        assertThat(column(about.getTables(null, "other", null, null), "TABLE_NAME"))
                .isEmpty();
        assertThat(column(about.getColumns(null, null, "sales", "%"), "TYPE_NAME"))
                .containsExactly(
                        "BIGINT", "VARCHAR", "DOUBLE", "DECIMAL", "BOOLEAN", "TIMESTAMP", "TIMESTAMP", "VARBINARY");
        assertThat(column(about.getColumns(null, null, null, "p_i%"), "ORDINAL_POSITION"))
                .containsExactly("3", "5");
        assertThat(column(about.getTypeInfo(), "DATA_TYPE").stream().map(Integer::valueOf))
                .isSorted();
        assertThat(QueryEngine.functions())
                .contains((about.getNumericFunctions() + "," + about.getStringFunctions()).split(",", -1));
    }

    /** Tools ask all of it when they connect. */
    @Test
    void everyQuestionAboutTheDatabaseHasAnAnswer() throws Exception {
        for (Method method : DatabaseMetaData.class.getDeclaredMethods()) {
            Object[] arguments = Stream.of(method.getParameterTypes())
                    .map(type -> type == int.class ? (Object) 0 : type == boolean.class ? (Object) false : null)
                    .toArray();
            assertThat(method.invoke(connection.getMetaData(), arguments))
                    .as(method.getName())
                    .isNotNull();
        }
    }

    @Test
    void aHundredClientsAreServedAtOnce() throws Exception {
        Callable<List<String>> client = () -> {
            try (Connection own = Clients.connect(server, TestServer.ADMIN)) {
                return column(own.createStatement().executeQuery("SELECT COUNT(*) AS n FROM sales"), "n");
            }
        };
        try (ExecutorService threads = Executors.newFixedThreadPool(100)) {
            for (Future<List<String>> answer : threads.invokeAll(Collections.nCopies(100, client))) {
                assertThat(answer.get()).containsExactly("3");
            }
        }
    }

    @Test
    void tableInputReadsThroughAKettleThinConnection(@TempDir Path folder) throws SQLException {
        String thin = """
                <connection><name>thin</name><server>127.0.0.1</server><type>KettleThin</type><access>Native</access>
                <database>kettle</database><port>%d</port><username>admin</username><password>%s</password><attributes>
                <attribute><code>SUPPORTS_TIMESTAMP_DATA_TYPE</code><attribute>Y</attribute></attribute>
                </attributes></connection>""".formatted(server.server().address().getPort(), TestServer.PASSWORD);
        try (TestServer second = TestServer.start(folder)) {
            second.save(
                    "/copy",
                    ServiceFlows.serving(
                            "sales",
                            thin,
                            ServiceFlows.step(
                                    "TableInput", "<connection>thin</connection><sql>SELECT * FROM sales</sql>")));
            try (Connection copy = Clients.connect(second, TestServer.ADMIN)) {
                ResultSet read = copy.createStatement().executeQuery("SELECT * FROM sales");
                ResultSet original = statement.executeQuery("SELECT * FROM sales");
                for (int row = 0; row < 3; row++) {
                    assertThat(next(read)).containsExactlyElementsOf(next(original));
                }
            }
        }
    }

    private static List<Object> next(ResultSet rows) throws SQLException {
        assertThat(rows.next()).isTrue();
        List<Object> values = new ArrayList<>();
        for (int number = 1; number <= rows.getMetaData().getColumnCount(); number++) {
            values.add(rows.getObject(number));
        }
        return values;
    }

    private static void readAll(ResultSet rows) throws SQLException {
        while (rows.next()) {
            assertThat(rows.getObject(1)).isNotNull();
        }
    }
}
