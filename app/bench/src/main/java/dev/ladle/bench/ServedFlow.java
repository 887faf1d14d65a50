package dev.ladle.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repositories;
import dev.ladle.repository.Repository;
import dev.ladle.repository.Session;
import dev.ladle.server.LadleServer;
import dev.ladle.server.Limits;
import dev.ladle.server.ServerSettings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** A server in this JVM, on loopback, with the data services of one transformation. */
final class ServedFlow implements AutoCloseable {
    private static final String USER = "admin";

    private final String password = UUID.randomUUID().toString();
    private final Scratch scratch = Scratch.create();
    private final LadleServer server;

    ServedFlow(Transformation flow) throws IOException {
        Repository repository = Repositories.at(scratch.file("repository.db"));
        Session.of(repository).save(flow, ItemPath.of(ItemKind.TRANSFORMATION, flow.name()), "");
        var listener = new ServerSettings.Listener(ServerSettings.Listener.LOOPBACK, 0, Optional.empty());
        server = LadleServer.start(
                new ServerSettings(listener, repository, scratch.file("state"), List.of(), Limits.DEFAULT, Map.of()),
                new Log("Server", LogLevel.ERROR, System.err::println));
        server.context().accounts().createAdmin(USER, password);
    }

    String jdbcUrl() {
        return "jdbc:pdi://" + server.address().getAuthority() + "/kettle?user=" + USER + "&password=" + password;
    }

    /** Reads a query's rows as CSV, and returns their bytes. */
    long download(HttpClient client, String sql) throws IOException, InterruptedException {
        URI address = server.address().resolve("/kettle/sql");
        HttpRequest request = HttpRequest.newBuilder(address)
                .header(
                        "Authorization",
                        "Basic " + Base64.getEncoder().encodeToString((USER + ":" + password).getBytes(UTF_8)))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString("format=csv&SQL=" + URLEncoder.encode(sql, UTF_8)))
                .build();
        HttpResponse<InputStream> response = client.send(request, HttpResponse.BodyHandlers.ofInputStream());
        try (InputStream body = response.body()) {
            if (response.statusCode() != 200) {
                throw new IOException(new String(body.readAllBytes(), UTF_8));
            }
            return body.transferTo(OutputStream.nullOutputStream());
        }
    }

    /** Reads every value with the getter of its type: an integer, a text, an integer, a number, a time and a text. */
    static long checksum(PreparedStatement query) throws SQLException {
        long sum = 0;
        try (ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                sum += rows.getLong(1)
                        + rows.getString(2).length()
                        + rows.getLong(3)
                        + (long) (4 * rows.getDouble(4))
                        + rows.getTimestamp(5).getTime()
                        + rows.getString(6).length();
            }
        }
        return sum;
    }

    @Override
    public void close() throws IOException {
        try (scratch) {
            server.close();
        }
    }
}
