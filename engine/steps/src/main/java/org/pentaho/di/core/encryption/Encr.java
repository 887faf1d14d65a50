package org.pentaho.di.core.encryption;

import dev.ladle.engine.database.Passwords;
import org.pentaho.di.core.Const;

/** Kettle's hiding of passwords, which keeps them from a glance and no more. */
public final class Encr {
    public static final String PASSWORD_ENCRYPTED_PREFIX = "Encrypted ";

    private Encr() {}

    /** Without the prefix. */
    public static String encryptPassword(String password) {
        return Passwords.digits(Const.nullToEmpty(password));
    }

    public static String encryptPasswordIfNotUsingVariables(String password) {
        return Passwords.obfuscate(Const.nullToEmpty(password));
    }

    /** With or without the prefix. What was never encrypted gives an empty text. */
    public static String decryptPassword(String stored) {
        String prefixed = PASSWORD_ENCRYPTED_PREFIX + Const.nullToEmpty(stored).replace(PASSWORD_ENCRYPTED_PREFIX, "");
        String password = Passwords.reveal(prefixed);
        return password.equals(prefixed) ? "" : password;
    }

    public static String decryptPasswordOptionallyEncrypted(String stored) {
        return stored == null ? null : Passwords.reveal(stored);
    }
}
