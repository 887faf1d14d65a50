package dev.ladle.steps.remote;

import dev.ladle.engine.LadleException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.sshd.sftp.client.SftpClient;
import org.apache.sshd.sftp.common.SftpConstants;
import org.apache.sshd.sftp.common.SftpException;

record SftpFiles(SshConnection connection, SftpClient sftp) implements RemoteFiles {
    @Override
    public boolean isFolder(String folder) throws IOException {
        return attributes(folder).filter(SftpClient.Attributes::isDirectory).isPresent();
    }

    @Override
    public void createFolder(String folder) throws IOException {
        try {
            sftp.mkdir(folder);
        } catch (SftpException e) {
            throw new LadleException("Cannot create the folder " + folder + " on the server: " + e.getMessage(), e);
        }
    }

    @Override
    public List<String> files(String folder, Predicate<String> names) throws IOException {
        List<String> files = new ArrayList<>();
        for (SftpClient.DirEntry entry : sftp.readEntries(folder.isEmpty() ? "." : folder)) {
            if (names.test(entry.getFilename()) && isFile(folder, entry)) {
                files.add(entry.getFilename());
            }
        }
        return files;
    }

    @Override
    public void read(String folder, String name, OutputStream target) throws IOException {
        try (InputStream in = sftp.read(RemoteFiles.join(folder, name))) {
            in.transferTo(target);
        }
    }

    @Override
    public void write(String folder, String name, InputStream content, long size) throws IOException {
        try (OutputStream out = sftp.write(RemoteFiles.join(folder, name))) {
            content.transferTo(out);
        }
    }

    @Override
    public void delete(String folder, String name) throws IOException {
        sftp.remove(RemoteFiles.join(folder, name));
    }

    @Override
    public void close() {
        connection.close();
    }

    private boolean isFile(String folder, SftpClient.DirEntry entry) throws IOException {
        Optional<SftpClient.Attributes> target = entry.getAttributes().isSymbolicLink()
                ? attributes(RemoteFiles.join(folder, entry.getFilename()))
                : Optional.of(entry.getAttributes());
        return target.filter(found -> !found.isDirectory()).isPresent();
    }

    private Optional<SftpClient.Attributes> attributes(String path) throws IOException {
        try {
            return Optional.of(sftp.stat(path));
        } catch (SftpException e) {
            if (e.getStatus() == SftpConstants.SSH_FX_NO_SUCH_FILE
                    || e.getStatus() == SftpConstants.SSH_FX_NO_SUCH_PATH) {
                return Optional.empty();
            }
            throw new LadleException("Cannot reach " + path + " on the server: " + e.getMessage(), e);
        }
    }
}
