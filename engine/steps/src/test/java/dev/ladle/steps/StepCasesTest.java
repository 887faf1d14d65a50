package dev.ladle.steps;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs every {@link StepCase} under every {@link EngineSetup}. {@code -Dcases=REGEX} picks some. */
class StepCasesTest {
    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> cases() throws IOException {
        List<StepCase> cases = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases"))) {
            for (Path file : files.sorted().toList()) {
                cases.addAll(StepCase.read(file));
            }
        }
        Pattern wanted = Pattern.compile(System.getProperty("cases", ""));
        return cases.stream()
                .filter(stepCase -> wanted.matcher(stepCase.title()).find())
                .map(stepCase -> dynamicTest(stepCase.title(), () -> verify(stepCase)));
    }

    private void verify(StepCase stepCase) throws IOException {
        for (EngineSetup setup : EngineSetup.MATRIX) {
            try {
                stepCase.verify(setup, Files.createTempDirectory(scratch, "case"));
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError(stepCase.title() + ", with " + setup + ": " + e.getMessage(), e);
            }
        }
    }
}
