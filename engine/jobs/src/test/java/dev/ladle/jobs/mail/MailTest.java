package dev.ladle.jobs.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.GreenMailUtil;
import com.icegreen.greenmail.util.ServerSetup;
import dev.ladle.engine.call.Result;
import dev.ladle.jobs.EntryTestBase;
import dev.ladle.jobs.TestCertificate;
import dev.ladle.jobs.TestJob;
import dev.ladle.jobs.transfer.SshTestServer;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MailTest extends EntryTestBase {
    private static final String ADDRESSED = tags("replyto=job@example.org", "destination=ann@example.org");

    private static TestCertificate certificate;

    private final GreenMail mail = new GreenMail(Stream.of("smtp", "smtps", "pop3", "imap", "imaps")
            .map(protocol -> new ServerSetup(0, "127.0.0.1", protocol))
            .peek(setup -> setup.setServerStartupTimeout(20_000))
            .toArray(ServerSetup[]::new));
    private String smtp;

    @BeforeAll
    static void certify(@TempDir Path keys) throws Exception {
        certificate = TestCertificate.create(keys.resolve("mail.p12"));
        System.setProperty("greenmail.tls.keystore.file", certificate.file().toString());
        System.setProperty("greenmail.tls.keystore.password", TestCertificate.PASSWORD);
    }

    @BeforeEach
    void start() {
        mail.start();
        mail.setUser("ann@example.org", "ann", "secret");
        smtp = tags("server=127.0.0.1", "port=" + mail.getSmtp().getPort());
    }

    @AfterEach
    void stop() {
        mail.stop();
    }

    @Test
    void aJobImportsAFolderExportsAReportBySftpAndMailsTheLog() throws Exception {
        Files.createDirectories(folder.resolve("in"));
        Files.writeString(folder.resolve("in/monday.csv"), "amount\n1\n2\n");
        Files.writeString(folder.resolve("in/tuesday.csv"), "amount\n39\n");
        try (SshTestServer ssh = SshTestServer.sftp(folder.resolve("server"))) {
            Result result = run(new TestJob(folder)
                    .with(SQLITE)
                    .transformation(
                            "import",
                            "",
                            "FilesFromResult",
                            "CsvInput " + tags("filename_field=path", "separator=,", "header=Y")
                                    + table(tags("name=amount", "type=Integer")),
                            "TableOutput " + tags("connection=db", "table=sales", "commit=100"))
                    .transformation(
                            "report",
                            "",
                            "TableInput "
                                    + tags("connection=db", "sql=select 'total ' || sum(amount) as line from sales"),
                            "TextFileOutput " + tags("format=UNIX", "header=N") + "<file>"
                                    + tags("name=report", "extention=txt", "add_to_result_filenames=Y") + "</file>")
                    .entry("create", "SQL", tags("connection=db", "sql=create table sales (amount integer)"))
                    .entry("list", "ADD_RESULT_FILENAMES", table(tags("name=in", "filemask=.*csv")))
                    .entry("import", "TRANS", tags("filename=" + withDatabase("import")))
                    .entry("report", "TRANS", tags("filename=" + withDatabase("report")))
                    .entry(
                            "export",
                            "SFTPPUT",
                            ssh.settings("secret") + tags("localdirectory=.", "wildcard=report.txt"))
                    .entry(
                            "mail",
                            "MAIL",
                            smtp + ADDRESSED + "<attributes><group><name>Ladle</name><attribute>"
                                    + tags("key=attach_log", "value=Y") + "</attribute></group></attributes>")
                    .hops("START", "create")
                    .onSuccess("create", "list", "import", "report", "export", "mail"));
            assertThat(result.success()).as(log).isTrue();
        }
        assertThat(text("server/report.txt")).isEqualTo("total 42\n");
        assertThat(content(part(0))).contains("Result : true");
        assertThat(part(1).getFileName()).isEqualTo("job.log");
        assertThat(content(part(1))).contains("import", "export");
    }

    @Test
    void resultFilesAreZippedUnderDistinctNames() throws Exception {
        sendFiles(tags("zip_files=Y", "zip_name=all.zip", "use_auth=Y", "auth_user=ann", "auth_password=secret"));
        assertThat(part(1).getFileName()).isEqualTo("all.zip");
        try (ZipInputStream zip = new ZipInputStream(part(1).getInputStream())) {
            assertThat(zip.getNextEntry().getName()).isEqualTo("é.csv");
            assertThat(zip.getNextEntry().getName()).isEqualTo("é1.csv");
            assertThat(new String(zip.readAllBytes(), UTF_8)).isEqualTo("b/é.csv");
        }
    }

    @Test
    void textCannotAddHeadersOrRecipients() throws Exception {
        succeeds(
                "MAIL",
                smtp + ADDRESSED + tags("subject=Grüße$[0D,0A]Bcc: eve@example.org", "replytoname=Job$[0A]X-More: 1"));
        MimeMessage message = mail.getReceivedMessages()[0];
        assertThat(message.getSubject()).isEqualTo("Grüße Bcc: eve@example.org");
        assertThat(message.getHeader("X-More")).isNull();
        fails("MAIL", smtp + ADDRESSED + tags("destinationCc=a@example.org$[0A]eve@example.org"), "line break");
        fails("MAIL", smtp + ADDRESSED + tags("destinationCc=nobody"), "'nobody' is not a mail address");
        assertThat(mail.getReceivedMessages()).hasSize(1);
    }

    @Test
    void htmlShowsImagesAndAddressesMayHaveNames() throws Exception {
        given("logo.png");
        succeeds(
                "MAIL",
                smtp + ADDRESSED
                        + tags(
                                "destinationCc=b@example.org c@example.org; \"Dee, D\" <d@example.org>",
                                "use_HTML=Y",
                                "comment=<img src='cid:logo'>",
                                "contact_person=<b>",
                                "use_Priority=Y",
                                "priority=high")
                        + "<embeddedimages><embeddedimage>" + tags("image_name=logo.png", "content_id=logo")
                        + "</embeddedimage></embeddedimages>");
        assertThat(mail.getReceivedMessages()).hasSize(4);
        assertThat(GreenMailUtil.getWholeMessage(mail.getReceivedMessages()[0]))
                .contains("X-Priority: 1", "multipart/related", "Content-ID: <logo>", "&lt;b>");
    }

    @Test
    void nothingIsSentWithoutTheEncryptionOrLoginAskedFor() {
        fails("MAIL", smtp + ADDRESSED + tags("use_secure_auth=Y", "secureconnectiontype=TLS"), "STARTTLS");
        fails(
                "MAIL",
                ADDRESSED + tags("server=127.0.0.1", "port=" + mail.getSmtps().getPort(), "use_secure_auth=Y"),
                "no trusted connection");
        fails("MAIL", smtp + ADDRESSED + tags("use_auth=Y", "auth_user=ann", "auth_password=wrong"), "535");
        assertThat(mail.getReceivedMessages()).isEmpty();
    }

    @Test
    void sslWorksWithATrustedCertificate() throws Exception {
        certificate.whileTrusted(() -> {
            succeeds(
                    "MAIL",
                    ADDRESSED
                            + tags("server=127.0.0.1", "port=" + mail.getSmtps().getPort(), "use_secure_auth=Y"));
            succeeds("GET_POP", mailbox("IMAP", mail.getImaps().getPort()) + tags("usessl=Y", "createlocalfolder=Y"));
        });
        assertThat(filesIn("got")).containsExactly("1.mail");
    }

    @Test
    void pop3SavesMailAndAttachmentsAndThenDeletes() throws IOException {
        sendFiles("");
        String settings = mailbox("POP3", mail.getPop3().getPort()) + tags("delete=Y");
        fails("GET_POP", settings, "There is no folder");
        succeeds("GET_POP", settings + tags("createlocalfolder=Y"));
        assertThat(filesIn("got")).containsExactly("1.mail", "é.csv", "é1.csv");
        assertThat(text("got/é1.csv")).isEqualTo("b/é.csv");
        assertThat(mail.getReceivedMessages()).isEmpty();
    }

    @Test
    void imapFiltersMarksAndMoves() throws IOException {
        succeeds("MAIL", smtp + ADDRESSED + tags("subject=invoice"));
        succeeds("MAIL", smtp + ADDRESSED + tags("subject=other"));
        String settings = mailbox("IMAP", mail.getImap().getPort()) + tags("createlocalfolder=Y");
        succeeds("GET_POP", settings + tags("subjectsearch=invoice"));
        succeeds(
                "GET_POP",
                settings
                        + tags(
                                "valueimaplist=imaplistunread",
                                "aftergetimap=move",
                                "movetoimapfolder=done",
                                "createmovetofolder=Y"));
        assertThat(filesIn("got")).containsExactly("1.mail", "11.mail");
        assertThat(text("got/11.mail")).contains("Subject: other");
        assertThat(run("GET_POP", settings + tags("imapfolder=done", "actiontype=delete"))
                        .lines()
                        .deleted())
                .isEqualTo(1);
        assertThat(mail.getReceivedMessages()).hasSize(1);
    }

    @Test
    void theStepSendsAFieldWhoseNameCannotClimbWhenSaved() throws IOException {
        String row = table(
                Stream.of("host=127.0.0.1", "port=" + mail.getSmtp().getPort(), "who=ann@example.org", "as=../up.txt")
                        .map(field -> field.split("=", 2))
                        .map(field -> tags("name=" + field[0], "type=String", "nullif=" + field[1]))
                        .toArray(String[]::new));
        Result result = run(new TestJob(folder)
                .transformation(
                        "send",
                        "",
                        "RowGenerator " + row + tags("limit=2"),
                        "Mail "
                                + tags(
                                        "server=host",
                                        "port=port",
                                        "destination=who",
                                        "replyto=who",
                                        "attachContentFromField=Y",
                                        "attachContentField=who",
                                        "attachContentFileNameField=as"))
                .entry("send", "TRANS", tags("filename=" + folder.resolve("send.ktr")))
                .hops("START", "send"));
        assertThat(result.success()).as(log).isTrue();
        succeeds("GET_POP", mailbox("IMAP", mail.getImap().getPort()) + tags("createlocalfolder=Y", "savemessage=N"));
        assertThat(filesIn("got")).containsExactly("up.txt", "up1.txt");
        assertThat(text("got/up.txt")).isEqualTo("ann@example.org");
    }

    private Path withDatabase(String transformation) throws IOException {
        String name = transformation + ".ktr";
        return Files.writeString(folder.resolve(name), text(name).replace("</info>", "</info>" + SQLITE));
    }

    private void sendFiles(String settings) throws IOException {
        given("a/é.csv", "b/é.csv");
        Result result = run(new TestJob(folder)
                .entry("note", "ADD_RESULT_FILENAMES", table(tags("name=a"), tags("name=b")))
                .entry(
                        "mail",
                        "MAIL",
                        smtp + ADDRESSED + settings + tags("include_files=Y")
                                + "<filetypes><filetype>GENERAL</filetype></filetypes>")
                .hops("START", "note", "mail"));
        assertThat(result.success()).as(log).isTrue();
    }

    private static String mailbox(String protocol, int port) {
        return tags(
                "servername=127.0.0.1",
                "protocol=" + protocol,
                "sslport=" + port,
                "username=ann",
                "password=secret",
                "outputdirectory=got",
                "filenamepattern=#IdFile#.mail");
    }

    private Part part(int index) throws Exception {
        return ((Multipart) mail.getReceivedMessages()[0].getContent()).getBodyPart(index);
    }

    private static String content(Part part) throws Exception {
        return new String(part.getInputStream().readAllBytes(), UTF_8);
    }
}
