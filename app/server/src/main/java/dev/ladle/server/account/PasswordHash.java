package dev.ladle.server.account;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** A password as it is stored: {@code pbkdf2-sha256$ROUNDS$SALT$HASH}. */
final class PasswordHash {
    /** OWASP's figure. Tests lower it. */
    private static final int ROUNDS = Integer.getInteger("ladle.passwordRounds", 600_000);

    private static final int SALT_BYTES = 16;
    private static final int HASH_BITS = 256;

    /** Fits no password, and takes as long to tell as one that does. */
    static final String NOBODY = "pbkdf2-sha256$" + ROUNDS + "$AAAA$AAAA";

    private PasswordHash() {}

    static String of(String password) {
        byte[] salt = new byte[SALT_BYTES];
        new SecureRandom().nextBytes(salt);
        Base64.Encoder base64 = Base64.getEncoder();
        return String.join(
                "$",
                "pbkdf2-sha256",
                Integer.toString(ROUNDS),
                base64.encodeToString(salt),
                base64.encodeToString(hash(password, salt, ROUNDS)));
    }

    static boolean fits(String stored, String password) {
        String[] parts = stored.split("\\$", -1);
        Base64.Decoder base64 = Base64.getDecoder();
        return MessageDigest.isEqual(
                base64.decode(parts[3]), hash(password, base64.decode(parts[2]), Integer.parseInt(parts[1])));
    }

    private static byte[] hash(String password, byte[] salt, int rounds) {
        try {
            return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(new PBEKeySpec(password.toCharArray(), salt, rounds, HASH_BITS))
                    .getEncoded();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
