package dev.ladle.designer.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.canvas.model.Item;
import dev.ladle.designer.form.DialogFixture;
import dev.ladle.designer.form.model.Link;
import dev.ladle.designer.form.model.Samples;
import dev.ladle.designer.workspace.Desk;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways from the main window to the help, the explorer and the dialog of a job entry. */
class WindowToolsTest extends DialogFixture {
    @TempDir
    Path folder;

    private Desk desk;

    @Test
    void f1ShowsTheHelpOnTheSelectedStep() {
        show(Samples.feeding("SortRows"), "step");
        type(KeyCode.F1);
        assertThat(lookup("#help-title").queryLabeled().getText()).isEqualTo("Sort rows");
    }

    @Test
    void aConnectionIsExploredFromTheViewTree() throws Exception {
        Transformation flow = new PutConnection("", Samples.sqlite("shop", folder)).applyTo(Samples.alone("Dummy"));
        new Link(Environment.of(flow, Variables.NONE), "shop").execute("create table towns (name text)");
        show(flow, "step");
        clickOn(lookup(".sidebar .tab-label").lookup("View").<Node>query())
                .rightClickOn("shop")
                .clickOn("Explore");
        await(() -> front("#tables") instanceof ListView<?> tables
                && !tables.getItems().isEmpty());
        assertThat(lookup("#tables").queryListView().getItems()).containsExactly("towns");
    }

    @Test
    void aJobEntryIsEditedFromTheCanvas() {
        show(
                KettleFiles.parse("<job><entries><entry><name>stop</name><type>ABORT</type></entry></entries></job>"),
                "0:stop");
        use(".graph-view").type(KeyCode.ENTER);
        use("#message").write("late", 0).type(KeyCode.ENTER);
        assertThat(desk.editor().document().root().text("entries/entry/message"))
                .isEqualTo("late");
    }

    private void show(Document document, String selected) {
        desk = new Desk(folder, Optional.of(Platform::runLater));
        interact(() -> {
            new MainWindow(new Stage(), desk.workspace).show();
            desk.workspace.show(document);
        });
        interact(() -> desk.editor().board().select(List.of(new Item.OfNode(selected))));
    }
}
