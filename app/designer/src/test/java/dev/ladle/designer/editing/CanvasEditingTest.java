package dev.ladle.designer.editing;

import static dev.ladle.designer.window.Waiting.await;
import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.workspace.Preferences;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.document.Distribution;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Note;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class CanvasEditingTest extends CanvasUser {
    @Test
    void theStepMenuChangesAStep() {
        choose(at("Filter"), "Description…");
        enter("#text", "Keeps the paid");
        pressButton("#ok");
        choose(at("Filter"), "Number of Copies…");
        enter("#copies", "4");
        pressButton("#ok");
        choose(at("Filter"), "Error Handling…");
        enter("#target", "Loose");
        pressButton("#ok");
        choose(at("Filter"), "Edit…");
        enter("#step-name", "Sieve");
        pressButton("#ok");
        assertThat(flow().requireStep("Sieve").description()).isEqualTo("Keeps the paid");
        assertThat(flow().requireStep("Sieve").copies()).isEqualTo("4");
        assertThat(flow().isErrorHop("Sieve", "Loose")).isTrue();
        Map.of(
                        "Load Balance",
                        Distribution.LOAD_BALANCE,
                        "Copy Data to Next Steps",
                        Distribution.COPY,
                        "Round Robin",
                        Distribution.ROUND_ROBIN)
                .forEach((title, movement) -> {
                    choose(at("Sieve"), title);
                    assertThat(flow().requireStep("Sieve").distribution()).isEqualTo(movement);
                });
    }

    @Test
    void stepsAreCopiedBetweenTabsCutDuplicatedAndDeleted() {
        select("Rows", "Filter");
        choose(at("Rows"), "Copy");
        choose(at(96, 208), "Paste Here");
        assertThat(hops()).containsExactly("Rows>Filter", "Filter>Paid", "Rows 2>Filter 2");
        assertThat(place("Filter 2")).containsExactly(288, 208);
        choose(at("Rows 2"), "Delete");
        choose(at("Loose"), "Duplicate");
        push(SHORTCUT, KeyCode.X);
        assertThat(steps()).containsExactly("Rows", "Filter", "Paid", "Loose");
        chooseInMenuBar("Transformation");
        push(SHORTCUT, KeyCode.V);
        assertThat(steps()).containsExactly("Loose 2");
    }

    @Test
    void aStepIsDetachedHiddenAndShownFromTheViewTree() {
        choose(at("Paid"), "Hide");
        assertThat(desk.complaints).singleElement().asString().contains("Detach it");
        choose(at("Paid"), "Detach");
        choose(at("Paid"), "Hide");
        assertThat(hops()).containsExactly("Rows>Filter");
        assertThat(flow().requireStep("Paid").drawn()).isFalse();
        showViewTree();
        chooseInTree("Paid (hidden)", "Show on Canvas");
        assertThat(flow().requireStep("Paid").drawn()).isTrue();
    }

    @Test
    void fieldsAndChecksAreListed() {
        giveRowsTheFields("first_name");
        choose(at("Paid"), "Input Fields…");
        assertThat(rows("#fields")).singleElement().asString().startsWith("first_name|String|||Rows|");
        pressButton("#close");
        choose(at("Rows"), "Output Fields…");
        assertThat(rows("#fields")).hasSize(1);
        pressButton("#close");
        choose(at("Paid"), "Check Selected Steps");
        await(() -> !lookup("#checks").<TableView<?>>query().getItems().isEmpty());
        assertThat(rows("#checks")).containsExactly("Paid|OK|No problems were found.");
        pressButton("#close");
        onUi(() -> desk.editor().apply(step("TableOutput", "Load", 700, 300)));
        type(KeyCode.F11);
        await(() -> !lookup("#checks").<TableView<?>>query().getItems().isEmpty());
        assertThat(rows("#checks")).anyMatch(row -> row.startsWith("Load|Warning|"));
    }

    @Test
    void aReferencedTransformationOpens() throws Exception {
        KettleFiles.save(flow(), folder.resolve("called.ktr"));
        Path job = Files.writeString(folder.resolve("caller.kjb"), """
                <job><entries><entry><name>Call</name><type>TRANS</type><xloc>96</xloc><yloc>96</yloc>
                <filename>${Internal.Entry.Current.Directory}/called.ktr</filename></entry></entries></job>""");
        onUi(() -> desk.workspace.open(List.of(job)));
        await(() -> window.getTitle().startsWith("caller.kjb")
                && desk.editor().board().viewport().getValue().width() > 0);
        onUi(() -> desk.editor().board().selectAll());
        chooseInMenuBar("Open Referenced Object");
        await(() -> window.getTitle().startsWith("called.ktr"));
        assertThat(steps()).contains("Filter");
    }

    @Test
    void spoonsKeysAlignDistributeAndSnap() {
        record Tidying(KeyCode modifier, KeyCode key, String step, int x, int y) {}
        select("Filter", "Paid", "Loose");
        for (Tidying tidying : List.of(
                new Tidying(SHORTCUT, KeyCode.LEFT, "Loose", 288, 291),
                new Tidying(SHORTCUT, KeyCode.RIGHT, "Loose", 608, 291),
                new Tidying(SHORTCUT, KeyCode.UP, "Loose", 403, 96),
                new Tidying(SHORTCUT, KeyCode.DOWN, "Paid", 608, 291),
                new Tidying(ALT, KeyCode.RIGHT, "Loose", 448, 291),
                new Tidying(ALT, KeyCode.UP, "Paid", 608, 193),
                new Tidying(ALT, KeyCode.HOME, "Loose", 400, 288))) {
            push(tidying.modifier(), tidying.key());
            assertThat(place(tidying.step())).as(tidying.toString()).containsExactly(tidying.x(), tidying.y());
            onUi(desk.editor()::undo);
        }
    }

    @Test
    void aDraggedStepCatchesOnAGuideOrOnTheGridOfTheOptions() {
        dragTo(at("Paid"), at(608 + 16, 294 + 16));
        assertThat(place("Paid")).containsExactly(608, 291);
        chooseInMenuBar("Options…");
        enter("#grid", "50");
        pressButton("#guides");
        pressButton("#dark");
        pressButton("#ok");
        dragTo(at("Filter"), at(205 + 16, 294 + 16));
        assertThat(place("Filter")).containsExactly(200, 300);
        await(() -> Preferences.read(home.resolve("home/designer.properties"))
                        .options()
                        .grid()
                == 50);
        assertThat(canvas().darkProperty().get()).isTrue();
    }

    @Test
    void notesAreAddedStyledMovedRestackedAndDeleted() {
        choose(at(608, 400), "New Note…");
        enter("#note-text", "Mind the gap");
        pressButton("#ok");
        choose(at(620, 410), "Edit Note…");
        pressButton("#bold");
        onUi(() -> lookup("#font-name").<ComboBox<String>>query().setValue("Monospaced"));
        pictures("#font-name", "note-dialog");
        onUi(() -> lookup("#background-color").<ColorPicker>query().setValue(Color.LIME));
        pressButton("#ok");
        dragTo(at(620, 410), at(652, 442));
        choose(at(652, 442), "Lower Note");
        Note note = flow().notes().getFirst();
        assertThat(List.of(
                        note.text(),
                        note.x(),
                        note.y(),
                        note.style().bold(),
                        note.style().backgroundColor()))
                .isEqualTo(List.of("Mind the gap", 640, 432, true, 0x00FF00));
        assertThat(note.style().fontName()).isEqualTo("Monospaced");
        pictures(".zoom", "note");
        choose(at(652, 442), "Raise Note");
        choose(at(110, 410), "Delete");
        assertThat(flow().notes()).containsExactly(note);
    }

    @Test
    void theHoverToolsDrawHopsAndEdit() {
        click(hoverTool("Paid", "hop-out"));
        click(at("Loose"));
        assertThat(hops()).endsWith("Paid>Loose");
        onUi(desk.editor()::undo);
        dragTo(hoverTool("Rows", "hop-in"), at("Loose"));
        assertThat(hops()).endsWith("Loose>Rows");
        click(hoverTool("Paid", "menu"));
        choose("Detach");
        click(hoverTool("Loose", "edit"));
        enter("#step-name", "First");
        pressButton("#ok");
        assertThat(hops()).containsExactly("Rows>Filter", "First>Rows");
    }

    @Test
    void theCanvasMenuAddsAndSelects() {
        choose(at(608, 400), "New Step…");
        find("sort rows");
        assertThat(place("Sort rows")).containsExactly(608, 400);
        choose(at(700, 300), "Select All");
        assertThat(desk.editor().selectedSteps()).hasSize(5);
        chooseInMenuBar("Clear Selection");
        assertThat(desk.editor().selectedSteps()).isEmpty();
    }

    @Test
    void aFlowIsWiredFromTheKeyboardAlone() {
        select("Paid");
        push(SHORTCUT, SHIFT, KeyCode.H).type(KeyCode.DOWN, ENTER);
        type(KeyCode.S, KeyCode.O, KeyCode.R, KeyCode.T, ENTER);
        assertThat(hops()).endsWith("Paid>Loose", "Loose>Sort rows");
        assertThat(canvas().getAccessibleText()).contains("Sort rows");
        push(SHORTCUT, SHIFT, KeyCode.LEFT).push(SHORTCUT, SHIFT, KeyCode.P);
        find("detach");
        assertThat(hops()).containsExactly("Rows>Filter", "Filter>Paid");
    }

    @Test
    void aSearchFindsASettingInAnotherTab() {
        giveRowsTheFields("first_name");
        Editor first = desk.editor();
        push(SHORTCUT, ALT, KeyCode.N);
        assertThat(desk.editor().document()).isInstanceOf(Job.class);
        push(SHORTCUT, KeyCode.F);
        find("FIRST_N");
        assertThat(desk.editor()).isSameAs(first);
        assertThat(first.selectedSteps()).containsExactly("Rows");
    }

    @Test
    void theMinimapMovesTheView() {
        onUi(() -> desk.editor().apply(step("Dummy", "Far", 4000, 2400)));
        await(() -> canvas().lookup("#minimap").isVisible());
        click("#minimap");
        assertThat(desk.editor()
                        .board()
                        .viewport()
                        .getValue()
                        .visible()
                        .center()
                        .x())
                .isBetween(1900.0, 2300.0);
    }

    @Test
    void aConnectionIsMadeDuplicatedSharedAndUnshared() {
        chooseInMenuBar("Database Connection…");
        enter("#name", "Shop");
        enter("#database", folder.resolve("shop.db").toString());
        pressButton("#ok");
        showViewTree();
        chooseInTree("Shop", "Duplicate");
        assertThat(flow().connection("Shop 2")).isPresent();
        for (boolean shared : List.of(true, false)) {
            chooseInTree("Shop", shared ? "Share…" : "Stop Sharing…");
            pressButton("#ok");
            await(() -> lookup("#ok").tryQuery().isEmpty());
            assertThat(Connections.of(flow(), Variables.NONE).shared("Shop").isPresent())
                    .isEqualTo(shared);
        }
    }

    @Test
    void everyButtonOfTheWindowHasAName() {
        assertThat(from(window.getScene().getRoot()).lookup(".button").<ButtonBase>queryAll())
                .isNotEmpty()
                .allMatch(button -> !button.getText().isBlank() || button.getAccessibleText() != null);
    }

    private Point2D hoverTool(String step, String icon) {
        jumpTo(at(step));
        javafx.scene.Node tools = canvas().getParent().lookup(".hover-tools");
        await(tools::isVisible);
        return point(tools.lookup(".action-" + icon)).query();
    }
}
