package dev.ladle.engine.run;

import dev.ladle.engine.LadleException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** The steps of a run. There are none until they have been wired, and what is asked of them before then waits. */
final class WiredSteps {
    private final CompletableFuture<List<RunningStep>> wired = new CompletableFuture<>();

    /** Takes the steps in the order of the file. */
    void set(List<RunningStep> steps) {
        wired.complete(steps);
    }

    void whenWired(Runnable action) {
        var _ = wired.thenRun(action);
    }

    boolean hasFinished(String step, int copy) {
        List<StepCopy> named = copies().stream()
                .filter(other -> other.name().equalsIgnoreCase(step))
                .toList();
        if (!named.isEmpty() && (copy < 0 || copy >= named.size())) {
            throw new LadleException("The step '" + step + "' has no copy " + copy + "; they count from 0.");
        }
        return named.isEmpty() || named.get(copy).isFinished();
    }

    boolean allFinished() {
        return copies().stream().allMatch(StepCopy::isFinished);
    }

    List<StepCopy> copies() {
        return wired.getNow(List.of()).stream()
                .flatMap(step -> step.copies.stream())
                .toList();
    }

    void with(String name, Consumer<RunningStep> action) {
        var _ = wired.thenAccept(steps -> steps.stream()
                .filter(step -> step.planned.name().equalsIgnoreCase(name))
                .forEach(action));
    }

    List<HopRows> hopRows() {
        Map<List<String>, HopRows> hops = new LinkedHashMap<>();
        for (StepCopy to : copies()) {
            for (Channel channel : to.incoming) {
                String from = channel.producer.name();
                hops.merge(
                        List.of(from, to.name()),
                        new HopRows(from, to.name(), channel.sentRows(), channel.queuedRows()),
                        (a, b) -> new HopRows(from, to.name(), a.rows() + b.rows(), a.waiting() + b.waiting()));
            }
        }
        return List.copyOf(hops.values());
    }
}
