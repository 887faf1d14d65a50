package dev.ladle.designer.report;

import static dev.ladle.designer.window.Waiting.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.analysis.report.PageSetup;
import dev.ladle.designer.window.WindowUser;
import dev.ladle.engine.document.Distribution;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.settings.StepTypes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReportWizardTest extends WindowUser {
    private static final String FLOW = """
            <transformation><info><name>sales</name></info>
            <connection><name>db</name><type>SQLITE</type><access>Native</access><database>%s</database></connection>
            <order><hop><from>Sales</from><to>Store</to><enabled>Y</enabled></hop></order>
            <step><name>Sales</name><type>TableInput</type><distribute>Y</distribute><connection>db</connection>
            <sql>SELECT * FROM sales</sql><GUI><xloc>96</xloc><yloc>96</yloc><draw>Y</draw></GUI></step>
            <step><name>Store</name><type>TextFileOutput</type><file><name>%s</name></file>
            <GUI><xloc>256</xloc><yloc>96</yloc><draw>Y</draw></GUI></step></transformation>""";

    private static final String SALES = """
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 6000)
            INSERT INTO sales SELECT
              CASE i * i % 11 WHEN 0 THEN NULL WHEN 1 THEN 'North' WHEN 3 THEN 'Ελλάδα' WHEN 4 THEN 'Sør' ELSE 'West' END,
              'Customer ' || (i * 31 % 977), NULLIF(i % 13, 0), i * 7919 % 100000 / 100.0 FROM n""";

    private String database;

    @BeforeEach
    void openFlow() throws Exception {
        database = "jdbc:sqlite:" + folder.resolve("sales.db");
        try (Connection connection = DriverManager.getConnection(database);
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE sales (region TEXT, customer TEXT, units INTEGER, amount DOUBLE)");
            statement.execute(SALES);
        }
        open(Files.writeString(
                folder.resolve("sales.ktr"), FLOW.formatted(folder.resolve("sales.db"), folder.resolve("stored"))));
    }

    @Test
    void aStepBecomesAPdfWhoseTotalsAreSqlites() throws Exception {
        Transformation before = flow();
        choose(at("Store"), "Report Wizard…");
        await(() -> text("#report-place").startsWith("Page 1 of"));
        enter("#title", "Sales by region");
        pictures("#report-page", "report-fields");
        paste("groups", "region");
        paste("totals", "units\tSum\namount\tSum");
        pressButton("#report-next");
        ComboBox<?> type = shown("#type");
        onUi(() -> type.getSelectionModel().select(1));
        await(() -> !text("#report-notice").isEmpty());
        pictures("#report-page", "report-notice");
        enter("#category", "region");
        ImageView page = shown("#report-page");
        var stale = page.getImage();
        enter("#value", "amount");
        await(() -> text("#report-notice").isEmpty() && page.getImage() != stale);
        pictures("#report-page", "report-wizard");
        pressButton("#page-last");
        assertThat(text("#report-place")).matches("Page (\\d{3}) of \\1");

        desk.picked = Optional.of(folder.resolve("sales"));
        pressButton("#save-pdf");
        await(() -> Files.exists(folder.resolve("sales.pdf")));
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("sales.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(pdf).lines().filter(line -> line.matches("Total (for|\\d).*")))
                    .containsExactlyElementsOf(totalsOfSqlite());
        }
        pressButton("#cancel");
        assertThat(flow()).isSameAs(before);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("sales.db", "sales.ktr", "sales.pdf");
    }

    @Test
    void theReportJoinsTheFlowAsOneEditAndReopens() {
        Transformation before = flow();
        choose(at("Sales"), "Report Wizard…");
        enter("#title", "Kept");
        pressButton("#ok");
        assertThat(hops()).containsExactly("Sales>Store", "Sales>Report output");
        assertThat(flow().requireStep("Sales").distribution()).isEqualTo(Distribution.COPY);

        choose(at("Report output"), "Edit…");
        await(() -> text("#report-notice").contains("Get Rows"));
        assertThat(this.<TextInputControl>shown("#title").getText()).isEqualTo("Kept");
        pressButton("#report-rows");
        await(() -> text("#report-place").startsWith("Page 1 of"));
        pressButton("#cancel");
        onUi(desk.editor()::undo);
        assertThat(flow()).isEqualTo(before);
    }

    @Test
    void manyFieldsTurnThePageAndTheFormSaysSo() {
        open(Path.of(System.getProperty("ladle.checkout"), "examples", "sales-by-region.ktr"));
        select("Amount");
        chooseInMenuBar("Report Wizard…");
        await(() -> text("#report-place").startsWith("Page 1 of"));
        assertThat(this.<ComboBox<?>>shown("#orientation").getValue()).isEqualTo(PageSetup.Orientation.LANDSCAPE);
    }

    @Test
    void aStepThatDealsOutItsRowsKeepsThem() {
        Transformation dealing = Edit.all(
                        "",
                        List.of(
                                new AddStep(StepTypes.installed().find("Dummy").orElseThrow(), "Other", 0, 0),
                                new AddHop("Sales", "Other")))
                .applyTo(flow());
        assertThatThrownBy(() -> new ReportPlace(dealing, "Sales", "Report", 0, 0).adding(Edit.all("", List.of())))
                .hasMessageContaining("shares its rows out");
    }

    /** Into the table of the wizard's next tab. */
    private void paste(String table, String rows) {
        pressButton("#report-next");
        TableView<?> sheet = shown("#" + table);
        onUi(() -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, rows));
            sheet.requestFocus();
            sheet.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.V, false, true, false, false));
        });
    }

    private String text(String query) {
        return this.<Labeled>shown(query).getText();
    }

    private List<String> totalsOfSqlite() throws SQLException {
        String sums = "SUM(units), SUM(amount) FROM sales";
        List<String> lines = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection(database);
                Statement statement = connection.createStatement()) {
            for (String sql : List.of(
                    "SELECT 'Total for ' || IFNULL(region, '(none)'), " + sums
                            + " GROUP BY region ORDER BY region NULLS LAST",
                    "SELECT 'Total', " + sums)) {
                try (ResultSet rows = statement.executeQuery(sql)) {
                    while (rows.next()) {
                        lines.add("%s %,d %,.2f".formatted(rows.getString(1), rows.getLong(2), rows.getDouble(3)));
                    }
                }
            }
        }
        return lines;
    }
}
