package dev.ladle.designer.insight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.canvas.GraphView;
import dev.ladle.designer.results.RowsTable;
import dev.ladle.designer.results.Tables;
import dev.ladle.designer.window.MainWindow;
import dev.ladle.designer.workspace.Desk;
import dev.ladle.engine.document.Transformation;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class InsightTest extends ApplicationTest {
    private static final String FLOW = """
            <transformation><info><name>sales</name></info>
            <order><hop><from>Read</from><to>Pick</to></hop><hop><from>Pick</from><to>Total</to></hop></order>
            <step><name>Read</name><type>CsvInput</type><filename>${Internal.Entry.Current.Directory}/data/sales.csv</filename>
              <separator>,</separator><header>Y</header><fields><field><name>town</name><type>String</type></field>
              <field><name>amount</name><type>Integer</type></field></fields><GUI><xloc>96</xloc><yloc>96</yloc><draw>Y</draw></GUI></step>
            <step><name>Pick</name><type>SelectValues</type><fields><field><name>town</name><rename>place</rename></field>
              <field><name>amount</name></field></fields><GUI><xloc>320</xloc><yloc>96</yloc><draw>Y</draw></GUI></step>
            <step><name>Total</name><type>GroupBy</type><group><field><name>place</name></field></group>
              <fields><field><aggregate>total</aggregate><subject>amount</subject><type>SUM</type></field></fields>
              <GUI><xloc>544</xloc><yloc>96</yloc><draw>Y</draw></GUI></step>
            </transformation>""";
    private static final String QUERY = """
            <transformation><info><name>query</name></info>
            <connection><name>db</name><type>POSTGRESQL</type><access>Native</access><server>127.0.0.1</server>
              <port>%d</port><database>shop</database><username>ladle</username></connection>
            <step><name>Ask</name><type>TableInput</type><connection>db</connection><sql>select 1</sql>
              <GUI><xloc>96</xloc><yloc>96</yloc><draw>Y</draw></GUI></step>
            </transformation>""";

    @TempDir
    Path folder;

    private Desk desk;
    private Stage window;

    @Override
    public void start(Stage unused) {
        desk = new Desk(folder, Optional.of(Platform::runLater));
        window = new Stage();
        new MainWindow(window, desk.workspace).show();
    }

    @AfterEach
    void closeWindows() {
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        desk.workspace.background().close();
    }

    @Test
    void aSelectedStepShowsItsRowsAndSoDoesItsDialogAsItIsEdited() throws Exception {
        open(FLOW);
        click(step("Pick"));
        awaitRows(window, "Oslo|1", "Rome|2", "Oslo|4");
        assertThat(lookup(".figure").<Label>queryAll())
                .extracting(Label::getText)
                .contains("Oslo – Rome", "2 distinct, 0 null", "1 – 4");

        click(step("Read"));
        type(KeyCode.ENTER);
        this.<Button>use("#preview", Button::fire);
        Window dialog = lookup("#ok").query().getScene().getWindow();
        awaitRows(dialog, "Oslo|1", "Rome|2", "Oslo|4");
        Files.writeString(folder.resolve("other.csv"), "town,amount\nBern,9\n");
        this.<TextField>use(
                "#file", field -> field.setText(folder.resolve("other.csv").toString()));
        awaitRows(dialog, "Bern|9");
        assertThat(desk.editor().changed().getValue()).isFalse();
    }

    @Test
    void problemsAreListedAndFixed() throws Exception {
        open(FLOW.replace("<subject>amount", "<subject>amuont").replace("sales.csv", "sales${SUFFIX}.csv"));
        this.<Button>use("#show-problems", Button::fire);
        assertThat(desk.editor()
                        .board()
                        .graph()
                        .getValue()
                        .node("Total")
                        .orElseThrow()
                        .badges())
                .extracting(badge -> badge.text())
                .contains("!");
        for (String fix : List.of("Declare a Parameter", "Use 'amount'")) {
            this.<Button>use(fix, Button::fire);
        }
        await(() -> lookup("#show-problems").queryButton().getText().equals("1 hint"));
        this.<Button>use("Insert a Sort", Button::fire);
        await(() -> lookup("#problems").queryListView().getItems().isEmpty());
        assertThat(flow().parameters())
                .extracting(parameter -> parameter.name())
                .containsExactly("SUFFIX");
        assertThat(flow().previousSteps("Total")).containsExactly("Sort by place");
        click(point("Live Rows").query());
        click(step("Total"));
        awaitRows(window, "Oslo|5", "Rome|2");
    }

    @Test
    void aFieldIsTracedAndRenamedAsOneEdit() throws Exception {
        open(FLOW);
        Transformation before = flow();
        choose("Total", "place");
        assertThat(desk.editor().board().graph().getValue().nodes())
                .extracting(node -> node.badges().getLast().text())
                .containsExactly("town", "place", "place");
        assertThat(lookup("#end-trace").queryButton().getText()).isEqualTo("'place' comes from 'Read'");

        choose("Total", "Rename Field…");
        this.<TextField>use("#name", field -> field.setText("city"));
        this.<Button>use("#ok", Button::fire);
        assertThat(flow().toString()).isEqualTo(FLOW.replace("place", "city"));
        interact(desk.editor()::undo);
        assertThat(flow()).isEqualTo(before);
    }

    @Test
    void aRenameInADialogIsFollowed() throws Exception {
        open(FLOW);
        click(step("Pick"));
        type(KeyCode.ENTER);
        await(() -> lookup("#ok").tryQuery().isPresent());
        doubleClickOn(
                from(lookup("#ok").query().getScene().getRoot()).lookup("place").<Node>query());
        push(KeyCode.SHORTCUT, KeyCode.A).write("city", 0).type(KeyCode.TAB);
        this.<Button>use("#ok", Button::fire);
        assertThat(flow().toString()).isEqualTo(FLOW.replace("place", "city"));
        interact(desk.editor()::undo);
        assertThat(flow().toString()).isEqualTo(FLOW);
    }

    @Test
    void aDroppedFileBecomesAStepOnceItsQuestionIsAnswered() throws Exception {
        open(FLOW);
        Path file = Files.writeString(
                folder.resolve("visits.csv"), "\uFEFFVisits\nday;paid\n01/02/2024;1,5\n03/04/2024;2,25\n");
        Node source = lookup(".zoom").query();
        interact(() -> source.setOnDragDetected(_ -> source.startDragAndDrop(TransferMode.COPY)
                .setContent(Map.of(DataFormat.FILES, List.of(file.toFile())))));
        drag(source).moveBy(0, 30).moveBy(-300, 200).moveBy(10, 10).drop();
        await(() -> lookup(".questions .combo-box").tryQuery().isPresent());
        awaitRows(lookup("#ok").query().getScene().getWindow(), "01/02/2024|1,5", "03/04/2024|2,25");
        this.<Button>use("#ok", Button::fire);
        assertThat(flow().step("visits.csv")).isEmpty();

        ComboBox<String> days = lookup((Node node) ->
                        node instanceof ComboBox<?> && "day (01/02/2024)".equals(node.getAccessibleText()))
                .queryComboBox();
        interact(() -> days.setValue("Day first"));
        await(() -> days.getScene() == null);
        this.<Button>use("#ok", Button::fire);
        assertThat(flow().requireStep("visits.csv").element().source())
                .contains("<separator>;<", "<format>dd/MM/yyyy<", "<decimal>,<", "Directory}/visits.csv<");
        awaitRows(window, "01/02/2024|1,5", "03/04/2024|2,25");
    }

    @Test
    void anExampleThatIsSavedElsewhereStillRuns() throws Exception {
        open(FLOW, Files.createDirectory(folder.resolve("examples")));
        desk.picked = Optional.of(Files.createDirectory(folder.resolve("mine")).resolve("copy.ktr"));
        interact(() -> desk.workspace.save(desk.editor()));
        await(() -> desk.editor().file().equals(desk.picked));
        Files.delete(folder.resolve("examples/data/sales.csv"));
        click(step("Read"));
        awaitRows(window, "Oslo|1", "Rome|2", "Oslo|4");
    }

    @Test
    void aDatabaseIsAskedOnlyOnAClickAndItsSilenceCanBeCancelled() throws Exception {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            silent.setSoTimeout(20_000);
            open(QUERY.formatted(silent.getLocalPort()));
            this.<Button>use("#show-rows", Button::fire);
            click(step("Ask"));
            this.<Button>use("Get Rows", Button::fire);
            try (Socket waiting = silent.accept()) {
                assertThat(waiting.getInputStream().read()).isNotNegative();
                click(point("Cancel").query());
                await(() -> lookup("Cancelled.").tryQuery().isPresent());
                push(KeyCode.SHORTCUT, KeyCode.N);
                await(() -> flow().steps().isEmpty());
            }
        }
    }

    private void open(String xml) throws Exception {
        open(xml, folder);
    }

    private void open(String xml, Path place) throws Exception {
        Files.writeString(
                Files.createDirectory(place.resolve("data")).resolve("sales.csv"),
                "town,amount\nOslo,1\nRome,2\nOslo,4\n");
        interact(() -> desk.workspace.show(Transformation.parse(xml).at(place.resolve("flow.ktr"))));
        await(() -> !desk.editor().inspection().getValue().findings().isEmpty()
                && desk.editor().board().viewport().getValue().width() > 0);
    }

    private Transformation flow() {
        return desk.editor().transformation().orElseThrow();
    }

    private Point2D step(String name) {
        return lookup(".graph-view")
                .<GraphView>query()
                .toScreen(desk.editor()
                        .board()
                        .graph()
                        .getValue()
                        .node(name)
                        .orElseThrow()
                        .area()
                        .center());
    }

    private void click(Point2D place) {
        robotContext().getMouseRobot().move(place);
        clickOn(MouseButton.PRIMARY);
    }

    private void choose(String step, String title) throws Exception {
        robotContext().getMouseRobot().move(step(step));
        clickOn(MouseButton.SECONDARY);
        await(() -> Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance));
        ContextMenu menu = (ContextMenu) listWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .findFirst()
                .orElseThrow();
        interact(menu::hide);
        interact(items(menu.getItems())
                .filter(item -> title.equals(item.getText()))
                .findFirst()
                .orElseThrow()::fire);
    }

    private static Stream<MenuItem> items(List<MenuItem> items) {
        return items.stream().flatMap(item -> item instanceof Menu menu ? items(menu.getItems()) : Stream.of(item));
    }

    private <N extends Node> void use(String query, Consumer<N> action) throws Exception {
        await(() -> lookup(query).tryQuery().isPresent());
        interact(() -> action.accept(lookup(query).<N>query()));
    }

    private static void awaitRows(Window in, String... expected) throws Exception {
        await(() -> in.getScene().lookup("#sample-rows") instanceof RowsTable table
                && table.getItems().stream()
                        .map(row -> table.getColumns().stream()
                                .skip(1)
                                .map(column -> ((Tables.Cell) column.getCellData(row))
                                        .text()
                                        .strip())
                                .collect(Collectors.joining("|")))
                        .toList()
                        .equals(List.of(expected)));
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        WaitForAsyncUtils.waitFor(
                8, TimeUnit.SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
    }
}
