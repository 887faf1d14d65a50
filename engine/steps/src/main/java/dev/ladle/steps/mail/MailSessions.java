package dev.ladle.steps.mail;

import dev.ladle.engine.LadleException;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import javax.net.ssl.SSLException;

/** What sending and fetching mail share. */
public final class MailSessions {
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(5);

    private MailSessions() {}

    /** The options are named without {@code mail.PROTOCOL.} in front. */
    public static Session of(String protocol, boolean ssl, Map<String, Object> options) {
        Map<String, Object> all = new HashMap<>(options);
        all.put("ssl.enable", ssl);
        all.put("ssl.checkserveridentity", true);
        // Only with these does the interrupt that stops a run end a wait for the server.
        all.put("usesocketchannels", true);
        all.put("connectiontimeout", LONGEST_SILENCE.toMillis());
        all.put("timeout", LONGEST_SILENCE.toMillis());
        Properties properties = new Properties();
        all.forEach((name, value) -> properties.setProperty("mail." + protocol + "." + name, value.toString()));
        return Session.getInstance(properties);
    }

    public static String describe(Throwable failure) {
        return switch (failure) {
            case UnknownHostException _ -> "the name of the server is unknown";
            case SSLException e -> "no trusted connection could be made (" + e.getMessage() + ")";
            case MessagingException e when e.getCause() != null -> describe(e.getCause());
            case MessagingException e -> String.valueOf(e.getMessage()).strip();
            default -> LadleException.describe(failure);
        };
    }
}
