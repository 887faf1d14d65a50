package dev.ladle.designer.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.form.model.Samples;
import dev.ladle.designer.form.model.Sheet;
import dev.ladle.designer.form.model.Slot;
import dev.ladle.designer.form.model.StepModel;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.RenameField;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/** What a table's row has beyond its cells: a code editor, a form, and fields of a step of its own. */
class TableRowsTest extends DialogFixture {
    private final List<Edit> edits = new ArrayList<>();

    @Test
    void eachScriptIsEditedBelowItsTableAndKeepsItsLines() {
        Transformation flow = opened("ScriptValueMod", """
                <jsScripts>
                  <jsScript><jsScript_name>one</jsScript_name><jsScript_script>var a;&#13;\nvar b;</jsScript_script></jsScript>
                  <jsScript><jsScript_name>two</jsScript_name><jsScript_script>var c;\nvar d;</jsScript_script></jsScript>
                </jsScripts>""");
        CodeArea code = (CodeArea) front("#tabs-code");
        assertThat(code.getText()).isEqualTo("var a;\nvar b;");
        use("#tabs").type(KeyCode.DOWN, KeyCode.TAB, KeyCode.TAB, KeyCode.F2);
        assertThat(frontScene().getFocusOwner()).isSameAs(code);
        interact(() -> code.appendText("\nvar e;"));
        use("#ok");
        assertThat(saved(flow).all("jsScripts/jsScript"))
                .extracting(script -> script.text("jsScript_script"))
                .containsExactly("var a;\r\nvar b;", "var c;\nvar d;\nvar e;");
    }

    @Test
    void aWideRowIsEditedAsAForm() {
        Transformation flow = opened("Validator", "");
        use("#rules-row");
        interact(() -> ((TextField) front("#field")).setText("city"));
        use("#ok");
        use("#ok");
        assertThat(saved(flow).text("validator_field/name")).isEqualTo("city");
    }

    @Test
    void keysAreOfferedFromTheStepInTheirRowAndFollowARename() {
        Transformation flow = with("MultiwayMergeJoin", """
                <number_input>2</number_input><step0>other</step0><step1>in</step1>
                <keys><key>city</key><key>id,city</key></keys>""");
        assertThat(offered(flow, "keys", 1, Kind.INFO_FIELDS)).containsExactly("id", "city");
        assertThat(renamed(flow).all("keys/key")).extracting(Element::text).containsExactly("city", "id, town");
    }

    @Test
    void aRulesSourceFieldIsOfferedAndFollowsARename() {
        Transformation flow = with("Validator", """
                <validator_field><is_sourcing_values>Y</is_sourcing_values>
                  <sourcing_step>in</sourcing_step><sourcing_field>city</sourcing_field></validator_field>""");
        assertThat(offered(flow, "rules", 0, Kind.INFO_FIELD)).containsExactly("id", "city");
        assertThat(renamed(flow).text("validator_field/sourcing_field")).isEqualTo("town");
    }

    @Test
    void theExecutorsShowTheirParametersAndResults() {
        for (String type : List.of("TransExecutor", "JobExecutor")) {
            assertThat(Slot.in(StepTypes.installed().find(type).orElseThrow().form()))
                    .extracting(Slot::name)
                    .contains("parameters", "groupSize", "rowsTarget");
        }
    }

    private static List<String> offered(Transformation flow, String table, int row, Kind kind) {
        StepModel model = new StepModel(flow, "step", Variables.NONE, new Discoveries(), DialogFrame.newActivity());
        Sheet sheet = new Sheet(model.form(), model.form().slot(table));
        model.offers().enterRow(sheet.row(row), row);
        return sheet.columns().stream()
                .filter(column -> column.property().kind() == kind)
                .flatMap(column -> model.offers().values(column.property()).stream())
                .toList();
    }

    private static Element renamed(Transformation flow) {
        return new RenameField("in", "city", "town", Variables.NONE, new Discoveries())
                .applyTo(flow)
                .requireStep("step")
                .element();
    }

    private static Transformation with(String type, String settings) {
        Transformation flow = Samples.feeding("Dummy");
        Element step = Element.parse("<step><name>step</name><type>" + type + "</type>" + settings + "</step>");
        return flow.withRoot(
                flow.root().updateAll("step", old -> old.text("name").equals("step") ? step : old));
    }

    private Transformation opened(String type, String settings) {
        Transformation flow = with(type, settings);
        interact(() -> StepDialog.show(owner, flow, "step", Variables.NONE, edits::add));
        return flow;
    }

    private Element saved(Transformation flow) {
        return edits.getFirst().applyTo(flow).requireStep("step").element();
    }
}
