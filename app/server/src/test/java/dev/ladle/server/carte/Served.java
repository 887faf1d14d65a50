package dev.ladle.server.carte;

import dev.ladle.server.Limits;
import dev.ladle.server.TestServer;
import dev.ladle.server.account.Grant;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A server for each test, and its administrator's client. */
public abstract class Served {
    @TempDir
    protected Path folder;

    protected TestServer server;
    protected Client admin;

    @BeforeEach
    void startServer() {
        start(Limits.DEFAULT);
    }

    @AfterEach
    void stopServer() {
        server.close();
    }

    protected void restart(Limits limits) {
        server.close();
        start(limits);
    }

    protected Client user(String name, Grant... grants) {
        return Client.of(server, server.addUser(name, grants));
    }

    private void start(Limits limits) {
        server = TestServer.start(folder, limits);
        admin = Client.of(server, TestServer.ADMIN);
    }
}
