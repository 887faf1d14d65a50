package dev.ladle.engine.sample;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Preview;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.sample.Sample.Ending;
import dev.ladle.engine.sample.Tapes.Tape;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.variable.Variables;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Takes samples of the steps of a document while it is edited. The rows of the steps on the way are kept, and given
 * again until something that they depend on changes. Any thread may use it.
 */
public final class Sampler {
    public static final int ROWS = 1000;
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(6);

    private final Tapes tapes = new Tapes();
    private final Discoveries discoveries;

    /** How far a sample may go. */
    public record Leave(boolean reachesOut, Duration time) {
        public static final Leave UNASKED = new Leave(false, Duration.ofSeconds(5));
        public static final Leave ASKED = new Leave(true, Duration.ofMinutes(2));
    }

    /** The discoveries learn the fields of the queries that are sampled. */
    public Sampler(Discoveries discoveries) {
        this.discoveries = discoveries;
    }

    public Discoveries discoveries() {
        return discoveries;
    }

    /** Drops the rows that were kept, as is needed to see what has changed in a database. */
    public void forget() {
        tapes.clear();
    }

    /** Whether getting the step's rows runs a query, a web call, a script or another flow. It may read the disk. */
    public static boolean reachesOut(Transformation transformation, String step, Variables variables) {
        Upstream upstream = new Upstream(transformation, step, variables);
        return upstream.needed(step, Set.of()).stream().anyMatch(upstream::reachesOut);
    }

    /** Blocks. An interrupt stops the steps. The variables hold the values of the parameters too. */
    public Sample take(Transformation transformation, String stepName, Variables variables, Leave leave)
            throws InterruptedException {
        String step = transformation.requireStep(stepName).name();
        Taking taking = new Taking(
                transformation,
                step,
                variables,
                new Upstream(transformation, step, variables),
                System.nanoTime() + leave.time.toNanos());
        Map<String, Tape> kept = new HashMap<>();
        taking.upstream.replayable().forEach((name, print) -> tapes.get(print).ifPresent(tape -> kept.put(name, tape)));
        Sample sample = Sample.none(Ending.WHOLE, "");
        while (true) {
            Set<String> needed = taking.upstream.needed(step, kept.keySet());
            Optional<String> reaching = needed.stream()
                    .filter(name -> !leave.reachesOut && !kept.containsKey(name) && taking.upstream.reachesOut(name))
                    .findFirst();
            if (reaching.isPresent()) {
                return new Sample(
                        sample.rows(), Ending.NEEDS_CONSENT, reaching.get(), sample.warning(), sample.reused());
            }
            Attempt attempt = attempt(taking, needed, kept);
            sample = attempt.sample;
            if (kept.remove(attempt.ranOut) == null) {
                return sample;
            }
        }
    }

    private record Taking(
            Transformation transformation, String step, Variables variables, Upstream upstream, long deadline) {
        RunOptions options() {
            Map<String, String> parameters = new HashMap<>();
            transformation
                    .parameters()
                    .forEach(each -> variables.get(each.name()).ifPresent(value -> parameters.put(each.name(), value)));
            return RunOptions.defaults()
                    .variables(variables)
                    .parameters(parameters)
                    .budget(new MemoryBudget(2 * Tapes.MOST_BYTES));
        }
    }

    /** With the step whose kept rows were too few, or an empty name. */
    private record Attempt(Sample sample, String ranOut) {}

    private Attempt attempt(Taking taking, Set<String> needed, Map<String, Tape> kept) throws InterruptedException {
        Recorder recorder = new Recorder();
        RunOptions options = taking.options()
                .logging(
                        LogLevel.MINIMAL,
                        line -> line.warningStep().ifPresent(step -> recorder.warn(step, line.text())));
        Map<String, String> recorded = taking.upstream.replayable();
        recorded.keySet().removeIf(name -> !needed.contains(name) || kept.containsKey(name));
        for (String name : needed) {
            Tape tape = kept.get(name);
            if (tape != null) {
                options = options.replacing(name, tape.player());
                recorder.warn(name, tape.warning());
            } else if (recorded.containsKey(name)) {
                options = options.tapping(name, Port.OUTPUT, rows -> recorder.add(name, rows));
            }
        }
        Preview preview = Preview.of(taking.transformation, taking.step, ROWS, options);
        boolean inTime;
        try {
            inTime = ends(preview.run(), taking.deadline - System.nanoTime());
        } finally {
            if (!preview.run().isDone()) {
                preview.run().stop();
            }
        }
        if (!ends(preview.run(), TIME_TO_STOP.toNanos())) {
            return new Attempt(Sample.none(Ending.OUT_OF_TIME, ""), "");
        }
        recorded.forEach(
                (name, print) -> recorder.tape(name, taking.upstream.needed(name, kept.keySet()), preview.run())
                        .ifPresent(tape -> keep(taking, name, print, tape)));
        Preview.Result result = preview.await();
        Optional<RunResult.Failure> failure = result.failure();
        Ending ending = result.rows().size() == ROWS
                ? Ending.FULL
                : !inTime ? Ending.OUT_OF_TIME : failure.isPresent() ? Ending.FAILED : Ending.WHOLE;
        return new Attempt(
                new Sample(
                        result.rows(),
                        ending,
                        failure.map(RunResult.Failure::describe).orElse(""),
                        recorder.warning(needed),
                        needed.stream().filter(kept::containsKey).toList()),
                failure.filter(failed -> inTime && failed.cause() instanceof Tapes.RanOut)
                        .map(RunResult.Failure::step)
                        .orElse(""));
    }

    private void keep(Taking taking, String step, String fingerprint, Tape tape) {
        tapes.put(fingerprint, tape);
        if (tape.rows() > 0 && taking.transformation.previousSteps(step).isEmpty()) {
            taking.upstream
                    .settings(step)
                    .filter(settings ->
                            settings instanceof Discovering && settings.traits().reach() == Traits.Reach.QUERIES)
                    .ifPresent(settings ->
                            discoveries.put(settings, tape.batches().getFirst().schema()));
        }
    }

    private static boolean ends(Run run, long nanos) throws InterruptedException {
        try {
            run.whenDone().toCompletableFuture().get(nanos, TimeUnit.NANOSECONDS);
            return true;
        } catch (TimeoutException _) {
            return false;
        } catch (ExecutionException e) {
            throw new LadleException(LadleException.describe(e), e);
        }
    }
}
