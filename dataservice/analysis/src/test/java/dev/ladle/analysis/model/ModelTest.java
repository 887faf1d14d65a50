package dev.ladle.analysis.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.analysis.rows.RowStore;
import dev.ladle.engine.check.Checks;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Measure;
import dev.ladle.engine.cube.Measure.Aggregation;
import dev.ladle.engine.cube.Model;
import dev.ladle.engine.cube.Models;
import dev.ladle.engine.database.Dialect;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.ChangeSettings;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.RenameField;
import dev.ladle.engine.edit.RenameStep;
import dev.ladle.engine.edit.SetModel;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import dev.ladle.steps.input.CsvInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelTest {
    private static final String FLOW = """
            <transformation><order><hop><from>Read</from><to>Write</to></hop></order>
            <step><name>Read</name><type>CsvInput</type><filename>${FILE}</filename><separator>,</separator><header>N</header><fields>
            <field><name>customerId</name><type>Integer</type></field>
            <field><name>town</name><type>String</type></field>
            <field><name>country</name><type>String</type></field>
            <field><name>sold</name><type>Date</type><format>yyyy-MM-dd</format></field>
            <field><name>unit_price</name><type>Integer</type></field>
            <field><name>amount</name><type>Integer</type></field></fields><lazy_conversion>Y</lazy_conversion></step>
            <step><name>Write</name><type>TableOutput</type><connection>none</connection><table>facts</table></step>
            </transformation>""";
    private static final Model MODEL = new Model(
            List.of(
                    new Level("country", "country", Level.Part.WHOLE, ""),
                    new Level("country", "town", Level.Part.WHOLE, "<Town> & \"co\""),
                    Level.of("sold", Level.Part.YEAR)),
            List.of(Measure.of(Aggregation.SUM, "amount"), Measure.ROWS));

    private final Transformation plain = Transformation.parse(FLOW);
    private final Transformation flow = Edit.all(
                    "",
                    Stream.of("Read", "Write")
                            .map(step -> new SetModel(step, Optional.of(MODEL)))
                            .toList())
            .applyTo(plain);

    @TempDir
    Path folder;

    @Test
    void proposesHierarchiesAndMeasuresFromAllTheRowsOfAStepThatWritesNothing() throws Exception {
        try (RowStore rows = read(IntStream.range(0, 30_000)
                .mapToObj(i -> "%d,T%d,C%d,2025-01-%02d,3,4".formatted(i % 50, i % 6, i % 2, 1 + i % 28))
                .toList())) {
            Model model = Modeler.propose(rows);
            assertThat(rows.count()).isEqualTo(30_000);
            assertThat(model.dimensions().values())
                    .map(levels -> levels.stream().map(Level::title).toList())
                    .containsExactly(
                            List.of("country", "town"),
                            List.of("Year of sold", "Quarter of sold", "Month of sold", "Day of sold"),
                            List.of("customerId"));
            assertThat(model.measures())
                    .map(Measure::title)
                    .containsExactly("Average of unit_price", "Sum of amount", "Rows", "Distinct count of customerId");
        }
    }

    @Test
    void noRowsStillHaveFieldsAndABadRowFailsTheReading() throws Exception {
        try (RowStore rows = read(List.of())) {
            assertThat(Modeler.propose(rows).levels()).hasSize(7);
        }
        assertThatThrownBy(() -> read(List.of("1,a,b,2025-01-01,3,4", "1,a,b,2025-01-01,3,four")))
                .hasMessageContainingAll("amount", "four");
    }

    @Test
    void isKeptInTheFileAndIsNoProblemThere() {
        Transformation reopened = Transformation.parse(flow.root().source());
        assertThat(Models.of(reopened.requireStep("Read"))).contains(MODEL);
        assertThat(Checks.of(reopened, Variables.NONE).findings("Read"))
                .isEqualTo(Checks.of(plain, Variables.NONE).findings("Read"));
        assertThat(Models.of(
                        new SetModel("Read", Optional.empty()).applyTo(flow).requireStep("Read")))
                .isEmpty();
    }

    @Test
    void followsRenamesOfStepsAndFields() {
        Transformation renamed =
                new RenameField("Write", "COUNTRY", "land", Variables.NONE, new Discoveries()).applyTo(flow);
        renamed = new RenameStep("Write", "Store").applyTo(renamed);
        for (String step : List.of("Read", "Store")) {
            Model model = Models.of(renamed.requireStep(step)).orElseThrow();
            assertThat(model.dimensions().get("land")).map(Level::field).containsExactly("land", "town");
        }
    }

    @Test
    void losesADeletedField() {
        Element fewer = flow.requireStep("Read")
                .element()
                .without("fields/field", field -> field.text("name").equals("amount"));
        Edit edit = RenameField.following(
                new ChangeSettings("Read", Binding.read(CsvInput.class, fewer)), Variables.NONE, new Discoveries());
        assertThat(Models.of(edit.applyTo(flow).requireStep("Write")))
                .contains(new Model(MODEL.levels(), List.of(Measure.ROWS)));
    }

    @Test
    void oneOfALaterVersionIsRefusedAndLeftAlone() {
        Transformation later =
                Transformation.parse(flow.root().source().replace("<value>1</value>", "<value>2</value>"));
        assertThatThrownBy(() -> Models.of(later.requireStep("Write"))).hasMessageContaining("newer Ladle");
        Transformation renamed =
                new RenameField("Write", "town", "city", Variables.NONE, new Discoveries()).applyTo(later);
        assertThat(renamed.requireStep("Write")).isEqualTo(later.requireStep("Write"));
    }

    @Test
    void exportsAsAMondrianSchemaOnTheTableThatIsWritten() {
        Schema fields = Fields.of(flow, Variables.NONE).output("Write");
        String xml = MondrianSchema.of("Sales", MODEL, fields, FactTable.of(flow, "Write", Variables.NONE));
        assertThat(Element.parse(xml).all("Cube/Dimension")).hasSize(2);
        assertThat(xml)
                .contains(
                        "<View alias=\"facts\">",
                        "<Level name=\"&lt;Town&gt; &amp; &quot;co&quot;\" column=\"town\" type=\"String\"",
                        "levelType=\"TimeYears\"",
                        "<Measure name=\"Sum of amount\" column=\"amount\" aggregator=\"sum\"");
    }

    @Test
    void theExportSpellsNamesAndPartsOfDatesForTheDatabaseThatIsWritten() {
        assertThat(view("H2"))
                .isEqualTo("SELECT t.*, EXTRACT(YEAR FROM t.\"SOLD\") AS \"Year of SOLD\" FROM \"FACTS\" t");
        assertThat(view("MARIADB"))
                .isEqualTo("SELECT t.*, EXTRACT(YEAR FROM t.`sold`) AS `Year of sold` FROM `facts` t");
        assertThat(view("MSSQLNATIVE"))
                .isEqualTo("SELECT t.*, DATEPART(YEAR, t.[sold]) AS [Year of sold] FROM [facts] t");
    }

    @Test
    void ladlesOwnSqlAnswersTheExportedView() throws Exception {
        try (RowStore rows = read(List.of("1,a,b,2025-01-01,3,4"))) {
            FactTable service = new FactTable(Dialect.STANDARD, "", RowStore.SOURCE, field -> field);
            String view = Element.parse(MondrianSchema.of("Sales", MODEL, rows.schema(), service))
                    .text("Cube/View/SQL");
            assertThat(rows.ask("SELECT \"Year of sold\" FROM (" + view + ") AS facts")
                            .row(0))
                    .containsExactly(2025L);
        }
    }

    private String view(String database) {
        Transformation writing = Transformation.parse(FLOW.replace(
                "<order>",
                "<connection><name>none</name><type>" + database
                        + "</type><server>localhost</server><database>d</database></connection><order>"));
        Schema fields = Fields.of(writing, Variables.NONE).output("Write");
        return Element.parse(MondrianSchema.of("Sales", MODEL, fields, FactTable.of(writing, "Write", Variables.NONE)))
                .text("Cube/View/SQL");
    }

    private RowStore read(List<String> lines) throws Exception {
        Path file = Files.write(folder.resolve("sales.csv"), lines);
        return new RowStore(RowStore.SOURCE, MemoryBudget.OF_THIS_JVM)
                .read(flow, "Write", RunOptions.defaults().variables(Variables.NONE.with("FILE", file.toString())));
    }
}
