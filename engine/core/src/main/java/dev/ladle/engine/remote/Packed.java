package dev.ladle.engine.remote;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.xml.XmlFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Bytes as Kettle puts them in XML: Base64 of gzip. */
final class Packed {
    private Packed() {}

    static String pack(byte[] bytes) {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(zipped.toByteArray());
    }

    static byte[] unpack(String text) {
        try (InputStream in = new GZIPInputStream(
                new ByteArrayInputStream(Base64.getMimeDecoder().decode(text)))) {
            byte[] bytes = in.readNBytes(XmlFile.MOST_BYTES + 1);
            if (bytes.length > XmlFile.MOST_BYTES) {
                throw new LadleException("A packed value holds more than " + (XmlFile.MOST_BYTES >> 20) + " MB.");
            }
            return bytes;
        } catch (IOException | IllegalArgumentException e) {
            throw new LadleException("A packed value is not Base64 of gzip: " + e.getMessage(), e);
        }
    }
}
