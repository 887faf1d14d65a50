package dev.ladle.engine.web;

import dev.ladle.engine.LadleException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;

/** Counts the bytes that are read, and refuses more than a limit. */
final class CountedStream extends FilterInputStream {
    private final AtomicLong count;
    private final long largestMegabytes;

    CountedStream(InputStream source, AtomicLong count, long largestMegabytes) {
        super(source);
        this.count = count;
        this.largestMegabytes = largestMegabytes;
    }

    @Override
    public int read() throws IOException {
        int next = super.read();
        add(next < 0 ? 0 : 1);
        return next;
    }

    @Override
    public int read(byte[] into, int from, int most) throws IOException {
        int read = super.read(into, from, most);
        add(Math.max(0, read));
        return read;
    }

    private void add(int bytes) {
        if (count.addAndGet(bytes) > largestMegabytes << 20) {
            throw new LadleException(
                    "The response is larger than " + largestMegabytes + " MB. Raise Largest response to read it.");
        }
    }
}
