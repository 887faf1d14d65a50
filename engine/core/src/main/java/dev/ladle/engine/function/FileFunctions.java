package dev.ladle.engine.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Checksum;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Functions of the file that a String names. */
public final class FileFunctions {
    private static final int LARGEST_CONTENT = 256 << 20;
    private static final int BYTES_TO_GUESS_FROM = 4096;

    private final Function<String, Location> locations;
    private final boolean missingIsError;

    @FunctionalInterface
    private interface Reading {
        Object of(InputStream content) throws IOException;
    }

    /** A file that is not there gives an error, or else null. */
    public FileFunctions(Function<String, Location> locations, boolean missingIsError) {
        this.locations = locations;
        this.missingIsError = missingIsError;
    }

    public Expression crc32(Expression name) {
        return read(ValueType.INTEGER, name, content -> checksum(content, new CRC32()));
    }

    public Expression adler32(Expression name) {
        return read(ValueType.INTEGER, name, content -> checksum(content, new Adler32()));
    }

    /** In lower-case hexadecimal, by an algorithm such as MD5 or SHA-1. */
    public Expression digest(Expression name, String algorithm) {
        return read(ValueType.STRING, name, content -> digest(content, algorithm));
    }

    public Expression content(Expression name) {
        return read(ValueType.BINARY, name, content -> {
            byte[] bytes = content.readNBytes(LARGEST_CONTENT + 1);
            if (bytes.length > LARGEST_CONTENT) {
                throw new BadArgument(0, "is beyond the limit of " + (LARGEST_CONTENT >> 20) + " MB for one value");
            }
            return bytes;
        });
    }

    /** A guess from the start of the file: UTF-16LE, UTF-16BE, US-ASCII, UTF-8, or else the system's encoding. */
    public Expression encoding(Expression name) {
        return read(ValueType.STRING, name, content -> guessEncoding(content.readNBytes(BYTES_TO_GUESS_FROM)));
    }

    public Expression isWellFormedXml(Expression name) {
        return read(ValueType.BOOLEAN, name, content -> isWellFormed(newParser(), new InputSource(content)));
    }

    /** The same test of a String that is itself the XML. */
    public static Expression isWellFormedXmlText(Expression xml) {
        return new Expression(Field.of(xml.name(), ValueType.BOOLEAN), (rows, errors) -> {
            // Making a parser costs more than reading a small document.
            SAXParser parser = newParser();
            Boxed.Body test = arguments -> {
                try {
                    return isWellFormed(parser, new InputSource(new StringReader((String) arguments[0])));
                } catch (IOException e) {
                    return false;
                }
            };
            return Boxed.of(ValueType.BOOLEAN, test, xml).evaluate(rows, errors);
        });
    }

    private Expression read(ValueType result, Expression name, Reading reading) {
        return Boxed.ofText(result, name, text -> {
            try {
                if (text.isBlank() || !locations.apply(text).exists()) {
                    if (missingIsError) {
                        throw new BadArgument(0, "names no file");
                    }
                    return null;
                }
                try (InputStream content = locations.apply(text).read()) {
                    return reading.of(content);
                }
            } catch (IOException e) {
                throw new BadArgument(0, "cannot be read: " + LadleException.describe(e));
            }
        });
    }

    private static long checksum(InputStream content, Checksum checksum) throws IOException {
        new CheckedInputStream(content, checksum).transferTo(OutputStream.nullOutputStream());
        return checksum.getValue();
    }

    private static String digest(InputStream content, String algorithm) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance(algorithm);
            new DigestInputStream(content, digest).transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new LadleException("There is no checksum called " + algorithm + ".", e);
        }
    }

    private static String guessEncoding(byte[] start) {
        String mark = HexFormat.of().formatHex(start, 0, Math.min(2, start.length));
        if (mark.equals("fffe") || mark.equals("feff")) {
            return mark.equals("fffe") ? "UTF-16LE" : "UTF-16BE";
        }
        if (IntStream.range(0, start.length).allMatch(i -> start[i] >= 0)) {
            return "US-ASCII";
        }
        boolean isWholeFile = start.length < BYTES_TO_GUESS_FROM;
        boolean isUtf8 = !UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(start), CharBuffer.allocate(start.length), isWholeFile)
                .isError();
        return isUtf8 ? "UTF-8" : Charset.defaultCharset().name();
    }

    /** Nothing that the XML refers to is fetched. */
    private static boolean isWellFormed(SAXParser parser, InputSource xml) throws IOException {
        try {
            parser.parse(xml, new DefaultHandler());
            return true;
        } catch (SAXException e) {
            return false;
        }
    }

    private static SAXParser newParser() {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            return factory.newSAXParser();
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException(e);
        }
    }
}
