package dev.ladle.jobs.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.jobs.EntryTestBase;
import dev.ladle.jobs.TestCertificate;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.apache.ftpserver.FtpServer;
import org.apache.ftpserver.FtpServerFactory;
import org.apache.ftpserver.ftplet.FtpException;
import org.apache.ftpserver.listener.Listener;
import org.apache.ftpserver.listener.ListenerFactory;
import org.apache.ftpserver.ssl.SslConfigurationFactory;
import org.apache.ftpserver.usermanager.impl.BaseUser;
import org.apache.ftpserver.usermanager.impl.WritePermission;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FtpTest extends EntryTestBase {
    private static final String HERE = tags("servername=127.0.0.1");

    private FtpServer server;

    @AfterEach
    void stop() {
        server.stop();
    }

    @Test
    void uploadsKeepWhatTheServerHas() throws Exception {
        given("out/a", "out/é", "server/in/a");
        succeeds(
                "FTP_PUT",
                HERE
                        + start("serverport", new ListenerFactory(), "ann", "secret")
                        + tags(
                                "localDirectory=out",
                                "remoteDirectory=in",
                                "only_new=Y",
                                "remove=Y",
                                "active=Y",
                                "control_encoding=UTF-8"));
        assertThat(text("server/in/a")).isEqualTo("server/in/a");
        assertThat(text("server/in/é")).isEqualTo("out/é");
        assertThat(filesIn("out")).containsExactly("a");
    }

    @Test
    void downloadsSkipFailOrRenameAndMoveOnlyWhatArrived() throws Exception {
        given("server/in/a.csv", "server/in/b.csv", "server/in/sub.csv/c", "got/a.csv");
        String settings = HERE
                + start("port", new ListenerFactory(), "ann", "secret")
                + tags(
                        "ftpdirectory=in",
                        "targetdirectory=got",
                        "only_new=Y",
                        "movefiles=Y",
                        "movetodirectory=done",
                        "createmovefolder=Y");
        succeeds("FTP", settings);
        assertThat(filesIn("server/in")).containsExactly("a.csv", "done/b.csv", "sub.csv/c");
        fails("FTP", settings + tags("ifFileExists=ifFileExistsFail"), "exists already");
        succeeds("FTP", settings + tags("ifFileExists=ifFileExistsCreateUniq"));
        assertThat(filesIn("got")).hasSize(3);
        assertThat(text("got/a.csv")).isEqualTo("got/a.csv");
        fails("FTP", settings + tags("success_condition=success_when_at_least", "nr_limit=1"), "at least 1");
    }

    @Test
    void aNameThatClimbsIsRefused() throws Exception {
        given("server/a\\..\\..\\up", "got/old");
        fails(
                "FTP",
                HERE + start("port", new ListenerFactory(), "ann", "secret") + tags("targetdirectory=got", "remove=Y"),
                "not a plain file name");
        assertThat(filesIn("server")).hasSize(1);
    }

    @Test
    void aProxyIsToldTheServerInTheLogin() throws Exception {
        given("server/a.csv", "got/old");
        String settings = HERE
                + start("port", new ListenerFactory(), "ann@127.0.0.1 bob", "secret more")
                + tags("targetdirectory=got", "SpecifyFormat=Y", "date_time_format='_x'", "AddDateBeforeExtension=Y");
        fails("FTP", settings, "530");
        succeeds("FTP", settings + tags("proxy_host=127.0.0.1", "proxy_username=bob", "proxy_password=more"));
        assertThat(filesIn("got")).containsExactly("a_x.csv", "old");
    }

    @ParameterizedTest
    @ValueSource(strings = {"AUTH_TLS", "AUTH_TLS_WITH_CRYPTED_DATA", "IMPLICIT_SSL_WITH_CRYPTED_DATA"})
    void ftpsNeedsATrustedCertificateForTheServersName(String type) throws Exception {
        given("out/a");
        TestCertificate certificate = TestCertificate.create(folder.resolve("server.p12"));
        SslConfigurationFactory tls = new SslConfigurationFactory();
        tls.setKeystoreFile(certificate.file().toFile());
        tls.setKeystorePassword(TestCertificate.PASSWORD);
        ListenerFactory listener = new ListenerFactory();
        listener.setSslConfiguration(tls.createSslConfiguration());
        listener.setImplicitSsl(type.startsWith("IMPLICIT"));
        String settings = start("serverport", listener, "ann", "secret")
                + tags("localDirectory=out", "connection_type=" + type + "_FTP_CONNECTION", "timeout=5000");
        fails("FTPS_PUT", HERE + settings, "no trusted connection");
        certificate.whileTrusted(() -> {
            fails("FTPS_PUT", tags("servername=localhost") + settings, "no trusted connection");
            succeeds("FTPS_PUT", HERE + settings);
        });
        assertThat(text("server/a")).isEqualTo("out/a");
    }

    /** Gives the port and ann's login as settings. */
    private String start(String portTag, ListenerFactory listeners, String name, String password)
            throws FtpException, IOException {
        listeners.setServerAddress("127.0.0.1");
        listeners.setPort(0);
        Listener listener = listeners.createListener();
        BaseUser user = new BaseUser();
        user.setName(name);
        user.setPassword(password);
        user.setHomeDirectory(Files.createDirectories(folder.resolve("server")).toString());
        user.setAuthorities(List.of(new WritePermission()));
        FtpServerFactory factory = new FtpServerFactory();
        factory.addListener("default", listener);
        factory.getUserManager().save(user);
        server = factory.createServer();
        server.start();
        return tags(portTag + "=" + listener.getPort(), "username=ann", "password=secret");
    }
}
