package dev.ladle.engine.memory;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.ladle.engine.LadleException;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Bytes on disk. The file has no name once it is open, so not even a killed run leaves one behind. */
public final class SpillBytes implements AutoCloseable {
    private static final int BUFFER_BYTES = 64 << 10;

    private final Path folder;
    private final FileChannel channel;
    private final Consumer<SpillBytes> onClose;
    private volatile long size;

    SpillBytes(Path folder, Consumer<SpillBytes> onClose) {
        this.folder = folder;
        this.onClose = onClose;
        try {
            channel = FileChannel.open(Files.createTempFile(folder, "ladle", ".spill"), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public long size() {
        return size;
    }

    /** Readers see all of them or none. */
    public synchronized void append(ByteBuffer bytes) {
        try {
            long at = size;
            while (bytes.hasRemaining()) {
                at += channel.write(bytes, at);
            }
            size = at;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public ByteBuffer read(long position, int length) {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        try {
            while (bytes.hasRemaining()) {
                if (channel.read(bytes, position + bytes.position()) < 0) {
                    throw new EOFException("The file was cut short");
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
        return bytes.flip();
    }

    /** Appends through a buffer. Closing it leaves the file open. */
    public OutputStream output() {
        OutputStream direct = new OutputStream() {
            @Override
            public void write(int value) {
                append(ByteBuffer.wrap(new byte[] {(byte) value}));
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
                append(ByteBuffer.wrap(bytes, from, length));
            }
        };
        return new BufferedOutputStream(direct, BUFFER_BYTES);
    }

    /** Reads all once. Closing it closes the file. */
    public InputStream input() {
        return Channels.newInputStream(channel);
    }

    @Override
    public void close() {
        onClose.accept(this);
        try {
            channel.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    LadleException failure(IOException cause) {
        return new LadleException(
                "Rows that do not fit in memory could not be kept in " + folder + ": " + LadleException.describe(cause),
                cause);
    }
}
