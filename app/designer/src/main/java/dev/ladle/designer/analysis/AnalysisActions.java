package dev.ladle.designer.analysis;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.report.ReportWizard;
import dev.ladle.designer.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.value.ObservableValue;
import javafx.stage.Window;

/** Model and Visualize. They act on the given step of the document in front, or else on the selected one. */
public record AnalysisActions(Window owner, Workspace workspace, Optional<String> step) {
    public Action model() {
        return onStep("Model…", (editor, name) -> ModelDialog.show(owner, workspace, editor, name));
    }

    public Entry visualize() {
        return new Entry.Group(
                "Visualize",
                List.of(
                        onStep("Analyzer…", (editor, name) -> AnalyzerWindow.show(owner, workspace, editor, name)),
                        onStep(
                                "Report Wizard…",
                                (editor, name) -> new ReportWizard(owner, editor, workspace.picker()).open(name))));
    }

    private Action onStep(String title, BiConsumer<Editor, String> work) {
        Action action = Action.of(
                title,
                () -> workspace
                        .current()
                        .get()
                        .ifPresent(editor -> step.or(editor::selectedStep)
                                .ifPresent(name ->
                                        editor.attempt("Cannot analyze the step", () -> work.accept(editor, name)))));
        return step.isPresent() ? action : action.when(workspace.following(AnalysisActions::hasStep, false));
    }

    private static ObservableValue<Boolean> hasStep(Editor editor) {
        return editor.board()
                .selection()
                .map(_ -> editor.transformation().isPresent()
                        && editor.selectedStep().isPresent());
    }
}
