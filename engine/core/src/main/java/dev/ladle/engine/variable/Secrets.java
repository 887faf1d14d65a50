package dev.ladle.engine.variable;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.PrivateFiles;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The passwords that were typed into Ladle, each in a file that only the user can read. A document holds a variable in a
 * password's place. It is in no {@link Variables} and only password settings resolve it, so no log, list of variables or
 * script's environment can show it.
 */
public final class Secrets {
    static final String PREFIX = "Ladle.Secret.";

    private static final Pattern REFERENCE = Pattern.compile("\\$\\{" + Pattern.quote(PREFIX) + "([\\w-]+)}");
    private static final int ID_BYTES = 12;

    /** By id. A password reaches the disk only with a document that uses it. */
    private static final Map<String, String> UNSAVED = new ConcurrentHashMap<>();

    private Secrets() {}

    /** A new variable for a password, so that undo and older revisions keep theirs. Touches no disk. */
    public static String hold(String password) {
        byte[] random = new byte[ID_BYTES];
        new SecureRandom().nextBytes(random);
        String id = HexFormat.of().formatHex(random);
        UNSAVED.put(id, password);
        return "${" + PREFIX + id + "}";
    }

    /** Stores the held passwords that some XML uses. Whatever saves that XML calls this first. */
    public static void saveThoseIn(Element xml) {
        if (UNSAVED.isEmpty()) {
            return;
        }
        for (String id : idsIn(xml.source())) {
            String password = UNSAVED.get(id);
            if (password != null) {
                write(id, password);
                UNSAVED.remove(id);
            }
        }
    }

    /** By id, the passwords that a text uses and this user has, for a server that is to run it. */
    public static Map<String, String> knownIn(String text) {
        Map<String, String> known = new HashMap<>();
        for (String id : idsIn(text)) {
            if (UNSAVED.containsKey(id) || Files.exists(folder().resolve(id))) {
                known.put(id, read(id));
            }
        }
        return known;
    }

    /** Stores the passwords that came with a text. One that is here already stays, whoever sends another. */
    public static void adopt(String text, Map<String, String> sent) {
        for (String id : idsIn(text)) {
            String password = sent.get(id);
            if (password != null && !Files.exists(folder().resolve(id))) {
                write(id, password);
            }
        }
    }

    /** Holds passwords that {@link #knownIn} gave in another process, in memory only. */
    public static void borrow(Map<String, String> known) {
        UNSAVED.putAll(known);
    }

    /** Puts the passwords in the place of their variables. */
    public static String resolve(String text) {
        Matcher reference = REFERENCE.matcher(text);
        return reference.replaceAll(_ -> Matcher.quoteReplacement(read(idOf(reference))));
    }

    public static boolean areIn(String text) {
        return REFERENCE.matcher(text).find();
    }

    private static List<String> idsIn(String text) {
        return REFERENCE.matcher(text).results().map(Secrets::idOf).toList();
    }

    private static String idOf(MatchResult reference) {
        return Objects.requireNonNull(reference.group(1));
    }

    private static Path folder() {
        return Homes.ladle().resolve("secrets");
    }

    private static String read(String id) {
        String held = UNSAVED.get(id);
        Path file = folder().resolve(id);
        try {
            return held == null ? Files.readString(file) : held;
        } catch (NoSuchFileException _) {
            throw new LadleException(
                    "The password was typed by another user or on another machine. Type it again, copy it to " + file
                            + ", or set the variable " + PREFIX + id + ".");
        } catch (IOException e) {
            throw new LadleException("Cannot read the password in " + file + ": " + LadleException.describe(e), e);
        }
    }

    private static void write(String id, String password) {
        try {
            PrivateFiles.write(folder().resolve(id), password.getBytes(UTF_8));
        } catch (IOException e) {
            throw new LadleException("Cannot store a password in " + folder() + ": " + LadleException.describe(e), e);
        }
    }
}
