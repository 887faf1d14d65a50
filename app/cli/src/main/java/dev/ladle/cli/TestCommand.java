package dev.ladle.cli;

import dev.ladle.cli.expected.FlowCase;
import dev.ladle.cli.expected.JUnitReport;
import dev.ladle.cli.expected.Setup;
import dev.ladle.cli.expected.Tester;
import dev.ladle.cli.expected.Verdict;
import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.export.Capture;
import dev.ladle.engine.log.ErrorLines;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.jobs.run.JobRun;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "test",
        description = {
            "Runs flows and compares their rows with recorded ones.",
            "The flows really run, and write what they write. It exits with 1 if a test fails, or if there is none."
        },
        footer = "%nExamples:%n  ladle test orders.ktr --record -p DAY=2024-05-01 --ignore loaded_at%n"
                + "  ladle test etl/ --junit results.xml")
final class TestCommand implements Callable<Integer> {
    private static final String RESULT_ROWS = "result rows";

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Files, or folders to search for .ktr and .kjb files.")
    List<Path> paths = List.of();

    @Option(names = "--record", description = "Saves the rows and these options beside each flow, as what is expected.")
    boolean record;

    @Option(names = "--case", paramLabel = "NAME", description = "One of several tests of a flow.")
    String caseName = "";

    @Option(
            names = {"-p", "--param"},
            paramLabel = "NAME=value",
            description = "Sets a parameter in the files that declare it.")
    Map<String, String> parameters = new LinkedHashMap<>();

    @Option(names = "--step", paramLabel = "STEP", description = "Takes this step's rows, and not the last steps'.")
    List<String> steps = new ArrayList<>();

    @Option(names = "--ignore", paramLabel = "[STEP.]FIELD", description = "Leaves a field's values out.")
    List<String> ignored = new ArrayList<>();

    @Option(names = "--any-order", description = "Allows the rows in any order.")
    boolean anyOrder;

    @Option(names = "--junit", paramLabel = "OUT.xml", description = "Also writes the results as JUnit XML.")
    @Nullable
    Path junitFile;

    private final Terminal terminal;

    TestCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (!caseName.isEmpty() && !caseName.matches(FlowCase.NAME)) {
            throw new Refusal(Exit.USAGE, "The name of a case has only letters, digits, '-' and '_'.");
        }
        Set<FlowCase> tests = tests();
        refuseUnusedParameters(tests);
        Tester tester = new Tester(new Setup(parameters, steps, ignored, anyOrder), this::run);
        List<Verdict> verdicts = new ArrayList<>();
        for (FlowCase test : tests) {
            Verdict verdict = record ? tester.record(test) : isUntested(test) ? skipped(test) : tester.check(test);
            terminal.print(String.format("%-9s%s", word(verdict), test));
            if (verdict.isBad()) {
                verdict.reasons().forEach(reason -> terminal.print("  " + reason));
            }
            verdicts.add(verdict);
        }
        if (junitFile != null) {
            JUnitReport.write(verdicts, junitFile);
        }
        if (verdicts.stream().allMatch(verdict -> verdict.status() == Verdict.Status.SKIPPED)) {
            throw new Refusal(Exit.FAILED, "There are no tests there. Make one with 'ladle test FILE --record'.");
        }
        terminal.print(summary(verdicts));
        return verdicts.stream().anyMatch(Verdict::isBad) ? Exit.FAILED : Exit.OK;
    }

    /** The recorded ones, and one more for each flow that has none. */
    private Set<FlowCase> tests() throws IOException {
        Set<FlowCase> tests = new TreeSet<>(Comparator.comparing(FlowCase::flow).thenComparing(FlowCase::name));
        for (Path path : paths) {
            Set<Path> tested = new HashSet<>();
            for (FlowCase test : FlowCase.recordedFor(path)) {
                if (caseName.isEmpty() || test.name().equals(caseName)) {
                    tests.add(test);
                    tested.add(test.flow().normalize());
                }
            }
            KettleTree.files(List.of(path)).stream()
                    .filter(flow -> !tested.contains(flow.normalize()))
                    .forEach(flow -> tests.add(new FlowCase(flow, caseName)));
        }
        return tests;
    }

    private void refuseUnusedParameters(Set<FlowCase> tests) {
        Set<String> unused = new TreeSet<>(parameters.keySet());
        for (FlowCase test : tests) {
            try {
                if (!unused.isEmpty()) {
                    KettleFiles.read(test.flow()).parameters().stream()
                            .map(Parameter::name)
                            .forEach(unused::remove);
                }
            } catch (LadleException _) {
                // It may be this file's, whose own test says what is wrong with it.
                return;
            }
        }
        if (!unused.isEmpty()) {
            throw new Refusal(Exit.USAGE, "No file there declares the parameter " + String.join(" or ", unused) + ".");
        }
    }

    private boolean isUntested(FlowCase test) {
        return !paths.contains(test.flow()) && !Files.exists(test.expectedFile());
    }

    private static Verdict skipped(FlowCase test) {
        return new Verdict(test, Verdict.Status.SKIPPED, List.of("Nothing is recorded."), Duration.ZERO);
    }

    private void run(Document flow, Setup setup, OutputStream rows) throws IOException {
        RunOptions options = RunOptions.defaults().variables(Homes.variables()).parameters(setup.parameters());
        switch (flow) {
            case Transformation transformation -> run(Plan.of(transformation), setup.only(), options, rows);
            case Job job -> {
                if (!setup.only().isEmpty()) {
                    throw new LadleException("A job has no steps to choose from.");
                }
                run(job, options, rows);
            }
        }
    }

    private void run(Plan plan, List<String> only, RunOptions options, OutputStream rows) throws IOException {
        List<String> chosen = only.stream()
                .map(step -> plan.transformation().requireStep(step).name())
                .toList();
        try (Capture capture = new Capture(chosen.isEmpty() ? plan.lastSteps() : chosen)) {
            Foreground.await(plan.start(capture.attachTo(options)), terminal)
                    .failure()
                    .ifPresent(failure -> {
                        throw new LadleException(failure.describe());
                    });
            capture.writeTo(rows);
        }
    }

    private static void run(Job job, RunOptions options, OutputStream rows) throws IOException {
        ErrorLines errors = new ErrorLines();
        JobRun run = JobRun.start(job, options.logging(LogLevel.ERROR, errors));
        JobRun.Outcome outcome = Foreground.await(run, run::await);
        if (Exit.of(outcome.status()) != Exit.OK) {
            throw new LadleException(errors.after("The job failed."));
        }
        try (Capture capture = new Capture(List.of())) {
            capture.add(RESULT_ROWS, outcome.result().rows());
            capture.writeTo(rows);
        }
    }

    private static String summary(List<Verdict> verdicts) {
        return verdicts.stream()
                .collect(Collectors.groupingBy(Verdict::status, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> count.getValue() + " " + count.getKey().name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", ", "", "."));
    }

    private static String word(Verdict verdict) {
        String name = verdict.status().name();
        return verdict.isBad() ? name : name.toLowerCase(Locale.ROOT);
    }
}
