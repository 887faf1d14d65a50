package dev.ladle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.database.Passwords;
import java.util.List;
import java.util.Locale;

/** {@code ladle encr}: Kettle's two ways of hiding a password from a glance. */
record Encr(Terminal terminal) {
    private static final String USAGE = """
            Usage: ladle encr -kettle|-carte PASSWORD
            Prints the form of a password for a .ktr or .kjb file (-kettle) or for a
            kettle.pwd file (-carte). Anyone can reverse either: it is no protection.""";

    int execute(List<String> words) {
        if (words.size() != 2) {
            terminal.print(USAGE);
            return words.contains("--help") || words.contains("-h") ? Exit.OK : KettleCommand.NO_ARGUMENTS;
        }
        switch (words.getFirst().strip().toLowerCase(Locale.ROOT).replaceFirst("^[-/]", "")) {
            case "kettle" -> terminal.print(Passwords.obfuscate(words.getLast()));
            case "carte" -> terminal.print(forCarte(words.getLast()));
            default -> {
                terminal.printError("The first word must be -kettle or -carte.");
                return Exit.FAILED;
            }
        }
        return Exit.OK;
    }

    /** Jetty's OBF form, which mixes each byte with the one as far from the end. */
    static String forCarte(String password) {
        byte[] bytes = password.getBytes(UTF_8);
        StringBuilder text = new StringBuilder("OBF:");
        for (int i = 0; i < bytes.length; i++) {
            int a = bytes[i];
            int b = bytes[bytes.length - 1 - i];
            boolean ascii = a >= 0 && b >= 0;
            String digits =
                    Integer.toString(ascii ? (127 + a + b) * 256 + 127 + a - b : (a & 0xFF) * 256 + (b & 0xFF), 36);
            text.append(ascii ? "" : "U")
                    .append("0".repeat(4 - digits.length()))
                    .append(digits);
        }
        return text.toString();
    }
}
