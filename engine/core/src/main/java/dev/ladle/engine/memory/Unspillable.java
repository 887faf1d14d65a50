package dev.ladle.engine.memory;

import dev.ladle.engine.LadleException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * The account of something that has to be in memory whole, such as one value or a document's tree. What can spill gives
 * way to it, and it fails once such things fill the budget by themselves. Not thread-safe.
 */
public final class Unspillable implements AutoCloseable {
    /** Room is taken this much at a time, so that counting each value costs only an addition. */
    private static final long STEP = 64 << 10;

    private final Memory memory;
    private final String what;
    private final String remedy;
    private long used;
    private long taken;

    /** The two texts begin the first and the last sentence of the failure's message. */
    public Unspillable(Memory memory, String what, String remedy) {
        this.memory = memory;
        this.what = what;
        this.remedy = remedy;
    }

    /** Call it before the heap is taken, or soon after. */
    public void add(long bytes) {
        used += bytes;
        if (used > taken) {
            take(used - taken + STEP);
        }
    }

    /** Counts what is read, for a parser whose tree takes so many bytes for each. */
    public InputStream counting(InputStream content, int heapPerByte) {
        return new FilterInputStream(content) {
            @Override
            public int read() throws IOException {
                add(heapPerByte);
                return super.read();
            }

            @Override
            public int read(byte[] bytes, int from, int length) throws IOException {
                int count = super.read(bytes, from, length);
                add((long) heapPerByte * Math.max(0, count));
                return count;
            }
        };
    }

    /** Starts afresh, for the next value or document. */
    public void clear() {
        used = 0;
        if (taken > 2 * STEP) {
            close();
        }
    }

    @Override
    public void close() {
        memory.unpin(taken);
        taken = 0;
        used = 0;
    }

    private void take(long bytes) {
        if (!memory.tryPin(bytes)) {
            throw new LadleException(what + " does not fit in the "
                    + (memory.budget().pinLimit() >> 20) + " MB of memory that rows may take. " + remedy
                    + ", or give Ladle more with LADLE_JAVA_OPTS=-Xmx...");
        }
        taken += bytes;
    }
}
