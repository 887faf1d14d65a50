package dev.ladle.engine.web;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/** Whom a web step trusts, and how it proves who it is. Nest it with an empty tag. */
public record Certificates(
        @Setting(
                tag = "trustStoreFile",
                label = "Trust store",
                help = "A JKS or PKCS12 file with the certificates to trust in place of the system's.",
                kind = Kind.INPUT_FILE,
                section = "Certificates")
        String trustStore,

        @Setting(
                tag = "trustStorePassword",
                label = "Trust store password",
                kind = Kind.PASSWORD,
                appliesIf = "trustStore")
        String trustPassword,

        @Setting(
                tag = "keyStoreFile",
                label = "Key store",
                help = "Holds the client certificate, for a server that asks for one.",
                kind = Kind.INPUT_FILE)
        String keyStore,

        @Setting(tag = "keyStorePassword", label = "Key store password", kind = Kind.PASSWORD, appliesIf = "keyStore")
        String keyPassword,

        @Setting(tag = "ignoreSsl", label = "Ignore certificates", appliesIf = "trustsAll")
        boolean trustsAll) {

    public List<Finding> check() {
        if (trustsAll) {
            return List.of(Finding.unsupported("Ignore certificates"));
        }
        return trustStore.isBlank()
                ? List.of()
                : List.of(Finding.difference("The server's certificate must name its host, also with a trust store."));
    }

    /** Null for the system's defaults. */
    public @Nullable SSLContext context(Environment environment) {
        String trusted = environment.expand(trustStore);
        String keys = environment.expand(keyStore);
        if (trusted.isBlank() && keys.isBlank()) {
            return null;
        }
        try {
            char[] secret =
                    Passwords.resolve(keyPassword, environment.variables()).toCharArray();
            var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(load(trusted, trustPassword, environment));
            var identity = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            identity.init(load(keys, keyPassword, environment), secret);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(identity.getKeyManagers(), trust.getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException e) {
            throw new LadleException("The certificates cannot be used: " + e.getMessage(), e);
        }
    }

    private static @Nullable KeyStore load(String name, String password, Environment environment)
            throws GeneralSecurityException {
        if (name.isBlank()) {
            return null;
        }
        Location file = environment.locate(name);
        try (InputStream content = file.read()) {
            String secret = Passwords.resolve(password, environment.variables());
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(content, secret.isEmpty() ? null : secret.toCharArray());
            return store;
        } catch (IOException e) {
            throw new LadleException("The store " + file + " cannot be read: " + LadleException.describe(e), e);
        }
    }
}
