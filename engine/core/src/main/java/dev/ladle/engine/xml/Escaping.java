package dev.ladle.engine.xml;

import dev.ladle.engine.LadleException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;

/** Turns values into markup. */
final class Escaping {
    private Escaping() {}

    /** Escapes what Spoon 9 does, and carriage returns, which a parser would otherwise drop. */
    static String escape(String value) {
        value.codePoints().forEach(Escaping::requireStorable);
        return value.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace("]]>", "]]&gt;")
                .replace("\r", "&#xd;");
    }

    /** Characters that the charset lacks become references. Only an edited value can hold one. */
    static byte[] encode(String markup, Charset charset) {
        CharsetEncoder encoder = charset.newEncoder();
        if (encoder.canEncode(markup)) {
            return markup.getBytes(charset);
        }
        StringBuilder encodable = new StringBuilder();
        markup.codePoints().forEach(code -> {
            String character = Character.toString(code);
            encodable.append(encoder.canEncode(character) ? character : "&#x" + Integer.toHexString(code) + ";");
        });
        return encodable.toString().getBytes(charset);
    }

    private static void requireStorable(int code) {
        boolean control = code < ' ' && code != '\t' && code != '\n' && code != '\r';
        if (control || code == 0xFFFE || code == 0xFFFF || Character.getType(code) == Character.SURROGATE) {
            String advice = control ? " Where variables are allowed, write $[%02X] instead.".formatted(code) : "";
            throw new LadleException("An XML file cannot hold the character U+%04X.%s".formatted(code, advice));
        }
    }
}
