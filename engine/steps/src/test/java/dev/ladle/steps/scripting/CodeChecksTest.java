package dev.ladle.steps.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.check.Checks;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Finding.Severity;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CodeChecksTest {
    private static final String PROCESS =
            "public boolean processRow(StepMetaInterface m, StepDataInterface d) { %s; return false; }";
    private static final String ERROR_HOP = "<step_error_handling><error><source_step>step</source_step>"
            + "<target_step>next</target_step><is_enabled>Y</is_enabled></error></step_error_handling>";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            import org.pentaho.di.cluster.Slave; | int n              | org.pentaho.di.cluster.Slave, a part of Kettle
            import birds.*;                      | Twitter bird       | uses birds,
            import org.pentaho.di.core.*;        | Condition absent   | Condition
            import java.util.*;                  | getTrans().pause() | pause
            """)
    void aClassThatDoesNotCompileIsNamed(String imports, String statement, String named) {
        assertThat(messages(
                        Severity.PROBLEM,
                        "UserDefinedJavaClass",
                        classes("", imports + PROCESS.formatted(statement)),
                        ""))
                .singleElement()
                .asString()
                .contains(named);
    }

    @Test
    void anInitThatAsksForFieldsIsADifference() {
        String init = "public boolean init(StepMetaInterface m, StepDataInterface d) { return %s; }" + PROCESS;
        assertThat(messages(
                        Severity.DIFFERENCE,
                        "UserDefinedJavaClass",
                        classes("", init.formatted("data.inputRowMeta.isEmpty()", "")),
                        ""))
                .hasSize(1);
        assertThat(messages(
                        Severity.DIFFERENCE,
                        "UserDefinedJavaClass",
                        classes("", init.formatted("true", "getInputRowMeta()")),
                        ""))
                .isEmpty();
    }

    @Test
    void checkingAClassRunsNoneOfIt() {
        String code =
                "public static final String RAN = System.setProperty(\"code.ran\", \"Y\"); public static final int ONE = 1;";
        String main = code + PROCESS.formatted("logBasic(RAN + Helper.RAN); switch (1) { case Helper.ONE: }");
        assertThat(messages(Severity.PROBLEM, "UserDefinedJavaClass", classes(code, main), ""))
                .isEmpty();
        assertThat(System.getProperty("code.ran")).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            PROBLEM    | var let = ;                                                    | line 1
            PROBLEM    | Packages.eu.agents.UserAgent.parse(s)                          | eu.agents.UserAgent, which
            PROBLEM    | importPackage(org.pentaho.di.repository)                       | org.pentaho.di.repository, a part
            HINT       | importPackage(org.pentaho.di.core); new Condition()            | no class Condition
            HINT       | LoadScriptFile(s)                                              | not checked
            PROBLEM    | importClass(org.pentaho.di.core.Const); Const.absent()         | absent()
            PROBLEM    | var meta = _step_.getTrans().getTransMeta(); meta.getXML()     | getXML()
            PROBLEM    | getInputRowMeta().getValueMeta(0).writeData()                  | writeData()
            PROBLEM    | _step_.getTrans().getRepository().getExporter()                | repository
            DIFFERENCE | parseInt(s.substr(0, 2))                                       | octal
            DIFFERENCE | new Date('2020-01-02')                                         | invalid date
            DIFFERENCE | s.replace(',', '.', 'g')                                       | third argument
            DIFFERENCE | new Date().toLocaleString()                                    | short form
            DIFFERENCE | new java.lang.Long(1) + 1                                      | joins
            DIFFERENCE | moveFile(s, s)                                                 | missing file
            DIFFERENCE | new java.lang.StringBuilder().append(n)                        | 7.0
            """)
    void whatAScriptWouldMeetIsNamed(Severity severity, String script, String named) {
        assertThat(messages(severity, "ScriptValueMod", script(script), ""))
                .singleElement()
                .asString()
                .contains(named);
    }

    @Test
    void aScriptThatRunsAsInKettleHasNoFinding() {
        String script = """
                importPackage(java.util); importPackage(Packages.org.pentaho.di.core);
                var org = {unit: {Name: 'com.absent.Thing'}}; // org.pentaho.di.Absent
                new ArrayList().add(s); org.unit.Name + Const.NVL(s, '') + Math.abs(parseInt(s, 10));
                _step_.getTransMeta().findDatabase('db').getURL().replace(/a/g, 'g');""";
        for (Severity severity : Severity.values()) {
            assertThat(messages(severity, "ScriptValueMod", script(script), "")).isEmpty();
        }
    }

    @Test
    void expressionsAreCompiledOnTheKnownFields() {
        String field =
                "<formula><field_name>f</field_name><formula_string>%s</formula_string><value_type>String</value_type></formula>";
        assertThat(messages(Severity.PROBLEM, "Janino", field.formatted("s + n"), ""))
                .isEmpty();
        assertThat(messages(Severity.PROBLEM, "Janino", field.formatted("s + absent"), ""))
                .singleElement()
                .asString()
                .contains("Field 'f'", "absent");
        assertThat(messages(Severity.PROBLEM, "JavaFilter", "<condition>n.isEmpty()</condition>", ""))
                .singleElement()
                .asString()
                .contains("isEmpty");
    }

    @Test
    void aJavaFilterNamesAMissingClass() {
        String condition = "<condition>com.absent.Rules.holds(\"com.quoted.Text\", java.lang.Math.PI)</condition>";
        assertThat(messages(Severity.PROBLEM, "JavaFilter", condition, ""))
                .singleElement()
                .asString()
                .contains("com.absent.Rules");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            IF([n]; 1; 2)      | Integer | As a condition
            [s] * 2            | Number  | no number
            YEAR([t])          | Integer | Timestamp
            DATE(2020; 1; [n]) | String  | computed date
            TIME([n]; 0; 0)    | Date    | 1900
            ATAN2([n]; 1)      | Number  | ATAN2
            [n] * 2 + LEN([s]) | Number  | ''
            """)
    void aFormulaIsToldOnlyTheDifferencesThatItCanMeet(String formula, String type, String named) {
        List<String> found = messages(
                Severity.DIFFERENCE,
                "Formula",
                "<formula><field_name>f</field_name><formula_string>%s</formula_string><value_type>%s</value_type></formula>"
                        .formatted(formula, type),
                "");
        assertThat(found).hasSize(named.isEmpty() ? 0 : 1).allMatch(message -> message.contains(named));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Formula", "Janino", "RegexEval", "SynchronizeAfterMerge"})
    void someDifferencesTakeAnErrorHop(String type) {
        assertThat(messages(Severity.DIFFERENCE, type, "", "")).isEmpty();
        assertThat(messages(Severity.DIFFERENCE, type, "", ERROR_HOP))
                .singleElement()
                .asString()
                .contains("error hop");
    }

    @Test
    void theDatabaseStepsNameTheirDifferences() {
        String generated =
                "<connection>db</connection><fields><return><creation_method>autoinc</creation_method></return></fields>";
        String connection = "<connection><name>db</name><type>%s</type></connection>";
        assertThat(messages(Severity.DIFFERENCE, "DimensionLookup", generated, connection.formatted("SQLITE")))
                .hasSize(1);
        assertThat(messages(Severity.DIFFERENCE, "DimensionLookup", generated, connection.formatted("H2")))
                .isEmpty();
        assertThat(messages(Severity.DIFFERENCE, "DynamicSQLRow", "<query_only_on_change>Y</query_only_on_change>", ""))
                .hasSize(1);
    }

    private static String script(String text) {
        return "<compatible>N</compatible><script><![CDATA[" + text + "]]></script>";
    }

    private static String classes(String helper, String main) {
        String definition =
                "<definition><class_type>%s</class_type><class_name>%s</class_name><class_source><![CDATA[%s]]></class_source></definition>";
        return "<definitions>" + definition.formatted("NORMAL_CLASS", "Helper", helper)
                + definition.formatted("TRANSFORM_CLASS", "Processor", main) + "</definitions>";
    }

    private static List<String> messages(Severity severity, String type, String settings, String beside) {
        Transformation flow = Transformation.parse("""
                <transformation><order>
                  <hop><from>rows</from><to>step</to><enabled>Y</enabled></hop>
                  <hop><from>step</from><to>next</to><enabled>Y</enabled></hop></order>
                <step><name>rows</name><type>DataGrid</type><fields>
                  <field><name>s</name><type>String</type></field>
                  <field><name>n</name><type>Integer</type></field>
                  <field><name>t</name><type>Timestamp</type></field></fields></step>
                <step><name>step</name><type>%s</type>%s</step>
                <step><name>next</name><type>Dummy</type></step>%s</transformation>""".formatted(type, settings, beside));
        return Checks.of(flow, Variables.NONE).findings("step").stream()
                .filter(finding -> finding.severity() == severity)
                .map(Finding::message)
                .toList();
    }
}
