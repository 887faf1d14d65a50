package dev.ladle.engine.memory;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Batches on disk, readable any number of times and while more are written. The file has no name once it is open, so
 * not even a killed run leaves one behind.
 */
public final class SpillFile implements AutoCloseable {
    private final Path folder;
    private final FileChannel channel;
    private final Consumer<SpillFile> onClose;
    private final BatchCodec codec = new BatchCodec();
    private volatile long end;
    private long rows;

    SpillFile(Path folder, Consumer<SpillFile> onClose) {
        this.folder = folder;
        this.onClose = onClose;
        try {
            channel = FileChannel.open(Files.createTempFile(folder, "ladle", ".spill"), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public void write(Batch batch) {
        try {
            ByteBuffer block = codec.encode(batch);
            synchronized (this) {
                long at = end;
                while (block.hasRemaining()) {
                    at += channel.write(block, at);
                }
                rows += batch.size();
                end = at;
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public synchronized long rows() {
        return rows;
    }

    /** The bytes written so far. */
    public long size() {
        return end;
    }

    /** Reads from the first batch. It gives null when it has caught up with the writer, and may be asked again. */
    public Source<Batch> read() {
        return new Source<>() {
            private long at;

            @Override
            public @Nullable Batch next() {
                if (at == end) {
                    return null;
                }
                try {
                    return codec.decode(fill(fill(Integer.BYTES).getInt()));
                } catch (IOException e) {
                    throw failure(e);
                }
            }

            private ByteBuffer fill(int length) throws IOException {
                ByteBuffer buffer = ByteBuffer.allocate(length).order(BatchCodec.ORDER);
                while (buffer.hasRemaining()) {
                    if (channel.read(buffer, at + buffer.position()) < 0) {
                        throw new EOFException("The file was cut short");
                    }
                }
                at += length;
                return buffer.flip();
            }
        };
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

    private LadleException failure(IOException cause) {
        return new LadleException(
                "Rows that do not fit in memory could not be kept in " + folder + ": " + LadleException.describe(cause),
                cause);
    }
}
