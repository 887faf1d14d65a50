package dev.ladle.steps.remote;

import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;

/** Kettle's kinds of FTPS connection. Whichever name they have, they speak TLS. */
public enum FtpSecurity implements AnnotatedChoice {
    @Option(code = "FTP_CONNECTION", label = "None")
    NONE,
    @Option(code = "AUTH_TLS_WITH_CRYPTED_DATA_FTP_CONNECTION", label = "Explicit TLS")
    EXPLICIT,
    @Option(
            code = "AUTH_TLS_FTP_CONNECTION",
            label = "Explicit TLS, files not encrypted",
            aliases = "AUTH_SSL_FTP_CONNECTION")
    EXPLICIT_FOR_COMMANDS,
    @Option(
            code = "IMPLICIT_TLS_WITH_CRYPTED_DATA_FTP_CONNECTION",
            label = "Implicit TLS",
            aliases = "IMPLICIT_SSL_WITH_CRYPTED_DATA_FTP_CONNECTION")
    IMPLICIT,
    @Option(
            code = "IMPLICIT_TLS_FTP_CONNECTION",
            label = "Implicit TLS, files not encrypted",
            aliases = "IMPLICIT_SSL_FTP_CONNECTION")
    IMPLICIT_FOR_COMMANDS;

    boolean isImplicit() {
        return this == IMPLICIT || this == IMPLICIT_FOR_COMMANDS;
    }

    boolean encryptsFiles() {
        return this == EXPLICIT || this == IMPLICIT;
    }
}
