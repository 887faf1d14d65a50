package dev.ladle.engine.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.step.Workers;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Encodes, packs and buffers UTF-8 text on its way into a file. */
public final class TextSink implements Closeable {
    private static final int BUFFER_BYTES = 16 << 10;

    private final PendingFile file;
    private final Charset charset;
    private final Compression compression;
    private final String zipEntry;
    private final @Nullable Workers packers;
    private @Nullable OutputStream bytes;
    private @Nullable Writer characters;
    private boolean continues;
    private boolean started;

    /**
     * Writes nothing yet.
     *
     * @param continues the file already holds text
     * @param packers the cores for gzip, which then holds a few megabytes; null for the writing thread alone
     */
    public TextSink(
            PendingFile file,
            Charset charset,
            Compression compression,
            String zipEntry,
            boolean continues,
            @Nullable Workers packers) {
        this.file = file;
        this.charset = charset;
        this.compression = compression;
        this.zipEntry = zipEntry;
        this.continues = continues;
        this.packers = packers;
    }

    /** The range must hold whole characters. */
    public void write(byte[] utf8, int from, int to) throws IOException {
        if (charset.equals(UTF_8)) {
            bytes().write(utf8, from, to - from);
            return;
        }
        if (characters == null) {
            // UTF-16 starts with a byte order mark, which must not come again.
            Charset resumed = continues && charset.equals(UTF_16) ? UTF_16BE : charset;
            characters = new OutputStreamWriter(bytes(), resumed.newEncoder());
            continues = true;
        }
        try {
            characters.write(new String(utf8, from, to - from, UTF_8));
        } catch (CharacterCodingException e) {
            throw new LadleException("A header, separator or other setting " + Encodings.notWritable(charset), e);
        }
    }

    /** Passes on what is buffered. Packed text may stay behind. */
    public void flush() throws IOException {
        if (characters != null) {
            characters.flush();
        } else if (bytes != null) {
            bytes.flush();
        }
    }

    /** Gives up the file's handle, and what buffers it can, until the next write. */
    public void rest() throws IOException {
        // A gzip file can go on with another member; a zip entry cannot be taken up again.
        if (compression == Compression.ZIP) {
            flush();
        } else {
            closeStreams();
        }
        file.release();
    }

    /** Completes the file's content without yet making it visible. Nothing more may be written. */
    public void finish() throws IOException {
        if (!started) {
            bytes();
        }
        closeStreams();
        file.release();
    }

    public void commit() throws IOException {
        finish();
        file.commit();
    }

    /** A file that is written in place keeps the whole lines that it was given; any other is dropped if not committed. */
    @Override
    public void close() throws IOException {
        try (file) {
            closeStreams();
        }
    }

    private void closeStreams() throws IOException {
        Closeable outermost = characters != null ? characters : bytes;
        characters = null;
        bytes = null;
        if (outermost != null) {
            outermost.close();
        }
    }

    private OutputStream bytes() throws IOException {
        if (bytes == null) {
            OutputStream buffered = new BufferedOutputStream(file, BUFFER_BYTES) {
                @Override
                public void close() throws IOException {
                    flush();
                }
            };
            bytes = switch (compression) {
                case NONE -> buffered;
                case GZIP ->
                    packers == null ? new GZIPOutputStream(buffered, BUFFER_BYTES) : new SharedGzip(buffered, packers);
                case ZIP -> {
                    ZipOutputStream zip = new ZipOutputStream(buffered);
                    zip.putNextEntry(new ZipEntry(zipEntry));
                    yield zip;
                }
                case SNAPPY, HADOOP_SNAPPY ->
                    throw new LadleException(compression.label() + " compression is not supported.");
            };
            started = true;
        }
        return bytes;
    }
}
