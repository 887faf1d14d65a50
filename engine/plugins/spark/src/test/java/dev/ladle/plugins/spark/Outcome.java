package dev.ladle.plugins.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.export.Capture;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.variable.Variables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * All that a clustered run must have in common with a local one.
 *
 * @param files the text of each that the run made
 * @param counters a line for each step, and then for each result file
 */
record Outcome(RunResult.Status status, String failure, String rows, Map<String, String> files, List<String> counters) {

    /** Relative names start from the folder. The files that the run makes there are removed again. */
    static Outcome of(Transformation flow, Path folder, RunOptions options) {
        Plan plan = Plan.of(flow);
        try (Capture capture = new Capture(plan)) {
            List<Path> before = filesIn(folder);
            Variables variables = options.variables()
                    .with(Map.of("user.dir", folder.toString(), "java.io.tmpdir", folder.toString()));
            RunResult result =
                    plan.start(capture.attachTo(options.variables(variables))).await();
            Map<String, String> files = new TreeMap<>();
            for (Path file : filesIn(folder)) {
                if (!before.contains(file)) {
                    files.put(folder.relativize(file).toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
                    Files.delete(file);
                }
            }
            if (!result.succeeded()) {
                return new Outcome(
                        result.status(),
                        result.failure().map(RunResult.Failure::describe).orElse(""),
                        "",
                        Map.of(),
                        List.of());
            }
            ByteArrayOutputStream rows = new ByteArrayOutputStream();
            capture.writeTo(rows);
            List<String> counters = result.metrics().stream()
                    .map(step -> step.step()
                            + List.of(
                                    step.state(),
                                    step.input(),
                                    step.output(),
                                    step.read(),
                                    step.written(),
                                    step.updated()))
                    .toList();
            // Steps that read at the same time add their files in no fixed order.
            List<String> resultFiles =
                    result.files().stream().map(ResultFile::url).sorted().toList();
            return new Outcome(
                    result.status(),
                    "",
                    rows.toString(StandardCharsets.UTF_8),
                    files,
                    Stream.concat(counters.stream(), resultFiles.stream()).toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs it both ways, and gives the outcome. */
    static Outcome same(Transformation flow, Path folder, RunOptions options, String master) {
        Outcome local = of(flow, folder, options);
        of(flow, folder, options.clustered(master)).mustEqual(local);
        return local;
    }

    void mustEqual(Outcome local) {
        assertThat(failure).isEqualTo(local.failure);
        assertThat(status).isEqualTo(local.status);
        assertThat(counters).isEqualTo(local.counters);
        assertThat(files.keySet()).isEqualTo(local.files.keySet());
        sameText("the rows", rows, local.rows);
        files.forEach((name, text) -> sameText(name, text, local.files.get(name)));
    }

    /** Shows only where they part, since they may be megabytes long. */
    private static void sameText(String what, String text, String expected) {
        int from = Math.max(0, Arrays.mismatch(text.toCharArray(), expected.toCharArray()) - 100);
        assertThat(text.substring(from, Math.min(text.length(), from + 300)))
                .as(what)
                .isEqualTo(expected.substring(from, Math.min(expected.length(), from + 300)));
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
