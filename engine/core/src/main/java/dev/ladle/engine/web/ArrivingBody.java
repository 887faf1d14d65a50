package dev.ladle.engine.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.http.HttpTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A response's body as a stream whose reads time out, and end at an interrupt. The JDK's own stream waits for ever. */
final class ArrivingBody extends InputStream implements Flow.Subscriber<List<ByteBuffer>> {
    private record Arrival(
            List<ByteBuffer> buffers,
            boolean last,
            @Nullable Throwable failure) {}

    private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
    private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
    private final Deque<ByteBuffer> unread = new ArrayDeque<>();
    private final Duration timeout;
    private boolean ended;

    ArrivingBody(Duration timeout) {
        this.timeout = timeout;
    }

    static IOException silence(Duration timeout) {
        return new HttpTimeoutException("it sent nothing for " + timeout.toMillis() + " ms");
    }

    static IOException interrupted() {
        Thread.currentThread().interrupt();
        return new InterruptedIOException("the request was stopped");
    }

    @Override
    public void onSubscribe(Flow.Subscription source) {
        if (subscription.complete(source)) {
            source.request(2);
        } else {
            source.cancel();
        }
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        arrivals.add(new Arrival(buffers, false, null));
    }

    @Override
    public void onError(Throwable failure) {
        arrivals.add(new Arrival(List.of(), true, failure));
    }

    @Override
    public void onComplete() {
        arrivals.add(new Arrival(List.of(), true, null));
    }

    @Override
    public int read() throws IOException {
        return fill() ? unread.getFirst().get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int from, int most) throws IOException {
        if (most == 0 || !fill()) {
            return most == 0 ? 0 : -1;
        }
        int count = Math.min(most, unread.getFirst().remaining());
        unread.getFirst().get(into, from, count);
        return count;
    }

    @Override
    public void close() {
        if (!subscription.cancel(false) && !subscription.isCancelled() && !ended) {
            subscription.join().cancel();
        }
    }

    /** Waits for the next byte, and says whether there is one. */
    boolean fill() throws IOException {
        unread.removeIf(buffer -> !buffer.hasRemaining());
        while (unread.isEmpty() && !ended) {
            Arrival arrival = next();
            if (arrival.failure() != null) {
                throw new IOException("the response was cut short", arrival.failure());
            }
            arrival.buffers().stream().filter(ByteBuffer::hasRemaining).forEach(unread::add);
            ended = arrival.last();
            if (!ended) {
                subscription.join().request(1);
            }
        }
        return !unread.isEmpty();
    }

    private Arrival next() throws IOException {
        try {
            Arrival arrival = arrivals.poll(timeout.toMillis(), TimeUnit.MILLISECONDS);
            if (arrival == null) {
                throw silence(timeout);
            }
            return arrival;
        } catch (InterruptedException _) {
            throw interrupted();
        }
    }
}
