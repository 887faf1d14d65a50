package dev.ladle.steps.remote;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.util.List;

/** The login and the manner of an FTP connection. Nest it with an empty tag. */
public record FtpOptions(
        @Setting(tag = "username", label = "User", kind = Kind.VARIABLE_TEXT, required = true)
        String user,

        @Setting(tag = "password", label = "Password", kind = Kind.PASSWORD)
        String password,

        @Setting(
                tag = "binary",
                label = "Binary mode",
                help = "Otherwise line ends are converted, which spoils all but text files.",
                initial = "Y",
                section = "Connection")
        boolean binary,

        @Setting(
                tag = "timeout",
                label = "Time-out (ms)",
                help = "0 waits for ten minutes.",
                kind = Kind.VARIABLE_TEXT,
                initial = "0")
        String timeout,

        @Setting(tag = "active", label = "Active mode", help = "The server connects back to this machine.")
        boolean active,

        @Setting(
                tag = "control_encoding",
                label = "Encoding of file names",
                kind = Kind.ENCODING,
                initial = "UTF-8",
                absent = "ISO-8859-1")
        String encoding,

        @Setting(
                tag = "proxy_host",
                label = "FTP proxy host",
                help = "A proxy that takes the login user@server.",
                kind = Kind.VARIABLE_TEXT,
                section = "Proxy")
        String proxyHost,

        @Setting(tag = "proxy_port", label = "Proxy port", kind = Kind.VARIABLE_TEXT, appliesIf = "proxyHost")
        String proxyPort,

        @Setting(tag = "proxy_username", label = "Proxy user", kind = Kind.VARIABLE_TEXT, appliesIf = "proxyHost")
        String proxyUser,

        @Setting(tag = "proxy_password", label = "Proxy password", kind = Kind.PASSWORD, appliesIf = "proxyHost")
        String proxyPassword,

        @Setting(tag = "socksproxy_host", label = "SOCKS proxy host", help = "Not supported.", appliesIf = "socksHost")
        String socksHost) {

    public List<Finding> check() {
        return socksHost.isBlank() ? List.of() : List.of(Finding.unsupported("SOCKS proxy host"));
    }
}
