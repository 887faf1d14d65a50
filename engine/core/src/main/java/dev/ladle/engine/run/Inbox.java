package dev.ladle.engine.run;

import dev.ladle.engine.value.Batch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a step copy waits for rows; the lock of every channel into it. */
final class Inbox {
    /** What each waiting thread waits for; a Mapping step reads its inputs on several. */
    private final List<List<Channel>> awaited = new ArrayList<>();

    record Arrival(Channel channel, Batch rows) {}

    /** The next rows from any of the channels, which take turns; null when all have ended. */
    synchronized @Nullable Arrival take(Turns turns, StepCopy reader) {
        List<Channel> channels = turns.channels;
        if (!isReady(channels)) {
            await(channels, reader);
        }
        for (long millis; (millis = turns.millisToWait()) > 0; ) {
            reader.throwIfEnding();
            Stopped.waitOn(this, millis);
        }
        reader.throwIfEnding();
        Arrival arrival = turns.poll();
        if (arrival != null) {
            return arrival;
        }
        for (Channel channel : channels) {
            if (channel.state() == Channel.State.BROKEN) {
                throw new Stopped();
            }
        }
        return null;
    }

    private void await(List<Channel> channels, StepCopy reader) {
        awaited.add(channels);
        notifyAll();
        try {
            while (!isReady(channels)) {
                reader.throwIfEnding();
                Stopped.waitOn(this, 0);
            }
        } finally {
            awaited.remove(channels);
        }
    }

    synchronized boolean isReady(List<Channel> channels) {
        boolean open = false;
        for (Channel channel : channels) {
            if (channel.queuedRows() > 0 || channel.state() == Channel.State.BROKEN) {
                return true;
            }
            open |= channel.state() == Channel.State.OPEN;
        }
        return !open;
    }

    synchronized boolean isWaitingForOtherThan(Channel channel) {
        return awaited.stream().anyMatch(channels -> !channels.contains(channel));
    }

    synchronized void wake() {
        notifyAll();
    }
}
