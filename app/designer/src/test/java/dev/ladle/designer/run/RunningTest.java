package dev.ladle.designer.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.canvas.GraphView;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.variables.PropertiesText;
import dev.ladle.designer.window.MainWindow;
import dev.ladle.designer.workspace.Desk;
import dev.ladle.designer.workspace.Prompts;
import dev.ladle.engine.Homes;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.service.DataServices;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.chart.LineChart;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxRobotInterface;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** The menus and dialogs for running, in one window. */
class RunningTest extends FxRobot {
    private static final String FLOW = """
            <transformation><info><name>numbers</name>
            <parameters><parameter><name>COUNT</name><default_value>20</default_value><description>How many rows to make</description></parameter></parameters></info>
            <connection><name>db</name><type>SQLITE</type><database>LOG_FILE</database></connection>
            <order><hop><from>rows</from><to>number</to><enabled>Y</enabled></hop><hop><from>number</from><to>parse</to><enabled>Y</enabled></hop>
            <hop><from>parse</from><to>bad</to><enabled>Y</enabled></hop></order>
            <step><name>rows</name><type>RowGenerator</type><limit>${COUNT}</limit>
            <fields><field><name>text</name><type>String</type><nullif>x</nullif></field></fields><GUI><xloc>64</xloc><yloc>64</yloc><draw>Y</draw></GUI></step>
            <step><name>number</name><type>Sequence</type><valuename>n</valuename><use_counter>Y</use_counter><start_at>1</start_at><increment_by>1</increment_by>
            <max_value>9999999999</max_value><description>${REGION}</description><GUI><xloc>224</xloc><yloc>64</yloc><draw>Y</draw></GUI></step>
            <step><name>parse</name><type>SelectValues</type><fields><meta><name>text</name><type>Integer</type></meta></fields>
            <GUI><xloc>384</xloc><yloc>64</yloc><draw>Y</draw></GUI></step>
            <step><name>bad</name><type>Dummy</type><GUI><xloc>544</xloc><yloc>64</yloc><draw>Y</draw></GUI></step>
            <step_error_handling><error><source_step>parse</source_step><target_step>bad</target_step><is_enabled>Y</is_enabled>
            <descriptions_valuename>why</descriptions_valuename></error></step_error_handling></transformation>""";

    @TempDir
    static Path folder;

    private static Desk desk;

    @BeforeAll
    static void openWindow() throws Exception {

        FxToolkit.registerPrimaryStage();
        FxToolkit.setupFixture(() -> {
            desk = new Desk(folder, Optional.of(Platform::runLater));
            new MainWindow(new Stage(), desk.workspace).show();
        });
    }

    @AfterAll
    static void closeWindow() throws Exception {
        FxToolkit.cleanupStages();
        desk.workspace.background().close();
    }

    @BeforeEach
    void openFlow() throws Exception {
        Path own = Files.createTempDirectory(folder, "flow");
        Path file = Files.writeString(own.resolve("numbers.ktr"), FLOW.replace("LOG_FILE", own + "/log.db"));
        interact(() -> desk.workspace.open(List.of(file)));
        await(() -> desk.workspace.current().get().flatMap(Editor::file).equals(Optional.of(file)));
    }

    @AfterEach
    void closeFlow() throws Exception {
        interact(() -> {
            List.copyOf(Window.getWindows()).stream().skip(1).forEach(Window::hide);
            runner().stop();
        });
        await(() -> runner().isIdle());
        desk.answer = Prompts.Answer.DISCARD;
        interact(() -> desk.workspace.close(desk.editor()));
    }

    @Test
    void theRunDialogSetsParametersAndTheResultsShowTheRun() throws Exception {
        type(KeyCode.F8);
        await(() -> lookup("#origin-REGION").tryQuery().isPresent());
        assertThat(lookup("#origin-REGION").queryLabeled().getText()).isEqualTo("Not set");
        fill("#value-COUNT", "7");
        fill("#value-REGION", "north");
        clickOn("#safe-mode");
        clickOn("#ok");
        awaitEnd();
        assertThat(runner().lastRequest())
                .isEqualTo(new RunRequest(Map.of("COUNT", "7"), Map.of("REGION", "north"), LogLevel.BASIC, true));
        assertThat(numbers(runner().progress().getValue().rows().get("number"))).hasSize(7);

        clickOn("Logging");
        fill("#log-filter", "NUMBER.0");
        assertThat(lookup(".log").queryListView().getItems())
                .singleElement()
                .asString()
                .contains("W=7");
        clickOn("Errors only");
        assertThat(lookup(".log").queryListView().getItems()).isEmpty();
        clickOn("Metrics");
        assertThat(lookup(".gantt .list-view").queryListView().getItems()).hasSize(4);
        clickOn("History");
        assertThat(lookup("#history").queryTableView().getItems()).hasSize(1);
    }

    @Test
    void aPreviewPausesAfterItsRowsAndGetsMore() throws Exception {
        rightClick("number").clickOn("Debug…");
        fill("#rows", "3");
        clickOn("#ok");
        awaitRows("1", "2", "3");
        clickOn("Get More Rows");
        awaitRows("1", "2", "3", "4", "5", "6");
        assertThat(lookup("#preview-rows").queryTableView().getItems()).hasSize(6);
        clickOn("Stop");
        assertThat(awaitEnd()).isEqualTo(RunResult.Status.STOPPED);
    }

    @Test
    void aPreviewPausesAtEachRowThatMeetsTheCondition() throws Exception {
        clickOn(step("number")).push(KeyCode.SHORTCUT, KeyCode.F10);
        fill("#rows", "3");
        interact(() -> lookup("#pause").queryComboBox().getSelectionModel().selectLast());
        clickOn("#left").write("n", 0).clickOn("#value").write("12", 0);
        clickOn("#ok");
        awaitRows("12", "11", "10");
        clickOn("Get More Rows");
        assertThat(awaitEnd()).isEqualTo(RunResult.Status.SUCCEEDED);
    }

    @Test
    void eachPortOfARunningStepIsSniffed() throws Exception {
        interact(() -> runner().run(
                        desk.editor().transformation().orElseThrow(),
                        new RunRequest(Map.of("COUNT", "2000000000"), Map.of(), LogLevel.BASIC, false)));
        assertThat(sniff("number", "Input Rows").schema().names()).containsExactly("text");
        List<String> newest = numbers(sniff("number", "Output Rows"));
        assertThat(Long.parseLong(newest.getFirst()) - Long.parseLong(newest.getLast()))
                .isEqualTo(99);
        assertThat(sniff("parse", "Error Handling").schema().names()).contains("why");
        assertThat(lookup("#sniffed-rows").<TableView<?>>queryAll())
                .hasSize(3)
                .allMatch(table -> table.getItems().size() == 100);
        clickOn("Performance Graph").interact(() -> desk.editor().board().select(List.of()));
        assertThat(lookup(".chart").<LineChart<?, ?>>query().getData())
                .hasSize(4)
                .allMatch(series -> series.getData().size() > 1);
    }

    @Test
    void aLogTableIsSetUpCreatedWrittenAndShown() throws Exception {
        Document before = desk.editor().document();
        push(KeyCode.SHORTCUT, KeyCode.T).clickOn("#ok");
        assertThat(desk.editor().document()).isEqualTo(before);

        push(KeyCode.SHORTCUT, KeyCode.T).clickOn("#tab-dates");
        fill("#longest", "60");
        clickOn("#tab-monitoring").clickOn("#enabled").clickOn("#tab-logging");
        clickOn("#log-connection").write("db", 0);
        fill("#log-table", "runs");
        clickOn("#log-sql");
        await(() -> lookup("#execute").tryQuery().isPresent());
        clickOn("#execute");
        await(() -> lookup("The SQL has been executed.").tryQuery().isPresent());
        clickOn("#close").clickOn("#ok");
        assertThat(Stream.of("log/trans-log-table/table", "maxdate/maxdiff", "capture_step_performance")
                        .map(desk.editor().document().info()::text))
                .containsExactly("runs", "60", "Y");

        interact(() -> runner().run(desk.editor().transformation().orElseThrow(), RunRequest.DEFAULT));
        assertThat(awaitEnd()).isEqualTo(RunResult.Status.SUCCEEDED);
        clickOn("History")
                .interact(() -> lookup("#history-source")
                        .queryComboBox()
                        .getSelectionModel()
                        .select(1));
        await(() -> lookup("end").tryQuery().isPresent());
        interact(desk.editor()::undo);
        assertThat(desk.editor().document()).isEqualTo(before);
    }

    @Test
    void theSettingsListTheDataServices() throws Exception {
        push(KeyCode.SHORTCUT, KeyCode.T).clickOn("#tab-data-services").clickOn("New…");
        write("sales", 0).type(KeyCode.ENTER);
        await(() -> lookup("#data-services").queryListView().getItems().equals(List.of("sales")));
        clickOn("sales");
        clickOn("Delete");
        assertThat(DataServices.of(desk.editor().transformation().orElseThrow()))
                .isEmpty();
    }

    @Test
    void variablesAreSetForTheTabOrInKettleProperties() throws Exception {
        Path file = Homes.kettleProperties();
        assumeTrue(
                file.toString().contains("kettle-home"),
                "Only the build has a kettle.properties that a test may change");
        new PropertiesText("# Mine\nZONE = west\n").write(file);
        push(KeyCode.SHORTCUT, KeyCode.ALT, KeyCode.P);
        await(() -> lookup("west").tryQuery().isPresent());
        clickOn("west").write("east", 0).type(KeyCode.ENTER);
        clickOn("#ok");
        await(() ->
                desk.editor().inspection().getValue().variables().get("ZONE").equals(Optional.of("east")));
        assertThat(file).hasContent("# Mine\nZONE = east\n");

        push(KeyCode.SHORTCUT, KeyCode.ALT, KeyCode.J);
        fill("#new-variable", "ZONE");
        clickOn("#add-variable").write("south", 0).clickOn("#ok");
        await(() ->
                desk.editor().inspection().getValue().variables().get("ZONE").equals(Optional.of("south")));
        Files.delete(file);
    }

    private Rows sniff(String step, String port) throws Exception {
        rightClick(step).clickOn("Sniff Test During Execution");
        await(() -> lookup("Sniff Test " + port).tryQuery().isPresent());
        clickOn("Sniff Test " + port, Motion.HORIZONTAL_FIRST);
        await(() -> runner().sniffs().getLast().sample().getValue().isPresent());
        return runner().sniffs().getLast().sample().getValue().orElseThrow().rows();
    }

    private void awaitRows(String... expected) throws Exception {
        await(() -> runner().state().getValue() == Runner.State.PAUSED
                && runner().progress().getValue().rows().containsKey("number")
                && numbers(runner().progress().getValue().rows().get("number")).equals(List.of(expected)));
    }

    private static List<String> numbers(Rows rows) {
        return IntStream.range(0, rows.size())
                .mapToObj(row -> String.valueOf(rows.text(row, 1)).strip())
                .toList();
    }

    private static RunResult.Status awaitEnd() throws Exception {
        await(() -> runner().progress().getValue().result().isPresent());
        return runner().progress().getValue().result().orElseThrow().status();
    }

    private void fill(String field, String text) throws Exception {
        await(() -> lookup(field).tryQuery().isPresent());
        interact(() -> lookup(field).queryTextInputControl().setText(text));
    }

    private FxRobotInterface rightClick(String name) {
        return clickOn(step(name), MouseButton.SECONDARY);
    }

    private Point2D step(String name) {
        GraphView canvas = lookup(".graph-view").query();
        return canvas.toScreen(desk.editor()
                .board()
                .graph()
                .getValue()
                .node(name)
                .orElseThrow()
                .area()
                .center());
    }

    private static Runner runner() {
        return desk.editor().runner();
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        WaitForAsyncUtils.waitFor(
                15, TimeUnit.SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
        WaitForAsyncUtils.waitForFxEvents();
    }
}
