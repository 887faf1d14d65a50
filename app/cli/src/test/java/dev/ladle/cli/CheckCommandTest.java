package dev.ladle.cli;

import static dev.ladle.cli.CommandsTest.ladle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.cli.CommandsTest.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What works in Kettle is not called a problem, and what the check passes runs. */
class CheckCommandTest {
    private static final String ROWS = step("Rows", "RowGenerator", """
            <limit>1</limit><fields><field><name>n</name><type>Integer</type><nullif>1</nullif></field>
            <field><name>yes</name><type>Boolean</type><nullif>Y</nullif></field></fields>""");
    private static final String END = step("End", "Dummy", "");
    private static final String SORT = step("Sort", "SortRows", "<fields><field><name>key</name></field></fields>");

    @TempDir
    Path folder;

    @Test
    void aNameInARepositoryMayHaveBackslashes() throws IOException {
        flow("sub/load.ktr", ROWS);
        assertReadyAndRuns(
                job(
                        "all.kjb",
                        "TRANS",
                        "<specification_method>rep_name</specification_method><directory>/\\sub</directory><transname>load</transname>"));
    }

    @Test
    void aMissingCalledFileThatIsBesideItsCallerIsPointedOut() throws IOException {
        flow("load.ktr", ROWS);
        Path job = job("all.kjb", "TRANS", "<filename>C:\\etl\\Load.ktr</filename>");
        assertThat(ladle("check", job).out()).contains("Did you mean ${Internal.Entry.Current.Directory}/load.ktr?");
    }

    @Test
    void errorHandlingWithNoTargetIsOffAsInKettle() throws IOException {
        assertThat(assertReadyAndRuns(flow("a.ktr", ROWS + errorsTo(""))))
                .containsPattern("hint +Rows: Error handling");
    }

    @Test
    void errorHandlingWithADisabledHopDiffers() throws IOException {
        Path flow = flow("a.ktr", ROWS + END + SORT + errorsTo("Sort"), hop("Rows", "End"), disabled("Rows", "Sort"));
        assertThat(assertReadyAndRuns(flow)).containsPattern("differs +Rows: .*Kettle drops");
    }

    @Test
    void aDeletedTargetMattersOnlyForACase() throws IOException {
        String choice = """
                <fieldname>n</fieldname><case_value_type>Integer</case_value_type><default_target_step>%s</default_target_step>
                <cases><case><value>2</value><target_step>%s</target_step></case></cases>""";
        String hops = hop("Rows", "Choose") + hop("Choose", "End");
        Path other = flow("a.ktr", ROWS + END + step("Choose", "SwitchCase", choice.formatted("Gone", "End")), hops);
        assertThat(assertReadyAndRuns(other)).containsPattern("hint +Choose: There is no step 'Gone'");
        Path aCase = flow("b.ktr", ROWS + END + step("Choose", "SwitchCase", choice.formatted("End", "Gone")), hops);
        assertThat(ladle("check", aCase).out()).containsPattern("problem +Choose: There is no step 'Gone'");
    }

    @Test
    void aCallersRowsMayBringFieldsThatAreNotListed() throws IOException {
        for (String type : new String[] {"RowsFromResult", "MappingInput"}) {
            Path flow = flow("a.ktr", step("In", type, "") + SORT, hop("In", "Sort"));
            assertThat(assertReadyAndRuns(flow)).containsPattern("hint +Sort: There is no field 'key'");
        }
    }

    @Test
    void noFieldIsMissedBehindADisabledHop() throws IOException {
        String first = step("First", "SortRows", "<fields><field><name>n</name></field></fields>");
        Path flow = flow("a.ktr", ROWS + first + SORT, disabled("Rows", "First"), hop("First", "Sort"));
        assertThat(assertReadyAndRuns(flow)).containsPattern("hint +First: No rows arrive");
    }

    @Test
    void aTemplateMayLeaveOutWhatIsInjected() throws IOException {
        flow("template.ktr", step("Read", "CsvInput", "") + step("Other", "CsvInput", ""));
        flow("fill.ktr", step("Inject", "MetaInject", """
                <filename>${Internal.Entry.Current.Directory}/template.ktr</filename>
                <mappings><mapping><target_step_name>Read</target_step_name><target_attribute_key>FILENAME</target_attribute_key>
                <source_field>a.csv</source_field></mapping></mappings>"""));
        assertThat(ladle("check", folder).out())
                .containsPattern("hint +Read: No file is named")
                .containsPattern("problem +Other: No file is named");
    }

    @Test
    void variablesComeFromCallersAtAnyDistanceAndReachConnections() throws IOException {
        job("main.kjb", "JOB", """
                <filename>${ROOT}/jobs/day.kjb</filename><parameters><parameter><name>HOST</name></parameter></parameters>""");
        job("jobs/day.kjb", "TRANS", "<filename>${ROOT}/flows/deep/load.ktr</filename>");
        flow("flows/deep/load.ktr", query("POSTGRESQL", "select '${HOST}'"));
        Outcome check = ladle("check", folder);
        assertThat(check.code()).as(check.out()).isZero();
    }

    @Test
    void anUnsetVariableIsListedOnceAndHidesNoMissingDriver() throws IOException {
        flow("a.ktr", query("ORACLE", "select '${HOST}'"));
        flow("b.ktr", query("POSTGRESQL", "select 1"));
        assertThat(ladle("check", folder).out())
                .containsOnlyOnce("HOST")
                .contains("The variable HOST is not set. (2 files)", "oracle.jdbc.OracleDriver is not installed")
                .contains("Need only what is to be set up here: 2.");
    }

    @Test
    void aJobNeedsTheDriversOfItsEntries() throws IOException {
        Path job = job("all.kjb", "SQL", "<connection>db</connection><sql>commit</sql>");
        Files.writeString(job, Files.readString(job).replace("</job>", connection("ORACLE") + "</job>"));
        assertThat(ladle("check", job).out())
                .contains("oracle.jdbc.OracleDriver is not installed")
                .doesNotContain("HOST");
    }

    @Test
    void differencesThatTheTypesRuleOutAreNotTold() throws IOException {
        String convert = step("Convert", "SelectValues", """
                <fields><meta><name>n</name><type>Date</type></meta><meta><name>yes</name><type>Integer</type></meta></fields>""");
        String join = step("Join", "Calculator", """
                <calculation><field_name>a</field_name><calc_type>CONSTANT</calc_type><field_a>x</field_a><value_type>String</value_type></calculation>
                <calculation><field_name>b</field_name><calc_type>ADD</calc_type><field_a>a</field_a><field_b>a</field_b><value_type>String</value_type></calculation>""");
        Path flow = flow("a.ktr", ROWS + convert + join, hop("Rows", "Convert"), hop("Convert", "Join"));
        assertThat(ladle("check", flow).out()).doesNotContain("differs");
    }

    private static String assertReadyAndRuns(Path file) {
        Outcome run = ladle("run", file);
        assertThat(run.code()).as(run.err()).isZero();
        Outcome check = ladle("check", file);
        assertThat(check.code()).as(check.out()).isZero();
        return check.out();
    }

    private static String connection(String database) {
        return "<connection><name>db</name><server>${HOST}</server><type>" + database
                + "</type><access>Native</access><database>d</database><port>1</port></connection>";
    }

    private static String query(String database, String sql) {
        return connection(database)
                + step(
                        "Query",
                        "TableInput",
                        "<connection>db</connection><variables_active>Y</variables_active><sql>" + sql + "</sql>");
    }

    private static String errorsTo(String target) {
        return "<step_error_handling><error><source_step>Rows</source_step><target_step>" + target
                + "</target_step><is_enabled>Y</is_enabled></error></step_error_handling>";
    }

    private static String step(String name, String type, String tags) {
        return "<step><name>%s</name><type>%s</type>%s<GUI><draw>Y</draw></GUI></step>".formatted(name, type, tags);
    }

    private static String hop(String from, String to) {
        return "<hop><from>%s</from><to>%s</to><enabled>Y</enabled></hop>".formatted(from, to);
    }

    private static String disabled(String from, String to) {
        return hop(from, to).replace(">Y<", ">N<");
    }

    private Path flow(String name, String body, String... hops) throws IOException {
        return write(name, "<transformation><order>" + String.join("", hops) + "</order>" + body + "</transformation>");
    }

    private Path job(String name, String type, String tags) throws IOException {
        return write(name, """
                <job><entries><entry><name>Start</name><type>SPECIAL</type><start>Y</start></entry>
                <entry><name>Call</name><type>%s</type>%s</entry></entries>
                <hops><hop><from>Start</from><to>Call</to><enabled>Y</enabled><unconditional>Y</unconditional></hop></hops></job>
                """.formatted(type, tags));
    }

    private Path write(String name, String xml) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.resolveSibling("."));
        return Files.writeString(file, xml);
    }
}
