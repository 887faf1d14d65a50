package dev.ladle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.edit.PutDataService;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.settings.HelpPage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("ladle.checkout"), "examples");
    private static final String FLOW = """
            <transformation>
              <info><name>numbers</name>
                <parameters><parameter><name>IN</name><default_value>none.csv</default_value><description>The input</description></parameter></parameters>
              </info>
              <order><hop><from>Read</from><to>End</to><enabled>Y</enabled></hop></order>
              <step><name>Read</name><type>CsvInput</type><filename>${IN}</filename><separator>,</separator><enclosure>"</enclosure><header>Y</header>
                <fields><field><name>n</name><type>Integer</type></field><field><name>text</name><type>String</type></field></fields>
                <GUI><xloc>500</xloc><yloc>7</yloc><draw>Y</draw></GUI></step>
              <step><name>End</name><type>Dummy</type><GUI><xloc>3</xloc><yloc>300</yloc><draw>Y</draw></GUI></step>
            </transformation>
            """;

    @TempDir
    Path folder;

    private Path flow;
    private String input;

    record Outcome(int code, String out, String err) {}

    @BeforeEach
    void writeFlow() throws IOException {
        flow = Files.writeString(folder.resolve("numbers.ktr"), FLOW);
        input = "IN=" + Files.writeString(folder.resolve("in.csv"), "n,text\n1,\"é, b\"\n22,c\n");
    }

    static Outcome ladle(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), false);
        int code = Main.execute(Stream.of(arguments).map(Object::toString).toList(), terminal);
        return new Outcome(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    @Test
    void theReferenceDescribesStepsAndEntriesAndKeepsTheirTextAsText() throws IOException {
        Path page = folder.resolve("reference.html");
        assertThat(ladle("reference", "-o", page).code).isZero();
        assertThat(Files.readString(page))
                .contains("href=\"#step-SortRows\"", "id=\"step-SortRows\"", "id=\"entry-ABORT\"")
                .contains("<dt>Only pass unique rows</dt><dd>Keeps the first row of each key.");
        HelpPage odd = new HelpPage("Odd", "A <b> & c", "Flow", "", List.of());
        assertThat(Reference.html(List.of(odd), List.of()))
                .contains("A &lt;b&gt; &amp; c")
                .doesNotContain("<b>");
    }

    @Test
    void completionKnowsTheCommandsAndTheirOptions() {
        assertThat(ladle("completion").out).contains("_complete_ladle", "preview", "--rows");
    }

    @Test
    void checkShowsThePlacementAndRunRefusesWhatIsNoMaster() {
        assertThat(ladle("check", flow, "--placement").out).contains("  Read - split", "  End - spread");
        Outcome refused = ladle("run", flow, "--cluster", "yarn");
        assertThat(refused.code).isEqualTo(2);
        assertThat(refused.err).contains("'yarn' is no Spark master");
    }

    @Test
    void everyExampleChecksAndRuns() throws IOException {
        assertThat(ladle("check", EXAMPLES))
                .satisfies(check -> assertThat(check.code).as(check.out).isZero());
        assertThat(KettleTree.files(List.of(EXAMPLES))).isNotEmpty().allSatisfy(example -> {
            Outcome run = ladle("run", example);
            assertThat(run.code).as(run.err).isZero();
        });
    }

    @Test
    void sqlAnswersExplainsAndMarksAFault() {
        KettleFiles.save(
                PutDataService.adding(DataService.of("numbers", "End")).applyTo(KettleFiles.readTransformation(flow)),
                flow);
        String sum = "SELECT SUM(n) AS total FROM numbers";

        assertThat(ladle("sql", flow, sum, "-p", input, "--format", "json").out)
                .isEqualToIgnoringNewLines("{\"fields\":[{\"name\":\"total\",\"type\":\"Integer\"}],\"rows\":[[23]]}");
        assertThat(ladle("sql", flow, sum, "--explain").out).contains("numbers");
        assertThat(ladle("sql", flow, sum, "--format", "csv")).satisfies(missing -> {
            assertThat(missing.code).isEqualTo(1);
            assertThat(missing.out).isEmpty();
            assertThat(missing.err).contains("none.csv");
        });
        assertThat(ladle("sql", flow, "SELECT n,\n txet FROM numbers").err)
                .contains(
                        "Line 2, column 2: There is no column 'txet'. Did you mean 'text'?\n   txet FROM numbers\n   ^^^^");
    }

    @Test
    void runCapturesTheLastStepsAndKeepsStandardOutputClear() {
        Outcome run = ladle("run", flow, "-p", input, "--capture", folder.resolve("rows.json"));
        assertThat(run.code).isZero();
        assertThat(run.out).isEmpty();
        assertThat(folder.resolve("rows.json")).hasContent("""
                {"End":{"fields":[{"name":"n","type":"Integer"},{"name":"text","type":"String"}],"rows":[[1,"é, b"],[22,"c"]]}}""");
    }

    @Test
    void runTellsItsFailuresApartByExitCode() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.csv"), "n,text\n1,a\nx2,b\n");
        Path unknown = Files.writeString(folder.resolve("unknown.ktr"), FLOW.replace("Dummy", "Teleport"));
        Path copies = Files.writeString(
                folder.resolve("copies.ktr"), FLOW.replace("Dummy</type>", "Dummy</type><copies>x</copies>"));
        Path malformed = Files.writeString(folder.resolve("cut.ktr"), FLOW.replace("</order>", ""));
        assertFails(ladle("run", flow, "-p", "IN=" + bad), 1, "bad.csv", "line 3", "'n'", "'x2'");
        assertFails(ladle("run", flow, "-p", "INN=x"), 2, "Did you mean 'IN'?");
        assertFails(ladle("run"), 2, "FILE");
        assertFails(ladle("run", copies), 3, "copies");
        assertFails(ladle("run", unknown), 7, "Teleport");
        assertFails(ladle("run", malformed), 7, "cut.ktr", "line 10", "column");
    }

    static void assertFails(Outcome outcome, int code, String... said) {
        assertThat(outcome.err).contains(said);
        assertThat(outcome.code).as(outcome.err).isEqualTo(code);
    }

    @Test
    void previewPrintsEachFormat() {
        assertThat(ladle("preview", flow, "end", "-p", input).out).isEqualTo("""
                      n  text
                Integer  String
                -------  ------
                      1  é, b
                     22  c
                (2 rows)
                """);
        assertThat(ladle("preview", flow, "End", "-p", input, "--rows", 1, "--format", "csv").out)
                .isEqualTo("n,text\n1,\"é, b\"\n");
        assertThat(ladle("preview", flow, "End", "-p", input, "--rows", 0, "--format", "json").out)
                .contains("\"text\"", "\"rows\":[]");
        assertFails(ladle("preview", flow, "Ned"), 2, "Did you mean 'End'?");
    }

    @Test
    void previewShowsWarningsApartFromTheRows() throws IOException {
        assertThat(ladle("preview", flow, "End", "-p", input).err).isEmpty();
        Files.writeString(folder.resolve("in.csv"), "text,n\na,1\n");
        Outcome preview = ladle("preview", flow, "End", "-p", input, "--format", "csv");
        assertThat(preview.out).isEqualTo("n,text\n1,a\n");
        assertThat(preview.err).startsWith("Warning from step 'Read': ").contains("read by name");
    }

    @Test
    void checkSeparatesWhatLadleLacksFromWhatIsBroken() throws IOException {
        Files.writeString(folder.resolve("unknown.ktr"), FLOW.replace("Dummy", "Teleport"));
        Files.writeString(folder.resolve("cut.ktr"), "<transformation>");
        Outcome check = ladle("check", folder);
        assertThat(check.code).isOne();
        assertThat(check.out).contains("Teleport (1 file", "cut.ktr", "Ready to run: 1 of 3 (33%).", "Do not open: 1.");
        assertThat(ladle("check", folder.resolve("unknown.ktr")).out).contains("unsupported  Teleport");
        assertThat(ladle("check", folder, "--json").out.replaceAll("\\s", ""))
                .contains("\"opens\":false", "\"unsupported\":[\"Teleport\"]");
    }

    @Test
    void checkNamesAnInjectedKeyThatItsTemplateLacks() throws IOException {
        Path injecting = Files.writeString(folder.resolve("injecting.ktr"), """
                <transformation><step><name>Inject</name><type>MetaInject</type><filename>%s</filename>
                <mappings><mapping><target_step_name>End</target_step_name><target_attribute_key>SQL</target_attribute_key>
                <source_field>SELECT 1</source_field></mapping></mappings><GUI><draw>Y</draw></GUI></step></transformation>
                """.formatted(flow));
        assertThat(ladle("check", injecting).out)
                .contains("Inject: Cannot inject SQL of 'End': Ladle knows no such key of a Dummy step.");
    }

    @Test
    void checkPassesInputThatMayBeSortedAlready() throws IOException {
        Files.writeString(
                flow,
                FLOW.replace(
                        "<type>Dummy</type>", "<type>Unique</type><fields><field><name>n</name></field></fields>"));
        Outcome check = ladle("check", flow);
        assertThat(check.out).containsPattern("hint +End: Nothing sorts");
        assertThat(check.code).isZero();
    }

    @Test
    void layoutChangesOnlyCoordinates() throws IOException {
        assertThat(ladle("layout", folder).out).contains("1 of 1");
        assertThat(Files.readString(flow)).isNotEqualTo(FLOW);
        assertThat(Files.readString(flow).replaceAll("loc>\\d+", "")).isEqualTo(FLOW.replaceAll("loc>\\d+", ""));
    }

    @Test
    void panTakesEverySpellingAndWritesKettlesLines() {
        Path log = folder.resolve("pan.log");
        Outcome pan = ladle("pan", "/file", flow, "-param:" + input, "-level=Basic", "/logfile:" + log, "-norep");
        assertThat(pan.code).isZero();
        assertThat(pan.out)
                .matches("(\\d{4}/\\d\\d/\\d\\d \\d\\d:\\d\\d:\\d\\d - .*\n)+")
                .contains(
                        "Pan - Start of run.",
                        "numbers - Dispatching started for transformation [numbers]",
                        "End.0 - Finished processing (I=0, O=0, R=2, W=2, U=0, E=0)",
                        "Pan - Finished!",
                        "Step End.0 ended successfully, processed 2 lines.");
        assertThat(log).content().hasLineCount((int) pan.out.lines().count());
        assertThat(KettleCommand.inWords(Duration.ofSeconds(125)))
                .isEqualTo("2 minutes and 5 seconds (125 seconds total).");
    }

    @Test
    void panHasKettlesExitCodesAndNamesMistakes() {
        assertThat(ladle("pan").code).isEqualTo(9);
        assertThat(ladle("pan", "-version").code).isEqualTo(6);
        assertFails(ladle("pan", "-file"), 8, "needs a value");
        assertFails(ladle("pan", "-file=" + folder.resolve("no.ktr")), 1, "no.ktr");
        assertFails(ladle("pan", "-fiel=" + flow), 7, "Did you mean -file?");
        assertThat(ladle("pan", "-file=" + flow, "-param:" + input, "-passs=secret").err)
                .doesNotContain("secret");
        assertThat(ladle("pan", "-file=" + flow, "-listparam").out)
                .contains("Parameter: IN=, default=none.csv : The input");
    }

    @Test
    void everyCommandTeaches() {
        assertThat(ladle("--help").out).contains("run", "pan", "preview", "check", "layout", "Examples");
        for (String command : List.of("run", "pan", "kitchen", "encr", "preview", "check", "layout")) {
            assertThat(ladle(command, "--help").out).contains("Usage: ladle " + command);
        }
    }
}
