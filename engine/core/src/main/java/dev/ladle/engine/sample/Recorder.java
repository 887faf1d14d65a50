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
import java.util.stream.Stream;

/** Records what the steps of one preview put out, for as long as there is room. */
final class Recorder {
    private final Map<String, List<Batch>> batches = new HashMap<>();
    private final Set<String> cutOff = new HashSet<>();
    private final Map<String, String> warnings = new HashMap<>();
    private final Allowance room = new Allowance(Tapes.MOST_BYTES / 2);

    synchronized void add(String step, Batch rows) {
        if (cutOff.contains(step) || !room.admits(rows)) {
            cutOff.add(step);
        } else {
            batches.computeIfAbsent(step, _ -> new ArrayList<>()).add(rows);
        }
    }

    synchronized void warn(String step, String text) {
        if (!text.isEmpty()) {
            warnings.putIfAbsent(step, text);
        }
    }

    /** That of the first of these steps that has one, or empty. */
    synchronized String warning(Set<String> steps) {
        return steps.stream()
                .flatMap(step -> Stream.ofNullable(warnings.get(step)))
                .findFirst()
                .orElse("");
    }

    /** Empty if nothing is known of the step's rows. {@code feeding} are the steps that made them, itself included. */
    synchronized Optional<Tapes.Tape> tape(String step, Set<String> feeding, Run ended) {
        boolean whole = !cutOff.contains(step) && ended.gaveAllRows(step);
        return Optional.of(new Tapes.Tape(List.copyOf(batches.getOrDefault(step, List.of())), whole, warning(feeding)))
                .filter(tape -> whole || tape.rows() > 0);
    }
}
