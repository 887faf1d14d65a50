package dev.ladle.engine.logtable;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a run learns from the runs above it.
 *
 * @param channel of the entry or transformation that starts it; empty for the outermost run
 * @param batchId that the job above passes on
 * @param job the outermost
 * @param channelTables of the runs above, each of which lists all that runs below it
 */
public record Ancestry(
        String channel, String rootChannel, OptionalLong batchId, Optional<Ledger> job, List<Ledger> channelTables) {
    public static final Ancestry NONE = new Ancestry("", "", OptionalLong.empty(), Optional.empty(), List.of());
}
