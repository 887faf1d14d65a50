package dev.ladle.steps.insight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.ChangeSettings;
import dev.ladle.engine.edit.RenameField;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class RenameFieldTest {
    private static final String CALCULATIONS = """
            <calculation><field_name>label</field_name><calc_type>CONSTANT</calc_type><field_a>n</field_a></calculation>
            <calculation><field_name>copy</field_name><calc_type>COPY_FIELD</calc_type><field_a>%s</field_a><value_type>Integer</value_type></calculation>
            <calculation><field_name>%s</field_name><calc_type>COPY_FIELD</calc_type><field_a>copy</field_a><value_type>Integer</value_type></calculation>
            <calculation><field_name>last</field_name><calc_type>COPY_FIELD</calc_type><field_a>%s</field_a><value_type>Integer</value_type></calculation>""";

    @Test
    void everyUseFollowsButAConstantIsNoField() {
        assertThat(rename(chain("n", "made"), "sort", "n", "amount")).isEqualTo(chain("amount", "made"));
        assertThat(rename(chain("n", "made"), "sort", "made", "new")).isEqualTo(chain("n", "new"));
    }

    @Test
    void theNamesThatAJoinGivesToNamesakesFollowToo() {
        Transformation flow = new Sketch()
                .csv("a", "a", "id:Integer")
                .csv("b", "b", "id:Integer")
                .join("join", "a", "b", "id")
                .sum("sum", "id", "id_1", "join")
                .build();
        Transformation renamed = rename(flow, "a", "id", "key");
        assertThat(renamed.requireStep("join").element().source()).contains("<keys_1><key>key<", "<keys_2><key>id<");
        assertThat(renamed.requireStep("sum").element().source()).contains("<name>key<", "<subject>id<");
    }

    @Test
    void theConditionOfJoinRowsFollowsItsSecondInput() {
        Function<String, Transformation> flow = name -> new Sketch()
                .csv("a", "a", "id:Integer")
                .csv("b", "b", name + ":Integer")
                .step(
                        "join",
                        "JoinRows",
                        "<compare><condition><leftvalue>id</leftvalue><function>=</function><rightvalue>" + name
                                + "</rightvalue></condition></compare>",
                        "a",
                        "b")
                .sort("sort", name, "join")
                .build();
        assertThat(rename(flow.apply("n"), "sort", "n", "m")).isEqualTo(flow.apply("m"));
    }

    @Test
    void usesAfterAnotherRenameStayAsTheyAre() {
        Function<String, Transformation> flow = name -> new Sketch()
                .csv("in", "a", name + ":Integer")
                .step(
                        "pick",
                        "SelectValues",
                        "<fields><field><name>" + name
                                + "</name><rename>n</rename></field><meta><name>n</name></meta></fields>",
                        "in")
                .sort("sort", "n", "pick")
                .build();
        assertThat(rename(flow.apply("n"), "in", "n", "m")).isEqualTo(flow.apply("m"));
    }

    @Test
    void aNameThatIsTakenFurtherOnIsRefused() {
        assertThatThrownBy(() -> rename(chain("n", "made"), "in", "n", "label"))
                .hasMessageContaining("already have a field 'label'");
    }

    @Test
    void newSettingsAreFollowedOnlyIfTheyRename() {
        assertThat(withInput(new Sketch().csv("in", "a", "k:String", "amount:Integer")))
                .isEqualTo(chain("amount", "made"));
        for (Sketch other : List.of(
                new Sketch().csv("in", "b", "k:String", "amount:Integer"),
                new Sketch().csv("in", "a", "k:String", "x:Integer", "y:Integer"),
                new Sketch().csv("in", "a", "n:Integer", "k:String"))) {
            assertThat(withInput(other).requireStep("sum"))
                    .isEqualTo(chain("n", "made").requireStep("sum"));
        }
    }

    private static Transformation withInput(Sketch input) {
        StepSettings settings =
                StepTypes.installed().read(input.build().requireStep("in")).orElseThrow();
        return RenameField.following(new ChangeSettings("in", settings), Variables.NONE, new Discoveries())
                .applyTo(chain("n", "made"));
    }

    private static Transformation chain(String read, String made) {
        return new Sketch()
                .csv("in", "a", "k:String", read + ":Integer")
                .step("calculate", "Calculator", CALCULATIONS.formatted(read, made, made), "in")
                .sort("sort", made, "calculate")
                .sum("sum", "k", read, "sort")
                .build();
    }

    private static Transformation rename(Transformation flow, String step, String field, String name) {
        return new RenameField(step, field, name, Variables.NONE, new Discoveries()).applyTo(flow);
    }
}
