package dev.ladle.engine.text;

import dev.ladle.engine.file.Deflation;
import dev.ladle.engine.step.Workers;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * A gzip stream whose blocks all cores deflate. It is one member, since some readers silently stop after the first. The
 * JDK's and Commons Compress's streams take no data that is deflated already.
 */
final class SharedGzip extends OutputStream {
    static final int BLOCK_BYTES = 256 << 10;

    /** As far as deflated data can refer back. */
    private static final int HISTORY_BYTES = 32 << 10;

    private static final int MOST_BLOCKS_AHEAD = 16;
    /** With no name, time or system, as the JDK writes it. */
    private static final byte[] HEADER = {0x1f, (byte) 0x8b, Deflater.DEFLATED, 0, 0, 0, 0, 0, 0, (byte) 0xff};

    private final OutputStream out;
    private final Workers workers;
    private final CRC32 checksum = new CRC32();
    private final Deque<Supplier<byte[]>> ahead = new ArrayDeque<>();
    private byte[] block = new byte[BLOCK_BYTES];
    private int start;
    private int end;
    private long size;

    SharedGzip(OutputStream out, Workers workers) throws IOException {
        this.out = out;
        this.workers = workers;
        out.write(HEADER);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        checksum.update(bytes, from, length);
        size += length;
        for (int done = 0, count; done < length; done += count) {
            if (end == block.length) {
                nextBlock();
            }
            count = Math.min(length - done, block.length - end);
            System.arraycopy(bytes, from + done, block, end, count);
            end += count;
        }
    }

    /** Passes on only what is deflated and written. */
    @Override
    public void flush() throws IOException {
        out.flush();
    }

    /** May be called only once. */
    @Override
    public void close() throws IOException {
        try (out) {
            startDeflating(true);
            writeAllBut(0);
            ByteBuffer trailer = ByteBuffer.allocate(2 * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            out.write(
                    trailer.putInt((int) checksum.getValue()).putInt((int) size).array());
        }
    }

    private void nextBlock() throws IOException {
        startDeflating(false);
        block = Arrays.copyOfRange(block, end - HISTORY_BYTES, end + BLOCK_BYTES);
        start = HISTORY_BYTES;
        end = start;
        writeAllBut(Math.min(2 * workers.count(), MOST_BLOCKS_AHEAD));
    }

    private void startDeflating(boolean isLast) {
        byte[] plain = block;
        int from = start;
        int to = end;
        ahead.add(workers.start(() -> Deflation.ofBlock(plain, from, to, Deflater.DEFAULT_COMPRESSION, isLast)));
    }

    private void writeAllBut(int count) throws IOException {
        while (ahead.size() > count) {
            out.write(ahead.remove().get());
        }
    }
}
