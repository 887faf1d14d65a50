package dev.ladle.engine.run;

import dev.ladle.engine.document.Distribution;
import dev.ladle.engine.value.Batch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shares a step copy's rows among its hops by Kettle's rules. The error hop is not one of them. */
final class Router {
    private final List<Target> targets;
    private final Distribution distribution;
    private final @Nullable Dealer dealer;

    Router(List<Target> targets, Distribution distribution) {
        this.targets = targets;
        this.distribution = distribution;
        // As in Kettle, a step that feeds a partitioned one gives every row to each of its hops.
        boolean toEveryHop =
                distribution == Distribution.COPY || targets.stream().anyMatch(Target::repartitions);
        this.dealer = toEveryHop
                ? null
                : new Dealer(targets.stream()
                        .flatMap(target -> target.seats().stream())
                        .toList());
    }

    /** Sends rows to the named step, or to no step in particular. Returns how many count as written. */
    long send(@Nullable String step, Batch rows) {
        if (step != null) {
            Target target = find(step);
            return target == null ? 0 : target.send(rows, false);
        }
        if (targets.isEmpty()) {
            return rows.size();
        }
        if (dealer != null) {
            return dealer.deal(rows, distribution == Distribution.LOAD_BALANCE);
        }
        long written = 0;
        for (Target target : targets) {
            written += target.send(rows, distribution == Distribution.COPY);
        }
        return written;
    }

    /** Whether rows sent to that step, or to none in particular, have a hop to take. */
    boolean carries(@Nullable String step) {
        return step == null || find(step) != null;
    }

    /** The channel that gets every row as it is, if there is just one. */
    @Nullable
    Channel onlyChannel() {
        return targets.size() == 1
                        && targets.getFirst().channels.size() == 1
                        && !targets.getFirst().repartitions()
                ? targets.getFirst().channels.getFirst()
                : null;
    }

    private @Nullable Target find(String step) {
        for (Target target : targets) {
            if (target.step.equalsIgnoreCase(step)) {
                return target;
            }
        }
        return null;
    }
}
