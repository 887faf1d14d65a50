package dev.ladle.designer.form;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.C;
import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.V;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.form.model.Samples;
import dev.ladle.engine.condition.Check;
import dev.ladle.engine.condition.Condition;
import dev.ladle.engine.condition.Constant;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class StepDialogTest extends DialogFixture {
    private static final int TYPICAL_STEP_LENGTH = 3000;

    private final List<Transformation> accepted = new ArrayList<>();

    @Test
    void okOnAStepOfEachTypeInTheCorpusChangesNoByte() throws IOException {
        record Example(Transformation file, StepNode step, int oddness) {}
        Map<StepType, Example> examples = new LinkedHashMap<>();
        Samples.forEachInCorpus(file -> file.steps()
                .forEach(step -> StepTypes.installed()
                        .find(step.type())
                        .ifPresent(type -> examples.merge(
                                type,
                                new Example(
                                        file,
                                        step,
                                        Math.abs(step.element().source().length() - TYPICAL_STEP_LENGTH)),
                                (first, second) -> first.oddness() <= second.oddness() ? first : second))));
        assertThat(examples).isNotEmpty();
        for (Example example : examples.values()) {
            interact(() -> {
                show(example.file(), example.step().name());
                ((Button) Window.getWindows().getLast().getScene().lookup("#ok")).fire();
            });
            assertThat(accepted.removeLast().equals(example.file()))
                    .as(example.step().type())
                    .isTrue();
        }
    }

    @Test
    void aTableIsFilledAndRearrangedByKeyboard() {
        open(Samples.feeding("Constant"));
        interact(() -> lookup("#fields").query().requestFocus());
        write("a", 0).type(TAB).write("int", 0).type(ENTER);
        type(KeyCode.LEFT)
                .write("b", 0)
                .type(ENTER)
                .write("c", 0)
                .type(ENTER)
                .write("x", 0)
                .type(ESCAPE);
        type(UP).push(ALT, UP).push(SHORTCUT, C).type(DOWN, DOWN).push(SHORTCUT, V);
        type(UP).push(SHIFT, DELETE);
        clickOn("#ok");
        assertThat(step().all("fields/field"))
                .extracting(field -> field.text("name") + ":" + field.text("type"))
                .containsExactly("a:Integer", "c:String", "c:String");
    }

    @Test
    void aRefusedCellKeepsTheDialogOpenUntilEscapeDropsIt() {
        open(Samples.feeding("Constant"));
        interact(() -> lookup("#fields").query().requestFocus());
        write("a", 0).type(TAB).write("zz", 0).clickOn("#ok");
        assertThat(lookup("#status").queryLabeled().getText()).isEqualTo("Type: 'zz' is not one of the choices.");
        clickOn(".cell-editor").type(ESCAPE, ESCAPE);
        assertThat(lookup("#ok").tryQuery()).isEmpty();
        assertThat(accepted).isEmpty();
    }

    @Test
    void aConditionIsPickedAndTypedAndEnterAccepts() {
        open(Samples.feeding("FilterRows"));
        write("big", 0)
                .clickOn("#left")
                .type(DOWN, DOWN, ENTER)
                .clickOn("#value")
                .write("2", 0)
                .type(ENTER);
        Element condition = accepted.getLast()
                .requireStep("big")
                .element()
                .find("compare/condition")
                .orElseThrow();
        assertThat(Binding.read(Condition.class, condition))
                .isEqualTo(Condition.of("id", Check.EQUAL, Constant.of(ValueType.INTEGER, "2")));
    }

    @Test
    void aConnectionMadeFromAStepArrivesWithTheStepsEdit() {
        open(Samples.alone("TableInput"));
        clickOn("#new-connection").clickOn("#database").write("a.db", 0).type(ENTER);
        clickOn("#sql").write("select 1", 0).clickOn("#ok");
        assertThat(accepted.getLast()
                        .connection(step().text("connection"))
                        .orElseThrow()
                        .text("database"))
                .isEqualTo("a.db");
        assertThat(step().text("sql")).isEqualTo("select 1");
    }

    @Test
    void controlTabLeavesATable() {
        open(Samples.feeding("Constant"));
        interact(() -> lookup("#fields").query().requestFocus());
        write("a", 0).type(ENTER, UP).push(CONTROL, TAB);
        assertThat(lookup("#fields").query().isFocused()).isFalse();
    }

    @Test
    void errorHandlingIsSetByKeyboardAlone() {
        Transformation flow = Samples.feeding("Dummy");
        interact(() -> FormDialog.showErrorHandling(owner, flow, "in", edit -> accepted.add(edit.applyTo(flow))));
        WaitForAsyncUtils.waitForFxEvents();
        write("step", 0).type(ENTER);
        assertThat(accepted.getLast().isErrorHop("in", "step")).isTrue();
    }

    @Test
    void anUnknownStepShowsTheMissingPluginMessage() {
        open(Transformation.parse("<transformation><step><name>step</name><type>Odd</type></step></transformation>"));
        assertThat(lookup("#message").queryLabeled().getText()).startsWith("The Odd plugin is missing.");
    }

    private void open(Transformation transformation) {
        interact(() -> show(transformation, "step"));
        WaitForAsyncUtils.waitForFxEvents();
    }

    private void show(Transformation transformation, String step) {
        StepDialog.show(
                owner, transformation, step, Variables.NONE, edit -> accepted.add(edit.applyTo(transformation)));
    }

    private Element step() {
        return accepted.getLast().requireStep("step").element();
    }
}
