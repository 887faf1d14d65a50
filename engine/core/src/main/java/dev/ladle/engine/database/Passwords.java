package dev.ladle.engine.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.variable.Variables;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Kettle's way of storing passwords. It hides them from a glance and no more: the key is public. */
public final class Passwords {
    private static final String PREFIX = "Encrypted ";
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{.+}|%%.+%%");
    private static final Pattern SECRET_NAME =
            Pattern.compile("(?i)pass|pwd|secret|token|credential|auth|key$|api.?key|access.?key");
    private static final Pattern SECRET_VALUE =
            Pattern.compile("(?i)^" + PREFIX + "|://[^/:@]*+:[^/@]*+@|(?:password|pwd|secret|token|key)=");

    /** What leads up to a password inside an address, a statement or a script, and as the first group the password. */
    private static final List<Pattern> WITHIN_TEXT = Stream.of(
                    PREFIX + "(-?\\p{XDigit}{6,}+)",
                    "://[^/:@\\s]*+:([^\\s]{1,200})@",
                    "jdbc:oracle:\\w++:[^/@\\s]++/(\\S{1,200})@",
                    "(?:password|passwd|passphrase|pwd|secret|token|(?:api|access|secret|[?&;]).?key)[\"']?\\s*+[=:]\\s*+(\"[^\"]*+\"|'[^']*+'|\\{[^}]*+}|[^\\s;&]++)",
                    "(?:identified by|password)\\s++('[^']*+'|\"[^\"]*+\")",
                    "(?:identified by|bearer|authorization:? basic|[-/]pass(?:word)?:?)\\s++([^\\s\"']++)")
            .map(expression -> Pattern.compile(expression, Pattern.CASE_INSENSITIVE))
            .toList();

    private Passwords() {}

    /** The text with stars for whatever in it looks like a password. A variable stays. */
    public static String masked(String text) {
        String result = text;
        for (Pattern pattern : WITHIN_TEXT) {
            String source = result;
            result = pattern.matcher(source)
                    .replaceAll(found -> Matcher.quoteReplacement(
                            VARIABLE.matcher(found.group(1)).matches()
                                    ? found.group()
                                    : source.substring(found.start(), found.start(1)) + "***"
                                            + source.substring(found.end(1), found.end())));
        }
        return result;
    }

    /** Whether a variable looks like one whose value is not to be shown. */
    public static boolean isSecret(String name, String value) {
        return SECRET_NAME.matcher(name).find() || SECRET_VALUE.matcher(value).find();
    }

    /** The stored form. A password that uses a variable stays readable. */
    public static String obfuscate(String password) {
        if (VARIABLE.matcher(password).find()) {
            return password;
        }
        return PREFIX + digits(password);
    }

    /** What follows the prefix in the stored form. */
    public static String digits(String password) {
        return password.isEmpty()
                ? ""
                : new BigInteger(password.getBytes(UTF_8)).xor(key()).toString(16);
    }

    /** The password that a stored form stands for. Text that is not obfuscated is the password itself. */
    public static String reveal(String stored) {
        if (stored.strip().equals(PREFIX.strip())) {
            return "";
        }
        if (!stored.matches(PREFIX + "-?\\p{XDigit}+\\s*")) {
            return stored;
        }
        return new String(
                new BigInteger(stored.substring(PREFIX.length()).strip(), 16)
                        .xor(key())
                        .toByteArray(),
                UTF_8);
    }

    /** The password to send. Both the setting and a variable in it may be obfuscated, or one of the {@link Secrets}. */
    public static String resolve(String setting, Variables variables) {
        StringBuilder password = new StringBuilder();
        for (Variables.Part part : variables.expandToParts(reveal(setting))) {
            // What was typed may use variables too. What a client sent names no secret.
            boolean stored = !part.fromQuery() && Secrets.areIn(part.text());
            password.append(stored ? variables.expand(Secrets.resolve(part.text())) : part.text());
        }
        return reveal(password.toString());
    }

    private static BigInteger key() {
        return new BigInteger(
                System.getProperty("KETTLE_TWO_WAY_PASSWORD_ENCODER_SEED", "0933910847463829827159347601486730416058"));
    }
}
