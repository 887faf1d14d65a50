package dev.ladle.designer.window;

import static dev.ladle.designer.window.Waiting.await;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.F9;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.Optional;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class MainWindowTest extends WindowUser {

    @Test
    void aFlowIsBuiltRunSavedAndReopenedWithMouseAndKeyboard() throws Exception {
        Path orders = Files.writeString(folder.resolve("orders.csv"), "name,paid\nCarol,yes\nBob,never\nAlice,yes\n");
        Path database = folder.resolve("shop.db");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
                Statement statement = connection.createStatement()) {
            statement.execute("create table paid (name text, paid text)");
            addSteps();
            configureSteps(orders, database);

            type(F9);
            await(() -> desk.editor().runner().progress().getValue().result().isPresent());
            assertThat(lookup(".outcome").queryLabeled().getText())
                    .as(() -> desk.editor()
                            .runner()
                            .progress()
                            .getValue()
                            .failure()
                            .toString())
                    .startsWith("Finished");
            try (ResultSet rows = statement.executeQuery("select group_concat(name) from paid")) {
                assertThat(rows.next() ? rows.getString(1) : "").isEqualTo("Alice,Carol");
            }
        }
        clickOn("Rows of the Run").clickOn(at("CSV file input"));
        assertThat(lookup("#preview-rows").<TableView<?>>query().getItems()).hasSize(3);

        desk.picked = Optional.of(folder.resolve("paid.ktr"));
        push(SHORTCUT, KeyCode.S);
        await(() -> window.getTitle().equals("paid.ktr - Ladle"));
        Document saved = desk.editor().document();
        push(SHORTCUT, KeyCode.W);
        await(() -> window.getTitle().equals("Ladle"));
        push(SHORTCUT, KeyCode.O);
        await(() -> window.getTitle().equals("paid.ktr - Ladle"));
        assertThat(desk.editor().document()).isEqualTo(saved);
    }

    /** By each of the three ways there are: dragging, double-clicking and typing. */
    private void addSteps() throws Exception {
        clickOn("New Transformation");
        await(() -> lookup("CSV file input").tryQuery().isPresent());
        drag("CSV file input").moveBy(30, 0).moveBy(260, 80).drop();
        await(() -> desk.editor().selectedStep().isPresent());
        clickOn("#step-search").write("filter", 0).doubleClickOn("Filter rows");
        push(SHORTCUT, KeyCode.K).write("sort", 0).type(ENTER);
        push(SHORTCUT, KeyCode.K).write("table output", 0).type(ENTER);

        clickOn(at("Filter rows").midpoint(at("Sort rows"))).type(KeyCode.DELETE);
        press(SHIFT).drag(at("Filter rows")).dropTo(at("Sort rows")).release(SHIFT);
        clickOn("Send true rows to");
        assertThat(desk.editor().board().graph().getValue().edges())
                .extracting(edge -> edge.style().tag())
                .containsExactly("", "", "true");
    }

    private void configureSteps(Path orders, Path database) throws Exception {
        edit("CSV file input").clickOn("#file").write(orders.toString(), 0).clickOn("#fields-get-fields");
        await(() -> lookup("paid").tryQuery().isPresent());
        clickOn("#ok");
        edit("Filter rows")
                .clickOn("#left")
                .write("paid", 0)
                .clickOn("#value")
                .write("yes", 0)
                .clickOn("#ok");
        edit("Sort rows").clickOn("#keys-get-fields");
        await(() -> lookup("paid").tryQuery().isPresent());
        clickOn("#ok");
        edit("Table output")
                .clickOn("#new-connection")
                .clickOn("#database")
                .write(database.toString(), 0)
                .type(ENTER);
        clickOn("#table").write("paid", 0).clickOn("#ok");
        clickOn(at("Table output"));
    }

    private MainWindowTest edit(String step) throws Exception {
        doubleClickOn(at(step));
        await(() -> lookup("#ok").tryQuery().isPresent());
        return this;
    }
}
