package dev.ladle.engine.text;

import java.nio.charset.StandardCharsets;

/** Characters that do not keep a line from being blank. */
final class Fillers {
    private final boolean[] bytes = new boolean[256];

    Fillers(String characters) {
        for (byte filler : characters.getBytes(StandardCharsets.UTF_8)) {
            bytes[filler & 0xFF] = true;
        }
    }

    /** False for no text at all. */
    boolean fill(byte[] data, int from, int to) {
        int at = from;
        while (at < to && bytes[data[at] & 0xFF]) {
            at++;
        }
        return at == to && from < to;
    }
}
