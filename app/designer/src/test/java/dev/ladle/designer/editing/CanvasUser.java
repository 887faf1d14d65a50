package dev.ladle.designer.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.ladle.canvas.GraphView;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Point;
import dev.ladle.designer.look.Theme;
import dev.ladle.designer.results.Tables;
import dev.ladle.designer.window.MainWindow;
import dev.ladle.designer.workspace.Desk;
import dev.ladle.designer.workspace.Preferences;
import dev.ladle.designer.workspace.Prompts;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.AddNote;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.SetInfoTag;
import dev.ladle.engine.settings.StepTypes;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** One window for all the tests of a class, with a fresh transformation in it for each. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class CanvasUser extends FxRobot {
    Path folder;
    Desk desk;
    Stage window;

    @BeforeAll
    void openWindow(@TempDir Path temporary) throws Exception {
        folder = temporary;
        FxToolkit.registerPrimaryStage();
        interact(() -> {
            desk = new Desk(folder, Optional.of(Platform::runLater));
            window = new Stage();
            new MainWindow(window, desk.workspace).show();
        });
        desk.answer = Prompts.Answer.DISCARD;
    }

    /** Rows → Filter → Paid, and beside them Loose and a note. */
    @BeforeEach
    void openFlow() throws Exception {
        onUi(() -> {
            List.copyOf(Window.getWindows()).stream()
                    .filter(other -> !other.equals(window))
                    .forEach(Window::hide);
            desk.complaints.clear();
            desk.workspace.memory().change(_ -> Preferences.INITIAL);
            desk.workspace.closeAll(desk.workspace::newTransformation);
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
            window.requestFocus();
        });
        await(() -> desk.editor().board().viewport().getValue().width() > 0);
        // Without a window manager, only a click gives the window the keyboard back.
        click(at(900, 20));
    }

    @AfterAll
    void closeWindow() {
        interact(() -> {
            List.copyOf(Window.getWindows()).forEach(Window::hide);
            Theme.use(false);
        });
        desk.workspace.background().close();
    }

    static AddStep step(String type, String name, int x, int y) {
        return new AddStep(StepTypes.installed().find(type).orElseThrow(), name, x, y);
    }

    Transformation flow() {
        return desk.editor().transformation().orElseThrow();
    }

    List<String> steps() {
        return flow().steps().stream().map(StepNode::name).toList();
    }

    /** As {@code from>to}, with a {@code !} after a disabled one. */
    List<String> hops() {
        return flow().hops().stream()
                .map(hop -> hop.from() + ">" + hop.to() + (hop.enabled() ? "" : "!"))
                .toList();
    }

    List<Integer> place(String step) {
        return List.of(flow().requireStep(step).x(), flow().requireStep(step).y());
    }

    GraphView canvas() {
        return (GraphView) ((TabPane) window.getScene().getRoot().lookup("DocumentTabs"))
                .getSelectionModel()
                .getSelectedItem()
                .getContent()
                .lookup(".graph-view");
    }

    Point2D at(double x, double y) {
        return canvas().toScreen(new Point(x, y));
    }

    Point2D at(String step) {
        return at(place(step).getFirst() + 16, place(step).getLast() + 16);
    }

    /** Jumps there, where the robot would glide. */
    void jumpTo(Point2D place) {
        robotContext().getMouseRobot().move(place);
    }

    void click(Point2D place) {
        jumpTo(place);
        clickOn(MouseButton.PRIMARY);
    }

    void click(String query) {
        click(point(query).query());
    }

    void dragTo(Point2D from, Point2D to) {
        jumpTo(from);
        press(MouseButton.PRIMARY);
        jumpTo(from.midpoint(to));
        jumpTo(to);
        release(MouseButton.PRIMARY);
    }

    void select(String... steps) {
        onUi(() -> desk.editor()
                .board()
                .select(Stream.of(steps).map(Item.OfNode::new).toList()));
    }

    /** Right-clicks there, and takes the item. */
    void choose(Point2D place, String title) {
        jumpTo(place);
        clickOn(MouseButton.SECONDARY);
        choose(title);
    }

    /** From the context menu that is open. */
    void choose(String title) {
        await(() -> Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance));
        ContextMenu menu = (ContextMenu) listWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .findFirst()
                .orElseThrow();
        onUi(menu::hide);
        fire(menu.getItems(), title);
    }

    void chooseInMenuBar(String title) {
        fire(((MenuBar) window.getScene().lookup(".menu-bar")).getMenus(), title);
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // Like TestFX's own query, which it waits for.
    <N extends Node> N shown(String query) {
        await(() -> lookup(query).tryQuery().isPresent());
        return lookup(query).<N>query();
    }

    void enter(String query, String text) {
        TextInputControl field = shown(query);
        onUi(() -> field.setText(text));
    }

    void pressButton(String query) {
        ButtonBase button = shown(query);
        onUi(button::fire);
    }

    /** The cells of a table, a row to a line. */
    List<String> rows(String query) {
        TableView<Object> table = shown(query);
        return table.getItems().stream()
                .map(row -> table.getColumns().stream()
                        .map(column -> ((Tables.Cell) column.getCellData(row)).text())
                        .collect(Collectors.joining("|")))
                .toList();
    }

    void onUi(Runnable work) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
    }

    void await(Callable<Boolean> condition) {
        assertThatCode(() -> WaitForAsyncUtils.waitFor(
                        15,
                        TimeUnit.SECONDS,
                        () -> WaitForAsyncUtils.asyncFx(condition).get()))
                .doesNotThrowAnyException();
    }

    private void fire(List<? extends MenuItem> items, String title) {
        MenuItem item = flattened(items)
                .filter(each -> title.equals(each.getText()))
                .findFirst()
                .orElseThrow();
        assertThat(item.isDisable()).as(title + " is disabled").isFalse();
        onUi(item::fire);
    }

    private static Stream<MenuItem> flattened(List<? extends MenuItem> items) {
        return Stream.concat(
                items.stream(),
                items.stream()
                        .flatMap(item -> item instanceof Menu menu ? flattened(menu.getItems()) : Stream.empty()));
    }
}
