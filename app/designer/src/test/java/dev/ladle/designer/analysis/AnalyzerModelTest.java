package dev.ladle.designer.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.analysis.pivot.Members;
import dev.ladle.analysis.pivot.PivotTable;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.workspace.Desk;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Model;
import dev.ladle.engine.edit.RemoveSteps;
import dev.ladle.engine.edit.SetModel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalyzerModelTest {
    @TempDir
    Path folder;

    private Desk desk;
    private Editor editor;
    private AnalyzerModel model;

    @BeforeEach
    void readRows() throws Exception {
        desk = new Desk(folder, Optional.empty());
        desk.workspace.open(List.of(Sales.in(folder)));
        desk.until(() -> desk.workspace.current().get().isPresent());
        editor = desk.editor();
        model = new AnalyzerModel(editor, "Write", desk.workspace.background()::onUi);
        model.refresh();
        settle(model.activity);
    }

    @AfterEach
    void close() {
        model.close();
        desk.workspace.background().close();
    }

    @Test
    void drillsDownAndBackOnRowsThatWereReadOnceAndNeverWritten() throws Exception {
        Files.delete(folder.resolve("sales.csv"));
        Members italy = new Members(List.of("Italy"));
        model.drillDown(italy, model.levelBelow(italy).orElseThrow());
        assertThat(lines()).containsExactly("[Milan] 1160", "[Rome] 1140", "[] 2300");
        model.back();
        assertThat(lines()).contains("[null] -400", "[Italy] 2300");
        assertThat(folder).isDirectoryNotContaining("glob:**/written*");
    }

    @Test
    void aCancelledOrFailedReadingShowsNoTotals() throws Exception {
        model.refresh();
        model.cancel();
        assertThat(model.table.get()).isEmpty();
        Files.writeString(folder.resolve("sales.csv"), "a,b,2024-01-01,1\na,b,2024-01-01,many\n");
        model.refresh();
        settle(model.activity);
        assertThat(model.table.get()).isEmpty();
        assertThat(model.activity.statusProperty().get().text()).contains("many");
    }

    @Test
    void aFailedQuestionLeavesNoOldAnswer() throws Exception {
        model.change(model.pivot.get().withRows(List.of(Level.of("gone"))));
        settle(model.activity);
        assertThat(model.table.get()).isEmpty();
    }

    @Test
    void followsAKeptModelUndoablyAndTellsOfAChangedFlow() {
        Model kept = new Model(List.of(Level.of("town"), Level.of("gone")), List.of());
        editor.apply(new SetModel("Write", Optional.of(kept)));
        assertThat(model.model.get().levels()).containsExactly(Level.of("town"));
        assertThat(model.warning.get()).contains("'gone'");
        editor.undo();
        assertThat(model.warning.get()).isEmpty();
        editor.apply(new RemoveSteps(List.of("Read")));
        assertThat(model.warning.get()).contains("has changed");
    }

    private List<String> lines() throws InterruptedException {
        settle(model.activity);
        PivotTable table = model.table.get().orElseThrow();
        return table.rows().stream()
                .map(row -> row.values() + " " + table.value(row, Members.ALL, 0))
                .toList();
    }

    private void settle(Activity activity) throws InterruptedException {
        desk.until(() -> activity.statusProperty().get().state() != Activity.State.BUSY);
    }
}
