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
    void aScriptHandsRowsAndFilesToTheNextEntry() {
        Result result = runOnRows("SELECT 'nut' AS item", "EVAL", tags("""
                script=importPackage(org.pentaho.di.core);
                var row = new RowMetaAndData();
                row.addValue('item', 2, parent_job.getJobMeta().findDatabase('db').getPluginId());
                previous_result.getRows().add(row);
                var file = org.pentaho.di.core.vfs.KettleVFS.getFileObject('a.txt', parent_job);
                previous_result.getResultFiles().put(file.toString(), new ResultFile(ResultFile.FILE_TYPE_LOG, file, 'job', 'entry'));
                previous_result.getResultFilesList().get(0).getFile().getName().getBaseName() == 'a.txt'"""));
        assertThat(result.success()).as(log).isTrue();
        assertThat(result.rows().size()).isEqualTo(2);
        assertThat(result.files()).extracting(ResultFile::type).containsExactly(ResultFile.Type.LOG);
    }

    @Test
    void aClassRunsAJobAndTellsItsOwnJobTheOutcome() {
        new TestJob(folder, "inner")
                .entry("test", "EVAL", tags("script=getVariable('N', '') == '1'"))
                .hops("START", "test")
                .save();
        String code = tags("class_type=TRANSFORM_CLASS", "class_name=Processor", """
                class_source=import org.pentaho.di.job.*;
                public boolean processRow(StepMetaInterface smi, StepDataInterface sdi) {
                  for (int n = 1; n <= 2; n++) {
                    JobMeta inner = new JobMeta(getVariable("user.dir") + "/inner.kjb", null);
                    inner.setParameterValue("N", "" + n);
                    Job job = new Job(null, inner, getTrans());
                    job.start();
                    job.waitUntilFinished();
                    Result result = job.getResult();
                    getTrans().getParentJob().setVariable("R" + n, "" + result.getResult());
                  }
                  return false;
                }""");
        TestJob outer = new TestJob(folder)
                .transformation(
                        "code",
                        "",
                        "UserDefinedJavaClass <definitions><definition>" + code + "</definition></definitions>")
                .entry("code", "TRANS", tags("filename=${user.dir}/code.ktr"))
                .entry("test", "EVAL", tags("script=getVariable('R1', '') + getVariable('R2', '') == 'truefalse'"))
                .hops("START", "code")
                .onSuccess("code", "test");
        assertThat(run(outer).success()).as(log).isTrue();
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
