package dev.ladle.cli;

import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.server.LadleServer;
import dev.ladle.server.ServerSettings;
import dev.ladle.server.account.Accounts;
import dev.ladle.server.state.StateFolder;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/** Runs a server in the foreground, for {@code serve} and {@code carte}. */
record Serving(Terminal terminal) {
    private static final String ADMIN = "admin";
    private static final int PASSWORD_BYTES = 15;

    /** Those given, and those in LADLE_ALLOWED_FOLDERS. */
    static List<Path> allowedFolders(List<Path> given) {
        Stream<Path> named = Stream.of(System.getenv()
                        .getOrDefault("LADLE_ALLOWED_FOLDERS", "")
                        .split(File.pathSeparator, -1))
                .filter(name -> !name.isBlank())
                .map(Path::of);
        List<Path> all = Stream.concat(given.stream(), named).toList();
        for (Path folder : all) {
            if (!Files.isDirectory(folder)) {
                throw new Refusal(Exit.USAGE, "The allowed folder " + folder + " does not exist.");
            }
        }
        return all;
    }

    int untilStopped(ServerSettings settings) {
        // Before the port opens, so that the first client finds the account.
        createFirstAccount(new Accounts(
                new StateFolder(settings.stateFolder()), settings.configuredAccounts(), settings.repository()));
        Log log = new Log("Ladle", LogLevel.BASIC, terminal::printAsPan);
        try (LadleServer server = LadleServer.start(settings, log)) {
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            terminal.print("Serving the repository " + settings.repository().name() + " at " + server.address()
                    + "/kettle/status");
            if (settings.listener().tls().isEmpty() && !settings.listener().isLoopback()) {
                terminal.printError("Passwords and rows cross the network unencrypted. A key store turns HTTPS on.");
            }
            server.awaitShutDown();
        }
        return Exit.OK;
    }

    private void createFirstAccount(Accounts accounts) {
        if (!accounts.isEmpty()) {
            return;
        }
        String given = System.getenv().getOrDefault("LADLE_ADMIN_PASSWORD", "");
        byte[] random = new byte[PASSWORD_BYTES];
        new SecureRandom().nextBytes(random);
        String password = given.isEmpty() ? Base64.getUrlEncoder().encodeToString(random) : given;
        accounts.createAdmin(ADMIN, password);
        if (given.isEmpty()) {
            terminal.print("The first account is " + ADMIN + ". Its password is shown only now: " + password);
        }
    }
}
