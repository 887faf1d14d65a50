package dev.ladle.engine.sample;

import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.Batch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;

/** The rows that steps gave, by their fingerprints. Those used least recently make room. Any thread may use it. */
final class Tapes {
    static final long MOST_BYTES = Math.min(64L << 20, Runtime.getRuntime().maxMemory() / 16);

    private final SequencedMap<String, Tape> tapes = new LinkedHashMap<>(16, 0.75f, true);

    /** The first rows of a step, or if it is whole, all of them. The warning is as for {@link Sample}. */
    record Tape(List<Batch> batches, boolean whole, String warning) {
        /** A tape that is cut off fails at its end, so that no later step takes its rows for all. */
        Operator player() {
            return Operator.inOrder((_, out) -> {
                batches.forEach(out::emit);
                if (!whole) {
                    throw new RanOut();
                }
            });
        }

        long rows() {
            return batches.stream().mapToLong(Batch::size).sum();
        }

        long bytes() {
            return 256 + batches.stream().mapToLong(Batch::bytes).sum();
        }
    }

    static final class RanOut extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    synchronized Optional<Tape> get(String fingerprint) {
        return Optional.ofNullable(tapes.get(fingerprint));
    }

    synchronized void put(String fingerprint, Tape tape) {
        tapes.put(fingerprint, tape);
        long bytes = tapes.values().stream().mapToLong(Tape::bytes).sum();
        while (bytes > MOST_BYTES) {
            bytes -= tapes.pollFirstEntry().getValue().bytes();
        }
    }

    synchronized void clear() {
        tapes.clear();
    }
}
