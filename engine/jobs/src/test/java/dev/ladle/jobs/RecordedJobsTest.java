package dev.ladle.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.jobs.run.JobRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the shared job cases whose entries and steps Ladle has, against Kettle's outcome and the UTF-8 files that it
 * wrote. {@code -Dcases=REGEX} picks some. The conformance suite also compares databases and other files.
 */
class RecordedJobsTest {
    private static final Path CASES =
            Path.of(System.getProperty("ladle.checkout"), "../shared/cases").normalize();

    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> cases() throws IOException {
        assumeTrue(Files.isDirectory(CASES), "../shared/cases is not here");
        Pattern wanted = Pattern.compile(System.getProperty("cases", ""));
        return filesUnder(CASES).stream()
                .filter(file -> file.toString().endsWith(".kjb") && Files.exists(recordOf(file)))
                .filter(file -> wanted.matcher(file.toString()).find())
                .map(file -> dynamicTest(CASES.relativize(file).toString(), () -> verify(file)));
    }

    private void verify(Path file) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "case");
        Path original = file.resolveSibling("");
        for (Path given : filesUnder(original)) {
            Path copy = folder.resolve(original.relativize(given));
            if (Files.isDirectory(given)) {
                Files.createDirectories(copy);
            } else if (!given.toString().endsWith(".expected.json")) {
                Files.write(copy, Files.readAllBytes(given));
            }
        }
        TestJob job = new TestJob(folder);
        JobRun.Outcome outcome = JobRun.start((Job) KettleFiles.read(folder.resolve(file.getFileName())), job.options())
                .await();
        assumeTrue(!job.log().contains("Ladle does not support"), job::log);

        JsonNode want =
                new ObjectMapper().readTree(Files.readString(recordOf(file)).replace("<dir>", folder.toString()));
        assertThat(outcome.result().success())
                .as(file + "\n" + job.log())
                .isEqualTo(want.get("succeeds").asBoolean());
        for (Map.Entry<String, JsonNode> written : want.path("files").properties()) {
            if (written.getValue().has("lines")) {
                String text = new String(Files.readAllBytes(folder.resolve(written.getKey())), UTF_8);
                List<String> lines = written.getValue()
                        .get("lines")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList();
                boolean ordered = want.path("ordered").asBoolean(true);
                if (!text.contains("\uFFFD")) {
                    assertThat(inOrder(List.of(text.split("\n", -1)), ordered))
                            .as(file + ": " + written.getKey())
                            .isEqualTo(inOrder(lines, ordered));
                }
            }
        }
    }

    private static List<String> inOrder(List<String> lines, boolean asGiven) {
        return asGiven ? lines : lines.stream().sorted().toList();
    }

    private static Path recordOf(Path file) {
        return Path.of(file.toString().replaceFirst("\\.kjb$", ".expected.json"));
    }

    private static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.sorted().toList();
        }
    }
}
