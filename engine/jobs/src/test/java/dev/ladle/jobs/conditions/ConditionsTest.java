package dev.ladle.jobs.conditions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.call.Result;
import dev.ladle.jobs.EntryTestBase;
import dev.ladle.jobs.TestJob;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionsTest extends EntryTestBase {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            number   | 10               | greater    | 9                     | true
            number   | 1.50             | equal      | 1.5                   | true
            number   | 9007199254740993 | equal      | 9007199254740992      | false
            number   | 3                | notinlist  | 1, 3                  | false
            number   | 5                | between    | 0                     | true
            datetime | 2020-02-01 10:00 | smallequal | 2020-02-01            | true
            datetime | 2020-02-01       | inlist     | 2020-01-01,2020-02-01 | true
            boolean  | yes              | equal      | 0                     | true
            boolean  | N                | equal      | 0                     | false
            """)
    void aFieldIsCompared(String type, String actual, String comparison, String value, boolean holds) {
        Result result = runOnRows(
                "SELECT '" + actual + "' AS v",
                "SIMPLE_EVAL",
                tags(
                        "valuetype=field",
                        "fieldname=v",
                        "fieldtype=" + type,
                        "mask=yyyy-MM-dd",
                        "successnumbercondition=" + comparison,
                        "comparevalue=" + value,
                        "minvalue=1",
                        "maxvalue=5"));
        assertThat(result.success()).as(log).isEqualTo(holds);
        assertThat(log).doesNotContain("is not a");
    }

    @ParameterizedTest
    @CsvSource({"UNSET, true", "${EMPTY}, true", "user.dir, false"})
    void onlyAVariableWithoutAValueEqualsNothing(String variable, boolean holds) {
        assertThat(run("SIMPLE_EVAL", tags("valuetype=variable", "variablename=" + variable))
                        .success())
                .isEqualTo(holds);
    }

    @Test
    void aValueThatIsNoNumberIsNamed() {
        fails(
                "SIMPLE_EVAL",
                tags("valuetype=variable", "variablename=N", "fieldtype=number", "comparevalue=1"),
                "'${N}' is not a number");
    }

    @Test
    void filesNamedByRowsAreMeasured() throws IOException {
        given("in/a", "in/deep/b");
        String settings = tags(
                "source_files=previousresult",
                "Result_field_file=f",
                "Result_field_includesubfolders=s",
                "scale=kbytes",
                "successnumbercondition=between",
                "minvalue=0.01",
                "maxvalue=0.02");
        assertThat(runOnRows("SELECT 'in' AS f, 'Y' AS s", "EVAL_FILES_METRICS", settings)
                        .success())
                .as(log)
                .isTrue();
        assertThat(runOnRows("SELECT 'in' AS f, 'N' AS s", "EVAL_FILES_METRICS", settings)
                        .success())
                .isFalse();
    }

    @Test
    void filesAreComparedAndWaitedFor() throws IOException {
        given("a", "ab");
        Files.writeString(folder.resolve("same"), "a");
        succeeds("FILE_COMPARE", tags("filename1=a", "filename2=same"));
        assertThat(run("FILE_COMPARE", tags("filename1=a", "filename2=ab")).success())
                .isFalse();
        assertThat(run("WAIT_FOR_FILE", tags("filename=a", "add_filename_result=Y"))
                        .files())
                .hasSize(1);
        fails("WAIT_FOR_FILE", tags("filename=never", "maximum_timeout=1"), "did not appear");
    }

    @Test
    void aMissingFolderOrConnectionIsAnError() {
        fails("FOLDER_IS_EMPTY", tags("foldername=nowhere"), "There is no folder");
        fails(
                "CHECK_DB_CONNECTIONS",
                "<connections><connection><name>x</name></connection></connections>",
                "no connection 'x'");
    }

    @Test
    void aVariableIsSetEvenIfItsValueNamesOneThatIsNot() {
        assertThat(run(new TestJob(folder)
                                .entry(
                                        "set",
                                        "SET_VARIABLES",
                                        table(tags("variable_name=A", "variable_value=${UNSET}")))
                                .entry(
                                        "test",
                                        "SIMPLE_EVAL",
                                        tags("valuetype=variable", "variablename=${A}", "successwhenvarset=Y"))
                                .hops("START", "set", "test"))
                        .success())
                .isTrue();
    }

    @Test
    void aSimpleEvaluationRefusesARangeOfOneValueAndFileMetricsTakeAnyRange() throws IOException {
        given("a");
        String between = tags("successnumbercondition=between", "minvalue=1");
        assertThat(runOnRows(
                                "SELECT 1 AS v",
                                "SIMPLE_EVAL",
                                between + tags("fieldname=v", "fieldtype=number", "maxvalue=1"))
                        .errors())
                .isEqualTo(1);
        assertThat(log).contains("is not below the highest");
        String file = between + table(tags("source_filefolder=a"));
        succeeds("EVAL_FILES_METRICS", file + tags("maxvalue=1"));
        assertThat(run("EVAL_FILES_METRICS", file + tags("maxvalue=0")))
                .returns(false, Result::success)
                .returns(0L, Result::errors);
    }

    @Test
    void aMissingFolderIsAnErrorButTheFilesThatAreThereChooseTheHop() throws IOException {
        given("in/a");
        String metrics = tags("evaluation_type=count", "successnumbercondition=equal", "comparevalue=1")
                + table(tags("source_filefolder=absent"), tags("source_filefolder=in"));
        TestJob job = new TestJob(folder)
                .entry("count", "EVAL_FILES_METRICS", metrics)
                .notes("one")
                .hops("START", "count")
                .onSuccess("count", "one");
        assertThat(run(job).success()).isTrue();
        assertThat(job.trace()).isEqualTo("one");
        fails("EVAL_FILES_METRICS", metrics, "There is no file or folder");
    }

    @Test
    void anEmptyRowLimitIsZero() {
        assertThat(runOnRows(
                                "SELECT 1",
                                "EVAL_TABLE_CONTENT",
                                tags(
                                        "connection=db",
                                        "is_custom_sql=Y",
                                        "custom_sql=SELECT 1",
                                        "success_condition=rows_count_greater",
                                        "limit=${EMPTY}"))
                        .success())
                .as(log)
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"N, 0", "Y, 1"})
    void aVariableMakesAFalseTestAnError(String setting, long errors) throws IOException {
        given("in/a");
        Map<String, String> tests = Map.of(
                "FILES_EXIST", table(tags("name=absent")),
                "FOLDER_IS_EMPTY", tags("foldername=in"),
                "EVAL_TABLE_CONTENT", tags("connection=db", "is_custom_sql=Y", "custom_sql=SELECT 1"));
        String variable = table(tags(
                "variable_name=KETTLE_COMPATIBILITY_SET_ERROR_ON_SPECIFIC_JOB_ENTRIES", "variable_value=" + setting));
        tests.forEach((type, settings) -> assertThat(run(new TestJob(folder)
                        .with(SQLITE)
                        .entry("set", "SET_VARIABLES", variable)
                        .entry("test", type, settings)
                        .hops("START", "set", "test")))
                .as(type)
                .returns(false, Result::success)
                .returns(errors, Result::errors));
    }
}
