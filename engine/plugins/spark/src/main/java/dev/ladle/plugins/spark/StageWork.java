package dev.ladle.plugins.spark;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.cluster.ClusterRunner;
import dev.ladle.engine.cluster.Stage;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.plugin.PluginContext;
import dev.ladle.engine.run.StageRun;
import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.value.Schema;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Turns a stage into passes and shuffles, from its inputs to its last step, and runs them. */
final class StageWork implements ClusterRunner.Work {
    private final StageRun run;
    private final Jobs jobs;
    private final Passes passes;
    private final long partBytes;
    private final Map<Hop, Upload> uploads = new ConcurrentHashMap<>();

    StageWork(StageRun run, Jobs jobs, long partBytes) {
        this.run = run;
        this.jobs = jobs;
        this.partBytes = partBytes;
        passes = new Passes(run, jobs);
    }

    @Override
    public void send(String step, Stage.Inlet inlet, Input rows) {
        try (PluginContext _ = PluginContext.of(this)) {
            uploads.put(
                    new Hop(inlet.source(), step, true),
                    Upload.of(rows, jobs, passes.setup().packer(), partBytes));
        }
    }

    @Override
    public void run(Emitter out) {
        try (PluginContext _ = PluginContext.of(this)) {
            Stored result = passes.store(chainTo(run.stage()), Optional.empty(), () -> Schema.EMPTY);
            new Download(result, jobs, passes.setup(), partBytes).into(out);
        }
    }

    @Override
    public void cancel() {
        jobs.cancel();
    }

    @Override
    public void close() {
        jobs.close();
    }

    /** Runs whatever must be complete before the step's own pass can start. */
    private Chain chainTo(Stage stage) {
        return switch (stage.spread()) {
            case Spread.Parts parts -> reading(stage.step(), parts);
            case Spread.Rows _ -> rowByRow(stage);
            default -> exchanged(stage);
        };
    }

    private Chain reading(String step, Spread.Parts file) {
        try {
            List<Serializable> parts = file.cut(run.context(step), 2 * jobs.slots(), partBytes);
            return new Chain(
                            jobs.each(Collections.nCopies(parts.size(), 0)).flatMap(_ -> Collections.emptyIterator()),
                            new Head.Reading(parts),
                            Map.of())
                    .then(step);
        } catch (IOException | LadleException e) {
            throw run.fail(step, e);
        }
    }

    private Chain rowByRow(Stage stage) {
        Stage.Inlet main = stage.inlets().getFirst();
        List<Stage.Inlet> tables = stage.inlets().subList(1, stage.inlets().size());
        Chain chain = main.inner()
                .map(this::chainTo)
                .orElseGet(
                        () -> startingWith(main.source(), uploadOf(main, stage).asStream(jobs)));
        if (tables.stream().map(Stage.Inlet::source).anyMatch(chain.feeds::containsKey)) {
            // One step feeds two of the chain's, each with rows of its own, and in a pass a name stands for one input.
            chain = startingWith(main.source(), store(chain, stage));
        }
        chain.then(stage.step());
        for (Stage.Inlet table : tables) {
            Upload rows = uploadOf(table, stage);
            chain.broadcast(table.source(), rows.fields(), rows.chunks());
        }
        return chain;
    }

    private static Chain startingWith(String source, Stored stream) {
        return new Chain(stream.from(source), new Head.Plain(), Map.of(source, stream.fields()));
    }

    private Chain exchanged(Stage stage) {
        String step = stage.step();
        List<String> used = stage.spread() instanceof Spread.Keyed keyed ? keyed.used() : List.of();
        List<Exchange.Arrival> inputs = new ArrayList<>();
        for (Stage.Inlet inlet : stage.inlets()) {
            inputs.add(new Exchange.Arrival(
                    inlet.source(),
                    inlet.inner()
                            .map(inner -> store(chainTo(inner).giving(used), stage))
                            .orElseGet(() -> uploadOf(inlet, stage).asStream(jobs))));
        }
        Stored main = inputs.getFirst().stream();
        Chain chain = new Exchange(jobs, passes.setup(), step, inputs, partBytes)
                .chainFor(Spread.of(run.settings(step), main.fields(), run.context(step)));
        return chain.head instanceof Head.Shard(var placed) && placed ? inOrderOfFirstRows(chain, main) : chain;
    }

    /** Sends each group back to the partition of its first row. */
    private Chain inOrderOfFirstRows(Chain grouping, Stored input) {
        Stored groups = passes.store(grouping, Optional.empty(), () -> Schema.of(Head.PLACE));
        String step = grouping.end();
        Schema placed = groups.fields();
        return new Chain(
                Shuffle.move(
                        Shuffle.deal(groups.pieces(), step, Route.byPlace(), passes.setup()),
                        input.rows().size()),
                new Head.Restoring(),
                Map.of(step, new Schema(placed.fields().subList(0, placed.size() - 1))));
    }

    private Stored store(Chain chain, Stage reader) {
        return passes.store(chain, Optional.of(reader.step()), () -> run.estimate(chain.end(), reader.step()));
    }

    private Upload uploadOf(Stage.Inlet inlet, Stage stage) {
        return Objects.requireNonNull(uploads.get(new Hop(inlet.source(), stage.step(), true)));
    }
}
