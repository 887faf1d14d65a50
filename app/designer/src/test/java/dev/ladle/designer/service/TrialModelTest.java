package dev.ladle.designer.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.code.Completion;
import dev.ladle.designer.service.Report.State;
import dev.ladle.designer.service.Vocabulary.Word;
import dev.ladle.designer.workspace.Desk;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutDataService;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.service.DataService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrialModelTest {
    private static final String ENDLESS = """
            <transformation><info><name>endless</name></info>
              <step><name>Rows</name><type>RowGenerator</type><limit>999999999999</limit>
                <fields><field><name>word</name><type>String</type><nullif>soup</nullif></field></fields>
                <GUI><draw>Y</draw></GUI>
              </step>
            </transformation>""";

    private Desk desk;
    private TrialModel model;

    @BeforeEach
    void offerAnEndlessService(@TempDir Path folder) throws IOException {
        Transformation flow = PutDataService.adding(
                        DataService.of("words", "Rows").withCache(DataService.Cache.OFF))
                .applyTo(KettleFiles.readTransformation(Files.writeString(folder.resolve("endless.ktr"), ENDLESS)));
        desk = new Desk(folder, Optional.empty());
        model = new TrialModel("words", () -> flow, new Engines(), desk.workspace.background());
    }

    @Test
    void maxRowsEndsAnEndlessService() throws InterruptedException {
        model.maxRows.set(500);
        model.execute();
        assertThat(outcome().summary()).startsWith("Query returned 500 rows");
    }

    @Test
    void stopEndsBothTransformationsAndKeepsTheirTimes() throws InterruptedException {
        model.sql.set("SELECT COUNT(*) FROM words");
        model.execute();
        desk.until(() -> !model.report().getValue().service().metrics().isEmpty());
        model.stop();
        Report report = outcome();
        assertThat(report.state()).isEqualTo(State.STOPPED);
        assertThat(List.of(report.service(), report.generated()))
                .allSatisfy(side -> assertThat(side.metrics())
                        .extracting(StepMetrics::state)
                        .isNotEmpty()
                        .doesNotContain(StepMetrics.State.RUNNING));
    }

    @Test
    void aQueryThatFailsOnARowSaysWhy() throws InterruptedException {
        model.sql.set("SELECT CAST(word AS INTEGER) FROM words");
        model.execute();
        assertThat(outcome().failure().orElseThrow()).hasMessageContaining("soup");
    }

    @Test
    void completionQuotesTheNamesThatNeedItAndLeavesTextsAlone() {
        Vocabulary vocabulary = new Vocabulary(List.of(
                new Word("order", "", true),
                new Word("order date", "", true),
                new Word("origin", "", true),
                new Word("OR", "", false)));
        assertThat(vocabulary.completions("a oR", 4))
                .extracting(Completion::text)
                .containsExactly("\"order\"", "\"order date\"", "origin", "OR");
        assertThat(vocabulary.completions("a \"order d\"", 10))
                .containsExactly(new Completion("order date", "", 2, 11, "\"order date\""));
        assertThat(vocabulary.completions("a = 'or", 7)).isEmpty();
    }

    private Report outcome() throws InterruptedException {
        desk.until(() -> model.report().getValue().state() != State.RUNNING);
        return model.report().getValue();
    }
}
