package dev.ladle.designer.window;

import static dev.ladle.designer.window.Waiting.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.canvas.GraphView;
import dev.ladle.canvas.model.Item;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.Pictures;
import dev.ladle.designer.look.Theme;
import dev.ladle.designer.results.Tables;
import dev.ladle.designer.workspace.Desk;
import dev.ladle.designer.workspace.Preferences;
import dev.ladle.designer.workspace.Prompts;
import dev.ladle.drawing.Point;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** One main window for all the tests of a class. Each test finds it empty, and has a folder of its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class WindowUser extends FxRobot {
    /** Has the user's settings and the examples. */
    protected Path home;

    protected Path folder;
    protected Desk desk;
    protected Stage window;

    @BeforeAll
    protected void openWindow(@TempDir Path temporary) throws Exception {
        home = temporary;
        FxToolkit.registerPrimaryStage();
        interact(() -> {
            desk = new Desk(home, Optional.of(Platform::runLater));
            window = new Stage();
            new MainWindow(window, desk.workspace).show();
        });
    }

    @BeforeEach
    protected void startAfresh() throws Exception {
        folder = Files.createTempDirectory(home, "test");
        onUi(() -> {
            desk.complaints.clear();
            desk.picked = Optional.empty();
            desk.workspace.memory().change(_ -> Preferences.INITIAL);
            window.show();
            lookup(".sidebar")
                    .<TabPane>tryQuery()
                    .ifPresent(sidebar -> sidebar.getSelectionModel().selectFirst());
            lookup("#step-search").<TextInputControl>tryQuery().ifPresent(TextInputControl::clear);
            window.requestFocus();
        });
        // Without a window manager, only a click gives the window the keyboard back.
        click(new Point2D(window.getX() + 2, window.getY() + window.getScene().getY() + 2));
    }

    @AfterEach
    protected void closeDocuments() {
        release(new KeyCode[0]).release(new MouseButton[0]);
        onUi(() -> {
            List.copyOf(Window.getWindows()).stream()
                    .filter(other -> !other.equals(window))
                    .forEach(Window::hide);
            desk.answer = Prompts.Answer.DISCARD;
            desk.workspace.closeAll(() -> {});
        });
        await(desk.workspace.editors()::isEmpty);
    }

    @AfterAll
    protected void closeWindow() {
        interact(() -> {
            List.copyOf(Window.getWindows()).forEach(Window::hide);
            Theme.use(false);
        });
        desk.workspace.background().close();
    }

    /** Returns once the file is on the canvas. */
    protected void open(Path file) {
        onUi(() -> desk.workspace.open(List.of(file)));
        await(() -> desk.workspace.current().get().flatMap(Editor::file).equals(Optional.of(file))
                && desk.editor().board().viewport().getValue().width() > 0);
    }

    /** Of the window that has this control, in both themes, if {@link Pictures} are wanted. */
    protected void pictures(String query, String name) {
        Node control = shown(query);
        for (boolean dark : Pictures.areWanted() ? List.of(true, false) : List.<Boolean>of()) {
            interact(() -> desk.workspace.memory().change(now -> now.withDark(dark)));
            interact(() -> Pictures.take(control.getScene(), name + (dark ? "-dark" : "")));
        }
    }

    protected Transformation flow() {
        return desk.editor().transformation().orElseThrow();
    }

    protected List<String> steps() {
        return flow().steps().stream().map(StepNode::name).toList();
    }

    /** As {@code from>to}, with a {@code !} after a disabled one. */
    protected List<String> hops() {
        return flow().hops().stream()
                .map(hop -> hop.from() + ">" + hop.to() + (hop.enabled() ? "" : "!"))
                .toList();
    }

    protected List<Integer> place(String step) {
        return List.of(flow().requireStep(step).x(), flow().requireStep(step).y());
    }

    protected GraphView canvas() {
        return (GraphView) ((TabPane) window.getScene().getRoot().lookup("DocumentTabs"))
                .getSelectionModel()
                .getSelectedItem()
                .getContent()
                .lookup(".graph-view");
    }

    protected Point2D at(double x, double y) {
        return canvas().toScreen(new Point(x, y));
    }

    protected Point2D at(String step) {
        return at(place(step).getFirst() + 16, place(step).getLast() + 16);
    }

    /** Jumps there, where the robot would glide. */
    protected void jumpTo(Point2D place) {
        robotContext().getMouseRobot().move(place);
    }

    protected void click(Point2D place) {
        jumpTo(place);
        clickOn(MouseButton.PRIMARY);
    }

    protected void click(String query) {
        click(point(query).query());
    }

    protected void dragTo(Point2D from, Point2D to) {
        jumpTo(from);
        press(MouseButton.PRIMARY);
        jumpTo(from.midpoint(to));
        jumpTo(to);
        release(MouseButton.PRIMARY);
    }

    /** Drags it from the toolbar, as a file manager would from its window. */
    protected void drop(Path file) {
        Node source = lookup(".zoom").query();
        interact(() -> source.setOnDragDetected(_ -> source.startDragAndDrop(TransferMode.COPY)
                .setContent(Map.of(DataFormat.FILES, List.of(file.toFile())))));
        drag(source).moveBy(0, 30).moveBy(-300, 200).moveBy(10, 10).drop();
    }

    protected void select(String... steps) {
        onUi(() -> desk.editor()
                .board()
                .select(Stream.of(steps).map(Item.OfNode::new).toList()));
    }

    /** Right-clicks there, and takes the item. */
    protected void choose(Point2D place, String title) {
        jumpTo(place);
        clickOn(MouseButton.SECONDARY);
        choose(title);
    }

    /** From the context menu that is open. */
    protected void choose(String title) {
        await(() -> Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance));
        ContextMenu menu = (ContextMenu) listWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .findFirst()
                .orElseThrow();
        onUi(menu::hide);
        fire(menu.getItems(), title);
    }

    protected void chooseInMenuBar(String title) {
        fire(((MenuBar) window.getScene().lookup(".menu-bar")).getMenus(), title);
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // Like TestFX's own query, which it waits for.
    protected <N extends Node> N shown(String query) {
        await(() -> lookup(query).tryQuery().isPresent());
        return lookup(query).<N>query();
    }

    protected void enter(String query, String text) {
        TextInputControl field = shown(query);
        onUi(() -> field.setText(text));
    }

    protected void pressButton(String query) {
        ButtonBase button = shown(query);
        onUi(button::fire);
    }

    /** The cells of a table, a row to a line. */
    protected List<String> rows(String query) {
        TableView<Object> table = shown(query);
        return table.getItems().stream()
                .map(row -> table.getColumns().stream()
                        .map(column -> ((Tables.Cell) column.getCellData(row)).text())
                        .collect(Collectors.joining("|")))
                .toList();
    }

    protected void onUi(Runnable work) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
    }

    private void fire(List<? extends MenuItem> items, String title) {
        // Some menus are refilled while a flow runs.
        List<MenuItem> all = new ArrayList<>();
        onUi(() -> flattened(items).forEach(all::add));
        MenuItem item = all.stream()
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
