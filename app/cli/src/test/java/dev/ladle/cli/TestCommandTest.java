package dev.ladle.cli;

import static dev.ladle.cli.CommandsTest.ladle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.cli.CommandsTest.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class TestCommandTest {
    private static final String FLOW = """
            <transformation>
              <info><parameters><parameter><name>IN</name><default_value>in</default_value></parameter></parameters></info>
              <order><hop><from>Read</from><to>End</to><enabled>Y</enabled></hop></order>
              <step><name>Read</name><type>CsvInput</type><separator>,</separator><header>N</header><encoding>UTF-8</encoding>
                <filename>${Internal.Entry.Current.Directory}/${IN}.csv</filename>
                <fields><field><name>n</name><type>Integer</type></field><field><name>text</name><type>String</type></field></fields></step>
              <step><name>End</name><type>Dummy</type></step>
            </transformation>
            """;

    @TempDir
    Path folder;

    private Path flow;
    private Path expected;

    @BeforeEach
    void writeFlow() throws IOException {
        flow = Files.writeString(folder.resolve("flow.ktr"), FLOW);
        expected = folder.resolve("flow.ktr.expected.json");
        input("1,a", "2,é", "3,c");
    }

    @Test
    void whatWasRecordedPassesAndAChangedValueIsNamed() throws IOException {
        assertThat(ladle("test", flow, "--record").code()).isZero();
        assertThat(Files.readAllLines(expected)).contains("        [2, \"é\"],");
        assertThat(ladle("test", folder).out()).endsWith("1 passed.\n");

        input("1,a", "2,b ", "3,");
        Outcome changed = ladle("test", flow);
        assertThat(changed.code()).isEqualTo(1);
        assertThat(changed.out())
                .contains(
                        "Step 'End', row 2, field 'text': expected \"é\", actual \"b \"",
                        "Step 'End', row 3, field 'text': expected \"c\", actual null");
    }

    @Test
    void aLostRowDoesNotMakeTheLaterOnesDiffer() throws IOException {
        ladle("test", flow, "--record");
        input("2,é", "3,c");
        assertThat(ladle("test", flow).out().lines())
                .containsExactly(
                        "FAILED   " + flow,
                        "  Step 'End': expected 3 rows, actual 2 rows",
                        "  Step 'End', row 1: missing {n=1, text=\"a\"}",
                        "1 failed.");
    }

    @Test
    void orderAndFieldsCanBeIgnoredButNotDuplicates() throws IOException {
        ladle("test", flow, "--record");
        input("3,c", "1,a", "2,é");
        assertThat(ladle("test", flow).out()).contains("in another order");
        ladle("test", flow, "--record", "--any-order", "--ignore", "end.TEXT");
        String recorded = Files.readString(expected);

        input("2,x", "3,y", "1,z");
        assertThat(ladle("test", flow).code()).isZero();
        ladle("test", flow, "--record");
        assertThat(expected).hasContent(recorded);
        input("2,x", "2,y", "1,z");
        assertThat(ladle("test", flow).out()).contains("missing {n=3}", "not expected {n=2}");
    }

    @Test
    void eachCaseKeepsItsParametersAndSteps() throws IOException {
        Files.writeString(folder.resolve("other.csv"), "9,z\n");
        ladle("test", flow, "--record");
        ladle("test", flow, "--record", "--case", "nine", "-p", "IN=other", "--step", "read");
        input("4,d");
        assertThat(ladle("test", folder).out()).contains("FAILED   " + flow + "\n", "passed   " + flow + " [nine]");
        assertThat(ladle("test", folder, "--case", "nine").code()).isZero();
        assertThat(ladle("test", folder, "-p", "INN=x").code()).isEqualTo(Exit.USAGE);
    }

    @Test
    void nothingPassesForWantOfATest() throws IOException {
        assertThat(ladle("test", folder).err()).contains("There are no tests");
        assertThat(ladle("test", flow).out()).contains("ERROR", "--record");
        ladle("test", flow, "--record");
        Files.move(flow, folder.resolve("renamed.ktr"));
        assertThat(ladle("test", folder).out()).endsWith("1 skipped, 1 error.\n");
    }

    @Test
    void aFailedRunOrABadFileLosesNothingAndSaysWhere() throws IOException {
        ladle("test", flow, "--record");
        String recorded = Files.readString(expected);
        input("x,a");
        assertThat(ladle("test", flow, "--record").out()).contains("ERROR", "Step 'Read'");
        assertThat(expected).hasContent(recorded);
        Files.writeString(expected, recorded.replace("anyOrder", "anyorder"));
        assertThat(ladle("test", flow).out()).contains("line 6", "anyorder");
    }

    @Test
    void aJobIsTestedAndTheReportIsWellFormed() throws Exception {
        Path job = Files.writeString(folder.resolve("job.kjb"), """
                <job><entries>
                  <entry><name>START</name><type>SPECIAL</type><start>Y</start></entry>
                  <entry><name>Call</name><type>TRANS</type><filename>%s</filename></entry></entries>
                  <hops><hop><from>START</from><to>Call</to><enabled>Y</enabled><unconditional>Y</unconditional></hop></hops>
                </job>""".formatted(flow));
        Files.writeString(flow, FLOW.replace("Dummy", "RowsToResult"));
        assertThat(ladle("test", folder, "--record").out()).endsWith("2 recorded.\n");
        input("1,<&", "2,é", "3,c");
        assertThat(ladle("test", job).out()).contains("Step 'result rows', row 1, field 'text'");

        input("\u0001<,a");
        Path report = folder.resolve("reports/ladle.xml");
        assertThat(ladle("test", folder, "--junit", report).code()).isEqualTo(1);
        Element suite = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getDocumentElement();
        assertThat(suite.getAttribute("errors")).isEqualTo("2");
        assertThat(suite.getElementsByTagName("error").item(1).getTextContent()).contains("The job failed.", "Read");
    }

    private void input(String... lines) throws IOException {
        Files.writeString(folder.resolve("in.csv"), String.join("\n", lines) + "\n");
    }
}
