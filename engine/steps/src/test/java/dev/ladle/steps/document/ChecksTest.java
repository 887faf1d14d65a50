package dev.ladle.steps.document;

import static dev.ladle.steps.document.Flows.edited;
import static dev.ladle.steps.document.Flows.withTag;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.check.Checks;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Templates;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.ChangeInfo;
import dev.ladle.engine.edit.EnableHop;
import dev.ladle.engine.edit.SetErrorHandling;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChecksTest {
    private final Transformation picking = withTag(
            edited(Flows.of("in:TableInput", "pick:SelectValues"), new AddHop("in", "pick")),
            "pick",
            "fields/field/name",
            "amuont");

    @Test
    void anUnknownTypeBlocksARunOnlyIfItWouldRun() {
        Transformation flow = withTag(Flows.of("a:Dummy", "b:Dummy"), "b", "type", "Exotic");
        assertThat(checks(flow).unsupported()).containsExactly("Exotic");
        assertThat(checks(flow).findings("b").getFirst().message()).startsWith("The Exotic plugin is missing.");
        assertThat(checks(withTag(flow, "b", "GUI/draw", "N")).unsupported()).isEmpty();
        assertThat(checks(edited(flow, new AddHop("a", "b"), new EnableHop("a", "b", false)))
                        .unsupported())
                .isEmpty();
    }

    @Test
    void nothingThatAFileAsksForIsIgnored() {
        Transformation flow = withTag(Flows.of("a:SwitchCase"), "a", "case_value_type", "Colour");
        flow = withTag(withTag(flow, "a", "novel/option", "Y"), "a", "unused", "N");
        flow = withTag(withTag(flow, "a", "partitioning/method", "Range"), "a", "custom_distribution", "Lottery");
        assertThat(checks(flow).unsupported())
                .containsExactly(
                        "SwitchCase: Type 'Colour'",
                        "SwitchCase: <novel/option>",
                        "SwitchCase: Partitioning method 'Range'",
                        "SwitchCase: Row distribution 'Lottery'");
    }

    @Test
    void aFieldIsMissedOnlyOnceTheInputIsKnown() {
        assertThat(checks(picking).problems()).noneMatch(problem -> problem.startsWith("pick"));
        Discoveries discoveries = new Discoveries();
        discoveries.put(
                StepTypes.installed().read(picking.requireStep("in")).orElseThrow(),
                Schema.of(Field.of("amount", ValueType.NUMBER)));
        assertThat(checks(picking).knowing(discoveries).problems())
                .contains("pick: There is no field 'amuont' in the rows from 'in'. Did you mean 'amount'?");
    }

    @Test
    void namesWhatIsEmptyUnsetOrMissing() {
        Transformation flow = withTag(withTag(picking, "in", "connection", "db"), "in", "limit", "${ROWS}");
        assertThat(checks(withTag(flow, "in", "lookup", "gone")).problems())
                .containsExactlyInAnyOrder(
                        "in: 'SQL' is empty.",
                        "in: There is no connection 'db'.",
                        "in: The variable ROWS is not set.",
                        "in: There is no step 'gone'.");
        assertThat(checks(edited(flow, ChangeInfo.parameters(List.of(new Parameter("ROWS", "", "")))))
                        .withSharedConnections(List.of("DB"))
                        .problems())
                .containsExactly("in: 'SQL' is empty.");
    }

    @Test
    void namesTheStepsOfALoop() {
        Transformation chain =
                edited(Flows.of("a:Dummy", "b:Dummy", "c:Dummy"), new AddHop("a", "b"), new AddHop("b", "c"));
        Transformation loop =
                chain.withRoot(chain.root().update("order", order -> order.plus(Templates.hop("b", "a"))));
        assertThat(checks(loop).problems()).containsExactly("a: Its hops form a loop.", "b: Its hops form a loop.");
    }

    @Test
    void anErrorHopCarriesTheInputAndTheErrorFields() {
        Transformation flow = edited(
                withTag(Flows.of("in:DataGrid", "number:Sequence", "bad:Dummy"), "in", "fields/field/name", "id"),
                new AddHop("in", "number"),
                new SetErrorHandling(new ErrorHandling("number", "bad", true, "count", "", "", "codes", "", "", "")));
        assertThat(Fields.of(flow, Variables.NONE).output("bad").names()).containsExactly("id", "count", "codes");
    }

    private static Checks checks(Transformation flow) {
        return Checks.of(flow, Variables.NONE);
    }
}
