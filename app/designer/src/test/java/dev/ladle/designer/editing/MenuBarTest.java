package dev.ladle.designer.editing;

import static dev.ladle.designer.window.Waiting.await;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.canvas.gesture.Viewport;
import dev.ladle.designer.workspace.Prompts;
import dev.ladle.engine.Version;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Note;
import dev.ladle.engine.edit.AddHop;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.DialogPane;
import javafx.scene.control.TabPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

/** The items of the menu bar that need no run, and the gestures that select and move the view. */
class MenuBarTest extends CanvasUser {

    @Test
    void filesAreSavedElsewhereClosedTogetherAndFoundAmongTheRecent() {
        for (String name : List.of("first.ktr", "second.ktr")) {
            desk.picked = Optional.of(folder.resolve(name));
            chooseInMenuBar(name.startsWith("first") ? "Save" : "Save As…");
            await(() -> window.getTitle().startsWith(name));
        }
        Document saved = flow();
        assertThat(KettleFiles.read(folder.resolve("second.ktr"))).isEqualTo(saved);
        chooseInMenuBar("Job");
        chooseInMenuBar("Close All");
        await(desk.workspace.editors()::isEmpty);
        await(() -> lookup(".recent").queryAll().size() == 2);
        pressButton(".recent");
        await(() -> window.getTitle().startsWith("second.ktr"));
        assertThat(flow()).isEqualTo(saved);
    }

    @Test
    void exitAsksAboutUnsavedWork() {
        desk.answer = Prompts.Answer.CANCEL;
        chooseInMenuBar("Exit");
        assertThat(window.isShowing()).isTrue();
        assertThat(steps()).hasSize(4);
        desk.answer = Prompts.Answer.DISCARD;
        chooseInMenuBar("Exit");
        await(() -> !window.isShowing());
    }

    @Test
    void theEditMenuDeletesUndoesAndRedoes() {
        Document before = flow();
        chooseInMenuBar("Select All");
        chooseInMenuBar("Delete");
        assertThat(steps()).isEmpty();
        chooseInMenuBar("Undo");
        assertThat(flow()).isEqualTo(before);
        chooseInMenuBar("Redo");
        assertThat(steps()).isEmpty();
        push(SHORTCUT, KeyCode.Z);
        assertThat(flow()).isEqualTo(before);
    }

    @Test
    void theClipboardHoldsStepsAndNotesAsSpoonDoes() {
        choose(at(110, 410), "Cut");
        assertThat(flow().notes()).isEmpty();
        chooseInMenuBar("Paste");
        assertThat(flow().notes()).extracting(Note::text).containsExactly("Remember");

        select("Loose");
        chooseInMenuBar("Copy");
        onUi(() -> {
            Clipboard clipboard = Clipboard.getSystemClipboard();
            assertThat(clipboard.getString()).contains("<transformation-steps>", "<name>Loose</name>");
            clipboard.setContent(Map.of(DataFormat.PLAIN_TEXT, """
        <?xml version="1.0" encoding="UTF-8"?>
        <transformation-steps><steps><step><name>From Spoon</name><type>Dummy</type>
        <GUI><xloc>48</xloc><yloc>48</yloc><draw>Y</draw></GUI></step></steps><order/><notepads/></transformation-steps>"""));
        });
        chooseInMenuBar("Paste");
        assertThat(steps()).endsWith("From Spoon");
    }

    @Test
    void theAlignMenuDoesWhatItsKeysDo() {
        select("Filter", "Paid", "Loose");
        Map.of(
                        "Align Left",
                        List.of(288, 291),
                        "Align Right",
                        List.of(608, 291),
                        "Align Top",
                        List.of(403, 96),
                        "Distribute Horizontally",
                        List.of(448, 291),
                        "Snap to Grid",
                        List.of(400, 288))
                .forEach((title, place) ->
                        assertThat(placeAfter(title, "Loose")).as(title).isEqualTo(place));
        assertThat(placeAfter("Align Bottom", "Paid")).containsExactly(608, 291);
        assertThat(placeAfter("Distribute Vertically", "Paid")).containsExactly(608, 193);
    }

    @Test
    void arrangingPutsTheStepsInTheOrderOfTheirHops() {
        onUi(() -> desk.editor().apply(new AddHop("Paid", "Loose")));
        Document before = flow();
        chooseInMenuBar("Arrange Automatically");
        await(() -> !flow().equals(before));
        assertThat(steps().stream().map(step -> place(step).getFirst()))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(steps().stream().map(step -> place(step).getLast()).distinct())
                .hasSize(1);
    }

    @Test
    void theViewIsZoomedAndPanned() {
        chooseInMenuBar("Zoom In");
        assertThat(view().zoom()).isEqualTo(1.25);
        chooseInMenuBar("Zoom to 100%");
        chooseInMenuBar("Zoom Out");
        assertThat(view().zoom()).isEqualTo(0.8);
        onUi(() -> desk.editor().apply(step("Dummy", "Far", 3000, 96)));
        chooseInMenuBar("Zoom to Fit");
        assertThat(view().visible().right()).isGreaterThan(3032);

        double fitted = view().zoom();
        Point2D empty = point(canvas()).query();
        jumpTo(empty);
        press(SHORTCUT).scroll(2, VerticalDirection.UP).release(SHORTCUT);
        await(() -> view().zoom() > fitted);
        double left = view().origin().x();
        press(MouseButton.MIDDLE);
        jumpTo(empty.subtract(80, 0));
        release(MouseButton.MIDDLE);
        assertThat(view().origin().x()).isGreaterThan(left);
        double top = view().origin().y();
        scroll(2, VerticalDirection.DOWN);
        await(() -> view().origin().y() > top);
    }

    @Test
    void aFrameAndControlClicksSelectAndEscapeCancelsADrag() {
        dragTo(at(60, 60), at(360, 180));
        assertThat(desk.editor().selectedSteps()).containsExactlyInAnyOrder("Rows", "Filter");
        press(SHORTCUT);
        click(at("Loose"));
        click(at("Rows"));
        release(SHORTCUT);
        assertThat(desk.editor().selectedSteps()).containsExactly("Filter", "Loose");

        Document before = flow();
        jumpTo(at("Loose"));
        press(MouseButton.PRIMARY);
        jumpTo(at(700, 400));
        type(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
        assertThat(flow()).isEqualTo(before);
        push(SHIFT, KeyCode.RIGHT);
        assertThat(place("Filter")).containsExactly(304, 96);
    }

    @Test
    void theBackgroundLeadsToTheSettings() {
        choose(at(700, 400), "Settings…");
        enter("#name", "by menu");
        pressButton("#ok");
        assertThat(flow().name()).isEqualTo("by menu");
        jumpTo(at(760, 300));
        doubleClickOn(MouseButton.PRIMARY);
        enter("#name", "by clicks");
        pressButton("#ok");
        assertThat(flow().name()).isEqualTo("by clicks");
    }

    @Test
    void theResultsTheThemeAndTheVersionAreShown() {
        chooseInMenuBar("Execution Results");
        assertThat(this.<TabPane>shown(".results-tabs").getTabs())
                .extracting(tab -> tab.getText())
                .containsExactly(
                        "Step Metrics",
                        "Logging",
                        "Rows of the Run",
                        "Performance Graph",
                        "Timeline",
                        "History",
                        "Sample Rows",
                        "Problems");
        chooseInMenuBar("Execution Results");
        assertThat(lookup(".results-tabs").tryQuery()).isEmpty();
        chooseInMenuBar("Dark Theme");
        assertThat(canvas().darkProperty().get()).isTrue();
        chooseInMenuBar("About Ladle");
        assertThat(this.<DialogPane>shown(".prompt").getHeaderText()).isEqualTo("Ladle " + Version.NUMBER);
    }

    private List<Integer> placeAfter(String title, String step) {
        chooseInMenuBar(title);
        List<Integer> place = place(step);
        onUi(desk.editor()::undo);
        return place;
    }

    private Viewport view() {
        return desk.editor().board().viewport().getValue();
    }
}
