package dev.ladle.plugins.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Kettle's own files give on {@code local[2]} what they give locally, which other tests hold to Kettle's results. */
@Tag("slow")
class SharedFilesTest {
    static final Path SHARED =
            Path.of(System.getProperty("ladle.checkout"), "../shared").normalize();

    private static final String MASTER = "local[2]";
    private static final RunOptions OPTIONS =
            RunOptions.defaults().batchSize(3).variables(Variables.NONE.with(SparkRunner.PART_BYTES, "1500"));

    @TempDir
    Path scratch;

    @BeforeEach
    void needsTheSharedFiles() {
        assumeTrue(Files.isDirectory(SHARED), "../shared is not here");
    }

    @TestFactory
    Stream<DynamicTest> sortsGroupsAndJoins() throws IOException {
        return cases(
                "SortRows|SortedMerge|GroupBy|MemoryGroupBy|Unique|MergeJoin|MergeRows|MultiwayMergeJoin|JoinRows|CsvInput",
                flow -> flow);
    }

    @TestFactory
    Stream<DynamicTest> fileInputs() throws IOException {
        return cases(
                "(Old)?TextFileInput|FixedInput|ExcelInput|JsonInput|getXMLData|YamlInput|LoadFileInput|PropertyInput",
                flow -> flow);
    }

    @TestFactory
    Stream<DynamicTest> rowByRowStepsThatAreMarked() throws IOException {
        return cases(
                System.getProperty("cases", "StreamLookup|FilterRows|SwitchCase|GetVariable|Validator|FuzzyMatch"),
                flow -> Flow.marked(
                        flow, flow.steps().stream().map(StepNode::name).toList()));
    }

    private Stream<DynamicTest> cases(String folders, UnaryOperator<Transformation> change) throws IOException {
        return flowsIn(SHARED.resolve("cases")).stream()
                .filter(file -> file.getParent().getFileName().toString().matches(folders))
                .map(file -> dynamicTest(SHARED.relativize(file).toString(), () -> {
                    Path folder = copyOf(file.getParent());
                    Transformation flow =
                            change.apply(KettleFiles.readTransformation(folder.resolve(file.getFileName())));
                    Path record = Path.of(file.toString().replace(".ktr", ".expected.json"));
                    boolean ordered =
                            !Files.exists(record) || !Files.readString(record).matches("(?s).*\"ordered\": *false.*");
                    try {
                        compare(flow, folder, OPTIONS, ordered);
                    } catch (AssertionError e) {
                        throw new AssertionError(SHARED.relativize(file) + e.getMessage(), e);
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> partitionAndClusterFixtures() throws IOException {
        return flowsIn(SHARED.resolve("corpus/samples/test-fixtures/integration/cluster")).stream()
                .map(file -> dynamicTest(file.getFileName().toString(), () -> {
                    Path folder = Files.createTempDirectory(scratch, "fixture");
                    Transformation flow = KettleFiles.readTransformation(file);
                    writeCustomers(folder);
                    assertThat(compare(flow, folder, RunOptions.defaults(), false)
                                    .failure())
                            .as(file.toString())
                            .isEmpty();
                }));
    }

    /** The fixtures' input is not among them. */
    private static void writeCustomers(Path folder) throws IOException {
        List<String> lines =
                new ArrayList<>(List.of("id;name;firstname;zip;city;birthdate;street;housenr;stateCode;state"));
        for (int id = 1; id <= 100; id++) {
            lines.add(id + ";name;first;" + (1000 + id) + ";city;1970/01/02;street;" + id + ";S" + id % 7 + ";state "
                    + id % 7);
        }
        Files.write(Files.createDirectories(folder.resolve("testfiles")).resolve("customers-100.txt"), lines);
    }

    /** Streams that merge do so in no fixed order, so their rows are sorted first. */
    private static Outcome compare(Transformation flow, Path folder, RunOptions options, boolean ordered) {
        Outcome local = Outcome.of(flow, folder, options);
        Outcome clustered = Outcome.of(flow, folder, options.clustered(MASTER));
        (ordered ? clustered : unordered(clustered)).mustEqual(ordered ? local : unordered(local));
        return clustered;
    }

    private static Outcome unordered(Outcome outcome) {
        Map<String, String> files = new TreeMap<>(outcome.files());
        files.replaceAll((_, text) -> sortedParts(text));
        return new Outcome(outcome.status(), outcome.failure(), sortedParts(outcome.rows()), files, outcome.counters());
    }

    private static String sortedParts(String text) {
        return Stream.of(text.split("\n|],?\\s*|\\[", -1)).sorted().collect(Collectors.joining("\n"));
    }

    private static List<Path> flowsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".ktr"))
                    .sorted()
                    .toList();
        }
    }

    private Path copyOf(Path folder) throws IOException {
        Path copy = Files.createTempDirectory(scratch, "case");
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = copy.resolve(folder.relativize(file).toString());
                Files.createDirectories(target.getParent());
                Files.write(target, Files.readAllBytes(file));
            }
        }
        return copy;
    }
}
