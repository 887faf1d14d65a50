package dev.ladle.engine.sample;

import dev.ladle.engine.memory.Allowance;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.value.Batch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Records what the steps of one preview put out, for as long as there is room. */
final class Recorder {
    private final Map<String, List<Batch>> batches = new HashMap<>();
    private final Set<String> cutOff = new HashSet<>();
    private final Allowance room = new Allowance(Tapes.MOST_BYTES / 2);

    synchronized void add(String step, Batch rows) {
        if (cutOff.contains(step) || !room.admits(rows)) {
            cutOff.add(step);
        } else {

            batches.computeIfAbsent(step, _ -> new ArrayList<>()).add(rows);
        }
    }

    /** Empty if nothing is known of the step's rows. */
    synchronized Optional<Tapes.Tape> tape(String step, Run ended) {
        boolean whole = !cutOff.contains(step) && ended.gaveAllRows(step);
        return Optional.of(new Tapes.Tape(List.copyOf(batches.getOrDefault(step, List.of())), whole))
                .filter(tape -> whole || tape.rows() > 0);
    }
}
