package dev.ladle.designer.run;

import static dev.ladle.designer.window.Waiting.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.designer.variables.PropertiesText;
import dev.ladle.designer.window.WindowUser;
import dev.ladle.engine.Homes;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.service.DataServices;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.chart.LineChart;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxRobotInterface;
import org.testfx.robot.Motion;

/** The menus and dialogs for running, in one window. */
class RunningTest extends WindowUser {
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

    @BeforeEach
    void openFlow() throws Exception {
        open(Files.writeString(folder.resolve("numbers.ktr"), FLOW.replace("LOG_FILE", folder + "/log.db")));
    }

    @Test
    void theRunDialogSetsParametersAndTheResultsShowTheRun() throws Exception {
        type(KeyCode.F8);
        await(() -> lookup("#origin-REGION").tryQuery().isPresent());
        assertThat(lookup("#origin-REGION").queryLabeled().getText()).isEqualTo("Not set");
        enter("#value-COUNT", "7");
        enter("#value-REGION", "north");
        clickOn("#safe-mode");
        clickOn("#ok");
        awaitEnd();
        assertThat(runner().lastRequest())
                .isEqualTo(new RunRequest(Map.of("COUNT", "7"), Map.of("REGION", "north"), LogLevel.BASIC, true));
        assertThat(numbers(runner().progress().getValue().rows().get("number"))).hasSize(7);

        clickOn("Logging");
        enter("#log-filter", "NUMBER.0");
        assertThat(lookup(".log").queryListView().getItems())
                .singleElement()
                .asString()
                .contains("W=7");
        clickOn("Errors only");
        assertThat(lookup(".log").queryListView().getItems()).isEmpty();
        clickOn("Timeline");
        assertThat(lookup(".gantt .list-view").queryListView().getItems()).hasSize(4);
        clickOn("History");
        assertThat(lookup("#history").queryTableView().getItems()).hasSize(1);
    }

    @Test
    void aPreviewPausesAfterItsRowsAndGetsMore() throws Exception {
        rightClick("number").clickOn("Debug…");
        enter("#rows", "3");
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
        clickOn(at("number")).push(KeyCode.SHORTCUT, KeyCode.F10);
        enter("#rows", "3");
        interact(() -> lookup("#pause").queryComboBox().getSelectionModel().selectLast());
        clickOn("#left").write("n", 0).clickOn("#value").write("12", 0);
        clickOn("#ok");
        awaitRows("12", "11", "10");
        clickOn("Get More Rows");
        assertThat(awaitEnd()).isEqualTo(RunResult.Status.SUCCEEDED);
    }

    @Test
    void theMenusAndF10PreviewAStep() throws Exception {
        choose(at("number"), "Preview");
        awaitEnd();
        assertThat(numbers(runner().progress().getValue().rows().get("number"))).hasSize(20);
        pictures(".zoom", "previewed");
        select("rows");
        chooseInMenuBar("Preview");
        awaitPreviewOf("rows");
        assertThat(rows("#preview-rows")).hasSize(20).startsWith("1|x");
        click(at("bad"));
        type(KeyCode.F10);
        awaitPreviewOf("bad");
        assertThat(rows("#preview-rows")).hasSize(20).allMatch(row -> row.contains("|x|"));
    }

    @Test
    void aRunIsPausedResumedAndStopped() throws Exception {
        chooseInMenuBar("Run Options…");
        enter("#value-COUNT", "2000000000");
        pressButton("#ok");
        await(() -> runner().state().getValue() == Runner.State.RUNNING && rowsMade() > 0);
        chooseInMenuBar("Pause");
        await(() -> runner().progress().getValue().metrics().stream()
                .allMatch(step -> step.state() == StepMetrics.State.PAUSED));
        long whenPaused = rowsMade();
        chooseInMenuBar("Pause");
        await(() -> runner().state().getValue() == Runner.State.RUNNING && rowsMade() > whenPaused);
        chooseInMenuBar("Stop");
        assertThat(awaitEnd()).isEqualTo(RunResult.Status.STOPPED);
    }

    @Test
    void eachPortOfARunningStepIsSniffed() throws Exception {
        runRows("2000000000");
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
    void aSniffTestGoesOnWithTheRowsOfTheNextRun() throws Exception {
        runRows("2000000000");
        sniff("number", "Output Rows");
        TableView<?> table = lookup("#sniffed-rows").query();
        chooseInMenuBar("Stop");
        awaitEnd();

        clickOn("Logging");
        runRows("2000000000");
        sniff("number", "Output Rows");
        assertThat(lookup("#sniffed-rows").queryAll()).containsExactly(table);
        assertThat(lookup(".results-tabs")
                        .<TabPane>query()
                        .getSelectionModel()
                        .getSelectedItem()
                        .getText())
                .isEqualTo("number: output");
        chooseInMenuBar("Stop");
        awaitEnd();

        runRows("0");
        awaitEnd();
        assertThat(table.getItems()).isEmpty();
    }

    @Test
    void theRowsOfARunAreShownOnceTheirTabIsInFront() throws Exception {
        choose(at("number"), "Preview");
        awaitEnd();
        clickOn("Logging");
        runRows("7");
        awaitEnd();
        clickOn("Rows of the Run");
        assertThat(rows("#preview-rows")).hasSize(7);
    }

    @Test
    void aLogTableIsSetUpCreatedWrittenAndShown() throws Exception {
        Document before = desk.editor().document();
        push(KeyCode.SHORTCUT, KeyCode.T).clickOn("#ok");
        assertThat(desk.editor().document()).isEqualTo(before);

        push(KeyCode.SHORTCUT, KeyCode.T).clickOn("#tab-dates");
        enter("#longest", "60");
        clickOn("#tab-monitoring").clickOn("#enabled").clickOn("#tab-logging");
        clickOn("#log-connection").write("db", 0);
        enter("#log-table", "runs");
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
        enter("#new-variable", "ZONE");
        clickOn("#add-variable").write("south", 0).clickOn("#ok");
        await(() ->
                desk.editor().inspection().getValue().variables().get("ZONE").equals(Optional.of("south")));
        Files.delete(file);
    }

    private void runRows(String count) {
        interact(() -> runner().run(
                        desk.editor().transformation().orElseThrow(),
                        new RunRequest(Map.of("COUNT", count), Map.of(), LogLevel.BASIC, false)));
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

    private RunResult.Status awaitEnd() throws Exception {
        await(() -> runner().progress().getValue().result().isPresent());
        return runner().progress().getValue().result().orElseThrow().status();
    }

    private FxRobotInterface rightClick(String name) {
        return clickOn(at(name), MouseButton.SECONDARY);
    }

    private Runner runner() {
        return desk.editor().runner();
    }

    private long rowsMade() {
        return runner().progress().getValue().metrics().stream()
                .mapToLong(StepMetrics::written)
                .max()
                .orElse(0);
    }

    private void awaitPreviewOf(String step) {
        await(() -> runner().isIdle() && runner().previewedStep().equals(Optional.of(step)));
    }
}
