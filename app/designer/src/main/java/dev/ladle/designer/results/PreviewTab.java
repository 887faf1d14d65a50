package dev.ladle.designer.results;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.run.Debugging;
import dev.ladle.designer.run.Progress;
import dev.ladle.designer.run.Rows;
import dev.ladle.designer.run.Runner;
import dev.ladle.picture.Figures;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;

/** The first rows that the selected step put out in the last run or preview. */
final class PreviewTab extends BorderPane {
    private final Editor editor;
    private final RowsTable table = new RowsTable();
    private final Label caption = Parts.label("", "hint");

    PreviewTab(Editor editor) {
        this.editor = editor;
        table.setId("preview-rows");
        setCenter(table);
        Runner runner = editor.runner();
        ObservableValue<Boolean> held = runner.state().map(state -> state == Runner.State.PAUSED);
        Button more = Controls.button(
                Action.of("Get More Rows", runner::pauseOrResume).when(held));
        Button stop = Controls.button(Action.of("Stop", runner::stop));
        more.visibleProperty()
                .bind(runner.state()
                        .map(state ->
                                state != Runner.State.IDLE && runner.debugging().isPresent()));
        stop.visibleProperty().bind(more.visibleProperty());
        setBottom(Tables.bar(caption, Parts.spring(), more, stop));
        ObservableValue<Boolean> inFront = Tables.isInFront(this);
        editor.board().selection().when(inFront).subscribe((_, _) -> update());
        runner.progress().when(inFront).subscribe(_ -> update());
    }

    private void update() {
        Progress progress = editor.runner().progress().getValue();
        Optional<String> step = editor.selectedStep();
        Optional<Rows> rows = step.filter(name ->
                        progress.metrics().stream().anyMatch(copy -> copy.step().equals(name)))
                .map(progress.rows()::get);
        if (rows.isPresent()) {
            table.show(rows.get());
            String count = Figures.rows(rows.get().size());
            boolean atMatch = step.equals(editor.runner().previewedStep())
                    && editor.runner()
                            .debugging()
                            .filter(settings -> settings.pause() == Debugging.Pause.ON_CONDITION)
                            .isPresent();
            caption.setText(step.orElseThrow()
                    + (atMatch
                            ? ": the last row that met the condition, then those before it"
                            : (rows.get().isCut() ? ": first " : ": ") + count));
        } else {
            table.showNothing(step.isEmpty() ? "Select a step to see its rows." : "Press F10 to preview this step.");
            caption.setText("");
        }
    }
}
