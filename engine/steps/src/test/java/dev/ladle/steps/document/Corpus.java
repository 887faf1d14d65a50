package dev.ladle.steps.document;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Real Kettle files beside the checkout. A test that asks for them is skipped where they are absent. */
final class Corpus {
    private static final Set<String> MALFORMED = Set.of(
            "associate-all-tables-patient_id-with-final-chosen-patient_id.ktr",
            "ETL.search.create_analysis_entry.ktr",
            "load_rbm_annotation_to_lt.ktr");

    private Corpus() {}

    static List<Path> wellFormed() {
        return files().stream().filter(file -> !isMalformed(file)).toList();
    }

    static List<Path> malformed() {
        return files().stream().filter(Corpus::isMalformed).toList();
    }

    private static boolean isMalformed(Path file) {
        return MALFORMED.contains(file.getFileName().toString());
    }

    private static List<Path> files() {
        Path corpus = Path.of(System.getProperty("ladle.checkout"), "../shared/corpus");
        assumeTrue(Files.isDirectory(corpus), "There is no corpus beside the checkout");
        try (Stream<Path> all = Files.walk(corpus)) {
            return all.filter(file ->
                            file.toString().endsWith(".ktr") || file.toString().endsWith(".kjb"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
