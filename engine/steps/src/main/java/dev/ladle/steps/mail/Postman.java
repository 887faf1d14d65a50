package dev.ladle.steps.mail;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import dev.ladle.steps.remote.Servers;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sends mail by SMTP. A mail goes to all its recipients or to none. */
public final class Postman {
    private final String host;
    private final int port;
    private final Session session;
    private final Environment environment;
    private @Nullable String user;
    private @Nullable String password;

    public Postman(String host, String port, MailSecurity security, Environment environment) {
        boolean ssl = security.uses(MailSecurity.Method.SSL);
        boolean startTls = security.uses(MailSecurity.Method.STARTTLS);
        this.host = Servers.host(host);
        this.port = Servers.port(port, ssl ? 465 : 25, environment);
        this.environment = environment;
        session = MailSessions.of(
                "smtp", ssl, Map.of("starttls.enable", startTls, "starttls.required", startTls, "quitwait", false));
    }

    public void logInAs(String user, String password) {
        this.user = user;
        this.password = password;
    }

    public void send(Letter letter) {
        try (Transport transport = session.getTransport("smtp")) {
            MimeMessage message = MimeLetters.compose(letter, session, environment);
            transport.connect(host, port, user, password);
            transport.sendMessage(message, message.getAllRecipients());
        } catch (MessagingException | IOException e) {
            throw new LadleException(
                    "Cannot send the mail through " + host + ":" + port + ": " + MailSessions.describe(e), e);
        }
    }
}
