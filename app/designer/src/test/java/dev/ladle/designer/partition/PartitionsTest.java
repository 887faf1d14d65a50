package dev.ladle.designer.partition;

import static dev.ladle.designer.window.Waiting.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.canvas.model.Edge;
import dev.ladle.designer.form.model.Samples;
import dev.ladle.designer.window.WindowUser;
import dev.ladle.engine.document.PartitionSchema;
import dev.ladle.engine.document.Partitioning;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutPartitionSchema;
import dev.ladle.engine.edit.SetPartitioning;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class PartitionsTest extends WindowUser {

    @Test
    void aStepIsPartitionedOverANewSchema() throws Exception {
        openFlow();
        choose(at("step"), "Partitions…");
        pick("#method", 1);
        pressButton("#ok");
        assertThat(this.<Label>shown("#status").getText()).isEqualTo("Choose a partition schema.");

        pressButton("#new-schema");
        enter("#name", "halves");
        pick("#source", 1);
        acceptFront();
        enter("#field", "city");
        acceptFront();

        assertThat(flow().partitionSchemas()).containsExactly(new PartitionSchema("halves", List.of(), true, "2"));
        assertThat(flow().requireStep("step").partitioning())
                .isEqualTo(new Partitioning(Partitioning.REMAINDER, "halves", "city"));
        var graph = desk.editor().board().graph().getValue();
        assertThat(graph.node("step").orElseThrow().badges())
                .anyMatch(badge -> badge.text().equals("P halves"));
        assertThat(graph.edges())
                .extracting(Edge::style)
                .extracting(Edge.Style::tag)
                .containsExactly("partition");
        pictures(".zoom", "partitioned");
    }

    @Test
    void theViewTreeRenamesAndDeletesASchemaWithItsUses() throws Exception {
        openFlow();
        onUi(() -> {
            desk.editor().apply(new PutPartitionSchema("", new PartitionSchema("two", List.of("a", "b"), false, "")));
            desk.editor().apply(new SetPartitioning("step", new Partitioning(Partitioning.MIRROR, "two", "")));
        });
        showViewTree();
        choose(point("two").query(), "Edit…");
        enter("#name", "pair");
        acceptFront();
        assertThat(flow().requireStep("step").partitioning().schema()).isEqualTo("pair");
        assertThat(flow().partitionSchemas().getFirst().ids()).containsExactly("a", "b");

        shown("pair");
        choose(point("pair").query(), "Delete");
        assertThat(flow().partitionSchemas()).isEmpty();
        assertThat(flow().requireStep("step").partitioning()).isEqualTo(Partitioning.NONE);
    }

    @Test
    void aSchemaTakesThePartitionsThatAConnectionWasGiven() throws Exception {
        openFlow();
        chooseInMenuBar("Database Connection…");
        enter("#name", "shards");
        click("#tab-partitions");
        pressButton("#partitioned");
        onUi(shown("#partitions")::requestFocus);
        write("north", 0).type(KeyCode.TAB);
        type(KeyCode.TAB, 4).write("secret", 0);
        assertThat(shown("#partitions").getScene().getFocusOwner())
                .isInstanceOfSatisfying(
                        PasswordField.class,
                        field -> assertThat(field.getText()).isEqualTo("secret"));
        pictures("#partitions", "connection-partitions");
        type(KeyCode.ENTER);
        acceptFront();

        showViewTree();
        doubleClickOn("New partition schema…");
        enter("#name", "regions");
        pick("#source", 2);
        enter("#connection", "shards");
        acceptFront();
        assertThat(flow().partitionSchemas().getFirst().ids()).containsExactly("north");
    }

    private void openFlow() throws Exception {
        Transformation flow = Samples.feeding("Dummy");
        String placed = flow.root()
                .updateAll(
                        "step",
                        step -> step.withText("GUI/xloc", step.text("name").equals("in") ? "96" : "288")
                                .withText("GUI/yloc", "96"))
                .source();
        open(Files.writeString(folder.resolve("flow.ktr"), placed));
    }

    private void showViewTree() {
        TabPane sidebar = shown(".sidebar");
        interact(() -> sidebar.getSelectionModel().selectLast());
        shown("Partition schemas");
    }

    private void pick(String query, int index) {
        ComboBox<?> box = shown(query);
        interact(() -> box.getSelectionModel().select(index));
    }

    private void acceptFront() {
        Window front = Window.getWindows().stream()
                .filter(Stage.class::isInstance)
                .toList()
                .getLast();
        interact(((Button) front.getScene().lookup("#ok"))::fire);
        await(() -> !front.isShowing());
    }
}
