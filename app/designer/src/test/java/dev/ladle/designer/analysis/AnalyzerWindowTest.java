package dev.ladle.designer.analysis;

import static dev.ladle.designer.window.Waiting.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.form.Pictures;
import dev.ladle.designer.window.WindowUser;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Models;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class AnalyzerWindowTest extends WindowUser {
    @Test
    void goesFromAStepToADrilledDownChartAndItsRows() throws IOException {
        open(Sales.in(folder));
        choose(at("Write"), "Analyzer…");
        shown("#pivot-table");
        assertThat(rows("#pivot-table")).contains("Italy|2,300", "(null)|-400");

        dragTo(point("Year of sold").query(), point("#shelf-columns").query());
        await(() -> lookup("2025").tryQuery().isPresent());
        assertThat(rows("#pivot-table")).contains("Italy|550|1,750|2,300");

        pressButton("#view-BAR");
        pictures(".analyzer", "analyzer-bar");
        jumpTo(mark("Norway\n2025"));
        shown("Norway\n2025: 1,790");
        interact(() -> Pictures.take(lookup(".analyzer").query().getScene(), "analyzer-hover"));
        click(mark("Italy"));
        click(mark("Rome\n2025"));
        TableView<?> behind = shown("#rows-behind");
        await(() -> behind.getItems().size() == 10);
        pictures("#rows-behind", "analyzer-rows");
        onUi(() -> behind.getScene().getWindow().hide());

        Path picture = folder.resolve("chart.png");
        desk.picked = Optional.of(picture);
        MenuButton export = shown("#export");
        onUi(export.getItems().getLast()::fire);
        await(() -> Files.exists(picture));

        for (String kind : List.of("LINE", "AREA", "SCATTER", "PIE", "HEAT_MAP")) {
            pressButton("#view-" + kind);
            mark("Milan");
            pictures(".analyzer", "analyzer-" + kind);
        }

        pressButton("Back");
        pressButton("#view-TABLE");
        press(Level.of("sold", Level.Part.QUARTER), KeyCode.C);
        press(new Level("country", "town", Level.Part.WHOLE, ""), KeyCode.R);
        await(() ->
                lookup("Oslo").tryQuery().isPresent() && lookup("Q1").tryQuery().isPresent());
        pictures(".analyzer", "analyzer-table");
        press(new Level("country", "town", Level.Part.WHOLE, ""), KeyCode.F);
        ListView<?> members = shown("#members");
        await(() -> members.getItems().size() == 6);
        pictures("#members", "analyzer-filter");
        onUi(() -> {
            members.getSelectionModel().selectFirst();
            members.fireEvent(key(KeyCode.SPACE));
        });
        pressButton("#ok");
        shown("town: not Bergen");
        await(() -> lookup("#pivot-table").lookup("Bergen").tryQuery().isEmpty());
        pressButton("Show the SQL");
        pictures("#pivot-sql", "analyzer-sql");
    }

    @Test
    void aProposedModelIsExportedAndKept() throws IOException {
        open(Sales.in(folder));
        choose(at("Write"), "Model…");
        shown("Quarter");
        pictures(".model-dialog", "model");
        Path schema = folder.resolve("sales.xml");
        desk.picked = Optional.of(schema);
        pressButton("#export-schema");
        await(() -> Files.exists(schema));
        assertThat(schema).content(UTF_8).contains("column=\"amount\" aggregator=\"sum\"");
        pressButton("#ok");
        assertThat(Models.of(flow().requireStep("Write")).orElseThrow().dimensions())
                .containsKeys("country", "sold");
    }

    @Test
    void saysWhatItLeavesOutOfTenThousandGroups() throws IOException {
        open(Sales.in(folder));
        Files.write(
                folder.resolve("sales.csv"),
                IntStream.range(0, 10_000)
                        .mapToObj(i -> "Country %d,Town %d,,%d".formatted(i, i, i - 50))
                        .toList());
        select("Read");
        chooseInMenuBar("Analyzer…");
        TableView<?> table = shown("#pivot-table");
        assertThat(table.getItems()).hasSize(10_001);
        pressButton("Swap");
        shown("The first 200 of 10,000 columns. The total and the exports cover all.");
        pictures(".analyzer", "analyzer-wide");
        pressButton("Swap");
        pressButton("#view-BAR");
        mark("Country 9999\nSum");
        assertThat(lookup("#pivot-chart").<ChartView>query().drawn().notes())
                .singleElement()
                .asString()
                .contains("largest of 10,000");
        pictures(".analyzer", "analyzer-many");
    }

    private void press(Level level, KeyCode code) {
        ListView<Object> fields = shown("#model-fields");
        onUi(() -> {
            fields.getSelectionModel().select(level);
            fields.fireEvent(key(code));
        });
    }

    private static KeyEvent key(KeyCode code) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, false, false, false, false);
    }

    private Point2D mark(String text) {
        await(() -> find(text).isPresent());
        return find(text).orElseThrow();
    }

    private Optional<Point2D> find(String text) {
        return lookup("#pivot-chart")
                .<ChartView>tryQuery()
                .flatMap(view -> view.drawn().marks().stream()
                        .filter(mark -> mark.text().startsWith(text))
                        .map(mark -> view.localToScreen(
                                mark.shape().center().x(), mark.shape().center().y()))
                        .findFirst());
    }
}
