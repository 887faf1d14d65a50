package dev.ladle.engine.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.xml.Element;

/**
 * Some lines of a run's log.
 *
 * @param from the number that was asked for
 * @param next the number to ask for to get the lines that follow
 */
public record LogPart(long from, long next, String text) {
    public static final LogPart NONE = new LogPart(0, 0, "");

    private static final String OPENING = "<![CDATA[";
    private static final String CLOSING = "]]>";

    /** Kettle's client cuts these marks off the parsed text, so they are text and not a CDATA section. */
    String loggingString() {
        return OPENING + Packed.pack(text.getBytes(UTF_8)) + CLOSING;
    }

    static LogPart read(Element status) {
        String packed = status.text("logging_string").replace(OPENING, "").replace(CLOSING, "");
        return new LogPart(
                Tags.numberIn(status, "first_log_line_nr"),
                Tags.numberIn(status, "last_log_line_nr"),
                packed.isBlank() ? "" : new String(Packed.unpack(packed), UTF_8));
    }
}
