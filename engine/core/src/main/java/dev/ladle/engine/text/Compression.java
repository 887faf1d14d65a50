package dev.ladle.engine.text;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.value.Choice;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** How a text file is packed. */
public enum Compression implements Choice {
    NONE("None", "N"),
    ZIP("Zip", "Y"),
    GZIP("GZip"),
    SNAPPY("Snappy"),
    HADOOP_SNAPPY("Hadoop-snappy");

    private final String code;

    @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
    private final List<String> aliases;

    /** The aliases are the values of the yes-or-no tag that came before this choice. */
    Compression(String code, String... aliases) {
        this.code = code;
        this.aliases = List.of(aliases);
    }

    /** The text in a file; for an archive, in its first file. */
    InputStream unpack(Location file) throws IOException {
        InputStream packed = file.read();
        try {
            return switch (this) {
                case NONE -> packed;
                case GZIP -> new GZIPInputStream(new BufferedInputStream(packed), 64 << 10);
                case ZIP -> firstFile(new ZipInputStream(new BufferedInputStream(packed), StandardCharsets.ISO_8859_1));
                case SNAPPY, HADOOP_SNAPPY -> throw new IOException(code + " compression is not supported");
            };
        } catch (IOException e) {
            packed.close();
            throw e;
        }
    }

    private static InputStream firstFile(ZipInputStream archive) throws IOException {
        for (ZipEntry entry; (entry = archive.getNextEntry()) != null; ) {
            if (!entry.isDirectory()) {
                return archive;
            }
        }
        throw new IOException("it is not a zip archive that holds a file");
    }

    public boolean isSupported() {
        return this != SNAPPY && this != HADOOP_SNAPPY;
    }

    @Override
    public String code() {
        return code;
    }

    @Override
    public List<String> aliases() {
        return aliases;
    }
}
