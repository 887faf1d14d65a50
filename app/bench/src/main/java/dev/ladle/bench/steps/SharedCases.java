package dev.ladle.bench.steps;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.NeedsOrder;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.Variables;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** The transformations that Kettle's results were recorded for. A step's few input rows are repeated. */
public final class SharedCases {
    private SharedCases() {}

    /** None if the folder is absent. */
    public static List<Case> under(Path root) throws IOException {
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".ktr"))
                    .sorted()
                    .map(file -> of(file, root.relativize(file).toString().replace(File.separatorChar, '/')))
                    .toList();
        }
    }

    private static Case of(Path file, String name) {
        return new Case(name, false, (folder, time) -> {
            PathUtils.copyDirectory(file.resolveSibling(""), folder);
            return measure(KettleFiles.readTransformation(folder.resolve(file.getFileName())), name, folder, time);
        });
    }

    private static Figure measure(Transformation flow, String name, Path folder, Duration time) {
        // A script's own relative files would land in the working folder.
        StepNode step = flow.steps().stream()
                .filter(each -> name.startsWith(each.type() + "/"))
                .filter(each -> !flow.previousSteps(each.name()).isEmpty())
                .filter(each -> !each.element().source().contains("java.io.File"))
                .findFirst()
                .orElseThrow(() -> new LadleException("the step has no input"));
        Plan plan = Plan.of(flow);
        RunOptions options = RunOptions.defaults()
                .variables(
                        Variables.NONE.with(Map.of("user.dir", folder.toString(), "java.io.tmpdir", folder.toString())))
                .upTo(step.name());
        String source = flow.previousSteps(step.name()).getFirst();
        List<Batch> given = new CopyOnWriteArrayList<>();
        var _ = Usage.of(plan, options.tapping(source, Port.OUTPUT, given::add), 1, 0);
        if (given.isEmpty()) {
            throw new LadleException("the step gets no rows");
        }
        StepSettings settings = StepTypes.installed().read(step).orElseThrow();
        List<Batch> narrow = repeated(Batch.concat(given), settings instanceof NeedsOrder);
        List<Batch> wide = narrow.stream().map(Orders::widened).toList();
        return Figure.of(
                name,
                settings.traits().equals(Traits.ROW_BY_ROW),
                Trial.feeding(plan, options, source, narrow),
                Trial.feeding(plan, options, source, wide),
                time);
    }

    /** The rows over and over or, where their order counts, each many times before the next. */
    private static List<Batch> repeated(Batch sample, boolean keepsOrder) {
        return IntStream.range(0, keepsOrder ? sample.size() : 1)
                .mapToObj(first -> sample.take(IntStream.range(0, Trial.BATCH_ROWS)
                        .map(row -> keepsOrder ? first : row % sample.size())
                        .toArray()))
                .toList();
    }
}
