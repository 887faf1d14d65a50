package dev.ladle.steps.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.AtomicFile;
import dev.ladle.engine.log.Log;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PublicKey;
import java.util.Locale;
import org.apache.sshd.common.config.keys.KeyUtils;

/** The key that a server showed on first use, kept as its fingerprint in a file of its own. */
record KnownHost(String host, int port) {
    /** Throws if the server has shown another key before. */
    void verify(PublicKey key, Log log) throws IOException {
        String shown = KeyUtils.getKeyType(key) + " " + KeyUtils.getFingerPrint(key);
        Path folder = Homes.ladle().resolve("known-hosts");
        Path file = folder.resolve(URLEncoder.encode(host.toLowerCase(Locale.ROOT), UTF_8) + "_" + port);
        synchronized (KnownHost.class) {
            if (Files.notExists(file)) {
                Files.createDirectories(folder);
                AtomicFile.write(file, (shown + "\n").getBytes(UTF_8));
                log.basic("The key of " + host + " is trusted from now on: " + shown);
            }
        }
        if (Files.readAllLines(file).stream().map(String::strip).noneMatch(shown::equals)) {
            throw new LadleException("its host key has changed to " + shown + ". Someone may be posing as the server."
                    + " If its owner confirms the new key, delete " + file);
        }
    }
}
