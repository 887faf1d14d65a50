package dev.ladle.steps.documents;

import dev.ladle.engine.step.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A large document whose records are shared among the cores. Its parser reads this stream as any other, and calls
 * {@link #share} between records. The runs that other cores then read are left out of the stream. One that they cannot
 * read, because it was cut in the wrong place or is malformed, stays in it, and so does all that follows.
 */
public final class SharedDocument extends InputStream {
    private static final int MOST_RUNS_AHEAD = 8;
    private static final int LONGEST_SEEKING_READ = 256;

    private record Run(byte[] bytes, int length, Supplier<Optional<RecordRuns.Taking>> found) {}

    private final PushbackInputStream content;
    private final Workers workers;
    private final int blockBytes;
    private final int window;
    private long bytesGiven;
    private long charactersGiven;
    private long bytesShared;
    private long nextTry;
    private long pause;
    private long seekingUntil;
    private char sought;

    public SharedDocument(InputStream content, Sharers sharers) {
        workers = sharers.workers();
        blockBytes = sharers.runBytes();
        window = Math.min(2 * workers.count(), MOST_RUNS_AHEAD);
        pause = blockBytes;
        this.content = new PushbackInputStream(content, (window + 1) * blockBytes);
    }

    /** Whether to try sharing at the end of this record. */
    public boolean isDue() {
        return bytesGiven >= nextTry;
    }

    public long bytesGiven() {
        return bytesGiven;
    }

    /** As a Java reader of UTF-8 counts them, without a byte order mark. */
    public long charactersGiven() {
        return charactersGiven;
    }

    /** For a parser that holds bytes beyond its record: for a while, each read ends where a record may. */
    public void seek(char lastOfRecord) {
        if (seekingUntil == 0) {
            seekingUntil = bytesGiven + Sharers.MOST_RUN_BYTES;
            sought = lastOfRecord;
        }
    }

    /**
     * Takes as many records as other cores can read. All that the parser was given must end with a record.
     *
     * @return false if no more records are wanted, and so the parser must stop
     */
    public boolean share(RecordRuns runs) throws IOException {
        Deque<Run> ahead = new ArrayDeque<>();
        int taken = 0;
        boolean hasMore = true;
        while (true) {
            // Few are started at first, since all after a wrong cut are wasted.
            while (hasMore && ahead.size() < Math.min(window, taken + 1)) {
                hasMore = startRun(runs, ahead);
            }
            Optional<RecordRuns.Taking> found = ahead.isEmpty()
                    ? Optional.empty()
                    : ahead.getFirst().found().get();
            if (found.isEmpty()) {
                break;
            }
            if (!found.get().take()) {
                return false;
            }
            bytesShared += ahead.removeFirst().length();
            taken++;
        }
        for (Run run : ahead.reversed()) {
            content.unread(run.bytes(), 0, run.length());
        }
        if (taken >= window) {
            pause = blockBytes;
        }
        rest();
        return true;
    }

    /** Whether the parser may have been given the document otherwise than a plain stream gives it. */
    boolean isAltered() {
        return nextTry > 0 || seekingUntil > 0;
    }

    long bytesShared() {
        return bytesShared;
    }

    /** The pauses grow, so that a document which cannot be shared costs little more than it would. */
    private void rest() {
        seekingUntil = 0;
        nextTry = bytesGiven + pause;
        pause *= 2;
    }

    private boolean startRun(RecordRuns runs, Deque<Run> ahead) throws IOException {
        byte[] bytes = new byte[blockBytes];
        int count = content.readNBytes(bytes, 0, bytes.length);
        int end = runs.guessEnd(bytes, count);
        content.unread(bytes, end, count - end);
        if (end > 0) {
            ahead.add(new Run(bytes, end, workers.start(() -> readRun(runs, bytes, end))));
        }
        return end > 0;
    }

    private static Optional<RecordRuns.Taking> readRun(RecordRuns runs, byte[] bytes, int length) {
        try {
            return runs.read(bytes, length);
        } catch (IOException | RuntimeException _) {
            // If it is the document's fault, its own parser will meet it too.
            return Optional.empty();
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int from, int length) throws IOException {
        if (seekingUntil > 0 && bytesGiven > seekingUntil) {
            rest();
        }
        int count = seekingUntil > 0 ? readToSought(into, from, length) : content.read(into, from, length);
        if (count > 0) {
            boolean isMarked = bytesGiven == 0 && into[from] == (byte) 0xEF;
            charactersGiven += characters(into, from, from + count) - (isMarked ? 1 : 0);
            bytesGiven += count;
        }
        return count;
    }

    private int readToSought(byte[] into, int from, int length) throws IOException {
        int count = content.read(into, from, Math.min(length, LONGEST_SEEKING_READ));
        for (int used = 1; used < count; used++) {
            if (into[from + used - 1] == sought) {
                content.unread(into, from + used, count - used);
                return used;
            }
        }
        return count;
    }

    private static int characters(byte[] utf8, int from, int to) {
        int count = to - from;
        for (int at = from; at < to; at++) {
            if (utf8[at] < 0) {
                int next = utf8[at] & 0xFF;
                count += next < 0xC0 ? -1 : next >= 0xF0 ? 1 : 0;
            }
        }
        return count;
    }
}
