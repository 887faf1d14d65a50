package dev.ladle.designer.service;

import static dev.ladle.designer.window.Waiting.await;
import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.canvas.GraphView;
import dev.ladle.canvas.model.Node.Badge;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.window.MainWindow;
import dev.ladle.designer.workspace.Desk;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.edit.RemoveDataService;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.service.ParameterPushdown;
import dev.ladle.engine.service.QueryPushdown;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.robot.Motion;
import org.testfx.service.query.PointQuery;

/** Walks Pentaho's guide to data services, on the example's SQLite table of 5,000 sales. */
class ServiceGuideTest extends ApplicationTest {
    private static final String TOTALS = "SELECT product, COUNT(*) AS sales, SUM(amount) AS total\nFROM sales\n"
            + "WHERE region = 'South' AND amount > 20\nGROUP BY product ORDER BY total DESC";

    @TempDir
    static Path folder;

    private Desk desk;
    private Editor editor;

    @Override
    public void start(Stage unused) {
        desk = new Desk(folder, Optional.of(Platform::runLater));
        new MainWindow(new Stage(), desk.workspace).show();
    }

    /** The pointer jumps, since gliding it would take most of the test's time. */
    @Override
    public FxRobot clickOn(PointQuery target, Motion motion, MouseButton... buttons) {
        robotContext().getMouseRobot().move(target.query());
        return super.clickOn(target, motion, buttons);
    }

    @AfterEach
    void closeWindows() {
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        desk.workspace.background().close();
    }

    @Test
    void aServiceIsCreatedTestedOptimizedAndDeleted() throws Exception {
        openExampleWithoutItsService();
        create();
        testAndCorrectAQuery();
        clearTheCache();
        addPushdowns();
        previewAndMeasure();
        delete();
        assertThat(desk.complaints).isEmpty();
    }

    private void openExampleWithoutItsService() throws Exception {
        var flow = ServiceModelTest.sales(
                folder,
                example -> example.replace(
                                "${SALES_FILTER}</sql>",
                                "${SALES_FILTER} AND '${PRODUCT_QUERY}' IN ('', product)</sql>")
                        .replace("</parameters>", "<parameter><name>PRODUCT_QUERY</name></parameter></parameters>"));
        interact(() -> desk.workspace.show(new RemoveDataService("sales").applyTo(flow)));
        editor = desk.editor();
    }

    private void create() {
        onStep("New…").clickOn("#ok");
        assertThat(text("#status")).isEqualTo("A data service needs a name.");
        clickOn("#serviceName").write("sales", 0);
        clickOn("#ok");
        assertThat(services()).containsExactly(DataService.of("sales", "Sales"));
        assertThat(step().badges()).extracting(Badge::text).contains("SQL");
    }

    private void testAndCorrectAQuery() throws Exception {
        onStep("Test…");
        assertThat(sql().getText()).isEqualTo("SELECT * FROM \"sales\"");
        assertThat(execute()).startsWith("Query returned 100 rows in");
        assertThat(lookup("#query-results").queryTableView().getItems()).hasSize(100);

        enter("SELECT DISTINCT regoin FROM sales");
        await(() -> lookup(".mistake").tryQuery().isPresent());
        assertThat(text(".mistake")).contains("column 17", "region");
        await(() -> text(".wrong").equals("regoin"));
        enter("SELECT DISTINCT  FROM sales");
        interact(() -> sql().moveTo("SELECT DISTINCT ".length()));
        write("r", 0).push(CONTROL, KeyCode.SPACE);
        await(() -> lookup(".picks").tryQuery().isPresent());
        type(ENTER);
        assertThat(sql().getText()).isEqualTo("SELECT DISTINCT region FROM sales");
        assertThat(execute()).startsWith("Query returned 4 rows");
        assertThat(preview()).contains("Service Cache: hit");
        closeTest();
    }

    private void clearTheCache() throws Exception {
        onStep("Edit…").clickOn("Clear Cache");
        await(() -> text("#status").equals("The cache was cleared."));
        clickOn("Test Data Service");
        assertThat(preview()).contains("Service Cache: miss");
        closeTest();
        clickOn("#cancel");
    }

    private void addPushdowns() throws Exception {
        onStep("Edit…").doubleClickOn("#seconds").write("60", 0);
        clickOn("Query Pushdown");
        clickOn(".parameters .action-add").write("SALES_FILTER", 0).type(ENTER);
        clickOn("Get Optimizations");
        await(() -> text("#status").contains("WHERE ${SALES_FILTER}"));
        clickOn("Parameter Pushdown").interact(() -> lookup("#captures").query().requestFocus());
        type(KeyCode.F4);
        await(() -> lookup(".picks").tryQuery().isPresent());
        write("product", 0).type(ENTER);
        clickOn("#ok");

        DataService service = services().getFirst();
        assertThat(service.cache()).isEqualTo(new DataService.Cache(true, 60));
        assertThat(service.queryPushdowns().getFirst().mappings())
                .contains(new QueryPushdown.Mapping("region", "area"));
        assertThat(service.parameterPushdowns()).containsExactly(ParameterPushdown.of("product"));
        interact(editor::undo);
        assertThat(services()).containsExactly(DataService.of("sales", "Sales"));
        interact(editor::redo);
    }

    private void previewAndMeasure() throws Exception {
        clickOn("View").rightClickOn("sales");
        clickOn("Test…");
        enter("SELECT * FROM sales WHERE id <= 50 AND product = 'Rice' AND amount > 0");
        assertThat(preview()).contains("Service Cache: miss", "Bound values", "Rice", "Not pushed");
        assertThat(execute()).startsWith("Query returned 10 rows");
        assertThat(log("Service Transformation Logging")).anyMatch(line -> line.contains("I=10,"));

        enter(TOTALS);
        assertThat(execute()).startsWith("Query returned 5 rows");
        assertThat(log("Generated Transformation Logging")).anyMatch(line -> line.contains("W=5,"));
        clickOn("Service Metrics");
        assertThat(text(".gantt-row > .name")).contains("Read sales", "Amount");
        assertThat(lookup(".gantt-row:bottleneck").queryAll()).hasSize(1);
        clickOn(".gantt .action-zoom-in");
        assertThat(lookup(".gantt .action-zoom-fit").query().isDisabled()).isFalse();
        clickOn("SQL Trans Metrics");
        assertThat(text(".gantt-row > .name")).contains("Filter", "Group");
        clickOn("Open Generated Transformation");
        closeTest();
        assertThat(desk.editor().transformation().orElseThrow().steps())
                .extracting(StepNode::type)
                .contains("ServiceScan", "SortRows");
        interact(() -> desk.workspace.current().set(Optional.of(editor)));
    }

    private void delete() {
        // The tree has just been refilled for this tab, and its cells move at the next layout.
        interact(() -> lookup(".tree-view")
                .queryAll()
                .forEach(tree -> tree.getScene().getRoot().layout()));
        sleep(300);
        rightClickOn("sales").clickOn("Delete");
        assertThat(services()).isEmpty();
        assertThat(step().badges()).extracting(Badge::text).doesNotContain("SQL");
    }

    private ServiceGuideTest onStep(String action) {
        GraphView canvas = lookup(".graph-view").query();
        rightClickOn(canvas.toScreen(step().area().center())).clickOn("Data Services");
        Node submenu = Window.getWindows().getLast().getScene().getRoot();
        clickOn(from(submenu).lookup(action).<Node>query());
        return this;
    }

    /** With no window manager, nothing else hands the focus back. */
    private void closeTest() {
        interact(lookup("#close").queryButton()::fire)
                .interact(() -> Window.getWindows().getLast().requestFocus());
    }

    private void enter(String query) {
        interact(() -> sql().replaceText(query));
    }

    private String execute() throws Exception {
        push(SHORTCUT, ENTER);
        await(() -> !text("#query-outcome").startsWith("Running"));
        return text("#query-outcome") + text(".banner") + text(".mistake");
    }

    private String preview() throws Exception {
        clickOn("Preview Optimization");
        await(() -> !text("#query-outcome").startsWith("Running"));
        // The tab's content is built at the next layout.
        await(() -> !(text("#optimizations .label") + text(".banner")).isBlank());
        return text("#optimizations .label") + text(".banner");
    }

    private List<String> log(String tab) {
        clickOn(tab);
        TabPane tabs = lookup(".trial .tab-pane").query();
        return from(tabs.getSelectionModel().getSelectedItem().getContent())
                .lookup(".list-view")
                .queryListView()
                .getItems()
                .stream()
                .map(Object::toString)
                .toList();
    }

    private CodeArea sql() {
        return lookup("#sql").query();
    }

    private dev.ladle.canvas.model.Node step() {
        return editor.board().graph().getValue().node("Sales").orElseThrow();
    }

    private List<DataService> services() {
        return DataServices.of(editor.transformation().orElseThrow());
    }

    private String text(String selector) {
        return lookup(selector).queryAll().stream()
                .map(node -> node instanceof Labeled label ? label.getText() : ((Text) node).getText())
                .collect(Collectors.joining("\n"));
    }
}
