package dev.ladle.bench;

import com.sun.management.ThreadMXBean;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.NeedsOrder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Every step on one core, worst first. The settings and sample rows are those of the shared cases, each repeated for a
 * fixed time. Arguments: a pattern for the cases, and the milliseconds for each trial.
 */
public final class StepsBenchmark {
    private static final double TARGET_ROWS_PER_SECOND = 2e6;
    private static final int BATCH_ROWS = 4096;
    private static final int MOST_BATCHES = 1000;
    private static final int EXTRA_COLUMNS = 100;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private record Rate(double rowsPerSecond, double bytesPerRow) {}

    /** The narrow rate is of the case's own fields; the wide one has a hundred more. */
    private record Figure(String name, boolean hasTarget, double smallMillis, Rate narrow, Optional<Rate> wide) {
        boolean misses() {
            return hasTarget && narrow.rowsPerSecond < TARGET_ROWS_PER_SECOND;
        }
    }

    private record Trial(Plan plan, RunOptions options, String source, boolean keepsOrder, Duration time) {
        Optional<Rate> rate(Batch sample) {
            AtomicLong rows = new AtomicLong();
            Batch[] batches = repeated(sample);
            Operator feed = Operator.inOrder((_, out) -> {
                for (Batch batch : batches) {
                    long end = System.nanoTime() + time.toNanos() / batches.length;
                    for (int i = 0; i < MOST_BATCHES / batches.length && (i == 0 || System.nanoTime() < end); i++) {
                        out.emit(batch);
                        rows.addAndGet(batch.size());
                    }
                }
            });
            ThreadTimes threads = new ThreadTimes();
            long bytes = THREADS.getTotalThreadAllocatedBytes();
            Run run = plan.start(options.replacing(source, feed));
            var _ = CompletableFuture.runAsync(
                    run::stop, CompletableFuture.delayedExecutor(20 * time.toMillis(), TimeUnit.MILLISECONDS));
            return run.await().status() == RunResult.Status.SUCCEEDED
                    ? Optional.of(new Rate(
                            rows.get() * 1e9 / threads.nanos(_ -> true).sum(),
                            (THREADS.getTotalThreadAllocatedBytes() - bytes) / (double) rows.get()))
                    : Optional.empty();
        }

        /** The rows over and over or, where their order counts, each many times before the next. */
        private Batch[] repeated(Batch sample) {
            return IntStream.range(0, keepsOrder ? sample.size() : 1)
                    .mapToObj(first -> sample.take(IntStream.range(0, BATCH_ROWS)
                            .map(row -> keepsOrder ? first : row % sample.size())
                            .toArray()))
                    .toArray(Batch[]::new);
        }
    }

    private StepsBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path cases = Path.of(System.getProperty("ladle.install"), "../shared/cases");
        Pattern wanted = Pattern.compile(args.length > 0 ? args[0] : "");
        Duration time = Duration.ofMillis(args.length > 1 ? Long.parseLong(args[1]) : 250);
        List<Figure> figures = new ArrayList<>();
        List<String> unmeasured = new ArrayList<>();
        try (Stream<Path> files = Files.walk(cases)) {
            for (Path file : files.sorted().toList()) {
                String name = cases.relativize(file).toString();
                if (name.endsWith(".ktr") && wanted.matcher(name).find()) {
                    measure(file, name, time).ifPresentOrElse(figures::add, () -> unmeasured.add(name));
                }
            }
        }
        figures.sort(Comparator.comparingDouble(figure -> figure.narrow.rowsPerSecond));
        System.out.printf("%-60s %9s %12s %10s %12s%n", "case", "small ms", "rows/s", "bytes/row", "wide rows/s");
        for (Figure figure : figures) {
            System.out.printf(
                    Locale.ROOT,
                    "%-60s %9.1f %,12.0f %,10.0f %,12.0f%s%n",
                    figure.name,
                    figure.smallMillis,
                    figure.narrow.rowsPerSecond,
                    figure.narrow.bytesPerRow,
                    figure.wide.map(Rate::rowsPerSecond).orElse(Double.NaN),
                    figure.misses() ? "  missed" : "");
        }
        System.out.println(
                unmeasured.size() + " cases have no input rows, are meant to fail, or cannot take them twice.");
        System.exit(figures.stream().anyMatch(Figure::misses) ? 1 : 0);
    }

    private static Optional<Figure> measure(Path file, String name, Duration time) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            Path folder = scratch.folder();
            PathUtils.copyDirectory(file.resolveSibling(""), folder);
            Transformation flow = KettleFiles.readTransformation(folder.resolve(file.getFileName()));
            Variables variables =
                    Variables.NONE.with(Map.of("user.dir", folder.toString(), "java.io.tmpdir", folder.toString()));
            // A script's own relative files would land in the working folder.
            return flow.steps().stream()
                    .filter(step -> name.startsWith(step.type() + File.separator))
                    .filter(step -> !flow.previousSteps(step.name()).isEmpty())
                    .filter(step -> !step.element().source().contains("java.io.File"))
                    .findFirst()
                    .flatMap(step -> measure(
                            flow,
                            step,
                            name,
                            RunOptions.defaults().variables(variables).cores(1),
                            time));
        }
    }

    private static Optional<Figure> measure(
            Transformation flow, StepNode step, String name, RunOptions all, Duration time) {
        Plan plan = Plan.of(flow);
        RunOptions options = all.upTo(step.name());
        Optional<StepSettings> settings = StepTypes.installed().read(step);
        String source = flow.previousSteps(step.name()).getFirst();
        List<Batch> given = new CopyOnWriteArrayList<>();
        RunResult first =
                plan.start(options.tapping(source, Port.OUTPUT, given::add)).await();
        if (first.status() != RunResult.Status.SUCCEEDED || given.isEmpty() || settings.isEmpty()) {
            return Optional.empty();
        }
        long start = System.nanoTime();
        var _ = plan.start(options).await();
        double smallMillis = (System.nanoTime() - start) / 1e6;
        Batch sample = Batch.concat(given);
        Trial trial = new Trial(plan, options, source, settings.get() instanceof NeedsOrder, time);
        boolean hasTarget = settings.get().traits().equals(Traits.ROW_BY_ROW);
        // The first trial is for the JIT.
        return trial.rate(sample)
                .flatMap(_ -> trial.rate(sample))
                .map(narrow -> new Figure(name, hasTarget, smallMillis, narrow, trial.rate(widened(sample))));
    }

    private static Batch widened(Batch sample) {
        Batch wide = sample;
        Column zeros = new LongColumn(new long[sample.size()], null, sample.size());
        for (int i = 0; i < EXTRA_COLUMNS; i++) {
            wide = wide.plus(wide.schema().plus(Field.of("extra_" + i, ValueType.INTEGER)), zeros);
        }
        return wide;
    }
}
