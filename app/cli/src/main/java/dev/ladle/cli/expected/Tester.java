package dev.ladle.cli.expected;

import dev.ladle.cli.expected.Verdict.Status;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Parameter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Records or checks one test after another, with what the command line adds to each. */
public record Tester(Setup given, Runner runner) {

    public interface Runner {
        /** Writes the rows as {@link dev.ladle.engine.export.Capture} does, or throws if the run fails. */
        void run(Document flow, Setup setup, OutputStream rows) throws IOException;
    }

    private interface Trial {
        List<String> differences() throws IOException;
    }

    private static final class Bounded extends ByteArrayOutputStream {
        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            if (length > ExpectedFile.MOST_BYTES - count) {
                throw new LadleException(ExpectedFile.TOO_LARGE);
            }
            super.write(bytes, from, length);
        }
    }

    /** An earlier recording keeps its setup, and stays as it is if the run fails. */
    public Verdict record(FlowCase test) {
        return judge(test, Status.RECORDED, () -> {
            Document flow = KettleFiles.read(test.flow());
            Setup earlier = Files.exists(test.expectedFile())
                    ? ExpectedFile.read(test.expectedFile()).setup()
                    : Setup.PLAIN;
            Setup setup = setupFor(flow, earlier);
            Map<String, Table> steps = new LinkedHashMap<>(run(flow, setup));
            steps.replaceAll((step, table) -> steady(step, table, setup));
            new ExpectedFile(setup, steps).write(test.expectedFile());
            return List.of();
        });
    }

    public Verdict check(FlowCase test) {
        return judge(test, Status.PASSED, () -> {
            Document flow = KettleFiles.read(test.flow());
            if (!Files.exists(test.expectedFile())) {
                throw new LadleException("There is no " + test.expectedFile() + ". Make it with --record.");
            }
            ExpectedFile expected = ExpectedFile.read(test.expectedFile());
            Setup setup = setupFor(flow, expected.setup());
            Map<String, Table> actual = run(flow, setup);
            List<String> differences = new ArrayList<>();
            actual.forEach((step, table) -> {
                Table wanted = expected.steps().get(step);
                differences.addAll(
                        wanted == null
                                ? List.of("Step '" + step + "': nothing is recorded for it")
                                : Differences.between(step, wanted, table, setup));
            });
            expected.steps().keySet().stream()
                    .filter(step -> given.only().isEmpty() && !actual.containsKey(step))
                    .forEach(step -> differences.add("Step '" + step + "': it is gone, or no longer a last step"));
            return differences;
        });
    }

    /** The flows of a folder take those of the command line's parameters that they declare. */
    private Setup setupFor(Document flow, Setup recorded) {
        List<String> undeclared =
                Parameter.undeclared(flow, recorded.parameters().keySet());
        if (!undeclared.isEmpty()) {
            throw new LadleException(String.join("\n", undeclared));
        }
        Map<String, String> parameters = new HashMap<>(given.parameters());
        parameters
                .keySet()
                .retainAll(flow.parameters().stream().map(Parameter::name).toList());
        return recorded.plus(new Setup(parameters, given.only(), given.ignored(), given.anyOrder()));
    }

    private Map<String, Table> run(Document flow, Setup setup) throws IOException {
        Bounded rows = new Bounded();
        runner.run(flow, setup, rows);
        return ExpectedFile.captured(rows.toByteArray());
    }

    /** Without what may change from run to run, so that recording again changes the file only if the result did. */
    private static Table steady(String step, Table table, Setup setup) {
        List<Integer> ignored = IntStream.range(0, table.columns().size())
                .filter(i -> setup.ignores(step, table.columns().get(i).name()))
                .boxed()
                .toList();
        List<List<String>> rows = new ArrayList<>(table.rows());
        rows.forEach(row -> ignored.forEach(column -> row.set(column, Table.NULL)));
        if (setup.anyOrder()) {
            rows.sort(Comparator.comparing(List::toString));
        }
        return new Table(table.columns(), rows);
    }

    private static Verdict judge(FlowCase test, Status ifSame, Trial trial) {
        long start = System.nanoTime();
        Status status;
        List<String> reasons;
        try {
            reasons = trial.differences();
            status = reasons.isEmpty() ? ifSame : Status.FAILED;
        } catch (LadleException | IOException | UncheckedIOException e) {
            reasons = LadleException.describe(e).lines().toList();
            status = Status.ERROR;
        }
        return new Verdict(test, status, reasons, Duration.ofNanos(System.nanoTime() - start));
    }
}
