package dev.ladle.designer.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ladle.canvas.GraphView;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Tone;
import dev.ladle.designer.form.Pictures;
import dev.ladle.designer.window.MainWindow;
import dev.ladle.designer.workspace.Desk;
import dev.ladle.drawing.Point;
import dev.ladle.engine.compare.Change;
import dev.ladle.engine.compare.Comparison;
import dev.ladle.engine.compare.Line;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.edit.SetInfoTag;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

class CompareTest extends ApplicationTest {
    private static final String SQL =
            "<sql>SELECT id, amount, customer, region, ordered_on, shipped_on, discount\nFROM orders\nWHERE year = %d</sql>";
    private static final String OLD = flow(
            step("Orders", "TableInput", 60, 60, SQL.formatted(2023) + "<limit>0</limit>")
                    + step("Sort", "SortRows", 260, 60, "<fields><field><name>id</name></field></fields>")
                    + step("Log", "WriteToLog", 460, 60, "")
                    + step("End", "Dummy", 860, 60, ""),
            "Orders",
            "Sort",
            "Log",
            "End");
    private static final String NEW = flow(
            step("Orders", "TableInput", 60, 60, SQL.formatted(2024) + "<limit>500</limit>")
                    + step("By id", "SortRows", 260, 60, "<fields><field><name>id</name></field></fields>")
                    + step("Unique", "Unique", 460, 60, "")
                    + step("End", "Dummy", 860, 60, ""),
            "Orders",
            "By id",
            "Unique",
            "End");

    @TempDir
    Path folder;

    private Desk desk;
    private Path file;

    @BeforeEach
    void open() throws Exception {
        file = Files.writeString(folder.resolve("orders.ktr"), NEW);
        interact(() -> {
            desk = new Desk(folder, Optional.of(Platform::runLater));
            new MainWindow(new Stage(), desk.workspace).show();
            desk.workspace.show(KettleFiles.read(file));
        });
    }

    @AfterEach
    void closeWindows() {
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        desk.workspace.background().close();
    }

    @Test
    void anotherFileIsComparedOnTheCanvasAndSettingBySetting() throws Exception {
        desk.picked = Optional.of(Files.writeString(folder.resolve("old.ktr"), OLD));
        choose("Compare With", "Another File…");
        assertThat(changes())
                .contains(
                        "~ changed step \"Orders\"",
                        "> renamed step \"Sort\" to \"By id\"",
                        "- removed step \"Log\"",
                        "+ added step \"Unique\"");
        assertThat(lines())
                .extracting(Line::before, Line::after)
                .containsExactlyInAnyOrder(tuple("WHERE year = 2023", "WHERE year = 2024"), tuple("0", "500"));
        clickOn("Show unchanged settings");
        assertThat(lines()).extracting(Line::after).contains("FROM orders");
        picture("compare light");

        GraphView canvas = lookup(".comparison .graph-view").query();
        clickOn(canvas.toScreen(new Point(476, 76)));
        assertThat(lookup("#changes")
                        .<Change>queryListView()
                        .getSelectionModel()
                        .getSelectedItem()
                        .subject())
                .isEqualTo("step \"Unique\"");
        interact(() -> desk.workspace.memory().change(now -> now.withDark(true)));
        picture("compare dark");
        clickOn(canvas.toScreen(new Point(876, 76)));
        assertThat(lookup(".comparison .subject").queryLabeled().getText()).isEqualTo("step \"End\" is unchanged");
        assertThat(lookup("#changes").queryListView().getSelectionModel().isEmpty())
                .isTrue();
    }

    @Test
    void changesAreMarkedByWordsAndWhatIsRemovedStaysInSight() {
        Graph graph = new ChangeGraph(new Comparison(KettleFiles.parse(OLD), KettleFiles.parse(NEW))).graph();

        assertThat(graph.nodes().stream()
                        .flatMap(node -> node.badges().stream())
                        .map(Node.Badge::text))
                .containsExactly("~ changed", "> renamed", "+ added", "- removed");
        assertThat(graph.node("Log")
                        .orElseThrow()
                        .area()
                        .touches(graph.node("Unique").orElseThrow().area()))
                .isFalse();
        assertThat(graph.edges())
                .extracting(
                        edge -> edge.from() + " " + edge.style().tag() + " " + edge.to(),
                        edge -> edge.style().tone())
                .containsExactlyInAnyOrder(
                        tuple("Orders  By id", Tone.NEUTRAL),
                        tuple("By id + added Unique", Tone.SUCCESS),
                        tuple("Unique + added End", Tone.SUCCESS),
                        tuple("By id - removed Log", Tone.DANGER),
                        tuple("Log - removed End", Tone.DANGER));
    }

    @Test
    void unsavedEditsAreComparedWithTheLastCommit() throws Exception {
        git("init", "-q");
        choose("Compare With", "The Last Git Commit");
        await(() -> !desk.complaints.isEmpty());
        assertThat(desk.complaints.getFirst()).startsWith("Git has no commit of orders.ktr");

        git("add", "orders.ktr");
        git(
                "-c",
                "user.name=Ada",
                "-c",
                "user.email=ada@example.org",
                "-c",
                "commit.gpgsign=false",
                "commit",
                "-qm",
                "First");
        interact(() -> desk.editor().apply(new SetInfoTag("description", "Newer")));
        choose("Compare With", "The Last Git Commit");
        assertThat(changes()).containsExactly("~ changed settings");
        assertThat(lines()).extracting(Line::label, Line::after).containsExactly(tuple("Description", "Newer"));
    }

    @Test
    void aPictureIsExported() throws Exception {
        desk.picked = Optional.of(folder.resolve("orders"));
        choose("Export", "Picture as SVG…");
        desk.workspace.background().close();
        assertThat(folder.resolve("orders.svg")).content().contains(">By id</text>");
    }

    private void choose(String menu, String item) {
        clickOn("_File").clickOn(menu);
        clickOn(item, Motion.HORIZONTAL_FIRST);
    }

    private List<String> changes() throws Exception {
        await(() -> lookup("#changes").tryQuery().isPresent());
        return lookup("#changes").<Change>queryListView().getItems().stream()
                .map(change -> change.verdict().caption() + " " + change.subject())
                .toList();
    }

    private List<Line> lines() {
        return lookup(".comparison #settings").<Line>queryTableView().getItems();
    }

    private void picture(String name) {
        WaitForAsyncUtils.waitForFxEvents();
        interact(() -> Pictures.take(lookup("#changes").query().getScene(), name));
    }

    private void git(String... arguments) throws Exception {
        List<String> command =
                Stream.concat(Stream.of("git"), Stream.of(arguments)).toList();
        assertThat(new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        WaitForAsyncUtils.waitFor(
                30, TimeUnit.SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
        WaitForAsyncUtils.waitForFxEvents();
    }

    private static String step(String name, String type, int x, int y, String settings) {
        return "<step><name>%s</name><type>%s</type>%s<GUI><xloc>%d</xloc><yloc>%d</yloc></GUI></step>"
                .formatted(name, type, settings, x, y);
    }

    private static String flow(String steps, String... chain) {
        StringBuilder hops = new StringBuilder();
        for (int i = 1; i < chain.length; i++) {
            hops.append("<hop><from>%s</from><to>%s</to><enabled>Y</enabled></hop>".formatted(chain[i - 1], chain[i]));
        }
        return "<transformation><info><name>orders</name></info><order>" + hops + "</order>" + steps
                + "</transformation>";
    }
}
