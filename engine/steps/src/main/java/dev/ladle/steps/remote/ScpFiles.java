package dev.ladle.steps.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.attribute.PosixFilePermissions;
import java.rmi.RemoteException;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.sshd.common.util.io.output.NoCloseOutputStream;
import org.apache.sshd.scp.client.ScpClient;
import org.apache.sshd.scp.client.ScpClientCreator;

/** SCP only copies, so all else is a command of the server's POSIX shell. */
record ScpFiles(SshConnection connection) implements RemoteFiles {
    @Override
    public boolean isFolder(String folder) throws IOException {
        return run("test -d " + quoted(folder) + " || echo missing").isEmpty();
    }

    @Override
    public void createFolder(String folder) throws IOException {
        run("mkdir " + quoted(folder));
    }

    @Override
    public List<String> files(String folder, Predicate<String> names) throws IOException {
        String listing = run(
                "cd " + quoted(folder) + " && for f in * .*; do if test -f \"$f\"; then printf '%s/' \"$f\"; fi; done");
        return Stream.of(listing.split("/", -1))
                .filter(name -> !name.isEmpty() && names.test(name))
                .toList();
    }

    @Override
    public void read(String folder, String name, OutputStream target) throws IOException {
        scp().download(quoted(RemoteFiles.join(folder, name)), new NoCloseOutputStream(target));
    }

    @Override
    public void write(String folder, String name, InputStream content, long size) throws IOException {
        scp().upload(
                        content,
                        quoted(RemoteFiles.join(folder, name)),
                        size,
                        PosixFilePermissions.fromString("rw-r--r--"),
                        null);
    }

    @Override
    public void delete(String folder, String name) throws IOException {
        run("rm " + quoted(RemoteFiles.join(folder, name)));
    }

    @Override
    public void close() {
        connection.close();
    }

    private ScpClient scp() {
        return ScpClientCreator.instance().createScpClient(connection.session());
    }

    private String run(String command) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        try {
            connection.session().executeRemoteCommand(command, out, errors, UTF_8);
        } catch (RemoteException e) {
            throw new IOException(
                    "The server could not run " + command + ": "
                            + errors.toString(UTF_8).strip(),
                    e);
        }
        return out.toString(UTF_8);
    }

    /** One word for the shell, which no command takes for an option. */
    private static String quoted(String path) {
        return "'" + (path.startsWith("/") ? path : "./" + path).replace("'", "'\\''") + "'";
    }
}
