package dev.ladle.designer.insight;

import static dev.ladle.designer.window.Waiting.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.results.RowsTable;
import dev.ladle.designer.results.Tables;
import dev.ladle.designer.window.WindowUser;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.sample.Sampler;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;

class InsightTest extends WindowUser {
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

    @Test
    void aSelectedStepShowsItsRowsAndSoDoesItsDialogAsItIsEdited() throws Exception {
        open(FLOW);
        click(at("Pick"));
        awaitRows(window, "Oslo|1", "Rome|2", "Oslo|4");
        assertThat(lookup(".figure").<Label>queryAll())
                .extracting(Label::getText)
                .contains("Oslo – Rome", "2 distinct, 0 null", "1 – 4");

        click(at("Read"));
        type(KeyCode.ENTER);
        pressButton("#preview");
        Window dialog = lookup("#ok").query().getScene().getWindow();
        awaitRows(dialog, "Oslo|1", "Rome|2", "Oslo|4");
        Files.writeString(folder.resolve("other.csv"), "town,amount\nBern,9\n");
        enter("#file", folder.resolve("other.csv").toString());
        awaitRows(dialog, "Bern|9");
        assertThat(desk.editor().changed().getValue()).isFalse();
    }

    @Test
    void aSampleTellsHowAFileWasRead() throws Exception {
        open(FLOW);
        Files.writeString(folder.resolve("data/sales.csv"), "amount,town\n1,Oslo\n2,Rome\n");
        click(at("Pick"));
        awaitRows(window, "Oslo|1", "Rome|2");
        assertThat(lookup("#sample-warning").queryLabeled().getText()).contains("sales.csv, line 1", "read by name");
        pictures("#sample-rows", "sample-warning");
    }

    @Test
    void problemsAreListedAndFixed() throws Exception {
        open(FLOW.replace("<subject>amount", "<subject>amuont").replace("sales.csv", "sales${SUFFIX}.csv"));
        pressButton("#show-problems");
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
            pressButton(fix);
        }
        await(() -> lookup("#show-problems").queryButton().getText().equals("1 hint"));
        pressButton("Insert a Sort");
        await(() -> lookup("#problems").queryListView().getItems().isEmpty());
        assertThat(flow().parameters())
                .extracting(parameter -> parameter.name())
                .containsExactly("SUFFIX");
        assertThat(flow().previousSteps("Total")).containsExactly("Sort by place");
        click(point("Sample Rows").query());
        click(at("Total"));
        awaitRows(window, "Oslo|5", "Rome|2");
    }

    @Test
    void aFieldIsTracedAndRenamedAsOneEdit() throws Exception {
        open(FLOW);
        Transformation before = flow();
        choose(at("Total"), "place");
        assertThat(desk.editor().board().graph().getValue().nodes())
                .extracting(node -> node.badges().getLast().text())
                .containsExactly("town", "place", "place");
        assertThat(lookup("#end-trace").queryButton().getText()).isEqualTo("'place' comes from 'Read'");

        choose(at("Total"), "Rename Field…");
        enter("#name", "city");
        pressButton("#ok");
        assertThat(flow().toString()).isEqualTo(FLOW.replace("place", "city"));
        interact(desk.editor()::undo);
        assertThat(flow()).isEqualTo(before);
    }

    @Test
    void aRenameInADialogIsFollowed() throws Exception {
        open(FLOW);
        click(at("Pick"));
        type(KeyCode.ENTER);
        await(() -> lookup("#ok").tryQuery().isPresent());
        doubleClickOn(
                from(lookup("#ok").query().getScene().getRoot()).lookup("place").<Node>query());
        push(KeyCode.SHORTCUT, KeyCode.A).write("city", 0).type(KeyCode.TAB);
        pressButton("#ok");
        assertThat(flow().toString()).isEqualTo(FLOW.replace("place", "city"));
        interact(desk.editor()::undo);
        assertThat(flow().toString()).isEqualTo(FLOW);
    }

    @Test
    void aDroppedFileBecomesAStepOnceItsQuestionIsAnswered() throws Exception {
        open(FLOW);
        Path file = Files.writeString(
                folder.resolve("visits.csv"), "\uFEFFVisits\nday;paid\n01/02/2024;1,5\n03/04/2024;2,25\n;\n");
        drop(file);
        await(() -> lookup(".questions .combo-box").tryQuery().isPresent());
        awaitRows(lookup("#ok").query().getScene().getWindow(), "01/02/2024|1,5", "03/04/2024|2,25");
        pictures("#ok", "drop-text");
        pressButton("#ok");
        assertThat(flow().step("visits.csv")).isEmpty();

        answer("day (01/02/2024)", "Day first");
        pressButton("#ok");
        assertThat(flow().requireStep("visits.csv").element().source())
                .contains("<separator>;<", "<format>dd/MM/yyyy<", "<decimal>,<", "Directory}/visits.csv<");
        awaitRows(window, "01/02/2024|1,5", "03/04/2024|2,25");
    }

    @Test
    void aDroppedJsonFileBecomesAStep() throws Exception {
        open(FLOW);
        drop(Files.writeString(
                folder.resolve("towns.json"), "[{\"town\": \"Oslo\", \"n\": 1}, {\"town\": \"Rome\", \"n\": 2}]"));
        accept("towns.json", "JsonInput", "Oslo|1", "Rome|2");
    }

    @Test
    void aDroppedWorkbookBecomesAStepForTheChosenSheet() throws Exception {
        open(FLOW);
        Path file = folder.resolve("towns.xlsx");
        try (var book = new XSSFWorkbook();
                var out = Files.newOutputStream(file)) {
            for (String town : List.of("Oslo", "Rome")) {
                var sheet = book.createSheet("In " + town);
                sheet.createRow(0).createCell(0).setCellValue("town");
                sheet.createRow(1).createCell(0).setCellValue(town);
            }
            book.write(out);
        }
        drop(file);
        answer("Sheet", "In Rome");
        accept("towns.xlsx", "ExcelInput", "Rome");
    }

    @Test
    void aDroppedXmlFileBecomesAStepForTheChosenLoopPath() throws Exception {
        open(FLOW);
        drop(Files.writeString(folder.resolve("orders.xml"), """
        <orders><order no="7"><item>Tea</item><item>Jam</item></order><order no="8"><item>Oil</item></order></orders>"""));
        awaitRows(shown("#ok").getScene().getWindow(), "7", "8");
        assertThat(lookup("#remarks").queryLabeled().getText()).contains("several /orders/order/item");
        pictures("#ok", "drop-xml");
        answer("Loop path", "/orders/order/item");
        accept("orders.xml", "getXMLData", "Tea|7", "Jam|7", "Oil|8");
        pictures(".zoom", "sample-rows");
    }

    @Test
    void theRehearsalOfASampleGetsRows() throws Exception {
        assertThat(Rehearsal.sample().sample().rows().size()).isEqualTo(Sampler.ROWS);
    }

    @Test
    void theRehearsalOfARunWritesRows() throws Exception {
        assertThat(Rehearsal.run()).isEqualTo("166.7K rows");
    }

    @Test
    void anExampleThatIsSavedElsewhereStillRuns() throws Exception {
        open(FLOW, Files.createDirectory(home.resolve("examples")));
        desk.picked = Optional.of(Files.createDirectory(folder.resolve("mine")).resolve("copy.ktr"));
        interact(() -> desk.workspace.save(desk.editor()));
        await(() -> desk.editor().file().equals(desk.picked));
        Files.delete(home.resolve("examples/data/sales.csv"));
        click(at("Read"));
        awaitRows(window, "Oslo|1", "Rome|2", "Oslo|4");
    }

    @Test
    void aDatabaseIsAskedOnlyOnAClickAndItsSilenceCanBeCancelled() throws Exception {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            silent.setSoTimeout(20_000);
            open(QUERY.formatted(silent.getLocalPort()));
            pressButton("#show-rows");
            click(at("Ask"));
            pressButton("Get Rows");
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

    private void answer(String topic, String option) {
        Predicate<Node> asks = node -> node instanceof ComboBox<?> && topic.equals(node.getAccessibleText());
        await(() -> lookup(asks).tryQuery().isPresent());
        ComboBox<String> options = lookup(asks).queryComboBox();
        interact(() -> options.setValue(option));
        await(() -> options.getScene() == null);
    }

    /** The rows are shown before the step is taken, and are its rows afterwards. */
    private void accept(String step, String type, String... rows) throws Exception {
        awaitRows(shown("#ok").getScene().getWindow(), rows);
        assertThat(flow().step(step)).isEmpty();
        pressButton("#ok");
        assertThat(flow().requireStep(step).type()).isEqualTo(type);
        awaitRows(window, rows);
    }
}
