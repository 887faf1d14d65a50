package dev.ladle.jobs.transfer;

import dev.ladle.engine.Homes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.sshd.common.file.virtualfs.VirtualFileSystemFactory;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.keyprovider.SimpleGeneratorHostKeyProvider;
import org.apache.sshd.server.shell.ProcessShellFactory;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;

/** An SSH server on loopback, for the user ann with the password secret. */
public record SshTestServer(SshServer server) implements AutoCloseable {
    public static SshTestServer sftp(Path root) throws IOException {
        SshTestServer started = start();
        started.server.setFileSystemFactory(new VirtualFileSystemFactory(Files.createDirectories(root)));
        started.server.setSubsystemFactories(List.of(new SftpSubsystemFactory()));
        return started;
    }

    /** Runs commands, scp among them, with the real shell in that folder. */
    static SshTestServer shell(Path home) throws IOException {
        SshTestServer started = start();
        started.server.setCommandFactory((channel, command) -> {
            String script = "cd '" + home + "' && { " + command + "; }";
            return new ProcessShellFactory(script, "/bin/sh", "-c", script).createShell(channel);
        });
        return started;
    }

    private static SshTestServer start() throws IOException {
        SshServer server = SshServer.setUpDefaultServer();
        server.setHost("127.0.0.1");
        server.setKeyPairProvider(new SimpleGeneratorHostKeyProvider());
        server.setPasswordAuthenticator((user, password, _) -> user.equals("ann") && password.equals("secret"));
        server.start();
        return new SshTestServer(server);
    }

    public String settings(String password) {
        return "<servername>127.0.0.1</servername><serverport>%d</serverport><username>ann</username><password>%s</password>"
                .formatted(server.getPort(), password);
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(Homes.ladle().resolve("known-hosts/127.0.0.1_" + server.getPort()));
        server.stop(true);
    }
}
