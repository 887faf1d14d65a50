package dev.ladle.engine.file;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Sends a stored file in parts. Each is gathered on the local disk, so that many pending files take no memory. */
final class SpooledFile extends PendingFile {
    private static final long FIRST_PART_BYTES = 8 << 20;

    /** Stores take 10,000 parts or more, so parts that double this often make room for terabytes. */
    private static final int PARTS_OF_A_SIZE = 1000;

    private static final int MOST_DOUBLINGS = 8;

    private final StoredFile file;
    private final FileStore.Upload upload;
    private final boolean inPlace;
    private final Path spool = Files.createTempFile("ladle-", ".part");
    private @Nullable OutputStream gathering;
    private long gathered;
    private int parts;
    private boolean broken;
    private boolean ended;

    /** What is written {@code inPlace} is also sent on a flush and on closing. */
    SpooledFile(StoredFile file, FileStore.Upload upload, boolean inPlace) throws IOException {
        this.file = file;
        this.upload = upload;
        this.inPlace = inPlace;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        if (gathered >= FIRST_PART_BYTES << Math.min(parts / PARTS_OF_A_SIZE, MOST_DOUBLINGS)) {
            send(false);
        }
        if (gathering == null) {
            gathering = new BufferedOutputStream(Files.newOutputStream(spool, StandardOpenOption.APPEND));
        }
        gathering.write(bytes, from, length);
        gathered += length;
    }

    @Override
    public void flush() throws IOException {
        if (inPlace && gathered > 0 && !broken) {
            send(false);
        }
    }

    @Override
    public void release() throws IOException {
        try (OutputStream _ = gathering) {
            gathering = null;
        }
    }

    @Override
    public void commit() throws IOException {
        send(true);
        ended = true;
        Files.delete(spool);
    }

    @Override
    public void close() throws IOException {
        if (ended) {
            return;
        }
        ended = true;
        // A stopped step is interrupted, and the store must still be told.
        boolean interrupted = Thread.interrupted();
        try (OutputStream _ = gathering) {
            flush();
            file.change(upload::abort);
        } finally {
            Files.deleteIfExists(spool);
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void send(boolean last) throws IOException {
        if (broken) {
            throw new IOException(file + " lacks a part that could not be sent.");
        }
        broken = true;
        release();
        file.change(() -> upload.add(spool, last));
        Files.write(spool, new byte[0]);
        gathered = 0;
        parts++;
        broken = false;
    }
}
