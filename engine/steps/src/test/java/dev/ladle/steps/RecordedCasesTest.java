package dev.ladle.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.export.Capture;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.variable.Variables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the shared cases whose steps Ladle has, under every {@link EngineSetup}, against the rows and UTF-8 files that
 * Kettle gave. {@code -Dcases=REGEX} picks some. The conformance suite also compares databases and other files.
 */
class RecordedCasesTest {
    private static final Path CASES =
            Path.of(System.getProperty("ladle.checkout"), "../shared/cases").normalize();
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> cases() throws IOException {
        assumeTrue(Files.isDirectory(CASES), "../shared/cases is not here");
        Pattern wanted = Pattern.compile(System.getProperty("cases", ""));
        try (Stream<Path> files = Files.walk(CASES)) {
            return files
                    .filter(file -> file.toString().endsWith(".ktr") && Files.exists(recordOf(file)))
                    .filter(file -> wanted.matcher(file.toString()).find() && hasAllSteps(file))
                    .sorted()
                    .map(file -> dynamicTest(CASES.relativize(file).toString(), () -> verify(file)))
                    .toList()
                    .stream();
        }
    }

    private static Path recordOf(Path file) {
        return Path.of(file.toString().replaceFirst("\\.ktr$", ".expected.json"));
    }

    private static boolean hasAllSteps(Path file) {
        return KettleFiles.readTransformation(file).steps().stream()
                .allMatch(step -> StepTypes.installed().find(step.type()).isPresent());
    }

    private void verify(Path file) throws IOException {
        assumeTrue(
                !new String(Files.readAllBytes(file), StandardCharsets.UTF_8).contains("java.io.File"),
                "Java's own relative files need a process that starts in the case's folder");
        for (EngineSetup setup : EngineSetup.MATRIX) {
            try {
                verify(file, setup, copyOf(file.getParent()));
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError(CASES.relativize(file) + ", with " + setup + ": " + e.getMessage(), e);
            }
        }
    }

    private static void verify(Path file, EngineSetup setup, Path folder) throws IOException {
        JsonNode want = JSON.readTree(Files.readString(recordOf(file)).replace("<dir>", folder.toString()));
        Plan plan = Plan.of(KettleFiles.readTransformation(folder.resolve(file.getFileName())));
        Variables variables = Variables.NONE
                .with("user.dir", folder.toString())
                .with(
                        "java.io.tmpdir",
                        Files.createDirectories(folder.resolve("tmp")).toString());
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        try (Capture capture = new Capture(plan)) {
            RunResult result =
                    setup.run(plan, capture.attachTo(RunOptions.defaults().variables(variables)));
            if (!want.get("succeeds").asBoolean()) {
                assertThat(result.status()).isIn(RunResult.Status.FAILED, RunResult.Status.NOT_STARTED);
                return;
            }
            result.failure().ifPresent(failure -> {
                throw new AssertionError(failure.describe(), failure.cause());
            });
            capture.writeTo(captured);
        }
        JsonNode got = JSON.readTree(captured.toByteArray());
        boolean ordered = want.path("ordered").asBoolean(true);
        for (Map.Entry<String, JsonNode> step : want.get("steps").properties()) {
            JsonNode actual = got.path(step.getKey());
            if (!actual.path("rows").isEmpty() && !step.getValue().get("rows").isEmpty()) {
                assertThat(actual.get("fields").toString())
                        .as(step.getKey())
                        .isEqualTo(step.getValue().get("fields").toString());
            }
            compare(step.getKey(), rows(actual), rows(step.getValue()), ordered);
        }
        for (Map.Entry<String, JsonNode> written : want.get("files").properties()) {
            List<String> lines = written.getValue()
                    .path("lines")
                    .valueStream()
                    .map(JsonNode::asText)
                    .toList();
            String text = Files.exists(folder.resolve(written.getKey()))
                    ? new String(Files.readAllBytes(folder.resolve(written.getKey())), StandardCharsets.UTF_8)
                    : "(no file)";
            if (!lines.isEmpty() && !text.contains("\uFFFD")) {
                compare(written.getKey(), List.of(text.split("\n", -1)), lines, ordered);
            }
        }
    }

    private static void compare(String what, List<String> actual, List<String> expected, boolean ordered) {
        List<String> got = ordered ? actual : actual.stream().sorted().toList();
        List<String> want = ordered ? expected : expected.stream().sorted().toList();
        for (int i = 0; i < Math.min(got.size(), want.size()); i++) {
            assertThat(got.get(i)).as(what + ", row " + (i + 1)).isEqualTo(want.get(i));
        }
        assertThat(got.size()).as("rows of " + what).isEqualTo(want.size());
    }

    private static List<String> rows(JsonNode step) {
        List<String> rows = new ArrayList<>();
        step.path("rows")
                .forEach(row -> rows.add(
                        row.valueStream().map(RecordedCasesTest::cell).toList().toString()));
        return rows;
    }

    /** Null equals empty, as in Kettle, and Numbers count to 13 digits. */
    private static String cell(JsonNode value) {
        if (value.isFloatingPointNumber()) {
            return new BigDecimal(value.doubleValue(), new MathContext(13))
                    .stripTrailingZeros()
                    .toString();
        }
        return value.isNull() ? "" : value.asText();
    }

    private Path copyOf(Path folder) throws IOException {
        Path copy = Files.createTempDirectory(scratch, "case");
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(file -> !file.toString().endsWith(".expected.json"))
                    .toList()) {
                Path target = copy.resolve(folder.relativize(file).toString());
                if (Files.isDirectory(file)) {
                    Files.createDirectories(target);
                } else {
                    Files.write(target, Files.readAllBytes(file));
                }
            }
        }
        return copy;
    }
}
