package dev.ladle.server.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.server.TestServer;
import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Ways to reach a test server's services. */
final class Clients {
    /** On a service that counts, it fails at the row 300,000: long after the answer has begun. */
    static final String FAILS_LATE =
            "SELECT n, CAST(CASE WHEN n = 300000 THEN 'x' ELSE '1' END AS INTEGER) FROM endless";

    private Clients() {}

    static String url(TestServer server) {
        return "jdbc:pdi://" + server.server().address().getAuthority() + "/kettle";
    }

    static Connection connect(TestServer server, String user) throws SQLException {
        return DriverManager.getConnection(url(server), user, TestServer.PASSWORD);
    }

    static String sql(String query) {
        return "sql?SQL=" + URLEncoder.encode(query, UTF_8);
    }

    static List<String> column(ResultSet rows, String name) throws SQLException {
        try (rows) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(name));
            }
            return values;
        }
    }

    static void awaitSlots(TestServer server, int used) throws InterruptedException {
        for (int tries = 0; tries < 3000 && server.context().slots().used() != used; tries++) {
            Thread.sleep(10);
        }
        assertThat(server.context().slots().used()).isEqualTo(used);
    }
}
