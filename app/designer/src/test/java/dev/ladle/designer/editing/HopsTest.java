package dev.ladle.designer.editing;

import static dev.ladle.designer.window.Waiting.await;
import static javafx.scene.input.KeyCode.SHIFT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.canvas.model.Item;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.HopRole;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

/** The ways to draw, switch, split and remove hops. */
class HopsTest extends CanvasUser {

    @Test
    void aNewHopFollowsThePointerOrJoinsTwoSelectedSteps() {
        choose(at("Paid"), "New Hop");
        click(at("Loose"));
        select("Rows", "Loose");
        choose(at("Loose"), "New Hop");
        choose("Main output, copying the rows");
        assertThat(hops()).containsExactly("Rows>Filter", "Filter>Paid", "Paid>Loose", "Rows>Loose");
    }

    @Test
    void theMiddleButtonDrawsAHopButNoLoop() {
        for (String target : List.of("Loose", "Rows")) {
            jumpTo(at("Paid"));
            press(MouseButton.MIDDLE);
            jumpTo(at(target));
            release(MouseButton.MIDDLE);
        }
        assertThat(hops()).containsExactly("Rows>Filter", "Filter>Paid", "Paid>Loose");
        assertThat(desk.complaints).singleElement().asString().contains("loop");
    }

    @Test
    void hopsAreDisabledFlippedAndSplit() {
        click(at(208, 112));
        assertThat(hops()).containsExactly("Rows>Filter!", "Filter>Paid");
        choose(at(208, 112), "Disable This and All After It");
        assertThat(hops()).containsExactly("Rows>Filter!", "Filter>Paid!");
        choose(at(208, 112), "Enable");
        select("Filter", "Paid");
        choose(at("Paid"), "Enable All");
        choose(at(208, 112), "Flip Direction");
        dragTo(at("Loose"), at(464, 114));
        assertThat(hops()).containsExactly("Filter>Loose", "Filter>Rows", "Loose>Paid");
    }

    @Test
    void hopsAreSwitchedAloneDownstreamAndWithinTheSelection() {
        onUi(() -> desk.editor().apply(new AddHop("Paid", "Loose")));
        select("Rows", "Filter", "Paid");
        choose(at("Paid"), "Disable All");
        assertThat(hops()).containsExactly("Rows>Filter!", "Filter>Paid!", "Paid>Loose");
        choose(at("Paid").midpoint(at("Loose")), "Disable");
        assertThat(hops()).containsExactly("Rows>Filter!", "Filter>Paid!", "Paid>Loose!");
        choose(at(464, 112), "Enable This and All After It");
        assertThat(hops()).containsExactly("Rows>Filter!", "Filter>Paid", "Paid>Loose");
        choose(at(464, 112), "Delete");
        assertThat(hops()).containsExactly("Rows>Filter!", "Paid>Loose");
    }

    @Test
    void aNewStepIsInsertedOnAHopByTypingFromItsPlaceAndFromThePalette() {
        onUi(() -> desk.editor().board().select(List.of(new Item.OfEdge("Filter", "Paid"))));
        type(KeyCode.S);
        find("sort rows");
        assertThat(hops()).containsExactlyInAnyOrder("Rows>Filter", "Filter>Sort rows", "Sort rows>Paid");

        onUi(desk.editor()::undo);
        enter("#step-search", "unique rows");
        Node offered = shown("Unique rows");
        drag(offered).moveBy(30, 0).moveTo(at(440, 112)).moveTo(at(464, 112)).drop();
        await(() -> steps().contains("Unique rows"));
        assertThat(hops()).containsExactlyInAnyOrder("Rows>Filter", "Filter>Unique rows", "Unique rows>Paid");
    }

    @Test
    void falseInfoAndErrorHopsAreChosenAsTheyAreDrawnAndLookDifferent() {
        onUi(() -> desk.editor()
                .apply(Edit.all(
                        "Add", List.of(step("StreamLookup", "Look", 608, 288), step("Dummy", "Bad", 96, 288)))));
        shiftDrag("Filter", "Loose");
        choose("Send false rows to");
        shiftDrag("Paid", "Look");
        choose(HopRole.offered(flow(), "Paid", "Look").getFirst().label());
        shiftDrag("Rows", "Bad");
        choose("Error handling of step");
        choose(at(464, 112), "Send true rows to");

        assertThat(Stream.of("send_true_to", "send_false_to")
                        .map(flow().requireStep("Filter").element()::text))
                .containsExactly("Paid", "Loose");
        assertThat(flow().requireStep("Look").element().text("from")).isEqualTo("Paid");
        assertThat(flow().isErrorHop("Rows", "Bad")).isTrue();
        assertThat(desk.editor().board().graph().getValue().edges())
                .extracting(edge -> edge.style().tone())
                .hasSize(5)
                .doesNotHaveDuplicates();
    }

    private void shiftDrag(String from, String to) {
        press(SHIFT);
        dragTo(at(from), at(to));
        release(SHIFT);
    }
}
