package dev.ladle.designer.form;

import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F1;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.TAB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.code.Completion;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.Column;
import dev.ladle.designer.form.model.Link;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.form.model.Samples;
import dev.ladle.designer.form.model.Sheet;
import dev.ladle.designer.form.model.StepModel;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DialogToolsTest extends DialogFixture {
    private static final Variables VARIABLES =
            Variables.NONE.with(Map.of("DB_PASSWORD", "sesame", "DB_URL", "pg://me:sesame@host", "HOME_TOWN", "Oslo"));

    @TempDir
    Path folder;

    private Document accepted;

    @Test
    void controlSpaceOffersVariablesWithoutTheirSecretsAndFields() {
        open(Samples.feeding("Abort"));
        use("#message").write("in", 0).push(CONTROL, SPACE);
        assertThat(lookup("#completions").<Completion>queryListView().getItems())
                .extracting(offer -> offer.label() + " " + offer.remark())
                .containsExactly(
                        "${DB_PASSWORD} ••••••", "${DB_URL} ••••••", "${HOME_TOWN} Oslo", "id Integer", "city String");
        interact(() -> Pictures.take(lookup("#completions").query().getScene(), "tool completions"));
        write("ho", 0).type(ENTER).write(" c", 0).push(CONTROL, SPACE).type(ENTER);
        use("#ok");
        assertThat(step().text("message")).isEqualTo("in${HOME_TOWN} city");
    }

    @Test
    void aCellCompletesAndEscapeClosesOnlyTheList() {
        open(Samples.feeding("Constant"));
        interact(() -> front("#fields").requestFocus());
        push(CONTROL, SPACE).type(ESCAPE).write("${h", 0).push(CONTROL, SPACE).type(ENTER, ENTER);
        use("#ok");
        assertThat(step().text("fields/field/name")).isEqualTo("${HOME_TOWN}");
    }

    record Code(
            @Setting(tag = "script", label = "Script", kind = Kind.JAVASCRIPT)
            String script,

            @Setting(tag = "formula", label = "Formula", kind = Kind.FORMULA)
            String formula) {}

    @Test
    void codeIsCompletedIndentedAndColouredInItsLanguage() {
        List<Code> results = new ArrayList<>();
        Offers offers = new Offers() {
            @Override
            public Schema fields(Kind kind) {
                return Schema.of(Field.of("unit price", ValueType.NUMBER));
            }
        };
        interact(() -> FormDialog.show(
                owner, new FormDialog.Header("edit", "Code", ""), new Code("", ""), offers, results::add));
        use("#script").write("  var a = uni", 0).type(TAB, ENTER).write("// b", 0);
        CodeArea script = lookup("#script").query();
        assertThat(script.getStyleOfChar(2)).containsExactly("keyword");
        assertThat(script.getStyleOfChar(script.getLength() - 1)).containsExactly("comment");
        use("#formula").write("2*[u", 0).push(CONTROL, SPACE).type(ENTER);
        look("tool code");
        use("#ok");
        assertThat(results).containsExactly(new Code("  var a = unit_price\n  // b", "2*[unit price]"));
    }

    @Test
    void f1OpensTheHelpOnTheStep() {
        open(Samples.feeding("TableOutput"));
        type(F1);
        assertThat(lookup("#help-title").queryLabeled().getText()).isEqualTo("Table output");
        assertThat(lookup(".topic .hint").queryAllAs(Label.class))
                .extracting(Label::getText)
                .contains("Off by default. Applies unless “Table name is in a field” is on.");
        look("tool help");
        interact(() -> ((TextField) front("#search")).setText("abort job"));
        assertThat(lookup("#help-title").queryLabeled().getText()).isEqualTo("Abort job");
    }

    @Test
    void choosingTheDefaultRepairsATextThatWasNotUnderstood() {
        Transformation flow = Transformation.parse(
                "<transformation><step><name>step</name><type>Abort</type><abort_option>ODD</abort_option></step></transformation>");
        open(flow);
        look("tool misread");
        use("#ok");
        assertThat(accepted).isEqualTo(flow);
        open(flow);
        interact(() -> front("#ending").requestFocus());
        type(DOWN);
        use("#ok");
        assertThat(step().text("abort_option")).isEqualTo("ABORT_WITH_ERROR");
    }

    @Test
    void onlyTheCellThatWasEnteredIsRepaired() {
        String row = "<field><name>%s</name><type>String</type><length>odd</length></field>";
        Transformation flow =
                Transformation.parse("<transformation><step><name>step</name><type>Constant</type><fields>"
                        + row.formatted("a") + row.formatted("b") + "</fields></step></transformation>");
        StepModel model = new StepModel(flow, "step", Variables.NONE, new Discoveries(), new Activity(Runnable::run));
        Sheet sheet = new Sheet(model.form(), model.form().slot("fields"));
        int length = sheet.columns().stream().map(Column::id).toList().indexOf("length");
        assertThat(sheet.move(1, 1, -1)).isTrue();
        assertThat(sheet.text(0, sheet.columns().get(length))).isEqualTo("odd");
        sheet.set(0, length, "");
        accepted = model.edit().applyTo(flow);
        assertThat(step().all("fields/field"))
                .extracting(field -> field.text("name") + field.text("length"))
                .containsExactly("b-1", "aodd");
    }

    @Test
    void anEntryIsEditedAndItsHopsFollowItsName() {
        Job job = (Job) KettleFiles.parse("""
                <job><entries><entry><name>a</name><type>SPECIAL</type></entry><entry><name>b</name><type>ABORT</type></entry></entries>
                <hops><hop><from>a</from><to>b</to></hop></hops></job>""");
        interact(() ->
                EntryDialog.show(owner, job, job.entries().getLast(), VARIABLES, edit -> accepted = edit.applyTo(job)));
        write("A", 0).type(ENTER);
        assertThat(status()).isEqualTo("There is already a job entry named 'A'.");
        write("bort", 0);
        use("#message").push(CONTROL, SPACE).write("h", 0).type(ENTER, ENTER);
        assertThat(((Job) accepted).hops().getFirst().to().element().text("message"))
                .isEqualTo("${HOME_TOWN}");
        assertThat(accepted.root().text("hops/hop/to")).isEqualTo("Abort");
    }

    @Test
    void theExplorerShowsATableAndWritesItsSelect() throws Exception {
        Transformation flow = withDatabase(Samples.alone("TableInput"));
        link(flow)
                .execute("create table `odd name` (id integer not null, `order` varchar(9)); create table other (a);"
                        + "insert into `odd name` values (1, 'x'), (2, null)");
        open(flow);
        use("#get-sql");
        pickTable("odd");
        assertThat(lookup("#table-rows").queryTableView().getItems()).hasSize(2);
        use("#count");
        await(() -> ((Label) front("#row-count")).getText().equals("2 rows"));
        look("tool explorer");
        clickOn("Columns");
        look("tool explorer columns");
        use("#ok");
        look("tool select");
        use("#ok");
        assertThat(step().text("sql")).isEqualTo("SELECT\n    `id`,\n    `order`\nFROM `odd name`");
    }

    @Test
    void theSqlButtonCreatesOrAltersTheTableOnlyOnRequest() throws Exception {
        Transformation flow = withDatabase(Samples.feeding("TableOutput"));
        link(flow).execute("create table towns (ID integer, kept text)");
        open(flow);
        use("#table").write("fresh", 0);
        assertThat(script()).isEqualTo("CREATE TABLE `fresh` (\n    `id` INTEGER,\n    `city` TEXT\n);\n");
        look("tool sql");
        use("#close");
        use("#table-browse");
        pickTable("tow");
        assertThat(link(flow).<List<String>>look(database -> database.tables("")))
                .containsExactly("towns");
        use("#ok");
        assertThat(script()).isEqualTo("ALTER TABLE `towns` ADD COLUMN `city` TEXT;\n");
        use("#execute");
        await(() -> status().equals("Executed 1 statement."));
        use("#close");
        use("#table-sql");
        await(() -> status().endsWith("No SQL is needed."));
        use("#ok");
        assertThat(step().text("table")).isEqualTo("towns");
        assertThat(link(flow).<List<String>>look(database -> database.columns("towns")))
                .containsExactly("ID", "kept", "city");
    }

    record Names(
            @Setting(tag = "listed", label = "Listed") boolean listed,

            @Setting(tag = "name", label = "Names", appliesIf = "listed")
            List<String> names) {}

    @Test
    void aDialogGrowsForTheRowsThatAppear() throws Exception {
        interact(() -> FormDialog.show(
                owner,
                new FormDialog.Header("edit", "Names", ""),
                new Names(false, List.of()),
                Offers.GENERAL,
                _ -> {}));
        use("#listed");
        await(() -> {
            ScrollPane page = (ScrollPane) front(".scroll-pane");
            return front("#names").getLayoutBounds().getHeight() > 0
                    && page.getContent().getLayoutBounds().getHeight() <= page.getHeight();
        });
        look("tool grown");
    }

    private String script() throws Exception {
        use("#table-sql");
        await(() -> front("#script") != null);
        return ((CodeArea) front("#script")).getText();
    }

    private void pickTable(String part) throws Exception {
        await(() -> !((ListView<?>) front("#tables")).getItems().isEmpty());
        use("#search").write(part, 0).type(DOWN);
        await(() -> front("#count").getParent().getParent().isVisible());
    }

    private void look(String name) {
        List<String> faults = new ArrayList<>();
        interact(() -> {
            faults.addAll(Clipping.in(frontScene()));
            Pictures.take(frontScene(), name);
        });
        assertThat(faults).isEmpty();
    }

    private Transformation withDatabase(Transformation flow) {
        Element connection = Samples.sqlite("shop", folder);
        return new PutConnection("", connection)
                .applyTo(flow.withRoot(flow.root().updateAll("step", step -> step.withText("connection", "shop"))));
    }

    private static Link link(Transformation flow) {
        return new Link(Environment.of(flow, Variables.NONE), "shop");
    }

    private String status() {
        return ((Label) front("#status")).getText();
    }

    private void open(Transformation flow) {
        interact(() -> StepDialog.show(owner, flow, "step", VARIABLES, edit -> accepted = edit.applyTo(flow)));
    }

    private Element step() {
        return ((Transformation) accepted).requireStep("step").element();
    }
}
