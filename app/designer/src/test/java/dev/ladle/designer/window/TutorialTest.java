package dev.ladle.designer.window;

import static dev.ladle.designer.window.Waiting.await;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.TAB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.form.Pictures;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataServices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Follows docs/tutorial.md in the window. tools/tutorial-pictures keeps what it sees. */
@Tag("slow")
class TutorialTest extends WindowUser {
    private static final Path CHECKOUT = Path.of(System.getProperty("ladle.checkout"));

    @Test
    void leadsToTheFinishedFile() throws IOException {
        Path file = folder.resolve("products.ktr");
        readTheFile(file);
        totalTheOrders();
        writeAFile();
        queryIt();
        assertThat(desk.complaints).isEmpty();

        if (Pictures.areWanted()) {
            Files.copy(
                    file,
                    Path.of(System.getProperty("screenshots"), "products.ktr"),
                    StandardCopyOption.REPLACE_EXISTING);
        } else {
            Transformation finished = (Transformation) KettleFiles.read(CHECKOUT.resolve("docs/tutorial/products.ktr"));
            assertThat(finished.steps()).extracting(step -> step.name()).isEqualTo(steps());
            assertThat(DataServices.of(finished)).isEqualTo(DataServices.of(flow()));
        }
    }

    private void readTheFile(Path file) throws IOException {
        desk.picked = Optional.of(file);
        push(SHORTCUT, KeyCode.N);
        await(() -> desk.workspace.current().get().isPresent());
        push(SHORTCUT, KeyCode.S);
        await(() -> desk.editor().file().isPresent());
        drop(Files.copy(CHECKOUT.resolve("examples/data/orders.csv"), folder.resolve("orders.csv")));
        awaitRows("#sample-rows", 600);
        accept();
        awaitRows("#sample-rows", 600);
        picture(".zoom", "rows");
    }

    private void totalTheOrders() {
        add("memory group", "Memory group by");
        enter("#step-name", "Totals");
        focus("#group");
        write("product", 0).type(ENTER);
        focus("#aggregates");
        write("sold", 0).type(TAB).write("quantity", 0).type(ENTER);
        picture("#ok", "dialog");
        accept();
        awaitRows("#sample-rows", 6);
    }

    private void writeAFile() throws IOException {
        add("text file output", "Text file output");
        enter("#name", "${Internal.Entry.Current.Directory}/sold");
        accept();
        save();
        type(KeyCode.F9);
        await(() -> lookup((Node node) -> node instanceof Label label
                        && String.valueOf(label.getText()).startsWith("Finished in"))
                .tryQuery()
                .isPresent());
        assertThat(Files.readAllLines(folder.resolve("sold.txt"))).hasSize(7).startsWith("product;sold");
        picture(".zoom", "run");
    }

    private void queryIt() {
        choose(at("Totals"), "New…");
        enter("#serviceName", "products");
        accept();
        save();
        choose(at("Totals"), "Test…");
        click(point(this.<Node>shown("#sql")).query());
        push(SHORTCUT, ENTER);
        awaitRows("#query-results", 6);
        picture("#sql", "service");
    }

    /** Adds a step after the selected one, and opens its dialog. */
    private void add(String typed, String step) {
        push(SHORTCUT, KeyCode.K).write(typed, 0).type(ENTER);
        await(() -> steps().contains(step));
        jumpTo(at(step));
        doubleClickOn(MouseButton.PRIMARY);
    }

    /** With no window manager, nothing else hands the keyboard back. */
    private void accept() {
        pressButton("#ok");
        await(() -> lookup("#ok").tryQuery().isEmpty());
        interact(window::requestFocus);
    }

    private void save() {
        push(SHORTCUT, KeyCode.S);
        await(() -> !window.getTitle().contains("*"));
    }

    private void focus(String query) {
        Node control = shown(query);
        interact(control::requestFocus);
    }

    private void awaitRows(String query, int count) {
        await(() -> lookup(query).queryAllAs(TableView.class).stream()
                .anyMatch(table -> table.getItems().size() == count));
    }

    private void picture(String query, String name) {
        Node control = shown(query);
        interact(() -> Pictures.take(control.getScene(), "tutorial-" + name));
    }
}
