package dev.ladle.designer.results;

import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.run.Figures;
import dev.ladle.designer.run.Progress;
import dev.ladle.designer.run.Rows;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;

/** The first rows that the selected step put out in the last run or preview. */
final class PreviewTab extends BorderPane {
    private final Editor editor;
    private final RowsTable table = new RowsTable();
    private final Label caption = Parts.label("", "caption");

    PreviewTab(Editor editor) {
        this.editor = editor;
        table.setId("preview-rows");
        setCenter(table);
        setBottom(caption);
        editor.board().selection().subscribe(this::update);
        editor.runner().progress().subscribe(_ -> update());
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
            caption.setText(step.orElseThrow() + (rows.get().isCut() ? ": first " : ": ") + count);
        } else {
            table.showNothing(step.isEmpty() ? "Select a step to see its rows." : "Press F10 to preview this step.");
            caption.setText("");
        }
    }
}
