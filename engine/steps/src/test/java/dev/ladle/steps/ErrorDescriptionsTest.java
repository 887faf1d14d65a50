package dev.ladle.steps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What error hops are told, where flows rely on Kettle's words. */
class ErrorDescriptionsTest {
    private static final String NOT_AN_INTEGER = """

            Unexpected conversion error while converting value [n String] to an Integer

            n String : couldn't convert String to Integer

            n String : couldn't convert String to number : non-numeric character found at position 2 for value [1x]


            """;
    private static final String NOT_A_DATE =
            "\nd %s : couldn't convert string [soon] to a date using format [yyyy] on offset location 0\nsoon\n";

    @TempDir
    Path folder;

    @Test
    void csvInputTellsOfEveryBadFieldOfARow() throws IOException {
        Flow flow = new Flow().step("step", "CsvInput", csv("1x,soon", "N", """
                <field><name>n</name><type>Integer</type><length>3</length></field>
                <field><name>d</name><type>Date</type><format>yyyy</format></field>"""));
        assertThat(rejection(flow))
                .containsExactly(
                        2L,
                        NOT_AN_INTEGER + ", " + NOT_A_DATE.formatted("String"),
                        "Integer(3)<binary-string>, Date<binary-string>");
    }

    @Test
    void selectValuesTellsOfTheTextAsItWasRead() throws IOException {
        Flow flow = new Flow()
                .step(
                        "in",
                        "CsvInput",
                        csv("soon", "Y", "<field><name>d</name><type>String</type><length>4</length></field>"))
                .step("step", "SelectValues", """
                        <fields><meta><name>d</name><type>Date</type><conversion_mask>yyyy</conversion_mask></meta></fields>""")
                .hops("in", "step");
        assertThat(rejection(flow))
                .containsExactly(1L, "\n" + NOT_A_DATE.formatted("String(4)<binary-string>") + "\n", "d");
    }

    @Test
    void xmlInputNamesTheExceptionAndNoField() throws IOException {
        Flow flow = new Flow().step("step", "getXMLData", """
                <file><name>%s</name></file><loopxpath>/a</loopxpath>
                <fields><field><name>n</name><xpath>n</xpath><type>Integer</type></field></fields>
                """.formatted(
                        Files.writeString(folder.resolve("a.xml"), "<a><n>1x</n></a>")));
        assertThat(rejection(flow))
                .containsExactly(1L, "org.pentaho.di.core.exception.KettleValueException: " + NOT_AN_INTEGER, null);
    }

    @Test
    void uniqueRowsGivesTheUsersOwnWords() {
        Flow flow = new Flow()
                .step(
                        "in",
                        "RowGenerator",
                        "<limit>2</limit><fields><field><name>a</name><type>String</type></field></fields>")
                .step("step", "Unique", """
                        <reject_duplicate_row>Y</reject_duplicate_row><error_description>Twice</error_description>
                        <fields><field><name>a</name></field></fields>""")
                .hops("in", "step");
        assertThat(rejection(flow)).containsExactly(1L, "Twice", "a");
    }

    private String csv(String text, String lazy, String fields) throws IOException {
        return """
                <filename>%s</filename><separator>,</separator><header>N</header>
                <lazy_conversion>%s</lazy_conversion><fields>%s</fields>
                """.formatted(Files.writeString(folder.resolve("a.csv"), text), lazy, fields);
    }

    /** The count, the description and the fields of the first rejected row. */
    private static List<Object> rejection(Flow flow) {
        Table rejects = new Table();
        flow.dummies("rejects").errorHop("step", "rejects", """
                <nr_valuename>count</nr_valuename><descriptions_valuename>why</descriptions_valuename>
                <fields_valuename>where</fields_valuename>""");
        assertThat(flow.plan()
                        .start(RunOptions.defaults().tapping("rejects", Port.OUTPUT, rejects))
                        .await()
                        .failure())
                .isEmpty();
        List<Object> row = rejects.rows().getFirst();
        return row.subList(row.size() - 3, row.size());
    }
}
