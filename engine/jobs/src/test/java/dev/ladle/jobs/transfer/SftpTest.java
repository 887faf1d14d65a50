package dev.ladle.jobs.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.engine.call.Result;
import dev.ladle.jobs.EntryTestBase;
import dev.ladle.jobs.TestJob;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.List;
import java.util.Random;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.writer.openssh.OpenSSHKeyEncryptionContext;
import org.apache.sshd.common.config.keys.writer.openssh.OpenSSHKeyPairResourceWriter;
import org.apache.sshd.server.keyprovider.SimpleGeneratorHostKeyProvider;
import org.apache.sshd.server.session.ServerSession;
import org.apache.sshd.sftp.server.FileHandle;
import org.apache.sshd.sftp.server.SftpEventListener;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SftpTest extends EntryTestBase {
    private static final String DOWNLOAD = tags("targetdirectory=got", "createtargetfolder=Y");

    private SshTestServer ssh;
    private String login;

    @BeforeEach
    void start() throws IOException {
        ssh = SshTestServer.sftp(folder.resolve("server"));
        login = ssh.settings("secret");
    }

    @AfterEach
    void stop() throws IOException {
        ssh.close();
    }

    @Test
    void filesGoUpAndComeBack() throws IOException {
        given("out/a é.csv", "out/b.txt", "server/x/y/folder.csv/deep");
        succeeds(
                "SFTPPUT",
                login
                        + tags(
                                "localdirectory=out",
                                "wildcard=.*csv",
                                "sftpdirectory=x/y",
                                "aftersftpput=move",
                                "destinationfolder=sent",
                                "createdestinationfolder=Y",
                                "compression=zlib"));
        assertThat(filesIn("sent")).containsExactly("a é.csv");
        Result result = run("SFTP", login + DOWNLOAD + tags("sftpdirectory=/x/y", "remove=Y"));
        assertThat(result.lines().filesRetrieved()).as(log).isEqualTo(1);
        assertThat(result.files()).hasSize(1);
        assertThat(text("got/a é.csv")).isEqualTo("out/a é.csv");
        assertThat(filesIn("server")).containsExactly("x/y/folder.csv/deep");
    }

    @Test
    void rowsChooseTheFiles() throws IOException {
        given("a", "b", "server/c");
        assertThat(runOnRows("select 'a' union select 'b'", "SFTPPUT", login + tags("copyprevious=Y"))
                        .success())
                .as(log)
                .isTrue();
        runOnRows("select 'b' union select 'c'", "SFTP", login + DOWNLOAD + tags("copyprevious=Y"));
        assertThat(filesIn("got")).containsExactly("b", "c");
    }

    @Test
    void refusalsNameTheirCause() throws IOException {
        given("out/a");
        fails("SFTP", ssh.settings("wrong-one") + DOWNLOAD, "password or key is refused");
        assertThat(log).doesNotContain("wrong-one");
        fails(
                "SFTPPUT",
                login + tags("localdirectory=out", "sftpdirectory=none", "aftersftpput=delete"),
                "no folder none");
        assertThat(filesIn("out")).containsExactly("a");
    }

    @Test
    void aChangedHostKeyIsRefused() {
        succeeds("SFTP", login + DOWNLOAD);
        assertThat(log).contains("trusted from now on");
        ssh.server().setKeyPairProvider(new SimpleGeneratorHostKeyProvider());
        fails("SFTP", login + DOWNLOAD, "host key has changed");
    }

    @Test
    void anEd25519KeyWithAPassphraseLogsIn() throws Exception {
        KeyPair key = KeyUtils.generateKeyPair("ssh-ed25519", 256);
        OpenSSHKeyEncryptionContext encryption = new OpenSSHKeyEncryptionContext();
        encryption.setCipherType("256");
        encryption.setPassword("phrase");
        try (OutputStream out = Files.newOutputStream(folder.resolve("key"))) {
            OpenSSHKeyPairResourceWriter.INSTANCE.writePrivateKey(key, "", encryption, out);
        }
        ssh.server().setPublickeyAuthenticator((_, shown, _) -> KeyUtils.compareKeys(shown, key.getPublic()));
        String settings = ssh.settings("") + DOWNLOAD + tags("usekeyfilename=Y", "keyfilename=key");
        succeeds("SFTP", settings + tags("keyfilepass=phrase"));
        fails("SFTP", settings + tags("keyfilepass=other"), "Check the passphrase");
    }

    @Test
    void aBrokenDownloadLeavesBothFilesWhole() throws IOException {
        given("got/big");
        Files.write(folder.resolve("server/big"), new byte[500_000]);
        SftpSubsystemFactory failing = new SftpSubsystemFactory();
        failing.addSftpEventListener(new SftpEventListener() {
            @Override
            public void reading(
                    ServerSession session, String id, FileHandle file, long offset, byte[] data, int from, int length)
                    throws IOException {
                if (offset > 100_000) {
                    throw new IOException("The disk broke.");
                }
            }
        });
        ssh.server().setSubsystemFactories(List.of(failing));
        fails("SFTP", login + DOWNLOAD + tags("remove=Y"), "Cannot download big");
        assertThat(filesIn("got")).containsExactly("big");
        assertThat(text("got/big")).isEqualTo("got/big");
        assertThat(folder.resolve("server/big")).hasSize(500_000);
    }

    @Test
    void scpServesWhereThereIsNoSftp() throws IOException {
        assumeTrue(
                Files.exists(Path.of("/usr/bin/scp"))
                        && System.getProperty("os.name").equals("Linux"),
                "needs scp on Linux");
        given("out/-it's $(echo a) *.csv", "out/plain");
        Files.createFile(folder.resolve("out/void"));
        byte[] noise = new byte[300_000];
        new Random(1).nextBytes(noise);
        Files.write(folder.resolve("out/noise"), noise);
        try (SshTestServer shell = SshTestServer.shell(folder.resolve("server"))) {
            succeeds(
                    "SFTPPUT",
                    shell.settings("secret")
                            + tags("localdirectory=out", "sftpdirectory=new one/sub", "createRemoteFolder=Y"));
            assertThat(log).contains("SCP is used");
            assertThat(filesIn("server/new one/sub")).isEqualTo(filesIn("out"));
            succeeds("SFTP", shell.settings("secret") + DOWNLOAD + tags("sftpdirectory=new one/sub", "remove=Y"));
        }
        assertThat(filesIn("got")).isEqualTo(filesIn("out"));
        assertThat(folder.resolve("got/noise")).hasBinaryContent(noise);
        assertThat(text("got/plain")).isEqualTo("out/plain");
        assertThat(filesIn("server")).isEmpty();
    }

    @Test
    void theStepUploadsFilesAndTextsButNoNameThatClimbs() throws IOException {
        given("a");
        assertThat(step("a", "", tags("aftersftpput=delete")).success()).as(log).isTrue();
        assertThat(folder.resolve("a")).doesNotExist();
        step("some text", "b", tags("inputIsStream=Y"));
        assertThat(text("server/in/b")).isEqualTo("some text");
        assertThat(step("text", "../c", tags("inputIsStream=Y")).success()).isFalse();
        assertThat(log).contains("not a plain file name");
        assertThat(filesIn("server")).containsExactly("in/a", "in/b");
    }

    private Result step(String source, String name, String settings) {
        String row = table(
                tags("name=source", "type=String", "nullif=" + source),
                tags("name=to", "type=String", "nullif=in"),
                tags("name=as", "type=String", "nullif=" + name));
        return run(new TestJob(folder)
                .transformation(
                        "put",
                        "",
                        "RowGenerator " + row + tags("limit=1"),
                        "SFTPPut " + login + settings
                                + tags(
                                        "sourceFileFieldName=source",
                                        "remoteDirectoryFieldName=to",
                                        "remoteFilenameFieldName=as",
                                        "createRemoteFolder=Y"))
                .entry("put", "TRANS", tags("filename=" + folder.resolve("put.ktr")))
                .hops("START", "put"));
    }
}
