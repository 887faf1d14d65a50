package dev.ladle.jobs.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.jobs.EntryTestBase;
import dev.ladle.jobs.TestJob;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EvaluateTest extends EntryTestBase {
    @Test
    void theLastValueDecides() {
        assertThat(run("EVAL", tags("script=parent_job.setVariable('A', 'b'); getVariable('A', '') == 'b'"))
                        .success())
                .isTrue();
        assertThat(run("EVAL", tags("script=errors > 0")).success()).isFalse();
    }

    @Test
    void theRowsOfTheEntryBeforeCanBeRead() {
        assertThat(runOnRows("SELECT 'nut' AS item", "EVAL", tags("script=rows[0].getString('item', '') == 'nut'"))
                        .success())
                .isTrue();
    }

    @Test
    void anErrorGivesItsLine() {
        assertThat(run("EVAL", tags("script=true;\nabsent();")).errors()).isEqualTo(1);
        assertThat(log).contains("Script, line 2");
    }

    @Test
    void aScriptChangesTheRowsForTheNextEntry() {
        Result result = runOnRows("SELECT 'nut' AS item, 1 AS n UNION ALL SELECT 'bolt', 2", "EVAL", tags("""
                script=var left = previous_result.getRows();
                left.remove(left.get(0));
                var row = new org.pentaho.di.core.RowMetaAndData();
                row.addValue('item', 2, left.get(0).getString(0, '') + 's');
                row.addValue('n', 5, left.get(0).getNumber(1, 0) + 1);
                left.add(row);"""));
        assertThat(rowsOf(result)).as(log).containsExactly(List.of("bolt", 2L), List.of("bolts", 3L));
        assertThat(rowsOf(runOnRows(
                        "SELECT 'a' UNION ALL SELECT 'b'", "EVAL", tags("script=previous_result.setRows([rows[1]])"))))
                .containsExactly(List.of("b"));
        fails("EVAL", tags("script=previous_result.setRows(['a'])"), "is no RowMetaAndData");
    }

    @Test
    void aScriptReadsAndShortensTheListOfFiles() throws IOException {
        given("in/a.csv", "in/b.csv");
        Result result = run(new TestJob(folder)
                .entry("add", "ADD_RESULT_FILENAMES", table(tags("name=in")))
                .entry("script", "EVAL", tags("""
                        script=var file = previous_result.getResultFilesList().get(0).getFile();
                        previous_result.getResultFiles().remove(file.toString());
                        file.getName().getBaseName() == 'a.csv' && file.getContent().getSize() == 8"""))
                .hops("START", "add", "script"));
        assertThat(result.success()).as(log).isTrue();
        assertThat(result.files())
                .singleElement()
                .extracting(ResultFile::url)
                .asString()
                .endsWith("b.csv");
    }

    @Test
    void anEntryKeepsTheCountersThatItDoesNotSet() {
        assertThat(runOnRows("SELECT 1", "DELETE_FOLDERS", table(tags("name=absent")))
                        .lines())
                .isEqualTo(new Result.Lines(0, 0, 1, 0, 0, 0, 1));
    }

    private static List<List<Object>> rowsOf(Result result) {
        List<List<Object>> all = new ArrayList<>();
        result.rows().forEach(rows -> IntStream.range(0, rows.size()).forEach(row -> all.add(rows.row(row))));
        return all;
    }
}
