package dev.ladle.engine.run;

import dev.ladle.engine.value.Batch;
import java.util.List;

/** One hop, as one copy of its source sees it: the channels to the copies of a step, and how rows are shared out. */
final class Target {
    enum Sharing {
        /** Round robin, or a copy for each if the source copies. */
        AS_THE_SOURCE_SAYS,
        /** An info hop: each copy needs every row that the hop gets. */
        ALL_TO_EACH,
        MIRROR,
        BY_REMAINDER
    }

    final String step;
    final List<Channel> channels;
    final Sharing sharing;
    private final String partitionField;
    private final Dealer dealer;

    Target(String step, List<Channel> channels, Sharing sharing, String partitionField) {
        this.step = step;
        this.channels = channels;
        this.sharing = sharing;
        this.partitionField = partitionField;
        this.dealer = new Dealer(seats());
    }

    boolean repartitions() {
        return sharing == Sharing.MIRROR || sharing == Sharing.BY_REMAINDER;
    }

    /** The places that the hop takes when rows are dealt; all channels of a seat get the seat's rows. */
    List<List<Channel>> seats() {
        return sharing == Sharing.AS_THE_SOURCE_SAYS
                ? channels.stream().map(List::of).toList()
                : List.of(channels);
    }

    /** Returns how many rows were written, counting each copy of a row. */
    long send(Batch rows, boolean copying) {
        if (sharing == Sharing.BY_REMAINDER) {
            List<Batch> parts = Partitioner.split(rows, partitionField, channels.size());
            for (int i = 0; i < parts.size(); i++) {
                if (parts.get(i).size() > 0) {
                    channels.get(i).put(parts.get(i));
                }
            }
            return rows.size();
        }
        if (copying) {
            channels.forEach(channel -> channel.put(rows));
            return (long) rows.size() * channels.size();
        }
        return dealer.deal(rows, false);
    }
}
