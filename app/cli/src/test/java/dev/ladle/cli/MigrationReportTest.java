package dev.ladle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.check.Remark;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class MigrationReportTest {
    @Test
    void ranksWhatIsMissingAndGroupsTheStepsOfADifference() {
        List<FileReport> reports = List.of(
                report("a.ktr", List.of("Beam", "Teleport"), List.of(), List.of()),
                report("b.ktr", List.of("Teleport"), List.of(), List.of(new Remark("Sum", "It overflows."))),
                report("c.ktr", List.of(), List.of(), List.of(new Remark("Total: all", "It overflows."))),
                report("d.ktr", List.of(), List.of("Read: 'File' is empty."), List.of()));
        assertThat(String.join("\n", new MigrationReport(reports).lines())).isEqualTo("""
                Problems and hints, by file
                ---------------------------
                d.ktr
                  problem      Read: 'File' is empty.

                Steps that can give another result than in Kettle
                -------------------------------------------------
                It overflows. (2 steps)
                  b.ktr: Sum
                  c.ktr: Total: all

                What Ladle lacks, most needed first
                -----------------------------------
                Teleport (2 files; all that is missing in 1)
                  a.ktr
                  b.ktr
                Beam (1 file; all that is missing in 0)
                  a.ktr

                Ready to run: 1 of 4 (25%).
                Of these, with a step that can differ from Kettle: 1.
                Need something that Ladle lacks: 2.
                Lack nothing, but have a problem: 1.""");
    }

    private static FileReport report(
            String file, List<String> lacking, List<String> problems, List<Remark> differences) {
        return new FileReport(Path.of(file), true, lacking, problems, List.of(), differences);
    }
}
