package dev.ladle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.check.Remark;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class MigrationReportTest {
    @Test
    void ranksWhatIsMissingAndGroupsTheStepsOfADifference() {
        Problem empty = new Problem(Problem.Cause.FILE, new Remark("Read", "'File' is empty."));
        Problem unset = new Problem(Problem.Cause.SETUP, new Remark("Read", "The variable DAY is not set."));
        List<FileReport> reports = List.of(
                report("a.ktr", List.of("Beam", "Teleport"), List.of(), List.of()),
                report("b.ktr", List.of("Teleport"), List.of(), List.of(new Remark("Sum", "It overflows."))),
                report("c.ktr", List.of(), List.of(), List.of(new Remark("Total: all", "It overflows."))),
                report("d.ktr", List.of(), List.of(empty, unset), List.of()),
                report("e.ktr", List.of(), List.of(unset, unset), List.of()),
                report("f.kjb", List.of(), List.of(), List.of()));
        assertThat(String.join("\n", new MigrationReport(reports).lines())).isEqualTo("""
                Steps that can give another result than in Kettle
                -------------------------------------------------
                It overflows. (2 steps)
                  b.ktr: Sum
                  c.ktr: Total: all

                Problems, by file
                -----------------
                d.ktr
                  problem      Read: 'File' is empty.

                What to set up here, most needed first
                --------------------------------------
                The variable DAY is not set. (2 files)
                  d.ktr
                  e.ktr

                What Ladle lacks, most needed first
                -----------------------------------
                Teleport (2 files; all that is missing in 1)
                  a.ktr
                  b.ktr
                Beam (1 file; all that is missing in 0)
                  a.ktr

                Ready to run: 2 of 6 (33%).
                Of these, with a step that can differ from Kettle: 1.
                Need only what is to be set up here: 1.
                Have a problem in the file or its calls: 1.
                Need something that Ladle lacks: 2.""");
    }

    private static FileReport report(
            String file, List<String> lacking, List<Problem> problems, List<Remark> differences) {
        return new FileReport(Path.of(file), true, lacking, problems, List.of(), differences);
    }
}
