package dev.ladle.designer.form.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.condition.Check;
import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.document.TransformationSettings;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.sample.Sample;
import dev.ladle.engine.sample.Sampler;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StepModelTest {
    private final BlockingQueue<Runnable> answers = new LinkedBlockingQueue<>();
    private final Activity activity = new Activity(answers::add);

    @Test
    void theErrorFieldsOfATextFileApplyOnlyWhileErrorsAreIgnored() {
        Form form = StepTypes.installed().find("TextFileInput").orElseThrow().form();
        Slot ignored = new Slot(
                List.of(form.property("errors"), form.property("errors").form().property("ignored")));
        Slot count = new Slot(List.of(
                form.property("errorFields"),
                form.property("errorFields").form().property("count")));
        assertThat(count.appliesTo(ignored.with(form.initial(), false))).isFalse();
        assertThat(count.appliesTo(ignored.with(form.initial(), true))).isTrue();
    }

    @Test
    void pressingOkOnAnyStepOfTheCorpusChangesNoByte() throws IOException {
        Samples.forEachInCorpus(transformation -> transformation.steps().stream()
                .filter(step -> StepTypes.installed().find(step.type()).isPresent())
                .filter(step -> transformation.requireStep(step.name()) == step)
                .forEach(step -> {
                    Transformation after =
                            open(transformation, step.name()).edit().applyTo(transformation);
                    assertThat(after.equals(transformation))
                            .as("%s in %s", step.name(), transformation.file())
                            .isTrue();
                }));
    }

    @Test
    void okIsRefusedWhileTheNameIsTakenOrANumberIsNone() {
        StepModel model = open(Samples.feeding("SelectValues"), "step");
        model.nameProperty().set("IN");
        assertThatThrownBy(model::edit).hasMessage("There is already a step named 'in'.");

        FormModel<TransformationSettings> form =
                new FormModel<>(Binding.read(TransformationSettings.class, Element.of("info")));
        assertThat(form.enter(form.slot("rowSetSize"), "many")).isFalse();
        assertThatThrownBy(form::accepted).hasMessage("Rows in a hop: 'many' is not a whole number.");
        form.enter(form.slot("rowSetSize"), "5");
        assertThat(form.accepted().rowSetSize()).isEqualTo(5);
    }

    @Test
    void getFieldsAddsOnlyTheIncomingFieldsThatAreNotListed() throws InterruptedException {
        StepModel model = open(Samples.feeding("TextFileOutput"), "step");
        Sheet fields = sheet(model, "fields");
        fields.paste(0, 0, "city\tstr");
        getFields(model, fields);
        assertThat(fields.copy(ordered(0, 1), ordered(0, 1))).isEqualTo("city\tString\nid\tInteger\n");
    }

    @Test
    void getFieldsReadsAFileOrSaysWhyItCannot(@TempDir Path folder) throws Exception {
        StepModel model = open(Samples.alone("CsvInput"), "step");
        Sheet fields = sheet(model, "fields");
        model.form().enter(model.form().slot("file"), folder.resolve("a.csv").toString());
        getFields(model, fields);
        assertThat(activity.statusProperty().get().state()).isEqualTo(Activity.State.FAILED);
        assertThat(activity.statusProperty().get().text()).contains("a.csv");

        Files.writeString(folder.resolve("a.csv"), "id,city\n1,Oslo\n");
        getFields(model, fields);
        assertThat(fields.copy(ordered(0, 1), ordered(0, 1))).isEqualTo("id\tInteger\ncity\tString\n");
    }

    @Test
    void theFieldsOfAQueryWithNoConnectionAreRefusedAtOnce() throws InterruptedException {
        Transformation flow = Transformation.parse("""
                <transformation><order><hop><from>in</from><to>step</to><enabled>Y</enabled></hop></order>
                <step><name>in</name><type>TableInput</type><connection/><sql>SELECT 1</sql></step>
                <step><name>step</name><type>SortRows</type></step></transformation>""");
        StepModel model = open(flow, "step");
        getFields(model, sheet(model, "keys"));
        assertThat(activity.statusProperty().get().state()).isEqualTo(Activity.State.FAILED);
        assertThat(activity.statusProperty().get().text()).containsIgnoringCase("connection");
    }

    @Test
    void anInjectionOffersTheTemplatesStepsTheirKeysAndTheSourcesFields(@TempDir Path folder) throws Exception {
        Path template = Files.writeString(
                folder.resolve("t.ktr"), Samples.feeding("SortRows").xml().source());
        StepModel model = open(Samples.feeding("MetaInject"), "step");
        model.form().enter(model.form().slot("file"), template.toString());
        Sheet mappings = sheet(model, "mappings");
        assertThat(offered(model, mappings, 0)).containsExactlyInAnyOrder("in", "step");
        mappings.set(0, 0, "step");
        assertThat(offered(model, mappings, 1)).startsWith("NAME", "SORT_ASCENDING");
        mappings.set(0, 2, "in");
        assertThat(offered(model, mappings, 3)).containsExactly("id", "city");
    }

    @Test
    void theSettingsThatNameACalledFlowStandTogetherWithoutAHeading() {
        for (String type : List.of("JobExecutor", "TransExecutor")) {
            Page.Section top = Page.of(
                            open(Samples.feeding(type), "step").type().form())
                    .getFirst()
                    .sections()
                    .getFirst();
            assertThat(top.title()).isEmpty();
            assertThat(top.slots()).map(Slot::name).startsWith("method", "file", "folder", "name");
        }
    }

    @Test
    void cancelledWorkIsInterruptedAndItsAnswerDropped() throws InterruptedException {
        activity.start("Waiting", () -> new LinkedBlockingQueue<String>().take(), activity::report);
        activity.cancel();
        answers.take().run();
        assertThat(activity.statusProperty().get().state()).isEqualTo(Activity.State.IDLE);
    }

    @Test
    void aGridsValuesGoWithTheirFields() {
        StepModel model = open(Samples.feeding("Dummy"), "in");
        Sheet fields = sheet(model, "fields");
        Sheet data = sheet(model, "data");
        fields.move(1, 1, -1);
        fields.insert(0);
        fields.set(1, 0, "town");
        assertThat(data.columns()).extracting(Column::title).containsExactly("", "town", "id");
        assertThat(data.copy(ordered(0), ordered(0, 1, 2))).isEqualTo("\tOslo\t1\n");
    }

    @Test
    void aPasteThatDoesNotFitChangesNothing() {
        Sheet fields = sheet(open(Samples.feeding("Dummy"), "in"), "fields");
        assertThatThrownBy(() -> fields.paste(0, 0, "a\tString\nb\tColour")).hasMessageContaining("'Colour'");
        assertThatThrownBy(() -> fields.paste(0, 0, "\t".repeat(30))).hasMessageContaining("31 columns");
        assertThat(fields.copy(ordered(0, 1), ordered(0))).isEqualTo("id\ncity\n");
    }

    @Test
    void anyCellsSurviveTheClipboard() {
        Random random = new Random(4);
        List<String> pieces = List.of("", "", "a", "\"", "\t", "\n", "\r\n");
        Supplier<String> cell =
                () -> random.ints(3, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
        for (int round = 0; round < 1000; round++) {
            int width = random.nextInt(1, 4);
            List<List<String>> rows = Stream.generate(
                            () -> Stream.generate(cell).limit(width).toList())
                    .limit(3)
                    .toList();
            assertThat(ClipboardTable.split(ClipboardTable.join(rows))).isEqualTo(rows);
        }
    }

    @Test
    void aConditionIsBuiltUpAndPreviewed() throws InterruptedException {
        StepModel model = open(Samples.feeding("FilterRows"), "step");
        ConditionModel root = ConditionModel.root(model.form(), model.form().slot("condition"));
        root.set("left", "id");
        root.compareWithValue(root.valueType(model.offers()), "2");
        root.addGroup();
        root.parts().getLast().parts().getLast().remove();
        ConditionModel inner = root.parts().getLast().parts().getFirst();
        inner.set("left", "city");
        inner.set("function", Check.IS_NOT_NULL);
        assertThat(root.get().describe()).isEqualTo("id = 2 AND (city IS NOT NULL)");

        Sample shown =
                new Sampler(new Discoveries()).take(model.draft(), "step", Variables.NONE, Sampler.Leave.UNASKED);
        assertThat(shown.rows().row(0)).containsExactly(2L, "Rome");
    }

    @Test
    void aConnectionIsTestedSharedAndThenEditedInTheSharedFile(@TempDir Path folder) throws InterruptedException {
        Variables variables = Variables.NONE.with(
                "KETTLE_SHARED_OBJECTS", folder.resolve("shared.xml").toString());
        Transformation flow = Transformation.empty("flow");
        ConnectionModel created = ConnectionModel.ofNew(flow, variables, activity);
        created.form()
                .enter(created.form().slot("database"), folder.resolve("a.db").toString());
        created.test();
        answers.take().run();
        assertThat(activity.statusProperty().get().state()).isEqualTo(Activity.State.DONE);
        created.share();
        answers.take().run();

        ConnectionModel shared = ConnectionModel.load(flow, "database", variables, activity);
        shared.form().enter(shared.form().slot("database"), "b.db");
        List<PutConnection> edits = new ArrayList<>();
        shared.accept(edits::add, () -> {});
        answers.take().run();
        assertThat(edits).hasSize(1);
        assertThat(Connections.of(flow, variables).require("Database").database())
                .isEqualTo("b.db");
    }

    @Test
    void aPasswordCellIsCopiedAsAVariableThatPastesAsThePassword() {
        FormModel<DatabaseConnection> form = new FormModel<>(ConnectionXml.initial("db"));
        Sheet sheet = new Sheet(form, form.slot("partitions"));
        int column = sheet.columns().stream().map(Column::isPassword).toList().indexOf(true);
        sheet.set(0, column, "hush");
        sheet.set(1, column, "${PASSWORD}");

        String copied = sheet.copy(Set.of(0), Set.of(column));
        assertThat(copied).doesNotContain("hush");
        assertThat(sheet.copy(Set.of(1), Set.of(column))).isEqualTo("${PASSWORD}\n");
        sheet.paste(1, column, copied);
        assertThat(Secrets.resolve(sheet.text(1, sheet.columns().get(column)))).isEqualTo("hush");
    }

    private StepModel open(Transformation transformation, String step) {
        return new StepModel(transformation, step, Variables.NONE, new Discoveries(), activity);
    }

    private static Sheet sheet(StepModel model, String name) {
        return new Sheet(model.form(), model.form().slot(name));
    }

    private void getFields(StepModel model, Sheet sheet) throws InterruptedException {
        model.offers().getFields(sheet).orElseThrow().run();
        answers.take().run();
    }

    private List<String> offered(StepModel model, Sheet sheet, int column) throws InterruptedException {
        Property property = sheet.columns().get(column).property();
        model.offers().enterRow(sheet.row(0), 0);
        model.offers().fetch(property, () -> {});
        answers.take().run();
        return model.offers().values(property);
    }

    private static Set<Integer> ordered(Integer... indexes) {
        return new TreeSet<>(List.of(indexes));
    }
}
