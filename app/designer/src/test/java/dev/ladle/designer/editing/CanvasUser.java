package dev.ladle.designer.editing;

import static dev.ladle.designer.window.Waiting.await;
import static javafx.scene.input.KeyCode.ENTER;

import dev.ladle.designer.window.WindowUser;
import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.AddNote;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.ChangeSettings;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.edit.SetInfoTag;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.TabPane;
import org.junit.jupiter.api.BeforeEach;

/** A window with a fresh transformation in it for each test. */
abstract class CanvasUser extends WindowUser {

    /** Rows → Filter → Paid, and beside them Loose and a note. */
    @BeforeEach
    void openFlow() throws Exception {
        onUi(() -> {
            desk.workspace.newTransformation();
            desk.editor()
                    .apply(Edit.all(
                            "Build",
                            List.of(
                                    new SetInfoTag(
                                            "shared_objects_file",
                                            folder.resolve("shared.xml").toString()),
                                    step("RowGenerator", "Rows", 96, 96),
                                    step("FilterRows", "Filter", 288, 96),
                                    step("Dummy", "Paid", 608, 96),
                                    step("Dummy", "Loose", 403, 291),
                                    new AddHop("Rows", "Filter"),
                                    new AddHop("Filter", "Paid"),
                                    new AddNote("Remember", 96, 400))));
        });
        await(() -> desk.editor().board().viewport().getValue().width() > 0);
        click(at(900, 20));
    }

    static AddStep step(String type, String name, int x, int y) {
        return new AddStep(StepTypes.installed().find(type).orElseThrow(), name, x, y);
    }

    void showViewTree() {
        onUi(() -> lookup(".sidebar").<TabPane>query().getSelectionModel().select(1));
    }

    void chooseInTree(String line, String title) {
        choose(point(this.<javafx.scene.Node>shown(line)).query(), title);
    }

    void find(String words) {
        enter("#finder-query", words);
        type(ENTER);
    }

    PutConnection shop() {
        return new PutConnection(
                "",
                ConnectionXml.create(ConnectionXml.initial("Shop"))
                        .withText("database", folder.resolve("shop.db").toString()));
    }

    void giveRowsTheFields(String... names) {
        rewrite(
                "Rows",
                rows -> rows.withAll(
                        "fields/field",
                        Stream.of(names)
                                .map(name -> Element.of("field")
                                        .withText("name", name)
                                        .withText("type", "String"))
                                .toList()));
    }

    void rewrite(String step, UnaryOperator<Element> change) {
        StepNode changed = new StepNode(change.apply(flow().requireStep(step).element()));
        onUi(() -> desk.editor()
                .apply(new ChangeSettings(
                        step, StepTypes.installed().read(changed).orElseThrow())));
    }
}
