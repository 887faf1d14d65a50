package dev.ladle.engine.web;

import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;

/** The login and the proxy, as Kettle's web steps store them. Nest it with an empty tag. */
public record WebAccess(
        @Setting(
                tag = "httpLogin",
                label = "User",
                help = "Sent by Basic authentication.",
                kind = Kind.VARIABLE_TEXT,
                section = "Login")
        String user,

        @Setting(tag = "httpPassword", label = "Password", kind = Kind.PASSWORD)
        String password,

        @Setting(tag = "proxyHost", label = "Proxy host", kind = Kind.VARIABLE_TEXT, section = "Proxy")
        String proxyHost,

        @Setting(tag = "proxyPort", label = "Proxy port", help = "8080 if empty.", kind = Kind.VARIABLE_TEXT)
        String proxyPort) {

    /** The login goes to the server, and to a proxy that asks for one. */
    public WebOptions applyTo(WebOptions options, Environment environment) {
        String login = WebOptions.basic(environment.expand(user), Passwords.resolve(password, environment.variables()));
        String host = environment.expand(proxyHost).strip();
        options.login(login);
        return host.isEmpty()
                ? options
                : options.proxy(host, environment.wholeNumber("proxy port", proxyPort, 8080), login);
    }
}
