package dev.ladle.jobs.general;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.call.Result;
import dev.ladle.jobs.EntryTestBase;
import dev.ladle.jobs.TestJob;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What entries hand to the flows that they call, and to the entries after them. */
class HandingOnTest extends EntryTestBase {
    private static final String FIELD_AND_VALUE =
            "<parameters><parameter>" + tags("name=P", "stream_name=item", "value=fixed") + "</parameter></parameters>";
    private static final String DECLARES_P = "<parameters><parameter><name>P</name></parameter></parameters>";
    private static final String QUERY = "SELECT 'nut' AS item";

    private static List<Object> values(Result result) {
        List<Object> values = new ArrayList<>();
        result.rows().forEach(rows -> IntStream.range(0, rows.size()).forEach(row -> values.addAll(rows.row(row))));
        return values;
    }

    @ParameterizedTest
    @ValueSource(strings = {"N", "Y"})
    void aTransformationTakesAParametersValueBeforeItsField(String perRow) {
        new TestJob(folder)
                .transformation(
                        "sub", DECLARES_P, "GetVariable " + table(tags("name=v", "variable=${P}")), "RowsToResult");
        assertThat(values(runOnRows(
                        QUERY, "TRANS", tags("filename=sub.ktr", "exec_per_row=" + perRow) + FIELD_AND_VALUE)))
                .containsExactly("fixed");
    }

    @Test
    void aTransformationsListedValuesSeeItsFieldsAndTheValuesAbove() {
        String listed = Stream.of(
                        tags("name=A", "value=${EMPTY}s"),
                        tags("name=EMPTY", "stream_name=item"),
                        tags("name=B", "value=2 ${A}"),
                        tags("name=P", "value=${B}"))
                .collect(Collectors.joining(
                        "</parameter><parameter>", "<parameters><parameter>", "</parameter></parameters>"));
        new TestJob(folder)
                .transformation(
                        "sub", DECLARES_P, "GetVariable " + table(tags("name=v", "variable=${P}")), "RowsToResult");
        assertThat(values(runOnRows(QUERY, "TRANS", tags("filename=sub.ktr", "exec_per_row=Y") + listed)))
                .containsExactly("2 nuts");
    }

    @Test
    void aJobTakesAParametersFieldBeforeItsValue() throws IOException {
        TestJob sub = new TestJob(folder, "sub").with(DECLARES_P).notes("${P}").hops("START", "${P}");
        sub.save();
        runOnRows(QUERY, "JOB", tags("filename=sub.kjb", "exec_per_row=Y") + FIELD_AND_VALUE);
        assertThat(sub.trace()).isEqualTo("nut");
    }

    @ParameterizedTest
    @CsvSource({"Y, nut", "N, own"})
    void onlyARunForOneRowTakesItsArgumentsFromIt(String perRow, String argument) {
        new TestJob(folder)
                .transformation(
                        "sub",
                        "",
                        "SystemInfo " + table(tags("name=v", "type=command line argument 1")),
                        "RowsToResult");
        assertThat(values(runOnRows(
                        QUERY,
                        "TRANS",
                        tags("filename=sub.ktr", "exec_per_row=" + perRow, "arg_from_previous=Y", "argument0=own"))))
                .containsExactly(argument);
    }

    @Test
    void aRowThatBecomesArgumentsIsNoResultRowToo() {
        new TestJob(folder).transformation("sub", "", "RowsFromResult", "RowsToResult");
        Result result = runOnRows(QUERY, "TRANS", tags("filename=sub.ktr", "exec_per_row=Y", "arg_from_previous=Y"));
        assertThat(result.success()).as(log).isTrue();
        assertThat(values(result)).isEmpty();
    }

    @Test
    void theFilesThatACalledJobForgetsStayListedInItsCaller() throws IOException {
        given("a");
        new TestJob(folder, "sub")
                .entry("forget", "DELETE_RESULT_FILENAMES", "")
                .hops("START", "forget")
                .save();
        assertThat(run(new TestJob(folder)
                                .entry("add", "ADD_RESULT_FILENAMES", table(tags("name=a")))
                                .entry("sub", "JOB", tags("filename=sub.kjb"))
                                .hops("START", "add", "sub"))
                        .files())
                .hasSize(1);
    }

    @Test
    void aMessageBoxDoesNotClearAFailure() {
        assertThat(run(new TestJob(folder)
                                .entry("bad", "TRANS", tags("filename=absent.ktr"))
                                .entry("box", "MSGBOX_INFO", tags("bodymessage=failed"))
                                .hops("START", "bad")
                                .onFailure("bad", "box"))
                        .success())
                .isFalse();
    }

    @Test
    void aVariableForAMissingParentIsSetBeforeTheEntryFails() throws IOException {
        TestJob job = new TestJob(folder)
                .entry(
                        "set",
                        "SET_VARIABLES",
                        table(tags("variable_name=A", "variable_value=a", "variable_type=PARENT_JOB")))
                .notes("${A}")
                .hops("START", "set")
                .onFailure("set", "${A}");
        run(job);
        assertThat(job.trace()).isEqualTo("a");
    }

    @Test
    void aPropertiesFileWhoseNameComesOutEmptyIsNotRead() {
        succeeds("SET_VARIABLES", tags("filename=${EMPTY}"));
    }

    @Test
    void aScriptMayHoldQueriesAndComments() {
        assertThat(runOnRows(QUERY, "SQL", tags("connection=db", "sql=SELECT 1; -- it's all;\n/* done; */"))
                        .success())
                .as(log)
                .isTrue();
    }
}
