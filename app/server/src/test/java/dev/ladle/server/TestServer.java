package dev.ladle.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.xml.XmlFile;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repositories;
import dev.ladle.repository.Repository;
import dev.ladle.repository.Session;
import dev.ladle.server.account.Grant;
import dev.ladle.server.account.Principal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A real server on a free loopback port, with the account {@link #ADMIN}. Every user has the same password. */
public final class TestServer implements AutoCloseable {
    public static final String ADMIN = "admin";
    public static final String PASSWORD = "right password";

    static {
        System.setProperty("ladle.passwordRounds", "100");
    }

    private final LadleServer server;
    private final LogTail log = new LogTail();
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private TestServer(ServerSettings settings) {
        server = LadleServer.start(settings, new Log("Server", LogLevel.BASIC, log));
        if (context().accounts().isEmpty()) {
            context().accounts().createAdmin(ADMIN, PASSWORD);
        }
    }

    public static TestServer start(Path folder) {
        return start(folder, Limits.DEFAULT);
    }

    /** Files may be run from the folder's {@code allowed}. A second start on the folder finds what the first left. */
    public static TestServer start(Path folder, Limits limits) {
        return start(folder, limits, Repositories.at(folder.resolve("repository.db")));
    }

    public static TestServer start(Path folder, Limits limits, Repository repository) {
        try {
            return start(new ServerSettings(
                    new ServerSettings.Listener(ServerSettings.Listener.LOOPBACK, 0, Optional.empty()),
                    repository,
                    folder.resolve("state"),
                    List.of(Files.createDirectories(folder.resolve("allowed"))),
                    limits,
                    Map.of()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static TestServer start(ServerSettings settings) {
        return new TestServer(settings);
    }

    public LadleServer server() {
        return server;
    }

    public ServerContext context() {
        return server.context();
    }

    public Repository repository() {
        return context().settings().repository();
    }

    public String log() {
        return log.text();
    }

    /** The address of an endpoint, such as {@code status?xml=Y}. */
    public URI url(String pathAndQuery) {
        return URI.create(server.address() + "/kettle/" + pathAndQuery);
    }

    /** Saves a transformation or a job as a path such as {@code /sales/nightly}. */
    public ItemPath save(String path, String xml) {
        XmlFile file = XmlFile.parse(xml);
        ItemPath item = ItemPath.of(file.root().isNamed("job") ? ItemKind.JOB : ItemKind.TRANSFORMATION, path);
        Session.of(repository())
                .write(
                        item,
                        file,
                        "",
                        repository().find(item).map(old -> old.revision().version()));
        context().repositoryChanged();
        return item;
    }

    public String addUser(String name, Grant... grants) {
        return addUser(Principal.user(name).withGrants(List.of(grants)));
    }

    public String addUser(Principal user) {
        context().accounts().save(user, Optional.of(PASSWORD));
        return user.name();
    }

    public static String authorization(String user, String password) {
        return "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
    }

    public HttpRequest.Builder request(String user, String pathAndQuery) {
        return HttpRequest.newBuilder(url(pathAndQuery)).header("Authorization", authorization(user, PASSWORD));
    }

    public HttpResponse<String> get(String user, String pathAndQuery) {
        return send(request(user, pathAndQuery));
    }

    public HttpResponse<String> post(String user, String pathAndQuery, String contentType, byte[] body) {
        return send(request(user, pathAndQuery)
                .header("Content-Type", contentType)
                .POST(HttpRequest.BodyPublishers.ofByteArray(body)));
    }

    public HttpResponse<String> send(HttpRequest.Builder request) {
        return send(request, HttpResponse.BodyHandlers.ofString());
    }

    public <T> HttpResponse<T> send(HttpRequest.Builder request, HttpResponse.BodyHandler<T> body) {
        try {
            return client.send(request.build(), body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        client.shutdownNow();
        server.close();
    }
}
