package dev.ladle.engine.memory;

import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Batches on disk, readable any number of times and while more are written. */
public final class SpillFile implements AutoCloseable {
    private final SpillBytes file;
    private final BatchCodec codec = new BatchCodec();
    private final AtomicLong rows = new AtomicLong();

    SpillFile(SpillBytes file) {
        this.file = file;
    }

    public void write(Batch batch) {
        try {
            file.append(codec.encode(batch));
        } catch (IOException e) {
            throw file.failure(e);
        }
        rows.addAndGet(batch.size());
    }

    public long rows() {
        return rows.get();
    }

    /** The bytes written so far. */
    public long size() {
        return file.size();
    }

    /** Reads from the first batch. It gives null when it has caught up with the writer, and may be asked again. */
    public Source<Batch> read() {
        return new Source<>() {
            private long at;

            @Override
            public @Nullable Batch next() {
                try {
                    return at == file.size()
                            ? null
                            : codec.decode(take(take(Integer.BYTES).getInt()));
                } catch (IOException e) {
                    throw file.failure(e);
                }
            }

            private ByteBuffer take(int length) {
                ByteBuffer bytes = file.read(at, length).order(BatchCodec.ORDER);
                at += length;
                return bytes;
            }
        };
    }

    @Override
    public void close() {
        file.close();
    }
}
