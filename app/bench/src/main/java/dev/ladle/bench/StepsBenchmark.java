package dev.ladle.bench;

import dev.ladle.bench.steps.Case;
import dev.ladle.bench.steps.Figure;
import dev.ladle.bench.steps.GeneratedCases;
import dev.ladle.bench.steps.SharedCases;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Every step on one core, worst first. Arguments: a pattern for the names of the cases, and the milliseconds that each
 * gets.
 */
public final class StepsBenchmark {
    private final List<Figure> figures = new ArrayList<>();

    /** By step type: why it has no figure, should that be so. */
    private final Map<String, String> reasons = new TreeMap<>();

    private StepsBenchmark() {}

    public static void main(String[] args) throws IOException {
        Pattern wanted = Pattern.compile(args.length > 0 ? args[0] : "");
        Duration time = Duration.ofMillis(args.length > 1 ? Long.parseLong(args[1]) : 100);
        StepsBenchmark benchmark = new StepsBenchmark();
        try (GeneratedCases generated = new GeneratedCases()) {
            Path shared = Path.of(System.getProperty("ladle.install"), "../shared/cases");
            List<Case> cases = Stream.concat(generated.all().stream(), SharedCases.under(shared).stream())
                    .filter(each -> wanted.matcher(each.name()).find())
                    .toList();
            if (!cases.isEmpty()) {
                // The JIT has yet to compile what all steps share.
                new StepsBenchmark().measure(cases.getFirst(), time.multipliedBy(2));
            }
            for (Case each : cases) {
                benchmark.measure(each, time);
            }
            benchmark.reasons.putAll(generated.leftOut());
        }
        benchmark.printFigures();
        benchmark.printUnmeasured(wanted);
        System.exit(benchmark.figures.stream().anyMatch(Figure::misses) ? 1 : 0);
    }

    private void measure(Case measured, Duration time) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            figures.add(measured.measurement().take(scratch.folder(), time));
        } catch (LadleException e) {
            String reason = measured.name() + ": " + LadleException.describe(e).replaceAll("\\s+", " ");
            reasons.putIfAbsent(measured.type(), reason);
            if (measured.mustRun()) {
                System.err.println(reason);
            }
        }
    }

    private void printFigures() {
        System.out.println(Figure.HEADER);
        figures.stream()
                .sorted(Comparator.comparingDouble(figure -> figure.narrow().rowsPerSecond()))
                .forEach(figure -> System.out.println(figure.line()));
    }

    private void printUnmeasured(Pattern wanted) {
        System.out.println("\nSteps without a figure:");
        for (StepType type : StepTypes.installed().all()) {
            String prefix = type.id() + "/";
            if (wanted.matcher(prefix).find()
                    && figures.stream().noneMatch(figure -> figure.name().startsWith(prefix))) {
                System.out.printf("%-26s %s%n", type.id(), reasons.getOrDefault(type.id(), "has no case"));
            }
        }
    }
}
