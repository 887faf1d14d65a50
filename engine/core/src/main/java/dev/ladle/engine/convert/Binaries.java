package dev.ladle.engine.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.Field;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Text to bytes and back, in a field's encoding or else in UTF-8. */
final class Binaries {
    private Binaries() {}

    static byte[] encode(String text, Field field) {
        return text.getBytes(charset(field));
    }

    static @Nullable String decode(byte[] bytes, Field field, boolean emptyIsNull) {
        return bytes.length == 0 && emptyIsNull ? null : new String(bytes, charset(field));
    }

    private static Charset charset(Field field) {
        String encoding = field.format().encoding();
        try {
            return encoding.isEmpty() ? UTF_8 : Charset.forName(encoding);
        } catch (IllegalArgumentException e) {
            throw BadValue.of(encoding, "is not a known encoding");
        }
    }
}
