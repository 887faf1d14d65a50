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

    /** Whether the line that starts here holds some of them and nothing else, as far as the text goes. */
    boolean fillLine(byte[] data, int from, int to) {
        int at = from;
        while (at < to && bytes[data[at] & 0xFF]) {
            at++;
        }
        return at > from && (at == to || ByteSearch.isLineBreak(data[at]));
    }
}
