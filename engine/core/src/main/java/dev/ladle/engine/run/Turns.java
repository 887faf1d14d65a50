package dev.ladle.engine.run;

import dev.ladle.engine.value.Batch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Which of the channels into a step is read next. Streams that are about equally quick merge in one order, which is
 * Kettle's; it shows in sequences, first values and the like. Used under the lock of the channels' {@link Inbox}.
 */
final class Turns {
    private static final int ROWS_PER_TURN = 500;
    private static final Duration LONGEST_WAIT = Duration.ofMillis(50);
    private static final Duration ALL_WAITS = Duration.ofMillis(400);

    final List<Channel> channels;
    private final List<Channel> unfinished;
    private final LongSupplier nanoTime;
    private int turn;
    private long rowsInTurn;
    private long patienceLeft = ALL_WAITS.toNanos();
    private @Nullable Long waitingSince;

    Turns(List<Channel> channels) {
        this(channels, System::nanoTime);
    }

    Turns(List<Channel> channels, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        this.channels = channels;
        this.unfinished = new ArrayList<>(channels);
    }

    /** How long to wait for the channel whose turn it is, although another is ready. Patience that ran out stays gone. */
    long millisToWait() {
        passFinished();
        boolean isReady = unfinished.size() < 2 || unfinished.get(turn).queuedRows() > 0;
        if (waitingSince == null) {
            if (isReady || patienceLeft == 0) {
                return 0;
            }
            waitingSince = nanoTime.getAsLong();
        }
        long waited = nanoTime.getAsLong() - waitingSince;
        long left = TimeUnit.NANOSECONDS.toMillis(Math.min(LONGEST_WAIT.toNanos(), patienceLeft) - waited);
        if (isReady || left <= 0) {
            patienceLeft = isReady ? Math.max(0, patienceLeft - waited) : 0;
            waitingSince = null;
            return 0;
        }
        return left;
    }

    /** Null if no channel has rows. */
    Inbox.@Nullable Arrival poll() {
        for (int tried = 0; tried < unfinished.size(); tried++) {
            Channel channel = unfinished.get(turn);
            Batch rows = channel.queuedRows() > 0 ? channel.poll() : null;
            rowsInTurn += rows == null ? 0 : rows.size();
            if (rows == null || rowsInTurn >= ROWS_PER_TURN) {
                moveOn();
            }
            if (rows != null) {
                return new Inbox.Arrival(channel, rows);
            }
        }
        return null;
    }

    /** As in Kettle, the channel that moves up into the place of a finished one misses its turn. */
    private void passFinished() {
        while (!unfinished.isEmpty() && isFinished(unfinished.get(turn))) {
            unfinished.remove(turn);
            moveOn();
        }
    }

    private static boolean isFinished(Channel channel) {
        return channel.state() != Channel.State.OPEN && channel.queuedRows() == 0;
    }

    private void moveOn() {
        turn = turn + 1 < unfinished.size() ? turn + 1 : 0;
        rowsInTurn = 0;
    }
}
