package dev.ladle.plugins.spark;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.LogLine;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.memory.Packer;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.Sorter;
import dev.ladle.engine.run.Excerpt;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Opener;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowFailure;
import dev.ladle.engine.value.Schema;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/**
 * One partition of a {@link Pass}, run by the engine. Spark's iterators belong to the task's thread and steps have their
 * own, so rows wait in queues on both sides, within the engine's memory budget.
 */
final class PassTask {
    private final Pass pass;
    private final int partition;
    private final TaskContext task = TaskContext.get();
    private final Memory memory = new Memory(MemoryBudget.OF_THIS_JVM);
    private final Packer packer;
    private final Map<String, BatchQueue> inputs = new HashMap<>();
    private final BatchQueue output = new BatchQueue(memory);
    private final Deque<Optional<String>> targets = new ArrayDeque<>();
    private @Nullable Schema fields;
    private long rows;
    private long bytes;

    PassTask(Pass pass, int partition) {
        this.pass = pass;
        this.partition = partition;
        packer = pass.setup.packer();
        task.addTaskCompletionListener((TaskCompletionListener) _ -> memory.close());
    }

    Iterator<Serializable> run(Iterator<Piece> input) throws InterruptedException {
        if (pass.head instanceof Head.Shard && !input.hasNext()) {
            // A group step might give its row for an empty input.
            return List.<Serializable>of(new Report(Map.of(), List.of(), List.of(), null, 0, 0, null))
                    .iterator();
        }
        input.forEachRemaining(
                piece -> inputFrom(Objects.requireNonNull(piece.step())).add(packer.unpack(piece.rows())));
        pass.tables.forEach((step, chunks) -> chunks.forEach(
                chunk -> chunk.value().forEach(batch -> inputFrom(step).add(packer.unpack(batch)))));
        Transformation excerpt = Transformation.parse(pass.xml);
        Run run = Plan.of(excerpt)
                .start(pass.setup
                        .enter()
                        .opening(openers(excerpt))
                        .asExcerpt(new Excerpt(pass.setup.variables(), pass.feeds, pass.last, this::give)));
        Deque<Serializable> first = new ArrayDeque<>(List.of(report(await(run), run.logLines())));
        Source<Serializable> items = () -> first.isEmpty() ? nextPiece() : first.remove();
        return items.iterator();
    }

    private BatchQueue inputFrom(String step) {
        return inputs.computeIfAbsent(step, _ -> new BatchQueue(memory));
    }

    private Map<String, Opener> openers(Transformation excerpt) {
        Map<String, Opener> openers = new HashMap<>();
        pass.feeds.forEach((step, schema) -> {
            BatchQueue queue = inputFrom(step);
            boolean restores = pass.head instanceof Head.Restoring && !pass.tables.containsKey(step);
            openers.put(
                    step,
                    context -> Operator.inOrder((_, out) ->
                            (restores ? inOrderOfPlace(queue, schema, context) : queue).forEach(out::emit)));
        });
        if (pass.head instanceof Head.Reading(var parts)) {
            openers.put(pass.steps.getFirst(), context -> {
                if (spreadOf(excerpt, Schema.EMPTY, context) instanceof Spread.Parts files) {
                    return files.open(context, parts.get(partition));
                }
                throw new LadleException("A worker does not see the step's files as the driver does.");
            });
        } else if (pass.head instanceof Head.Shard(var placed) && placed) {
            Schema input = pass.feeds.values().iterator().next();
            openers.put(
                    pass.steps.getFirst(),
                    context -> ((Spread.Keyed) spreadOf(excerpt, input, context))
                            .keepingFirst()
                            .apply(Head.PLACE.name())
                            .open(context));
        }
        return openers;
    }

    private static Spread spreadOf(Transformation excerpt, Schema input, StepContext context) {
        return Spread.of(
                StepTypes.installed().read(excerpt.requireStep(context.name())).orElseThrow(), input, context);
    }

    /** The rows have the given fields, and then the place. */
    private Source<Batch> inOrderOfPlace(BatchQueue placed, Schema plain, StepContext context) {
        KeyEncoder byPlace = new KeyEncoder(List.of(Head.PLACE), new int[] {plain.size()}, pass.setup.conversions());
        Sorter sorter = context.own(new Sorter(byPlace, false, context));
        placed.forEach(sorter::add);
        int[] columns = IntStream.range(0, plain.size()).toArray();
        return sorter.sortedBatches().map(batch -> batch.select(plain, columns));
    }

    private synchronized void give(@Nullable String target, Batch batch) {
        Batch compact = wantedOf(batch).compact();
        fields = compact.schema();
        rows += compact.size();
        bytes += compact.bytes();
        output.add(compact);
        targets.add(Optional.ofNullable(target));
    }

    /** Rows that lack a wanted field stay whole, so that the next step can say which fields there are. */
    private Batch wantedOf(Batch batch) {
        int[] columns = pass.wanted.stream()
                .mapToInt(batch.schema()::indexOf)
                .distinct()
                .sorted()
                .toArray();
        return columns.length == 0 || columns[0] < 0
                ? batch
                : batch.select(batch.schema().select(columns), columns);
    }

    private synchronized @Nullable Piece nextPiece() {
        Batch batch = output.next();
        return batch == null ? null : new Piece(targets.remove().orElse(null), packer.pack(batch));
    }

    private RunResult await(Run run) throws InterruptedException {
        CountDownLatch ended = new CountDownLatch(1);
        var _ = run.whenDone().whenComplete((_, _) -> ended.countDown());
        try {
            while (!ended.await(100, TimeUnit.MILLISECONDS)) {
                if (task.isInterrupted()) {
                    throw new TaskKilledException("The run was stopped");
                }
            }
            return run.await();
        } finally {
            if (!run.isDone()) {
                run.stop();
            }
        }
    }

    private synchronized Report report(RunResult result, List<LogTail.Line> lines) {
        if (result.status() == RunResult.Status.STOPPED) {
            throw new TaskKilledException("A step was interrupted");
        }
        Map<String, Report.Counts> counts = new HashMap<>();
        for (StepMetrics step : result.metrics()) {
            counts.put(
                    step.step(),
                    new Report.Counts(
                            step.input(),
                            step.updated(),
                            step.written(),
                            step.times().busy()));
        }
        List<Report.Said> log = new ArrayList<>();
        for (LogTail.Line line : lines) {
            LogLine said = line.message();
            pass.steps.stream()
                    .filter(step -> said.subject().equals(step + ".0"))
                    .forEach(step -> log.add(new Report.Said(step, said.level(), said.text())));
        }
        return new Report(
                counts,
                log,
                result.files(),
                result.failure().map(PassTask::faultOf).orElse(null),
                rows,
                bytes,
                fields);
    }

    /** A library's exception might not serialize, or might quote a password, so only the message travels. */
    private static Report.Fault faultOf(RunResult.Failure failure) {
        return new Report.Fault(
                failure.step(),
                failure.cause() instanceof RowFailure row ? row : new LadleException(failure.message()));
    }
}
