package dev.ladle.server.account;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.ladle.engine.log.Log;
import dev.ladle.server.http.Refused;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** Checks the password that comes with every request: quickly for a client that was seen before, slowly for a guesser. */
public final class SignIn {
    private static final String BASIC = "Basic ";
    private static final int REMEMBERED = 10_000;

    /** Each holds a thread, and most threads must stay for those who have signed in. */
    private static final int MOST_WAITING = 100;

    private final Accounts accounts;
    private final Log log;
    private final String key = UUID.randomUUID().toString();

    /** By a keyed digest of the stored and the given password, so that a changed password forgets them. */
    private final Cache<String, Boolean> verdicts =
            Caffeine.newBuilder().maximumSize(REMEMBERED).build();

    private final LoadingCache<List<String>, GuessBrake> brakes = Caffeine.newBuilder()
            .maximumSize(REMEMBERED)
            .expireAfterAccess(Duration.ofHours(1))
            .build(_ -> new GuessBrake());

    /** Hashing is slow on purpose, and must leave the other cores to the runs. */
    private final Semaphore hashing = new Semaphore(1, true);

    public SignIn(Accounts accounts, Log log) {
        this.accounts = accounts;
        this.log = log;
    }

    /** The user whom an Authorization header proves. */
    public Optional<User> with(String header, String address) {
        if (!header.regionMatches(true, 0, BASIC, 0, BASIC.length())) {
            return Optional.empty();
        }
        byte[] pair;
        try {
            pair = Base64.getDecoder().decode(header.substring(BASIC.length()).strip());
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
        // Browsers and curl send UTF-8; Kettle's clients send Latin-1.
        String text = new String(pair, UTF_8);
        String[] parts = (text.contains("\uFFFD") ? new String(pair, ISO_8859_1) : text).split(":", 2);
        return parts.length < 2 ? Optional.empty() : with(parts[0], parts[1], address);
    }

    private Optional<User> with(String name, String password, String address) {
        Accounts.Login login = accounts.login(name);
        String folded = name.toLowerCase(Locale.ROOT);
        String digest =
                new HmacUtils(HmacAlgorithms.HMAC_SHA_256, key).hmacHex(folded + ":" + login.stored() + ":" + password);
        GuessBrake brake = brakes.get(List.of(address, folded));
        boolean fits = brake.inTurn(() -> {
            // The same wrong password again is a stale client, and no guess.
            Boolean known = verdicts.getIfPresent(digest);
            if (known != null) {
                return known;
            }
            boolean verdict = hash(login, password);
            verdicts.put(digest, verdict);
            if (!verdict) {
                brake.countMiss();
                // An unknown name may be a password typed in the wrong place.
                log.minimal("Wrong password for " + login.user().map(User::name).orElse("an unknown user") + " from "
                        + address);
            }
            return verdict;
        });
        return login.user().filter(_ -> fits);
    }

    private boolean hash(Accounts.Login login, String password) {
        if (hashing.getQueueLength() >= MOST_WAITING) {
            throw new Refused(429, "Too many are signing in at once. Try again in a minute.");
        }
        hashing.acquireUninterruptibly();
        try {
            return login.accepts().test(password);
        } finally {
            hashing.release();
        }
    }
}
