package dev.ladle.engine.file;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import org.jspecify.annotations.Nullable;

/** Streams a stored file from any position. A connection that breaks goes on where it was, and is never taken for the end. */
final class StoredChannel implements SeekableByteChannel {
    private static final int MOST_BYTES_AT_ONCE = 256 << 10;

    private final StoredFile file;
    private final long size;
    private final Opener opener;
    private @Nullable InputStream stream;
    private long position;
    private boolean open = true;

    @FunctionalInterface
    interface Opener {
        InputStream from(long position) throws IOException;
    }

    StoredChannel(StoredFile file, long size, Opener opener) {
        this.file = file;
        this.size = size;
        this.opener = opener;
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
        if (!open) {
            throw new ClosedChannelException();
        }
        if (position >= size) {
            return -1;
        }
        int wanted = (int) Math.min(Math.min(into.remaining(), MOST_BYTES_AT_ONCE), size - position);
        if (stream != null) {
            try {
                return readSome(stream, into, wanted);
            } catch (IOException _) {
                // Stores drop a connection that idles, as it does while later steps are behind.
                disconnect();
            }
        }
        stream = opener.from(position);
        return readSome(stream, into, wanted);
    }

    private int readSome(InputStream from, ByteBuffer into, int wanted) throws IOException {
        byte[] bytes = file.ask(() -> from.readNBytes(wanted));
        if (bytes.length < wanted) {
            throw new EOFException(file + " broke off after " + (position + bytes.length) + " of " + size + " bytes.");
        }
        into.put(bytes);
        position += wanted;
        return wanted;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public SeekableByteChannel position(long wanted) {
        if (wanted != position) {
            disconnect();
            position = wanted;
        }
        return this;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public int write(ByteBuffer from) {
        throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long length) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    @Override
    public void close() {
        open = false;
        disconnect();
    }

    private void disconnect() {
        try (InputStream _ = stream) {
            stream = null;
        } catch (IOException _) {
            // Nothing more is wanted of it.
        }
    }
}
