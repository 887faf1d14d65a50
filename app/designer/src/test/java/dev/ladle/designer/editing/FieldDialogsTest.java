package dev.ladle.designer.editing;

import static dev.ladle.designer.window.Waiting.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.check.Fields;
import dev.ladle.engine.database.DatabaseType;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

/** The dialogs that list, fetch, propose and map fields, and choose their connection. */
class FieldDialogsTest extends CanvasUser {
    @Test
    void aMappingIsGuessedAddedToAndPutBeforeTheStep() throws Exception {
        ListView<String> targets = openMapping();
        click("city");
        assertThat(targets.getSelectionModel().getSelectedItem()).isEqualTo("home_city");
        pressButton("#add-mapping");
        assertThat(targets.getItems()).containsExactly("FirstName", "other");
        pressButton("#hide-targets");
        assertThat(targets.getItems()).hasSize(3);
        onUi(() -> lookup("#mappings").<TableView<?>>query().getSelectionModel().selectFirst());
        pressButton("#delete-mapping");
        assertThat(rows("#mappings")).isEmpty();
        pressButton("#guess-mapping");
        pressButton("#ok");
        assertThat(hops()).endsWith("Paid>Load Mapping", "Load Mapping>Load");
        assertThat(Fields.of(flow(), Variables.NONE).input("Load").names()).containsExactly("FirstName", "home_city");
    }

    @Test
    void choosingATargetSelectsItsSourceUnlessThatIsSwitchedOff() throws Exception {
        ListView<String> targets = openMapping();
        ListView<String> sources = shown("#sources");
        click("FirstName");
        assertThat(sources.getSelectionModel().getSelectedItem()).isEqualTo("first_name");
        pressButton("#auto-source");
        click("home_city");
        assertThat(sources.getSelectionModel().getSelectedItem()).isEqualTo("first_name");
        pressButton("#auto-target");
        click("other");
        click("city");
        assertThat(targets.getSelectionModel().getSelectedItem()).isEqualTo("other");
        pressButton("#add-mapping");
        assertThat(sources.getItems()).containsExactly("first_name", "age");
        pressButton("#hide-sources");
        assertThat(sources.getItems()).hasSize(3);
        pressButton("#ok");
        assertThat(Fields.of(flow(), Variables.NONE).input("Load").names()).containsExactly("other");
    }

    @Test
    void noMappingGivesABlankStep() throws Exception {
        openMapping();
        pressButton("#ok");
        assertThat(hops()).endsWith("Paid>Load Mapping", "Load Mapping>Load");
        assertThat(flow().requireStep("Load Mapping").element().all("fields/field"))
                .isEmpty();
    }

    @Test
    void spaceListsTheFieldsOfTheStepUnderThePointerAndEachLeadsToItsOrigin() {
        giveRowsTheFields("first_name");
        select("Loose");
        jumpTo(at("Paid"));
        type(KeyCode.SPACE);
        assertThat(rows("#fields")).singleElement().asString().startsWith("first_name|String|||Rows|");
        jumpTo(point("first_name").query());
        doubleClickOn(MouseButton.PRIMARY);
        await(() -> desk.editor().selectedSteps().equals(List.of("Rows")));
    }

    @Test
    void fetchAsksTheDatabaseForTheFieldsOfAQuery() throws Exception {
        addOnPeople("TableInput", "Ask");
        onUi(() -> desk.editor().apply(new AddHop("Ask", "Loose")));
        rewrite(
                "Ask",
                ask -> ask.withText("connection", "Shop").withText("sql", "select FirstName, other from people"));
        choose(at("Loose"), "Input Fields…");
        assertThat(rows("#fields")).isEmpty();
        pressButton("#fetch");
        await(() -> !lookup("#fields").queryTableView().getItems().isEmpty());
        assertThat(rows("#fields")).map(row -> row.replaceFirst("\\|.*", "")).containsExactly("FirstName", "other");
    }

    @Test
    void theOutputFieldsOfAQueryWithNoConnectionSaySoAndLeaveTheWindowUsable() throws Exception {
        addOnPeople("TableInput", "Ask");
        rewrite("Ask", ask -> ask.withText("connection", "").withText("sql", "select 1"));
        choose(at("Ask"), "Output Fields…");
        pressButton("#fetch");
        await(() -> lookup((Node node) -> node instanceof Labeled label
                        && node.getScene().lookup("#fetch") != null
                        && String.valueOf(label.getText()).contains("connection"))
                .tryQuery()
                .isPresent());
        type(KeyCode.ESCAPE);
        await(() -> lookup("#fields").tryQuery().isEmpty());
        jumpTo(at("Paid"));
        clickOn(MouseButton.PRIMARY);
        assertThat(desk.editor().selectedSteps()).containsExactly("Paid");
    }

    @Test
    void aStepGetsTheOnlyConnectionButNotOneOfSeveral() throws Exception {
        addOnPeople("TableOutput", "Load");
        choose(at("Load"), "Edit…");
        pressButton("#ok");
        assertThat(flow().requireStep("Load").element().text("connection")).isEqualTo("Shop");

        onUi(desk.editor()::undo);
        showViewTree();
        chooseInTree("Shop", "Duplicate");
        choose(at("Load"), "Edit…");
        pressButton("#ok");
        assertThat(flow().requireStep("Load").element().text("connection")).isEmpty();
    }

    @Test
    void aConnectionIsEditedAndDeletedAndOnlyAFileIsBrowsedFor() {
        onUi(() -> desk.editor().apply(shop()));
        showViewTree();
        chooseInTree("Shop", "Edit…");
        Node browse = shown("#database-browse");
        assertThat(browse.isVisible()).isTrue();
        pictures("#database-browse", "connection");
        onUi(() -> lookup("#type").<ComboBox<DatabaseType>>query().setValue(DatabaseType.POSTGRESQL));
        assertThat(browse.isVisible()).isFalse();
        pressButton("#ok");
        assertThat(flow().connection("Shop").orElseThrow().text("type")).isEqualTo("POSTGRESQL");
        chooseInTree("Shop", "Delete");
        assertThat(flow().connections()).isEmpty();
    }

    @Test
    void getFieldsSaysWhichValueMadeAColumnAString() throws Exception {
        Path file = Files.writeString(folder.resolve("sales.csv"), "Sales\ntown,amount\nOslo,1\nRome,n/a\nBern,4\n");
        onUi(() -> desk.editor().apply(step("CsvInput", "Read", 800, 96)));
        choose(at("Read"), "Edit…");
        enter("#file", file.toString());
        enter("#rowsAbove", "1");
        pressButton("#fields-get-fields");
        await(() ->
                lookup("#status").queryLabeled().getText().contains("'amount' is a String because of 'n/a' on line 4"));
        pictures("#status", "csv-doubt");
        pressButton("#ok");
        assertThat(Fields.of(flow(), Variables.NONE).output("Read").names()).containsExactly("town", "amount");
    }

    @Test
    void getFieldsProposesTheLoopPathOfAnXmlFile() throws Exception {
        Path file = Files.writeString(
                folder.resolve("a.xml"), "<all><sale id='1'><day>2024-01-31</day></sale><sale id='2'/></all>");
        onUi(() -> desk.editor().apply(step("getXMLData", "Read", 800, 96)));
        rewrite("Read", read -> read.withText("file/name", file.toString()));
        choose(at("Read"), "Edit…");
        click(point(this.<Node>shown("#tab-fields")).query());
        pressButton("#fields-get-fields");
        await(() -> lookup("#status").queryLabeled().getText().equals("Found 2 fields."));
        pictures("#status", "xml-fields");
        pressButton("#ok");
        assertThat(flow().requireStep("Read").element().source())
                .contains(
                        "<loopxpath>/all/sale<", "<xpath>@id<", "<type>Integer<", "<xpath>day<", "<format>yyyy-MM-dd<");
    }

    /** Gives the list of the table's columns. */
    private ListView<String> openMapping() throws SQLException {
        giveRowsTheFields("first_name", "city", "age");
        addOnPeople("TableOutput", "Load");
        onUi(() -> desk.editor().apply(new AddHop("Paid", "Load")));
        rewrite("Load", load -> load.withText("connection", "Shop").withText("table", "people"));
        choose(at("Load"), "Mapping…");
        ListView<String> targets = shown("#targets");
        await(() ->
                targets.getItems().size() == 3 && lookup("FirstName").tryQuery().isPresent());
        return targets;
    }

    /** A step, and a connection to a database with the table people. */
    private void addOnPeople(String type, String name) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("shop.db"));
                Statement statement = connection.createStatement()) {
            statement.execute("create table people (FirstName text, home_city text, other text)");
        }
        onUi(() -> desk.editor().apply(Edit.all(name, List.of(shop(), step(type, name, 800, 96)))));
    }
}
