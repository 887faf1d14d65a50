package dev.ladle.steps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.ChangeSettings;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.RemoveSteps;
import dev.ladle.engine.edit.RenameStep;
import dev.ladle.engine.edit.SplitHop;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Proposer;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Faults that users have reported of other tools, and that take more than one step's cases: edits, copies, locales. */
class ReportedFaultsTest {
    private static final String TO_INTEGER = "<fields><meta><name>x</name><type>Integer</type></meta></fields>";

    @Test
    void aStreamThatMeetsItsOwnCountsAtALookupOutgrowsTheRowSets() {
        Transformation flow = new Flow()
                .info("<size_rowset>10000</size_rowset>")
                .step("in", "DataGrid", "<distribute>N</distribute>")
                .step("counts", "MemoryGroupBy", """
                        <group><field><name>k</name></field></group>
                        <fields><field><aggregate>n</aggregate><type>COUNT_ANY</type></field></fields>""")
                .step("step", "StreamLookup", """
                        <from>counts</from><lookup><key><name>k</name><field>k</field></key>
                        <value><name>n</name><type>Integer</type></value></lookup>""")
                .hops("in", "counts", "step")
                .hops("in", "step")
                .transformation();
        List<String> lines = IntStream.rangeClosed(1, 30_000)
                .mapToObj(id -> id + " | " + id % 3)
                .toList();
        String[] input = Stream.concat(Stream.of("id:Integer | k:Integer"), lines.stream())
                .toArray(String[]::new);
        assertThat(rows(flow, input))
                .isEqualTo(lines.stream().map(line -> line + " | 10000").toList());
    }

    @Test
    void twoRowsAreMergedFromTwentyCopiesOfASort() {
        String keys = "<fields><field><name>x</name><ascending>Y</ascending></field></fields>";
        Transformation flow = new Flow()
                .step("in", "DataGrid", "")
                .step("sort", "SortRows", "<copies>20</copies>" + keys)
                .step("step", "SortedMerge", keys)
                .hops("in", "sort", "step")
                .transformation();
        assertThat(rows(flow, "x:Integer", "2", "1")).containsExactly("1", "2");
    }

    @Test
    void aCountOfDatesIsWrittenAsANumber(@TempDir Path folder) {
        Transformation flow = new Flow()
                .step("in", "DataGrid", "")
                .step(
                        "count",
                        "MemoryGroupBy",
                        "<fields><field><aggregate>n</aggregate><subject>d</subject><type>COUNT_ALL</type></field></fields>")
                .step("step", "TextFileOutput", writingTo(folder))
                .hops("in", "count", "step")
                .transformation();
        assertThat(rows(flow, "d:Date:yyyy-MM-dd", "2020-01-01", "2020-01-02", "2020-01-03"))
                .containsExactly("3");
        assertThat(folder.resolve("out.txt")).hasContent("3");
    }

    @Test
    void aGuessedAmountIsWrittenWithBothDecimals(@TempDir Path folder) throws IOException {
        String file =
                Files.writeString(folder.resolve("a.csv"), "amount\n12423.25\n").toString();
        Transformation writing =
                new Flow().step("step", "TextFileOutput", writingTo(folder)).transformation();
        StepSettings guessed = Proposer.forFile(file)
                .orElseThrow()
                .propose(file, Environment.of(writing, Variables.NONE), Map.of())
                .settings();
        Transformation flow = reopened(writing, AddStep.with(guessed, "in", 0, 0), new AddHop("in", "step"));
        Table written = new Table();
        assertThat(Plan.of(flow)
                        .start(RunOptions.defaults().tapping("step", Port.OUTPUT, written))
                        .await()
                        .failure())
                .isEmpty();
        assertThat(written.header()).containsExactly("amount:Number");
        assertThat(folder.resolve("out.txt")).hasContent("12423.25");
    }

    @Test
    void theRowBeforeADivisionByZeroIsGivenAndTheErrorNamesItsPlace() {
        Transformation flow = new Flow()
                .step("in", "DataGrid", "")
                .step("step", "Calculator", """
                        <calculation><field_name>q</field_name><calc_type>DIVIDE</calc_type>
                        <field_a>a</field_a><field_b>b</field_b><value_type>Integer</value_type></calculation>""")
                .hops("in", "step")
                .transformation();
        Table output = new Table();
        RunResult result = run(flow, output, "a:Integer | b:Integer", "6 | 3", "1 | 0");
        assertThat(output.lines()).containsExactly("6 | 3 | 2");
        assertThat(result.failure().orElseThrow().describe()).contains("Step 'step'", "Row 2, field 'b'");
    }

    @Test
    void aResultRowForNoRowsCanBeSwitchedOffAndOnAgain() {
        Transformation flow = new Flow()
                .step("in", "DataGrid", "")
                .step(
                        "step",
                        "GroupBy",
                        "<give_back_row>Y</give_back_row><fields><field><aggregate>n</aggregate><type>COUNT_ANY</type></field></fields>")
                .hops("in", "step")
                .transformation();
        Transformation off = reopened(flow, withResultRow(flow, "N"));
        assertThat(rows(off, "x:String")).isEmpty();
        assertThat(rows(reopened(off, withResultRow(off, "Y")), "x:String")).containsExactly("0");
    }

    @Test
    void aConstantWithADecimalPointIsReadUnderALocaleWithADecimalComma() {
        Transformation flow = new Flow()
                .step("in", "DataGrid", "")
                .step("step", "FilterRows", """
                        <compare><condition><leftvalue>x</leftvalue><function>&gt;</function>
                        <value><type>Number</type><text>0.0</text><mask>####0.0#########;-####0.0#########</mask></value>
                        </condition></compare>""")
                .hops("in", "step")
                .transformation();
        Locale usual = Locale.getDefault();
        try {
            for (Locale locale : List.of(Locale.US, Locale.of("pt", "BR"))) {
                Locale.setDefault(locale);
                assertThat(rows(flow, "x:Number", "1.5", "-1")).containsExactly("1.5");
                String raised = flow.xml().source().replace(">0.0<", ">1.25<");
                assertThat(rows(Transformation.parse(raised), "x:Number", "1.5", "1.2"))
                        .containsExactly("1.5");
            }
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void twoCopiesParseTimestampsAlike() {
        Transformation flow = new Flow()
                .step("in", "DataGrid", "")
                .step("parse", "SelectValues", """
                        <copies>2</copies><fields><meta><name>x</name><type>Timestamp</type>
                        <conversion_mask>yyyy/MM/dd HH:mm:ss.SSSSSSSSS</conversion_mask></meta></fields>""")
                .dummies("step")
                .hops("in", "parse", "step")
                .transformation();
        List<String> input = new ArrayList<>(Collections.nCopies(100_000, "2025/03/03 10:01:19.899750000"));
        input.addFirst("x:String");
        List<String> parsed = rows(flow, input.toArray(String[]::new));
        assertThat(parsed).hasSize(100_000);
        assertThat(Set.copyOf(parsed)).singleElement().asString().contains(":19.89975");
    }

    @Test
    void aBadRowFailsTheRunOnceTheErrorTargetIsDeleted() {
        Transformation flow = new Flow()
                .step("in", "DataGrid", "")
                .step("step", "SelectValues", TO_INTEGER)
                .dummies("rejects")
                .hops("in", "step")
                .errorHop("step", "rejects", "")
                .transformation();
        assertThat(rows(flow, "x:String", "x")).isEmpty();
        RunResult result = run(reopened(flow, new RemoveSteps(List.of("rejects"))), new Table(), "x:String", "x");
        assertThat(result.failure().orElseThrow().describe()).contains("Step 'step'", "Row 1, field 'x'");
    }

    @Test
    void aMergeJoinKeepsItsInputsThroughARenameAndAStepPutBeforeIt() {
        Transformation flow = new Flow()
                .step(
                        "A",
                        "DataGrid",
                        "<fields><field><name>k</name><type>Integer</type></field></fields><data><line><item>2</item></line></data>")
                .step("in", "DataGrid", "")
                .step(
                        "step",
                        "MergeJoin",
                        "<step1>A</step1><step2>in</step2><keys_1><key>k</key></keys_1><keys_2><key>x</key></keys_2>")
                .dummies("between")
                .hops("A", "step")
                .hops("in", "step")
                .transformation();
        Transformation edited = reopened(flow, new RenameStep("A", "First"), new SplitHop("in", "step", "between"));
        assertThat(rows(edited, "x:Integer", "1", "2"))
                .isEqualTo(rows(flow, "x:Integer", "1", "2"))
                .containsExactly("2 | 2");
    }

    @Test
    void aByteOrderMarkIsNoPartOfTheFirstFieldsName(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("a.csv"), "\uFEFFid,t\n1,a\n");
        StepNode step = new Flow()
                .step(
                        "step",
                        "CsvInput",
                        "<filename>" + file
                                + "</filename><separator>,</separator><header>Y</header><encoding>UTF-8</encoding>")
                .transformation()
                .requireStep("step");
        Discovering csv = (Discovering) StepTypes.installed().read(step).orElseThrow();
        assertThat(csv.discover(Environment.of(Transformation.empty("test"), Variables.NONE))
                        .names())
                .containsExactly("id", "t");
    }

    private static String writingTo(Path folder) {
        return "<separator>,</separator><header>N</header><file><name>" + folder.resolve("out.txt") + "</name></file>";
    }

    private static Edit withResultRow(Transformation flow, String code) {
        StepSettings settings =
                StepTypes.installed().read(flow.requireStep("step")).orElseThrow();
        Form form = Form.of(settings.getClass());
        Property option = form.property("withoutRows");
        return new ChangeSettings(
                "step", form.with(settings, option, option.parse(code).orElseThrow()));
    }

    private static Transformation reopened(Transformation flow, Edit... edits) {
        return Transformation.parse(
                Edit.all("", List.of(edits)).applyTo(flow).xml().source());
    }

    private static List<String> rows(Transformation flow, String... input) {
        Table output = new Table();
        assertThat(run(flow, output, input).failure()).isEmpty();
        return output.lines();
    }

    private static RunResult run(Transformation flow, Table output, String... input) {
        return EngineSetup.MATRIX
                .getFirst()
                .run(
                        Plan.of(flow),
                        RunOptions.defaults()
                                .replacing("in", Table.of(List.of(input)).source(1000))
                                .tapping("step", Port.OUTPUT, output));
    }
}
