package dev.ladle.steps.remote;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.step.Environment;
import dev.ladle.steps.files.FileOperations;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.UnresolvedAddressException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.NamedResource;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.SshException;
import org.apache.sshd.common.config.keys.FilePasswordProvider;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;
import org.apache.sshd.common.util.security.SecurityUtils;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.sftp.client.SftpClientFactory;
import org.jspecify.annotations.Nullable;

/** A session that is logged in to a trusted server. */
record SshConnection(SshClient client, ClientSession session) implements Closeable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    static SshConnection open(SshServer server, Environment environment, Log log) throws IOException {
        String host = Servers.host(environment.expand(server.host()));
        int port = Servers.port(server.port(), 22, environment);
        String user = environment.expand(server.user());
        String password = Passwords.resolve(server.password(), environment.variables());
        Iterable<KeyPair> keys = server.usesKey() ? keys(server, environment) : List.of();
        AtomicReference<@Nullable Exception> distrust = new AtomicReference<>();
        SshClient client = client(server.compression());
        client.setServerKeyVerifier((_, _, key) -> {
            try {
                new KnownHost(host, port).verify(key, log);
                return true;
            } catch (IOException | LadleException e) {
                distrust.set(e);
                return false;
            }
        });
        client.start();
        try {
            ClientSession session =
                    client.connect(user, host, port).verify(PATIENCE).getSession();
            keys.forEach(session::addPublicKeyIdentity);
            if (!password.isEmpty()) {
                session.addPasswordIdentity(password);
            }
            session.auth().verify(PATIENCE);
            return new SshConnection(client, session);
        } catch (IOException | RuntimeException e) {
            client.stop();
            String reason = describe(Objects.requireNonNullElse(distrust.get(), e));
            throw new LadleException("Cannot log in to " + host + ":" + port + " as '" + user + "': " + reason, e);
        }
    }

    RemoteFiles files(Log log) throws IOException {
        try {
            return new SftpFiles(this, SftpClientFactory.instance().createSftpClient(session));
        } catch (IOException e) {
            if (!session.isOpen()) {
                close();
                throw e;
            }
            log.basic("The server offers no SFTP, so SCP is used.");
            return new ScpFiles(this);
        }
    }

    @Override
    public void close() {
        client.stop();
    }

    /** The user's own SSH settings and keys play no part, so a job does the same on every machine. */
    private static SshClient client(SshServer.Compression compression) {
        SshClient client = SshClient.setUpDefaultClient();
        client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
        client.setKeyIdentityProvider(KeyIdentityProvider.EMPTY_KEYS_PROVIDER);
        client.setCompressionFactoriesNameList(
                compression == SshServer.Compression.ZLIB
                        ? "zlib@openssh.com,zlib,none"
                        : "none,zlib@openssh.com,zlib");
        CoreModuleProperties.HEARTBEAT_INTERVAL.set(client, PATIENCE);
        CoreModuleProperties.HEARTBEAT_NO_REPLY_MAX.set(client, 10);
        return client;
    }

    private static Iterable<KeyPair> keys(SshServer server, Environment environment) throws IOException {
        Location file = FileOperations.existing(environment.locate(environment.expand(server.keyFile())));
        String passphrase = Passwords.resolve(server.passphrase(), environment.variables());
        String advice = "Cannot read the key " + file
                + ". Check the passphrase, and that it is a private key in OpenSSH's format or PEM.";
        try (InputStream in = file.read()) {
            return Optional.ofNullable(SecurityUtils.loadKeyPairIdentities(
                            null, NamedResource.ofName(file.name()), in, FilePasswordProvider.of(passphrase)))
                    .orElseThrow(() -> new LadleException(advice));
        } catch (GeneralSecurityException | IOException | IllegalArgumentException e) {
            throw new LadleException(advice, e);
        }
    }

    private static String describe(Throwable failure) {
        return switch (failure) {
            case SshException e
            when e.getDisconnectCode() == SshConstants.SSH2_DISCONNECT_NO_MORE_AUTH_METHODS_AVAILABLE ->
                "the user, password or key is refused";
            case SshException e when e.getCause() != null -> describe(e.getCause());
            case UnresolvedAddressException _ -> "the name of the server is unknown";
            default -> LadleException.describe(failure);
        };
    }
}
