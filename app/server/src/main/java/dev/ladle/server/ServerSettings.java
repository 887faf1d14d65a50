package dev.ladle.server;

import dev.ladle.repository.Repository;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a server is set up.
 *
 * @param stateFolder holds its accounts, schedules and history
 * @param allowedFolders where files may be run by their path
 * @param configuredAccounts administrators from Carte's files: by name, the password in one of {@code kettle.pwd}'s forms
 */
public record ServerSettings(
        Listener listener,
        Repository repository,
        Path stateFolder,
        List<Path> allowedFolders,
        Limits limits,
        Map<String, String> configuredAccounts) {

    /** Where it listens. Port 0 is any free one. */
    public record Listener(String host, int port, Optional<Tls> tls) {
        public static final String LOOPBACK = "127.0.0.1";
    }

    /** The key store with the server's certificate. */
    public record Tls(Path keyStore, String type, String storePassword, String keyPassword) {
        @Override
        public String toString() {
            return keyStore.toString();
        }
    }

    @Override
    public String toString() {
        return repository.name() + " at " + listener;
    }
}
