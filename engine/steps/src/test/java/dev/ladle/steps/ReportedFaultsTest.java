package dev.ladle.steps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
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
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Faults that users have reported of other tools, and that take more than one step's cases: edits, copies, locales. */
class ReportedFaultsTest {
    private static final String TO_INTEGER = "<fields><meta><name>x</name><type>Integer</type></meta></fields>";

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
