package dev.ladle.designer.repository;

import static dev.ladle.designer.window.Waiting.await;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.window.MainWindow;
import dev.ladle.designer.workspace.Desk;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.SetInfoTag;
import dev.ladle.engine.variable.Variables;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repositories;
import dev.ladle.repository.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TreeCell;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class RepositoryWindowTest extends ApplicationTest {
    private static final ItemPath LOAD = ItemPath.of(ItemKind.TRANSFORMATION, "/sales/load");

    @TempDir
    Path folder;

    private Desk desk;
    private Session colleague;

    @BeforeEach
    void connect() throws Exception {
        Path store = folder.resolve("store.db");
        colleague = new Session(Repositories.at(store), Optional.of("grace"));
        interact(() -> {
            desk = new Desk(folder, Optional.of(Platform::runLater));
            new MainWindow(new Stage(), desk.workspace).show();
        });
        push(SHORTCUT, KeyCode.R);
        enter("#repository", store.toString()).enter("#user", "ada");
        accept();
    }

    @AfterEach
    void closeWindows() {
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        desk.workspace.background().close();
    }

    @Test
    void savesRevisionsAndRefusesToLoseAColleagues() throws Exception {
        interact(desk.workspace::newTransformation);
        interact(() -> desk.workspace.save(desk.editor()));
        enter("#name", "load").enter("#folder", "/sales").enter("#comment", "First try");
        accept();
        assertThat(desk.editor().markedTitle().getValue()).isEqualTo("load");

        colleague.save(colleague.open(LOAD), LOAD, "Checked");
        interact(() -> desk.editor().apply(new SetInfoTag("description", "mine")));
        interact(() -> desk.workspace.save(desk.editor()));
        enter("#comment", "Mine").type(ENTER);
        await(() -> lookup("#status").queryLabeled().getText().contains("got revision 2 from grace"));
        clickOn("#save-as");
        await(() -> lookup("#replace").tryQuery().isPresent());
        enter("#comment", "Mine after all").clickOn("#replace");
        accept();
        assertThat(colleague.repository().history(LOAD))
                .extracting(revision -> revision.author() + ": " + revision.comment())
                .containsExactly("ada: Mine after all", "grace: Checked", "ada: First try");
        assertThat(desk.editor().changed().getValue()).isFalse();
    }

    @Test
    void theExplorerComparesRevisions() throws Exception {
        Document first = colleague.save(Transformation.empty(""), LOAD, "First try");
        colleague.save(new SetInfoTag("description", "second").applyTo(first), LOAD, "Describe it");
        colleague.save(new SetInfoTag("description", "third").applyTo(colleague.open(LOAD)), LOAD, "Reword it");
        push(SHORTCUT, KeyCode.O);
        doubleClickOn(shown("sales"))
                .clickOn(shown("load"))
                .clickOn(shown("Reword it"))
                .clickOn("Compare");
        shown("From revision 2 to revision 3");
        assertThat(lookup(".comparison .words").queryAllAs(Text.class))
                .extracting(Text::getText)
                .contains("second", "third");

        interact(() -> lookup(".comparison").query().getScene().getWindow().hide());
        press(KeyCode.CONTROL).clickOn("First try").release(KeyCode.CONTROL).clickOn("Compare");
        shown("From revision 1 to revision 3");
    }

    @Test
    void theExplorerOpensRestoresRenamesTrashesAndExports() throws Exception {
        Document first = colleague.save(Transformation.empty(""), LOAD, "First try");
        colleague.save(new SetInfoTag("description", "second").applyTo(first), LOAD, "Describe it");
        push(SHORTCUT, KeyCode.O);
        doubleClickOn(shown("sales")).doubleClickOn(shown("load"));
        await(() -> desk.workspace.current().get().isPresent());
        assertThat(desk.editor().document().description()).isEqualTo("second");

        clickOn("#repository-indicator").doubleClickOn(shown("sales")).clickOn(shown("load"));
        clickOn(shown("First try")).clickOn("Restore");
        await(() -> desk.editor().document().description().isEmpty());
        clickOn("Rename…");
        enter("#name", "fill").type(ENTER);
        await(() -> desk.editor().markedTitle().getValue().equals("fill"));

        shown("/sales/fill");
        clickOn("Move to Trash");
        await(() -> lookup("fill")
                .match(node -> node instanceof TreeCell<?> && node.isVisible())
                .tryQuery()
                .isEmpty());
        doubleClickOn("Trash").clickOn(shown("/sales/fill"));
        clickOn("Put Back");
        shown("Restored revision 1");

        Path export = folder.resolve("export.xml");
        clickOn("Export…");
        enter("#file", export.toString()).type(ENTER);
        shown("Exported 1 transformation or job to " + export + ".");
        clickOn("Import…");
        enter("#file", export.toString()).enter("#folder", "/copy").type(ENTER);
        shown("copy");
        assertThat(colleague.repository().find(ItemPath.of(ItemKind.TRANSFORMATION, "/copy/sales/fill")))
                .isPresent();
    }

    @Test
    void theMenuExploresAndDisconnects() throws Exception {
        colleague.save(Transformation.empty(""), LOAD, "First try");
        clickOn("_Repository").clickOn("Explore…");
        shown("sales");
        interact(Window.getWindows().getLast()::hide);
        clickOn("_Repository").clickOn("Disconnect");

        desk.picked = Optional.of(folder.resolve("local.ktr"));
        interact(desk.workspace::newTransformation);
        interact(() -> desk.workspace.save(desk.editor()));
        await(() -> desk.editor().file().equals(desk.picked));
        assertThat(folder.resolve("local.ktr")).exists();
    }

    @Test
    void aTypedPasswordLeavesOnlyAVariableInTheRepository() throws Exception {
        ItemPath shop = ItemPath.of(ItemKind.CONNECTION, "Shop");
        colleague.write(
                shop,
                Session.fileOf("<connection><name>Shop</name><type>POSTGRESQL</type></connection>"),
                "",
                Optional.empty());
        clickOn("#repository-indicator").doubleClickOn(shown("Shop"));
        enter("#password", "hunter2").type(ENTER);
        await(() -> colleague.repository().history(shop).size() == 2);
        String stored = colleague.connections().getFirst().text("password");
        assertThat(stored).startsWith("${Ladle.Secret.");
        assertThat(Passwords.resolve(stored, Variables.NONE)).isEqualTo("hunter2");
    }

    private RepositoryWindowTest enter(String field, String text) throws Exception {
        await(() -> lookup(field).tryQuery().isPresent());
        clickOn(field);
        interact(() -> lookup(field).queryTextInputControl().setText(text));
        return this;
    }

    private void accept() throws Exception {
        clickOn("#ok");
        await(() -> lookup("#ok").tryQuery().isEmpty());
    }

    /** A text in the dialog in front. */
    private Node shown(String text) throws Exception {
        Callable<Optional<Node>> find =
                () -> from(Window.getWindows().getLast().getScene().getRoot())
                        .lookup(text)
                        .match(Node::isVisible)
                        .tryQuery();
        await(() -> find.call().isPresent());
        return WaitForAsyncUtils.asyncFx(find).get().orElseThrow();
    }
}
