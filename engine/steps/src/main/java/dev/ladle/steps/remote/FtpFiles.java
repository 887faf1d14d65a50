package dev.ladle.steps.remote;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.text.Encodings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.UnknownHostException;
import java.nio.charset.Charset;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import org.apache.commons.net.ftp.FTP;
import org.apache.commons.net.ftp.FTPClient;
import org.apache.commons.net.ftp.FTPReply;
import org.apache.commons.net.ftp.FTPSClient;

/** FTP, with or without TLS. Files are named from within their folder, which is all that some servers allow. */
public final class FtpFiles implements RemoteFiles {
    private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(10);

    private final FtpSecurity security;
    private final FTPClient ftp;
    private String home = "/";
    private String entered = "";

    /** Not yet connected, so that whoever stops the run can close it during {@link #connect}. */
    public FtpFiles(FtpSecurity security) {
        this.security = security;
        ftp = security == FtpSecurity.NONE ? new FTPClient() : verifying(security);
    }

    public void connect(String hostSetting, String portSetting, FtpOptions options, Environment environment) {
        String host = Servers.host(environment.expand(hostSetting));
        int port = Servers.port(portSetting, security.isImplicit() ? 990 : 21, environment);
        String user = environment.expand(options.user());
        String password = Passwords.resolve(options.password(), environment.variables());
        String proxy = environment.expand(options.proxyHost()).strip();
        configure(options, environment);
        try {
            if (proxy.isEmpty()) {
                logIn(host, port, user, password);
            } else {
                logIn(
                        proxy,
                        Servers.port(options.proxyPort(), port, environment),
                        followedBy(user + "@" + host, environment.expand(options.proxyUser())),
                        followedBy(password, Passwords.resolve(options.proxyPassword(), environment.variables())));
            }
            if (ftp instanceof FTPSClient secure) {
                secure.execPBSZ(0);
                secure.execPROT(security.encryptsFiles() ? "P" : "C");
            }
            require(ftp.setFileType(options.binary() ? FTP.BINARY_FILE_TYPE : FTP.ASCII_FILE_TYPE));
            if (!options.active()) {
                ftp.enterLocalPassiveMode();
            }
            home = Objects.requireNonNullElse(ftp.printWorkingDirectory(), home);
        } catch (IOException e) {
            throw new LadleException("Cannot log in to " + host + ":" + port + " as '" + user + "': " + describe(e), e);
        }
    }

    @Override
    public boolean isFolder(String folder) throws IOException {
        if (!entered.equals(folder) && !entered.isEmpty()) {
            require(ftp.changeWorkingDirectory(home));
            entered = "";
        }
        if (!entered.equals(folder) && ftp.changeWorkingDirectory(oneLine(folder))) {
            entered = folder;
        }
        return entered.equals(folder);
    }

    @Override
    public void createFolder(String folder) throws IOException {
        enter("");
        require(ftp.makeDirectory(oneLine(folder)));
    }

    @Override
    public List<String> files(String folder, Predicate<String> names) throws IOException {
        enter(folder);
        String[] listed = ftp.listNames();
        if (listed == null) {
            // Many servers answer so for an empty folder.
            require(ftp.getReplyCode() == FTPReply.FILE_UNAVAILABLE
                    || ftp.getReplyCode() == FTPReply.FILE_ACTION_NOT_TAKEN);
            return List.of();
        }
        List<String> files = new ArrayList<>();
        for (String name : listed) {
            if (names.test(name) && !isFolder(RemoteFiles.join(folder, name))) {
                files.add(name);
            }
        }
        return files;
    }

    @Override
    public void read(String folder, String name, OutputStream target) throws IOException {
        enter(folder);
        require(ftp.retrieveFile(name, target));
    }

    @Override
    public void write(String folder, String name, InputStream content, long size) throws IOException {
        if (!ftp.getCharset().newEncoder().canEncode(name)) {
            throw new IOException("its name cannot be written in " + ftp.getCharset());
        }
        enter(folder);
        require(ftp.storeFile(name, content));
    }

    @Override
    public void delete(String folder, String name) throws IOException {
        enter(folder);
        require(ftp.deleteFile(name));
    }

    /** A relative target starts from the file's folder. */
    public void move(String folder, String name, String targetFolder) throws IOException {
        enter(folder);
        if (!ftp.rename(name, oneLine(RemoteFiles.join(targetFolder, name)))) {
            throw new IOException("Cannot move " + name + " to " + targetFolder + ": "
                    + ftp.getReplyString().strip());
        }
    }

    @Override
    public void close() throws IOException {
        ftp.disconnect();
    }

    /** Left to itself, the library trusts any certificate that has not expired. */
    private static FTPSClient verifying(FtpSecurity security) {
        try {
            FTPSClient client = new FTPSClient(security.isImplicit(), SSLContext.getDefault());
            client.setEndpointCheckingEnabled(true);
            return client;
        } catch (NoSuchAlgorithmException e) {
            throw new LadleException("Cannot set up TLS: " + e.getMessage(), e);
        }
    }

    private void configure(FtpOptions options, Environment environment) {
        long setting = environment.wholeNumber("time-out", options.timeout(), 0);
        int timeout = Math.clamp(setting > 0 ? setting : DEFAULT_TIMEOUT.toMillis(), 1, Integer.MAX_VALUE);
        ftp.setConnectTimeout(timeout);
        ftp.setDefaultTimeout(timeout);
        ftp.setDataTimeout(Duration.ofMillis(timeout));
        Charset charset = Encodings.named(environment.expand(options.encoding()));
        ftp.setControlEncoding(charset.name());
        ftp.setCharset(charset);
        ftp.setBufferSize(1 << 16);
    }

    private void logIn(String host, int port, String user, String password) throws IOException {
        ftp.connect(host, port);
        require(FTPReply.isPositiveCompletion(ftp.getReplyCode()) && ftp.login(oneLine(user), oneLine(password)));
    }

    private void enter(String folder) throws IOException {
        require(isFolder(folder));
    }

    private void require(boolean accepted) throws IOException {
        if (!accepted) {
            throw new IOException("The server answers " + ftp.getReplyString().strip());
        }
    }

    private static String followedBy(String text, String more) {
        return more.isEmpty() ? text : text + " " + more;
    }

    private static String oneLine(String text) {
        if (text.contains("\r") || text.contains("\n")) {
            throw new LadleException("An FTP login or folder cannot hold a line break.");
        }
        return text;
    }

    private static String describe(IOException failure) {
        return switch (failure) {
            case UnknownHostException _ -> "the name of the server is unknown";
            case SSLException e -> "no trusted connection could be made (" + e.getMessage() + ")";
            default -> LadleException.describe(failure);
        };
    }
}
