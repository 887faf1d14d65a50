package dev.ladle.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.TextColumn;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;

/** Text is UTF-8 inside the engine. */
public final class Encodings {
    private Encodings() {}

    /** What an Encoding setting names; UTF-8 if it is empty, unless the JVM was given another default. */
    public static Charset named(String name) {
        try {
            return name.isBlank() ? Charset.defaultCharset() : Charset.forName(name.strip());
        } catch (IllegalArgumentException e) {
            throw new LadleException("There is no encoding named '" + name + "'.", e);
        }
    }

    /** What is not valid in the charset comes out as invalid UTF-8, which the parser reports with its line and field. */
    public static InputStream toUtf8(InputStream in, Charset charset) {
        return charset.equals(UTF_8) ? in : new Transcoder(in, charset);
    }

    /** Each value in another encoding. One that is not valid comes out as invalid UTF-8, as from {@link #toUtf8}. */
    static TextColumn recode(TextColumn text, Charset from, Charset to) {
        ColumnBuilder.Texts recoded = new ColumnBuilder.Texts(text.size());
        var decoder = from.newDecoder();
        for (int row = 0; row < text.size(); row++) {
            byte[] bytes;
            try {
                bytes = decoder.decode(ByteBuffer.wrap(text.data(), text.starts()[row], text.length(row)))
                        .toString()
                        .getBytes(to);
            } catch (CharacterCodingException _) {
                bytes = new byte[] {Transcoder.NOT_UTF8};
            }
            recoded.addBytes(bytes, 0, bytes.length);
        }
        return recoded.build();
    }

    public static String notValid(Charset charset) {
        return "is not valid " + charset.name() + " text. Set Encoding to the one that the file was saved in.";
    }

    public static String notWritable(Charset charset) {
        return "has a character that " + charset.name() + " lacks. Set Encoding to one that has it, such as UTF-8.";
    }

    private static final class Transcoder extends InputStream {
        private static final int CHUNK = 64 << 10;
        private static final String LONE_SURROGATE = "\uDC00";
        private static final byte NOT_UTF8 = (byte) 0xFF;

        private final Reader reader;
        private final CharsetEncoder encoder = UTF_8.newEncoder();
        private final CharBuffer characters = CharBuffer.allocate(CHUNK);
        private final ByteBuffer bytes = ByteBuffer.allocate(3 * CHUNK).limit(0);

        Transcoder(InputStream in, Charset charset) {
            reader = new InputStreamReader(
                    in,
                    charset.newDecoder()
                            .onMalformedInput(CodingErrorAction.REPLACE)
                            .onUnmappableCharacter(CodingErrorAction.REPLACE)
                            .replaceWith(LONE_SURROGATE));
        }

        @Override
        public int read() throws IOException {
            return fill() ? bytes.get() & 0xFF : -1;
        }

        @Override
        public int read(byte[] into, int from, int most) throws IOException {
            if (most > 0 && !fill()) {
                return -1;
            }
            int count = Math.min(most, bytes.remaining());
            bytes.get(into, from, count);
            return count;
        }

        @Override
        public void close() throws IOException {
            reader.close();
        }

        private boolean fill() throws IOException {
            boolean ended = false;
            while (!bytes.hasRemaining() && !ended) {
                ended = reader.read(characters) < 0;
                characters.flip();
                bytes.clear();
                while (encoder.reset().encode(characters, bytes, ended).isError()) {
                    characters.get();
                    bytes.put(NOT_UTF8);
                }
                characters.compact();
                bytes.flip();
            }
            return bytes.hasRemaining();
        }
    }
}
