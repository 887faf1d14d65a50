package dev.ladle.steps.mail;

import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;

/** Whether and how mail is sent encrypted. Nest it with an empty tag. */
public record MailSecurity(
        @Setting(
                tag = "use_secure_auth",
                label = "Encrypt the connection",
                help = "The server's certificate must be trusted.")
        boolean encrypted,

        @Setting(tag = "secureconnectiontype", label = "Encryption", appliesIf = "encrypted")
        Method method) {

    public enum Method implements AnnotatedChoice {
        @Option(code = "SSL", label = "SSL (usually port 465)")
        SSL,
        @Option(code = "TLS", label = "STARTTLS (usually port 587)", aliases = "TLS 1.2")
        STARTTLS
    }

    boolean uses(Method asked) {
        return encrypted && method == asked;
    }
}
