package dev.ladle.steps.remote;

import dev.ladle.engine.log.Log;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Choice;
import java.io.IOException;
import java.util.List;

/** An SSH server and the login to it. Nest it with an empty tag. */
public record SshServer(
        @Setting(tag = "servername", label = "Server", kind = Kind.VARIABLE_TEXT, required = true)
        String host,

        @Setting(tag = "serverport", label = "Port", kind = Kind.VARIABLE_TEXT, initial = "22")
        String port,

        @Setting(tag = "username", label = "User", kind = Kind.VARIABLE_TEXT, required = true)
        String user,

        @Setting(tag = "password", label = "Password", kind = Kind.PASSWORD)
        String password,

        @Setting(tag = "usekeyfilename", label = "Log in with a private key")
        boolean usesKey,

        @Setting(
                tag = "keyfilename",
                label = "Key file",
                help = "In OpenSSH's format or PEM.",
                kind = Kind.INPUT_FILE,
                appliesIf = "usesKey",
                required = true)
        String keyFile,

        @Setting(tag = "keyfilepass", label = "Passphrase", kind = Kind.PASSWORD, appliesIf = "usesKey")
        String passphrase,

        @Setting(tag = "compression", label = "Compression") Compression compression,

        @Setting(tag = "proxyHost", label = "Proxy host", help = "Not supported.", appliesIf = "proxyHost")
        String proxyHost) {

    public enum Compression implements Choice.Plain {
        NONE,
        ZLIB
    }

    /** Speaks SFTP, or SCP if the server has no SFTP. */
    public RemoteFiles connect(Environment environment, Log log) throws IOException {
        return SshConnection.open(this, environment, log).files(log);
    }

    public List<Finding> check() {
        return proxyHost.isBlank() ? List.of() : List.of(Finding.unsupported("Proxy host"));
    }
}
