package dev.ladle.server;

import dev.ladle.engine.LadleException;
import dev.ladle.repository.Repository;
import dev.ladle.repository.store.FolderRepository;
import dev.ladle.server.carte.Sequences;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jetty.util.HostPort;

/**
 * How a server is set up.
 *
 * @param stateFolder holds its accounts, schedules and history
 * @param allowedFolders where files may be run by their path
 * @param configuredAccounts administrators from Carte's files: by name, the password in one of {@code kettle.pwd}'s forms
 * @param sequences also from Carte's files
 */
public record ServerSettings(
        Listener listener,
        Repository repository,
        Path stateFolder,
        List<Path> allowedFolders,
        Limits limits,
        Map<String, String> configuredAccounts,
        Sequences sequences) {

    /** The flows of a served folder run as they do by their path, with their data files beside them. */
    public ServerSettings {
        if (repository instanceof FolderRepository folder) {
            repository = folder.ofPlainFiles();
        }
    }

    /** Without sequences. */
    public ServerSettings(
            Listener listener,
            Repository repository,
            Path stateFolder,
            List<Path> allowedFolders,
            Limits limits,
            Map<String, String> configuredAccounts) {
        this(listener, repository, stateFolder, allowedFolders, limits, configuredAccounts, Sequences.NONE);
    }

    /** Where it listens. Port 0 is any free one. */
    public record Listener(String host, int port, Optional<Tls> tls) {
        public static final String LOOPBACK = "127.0.0.1";

        public Listener {
            if (port < 0 || port > 0xFFFF) {
                throw new LadleException("The port must be between 0 and 65535.");
            }
        }

        public boolean isLoopback() {
            return Optional.ofNullable(new InetSocketAddress(host, port).getAddress())
                    .filter(InetAddress::isLoopbackAddress)
                    .isPresent();
        }

        public URI address() {
            return URI.create((tls.isPresent() ? "https://" : "http://") + HostPort.normalizeHost(host) + ":" + port);
        }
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
