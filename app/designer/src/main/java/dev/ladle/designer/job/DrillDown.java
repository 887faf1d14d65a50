package dev.ladle.designer.job;

import dev.ladle.designer.diagram.JobDiagram;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.document.Document;
import java.util.Optional;

/** Shows the transformation or job that an entry is running, or ran, in a tab with its live figures. */
public record DrillDown(Workspace workspace, Editor parent) {
    /** What the entry called last, in the current or last run. */
    public Optional<Running> childOf(String nodeId) {
        return parent.runner().progress().getValue().entries().reversed().stream()
                .filter(run -> JobDiagram.idOf(run.entry()).equals(nodeId))
                .findFirst()
                .flatMap(run -> run.run().child());
    }

    /** In the tab that has its file open, if there is one. */
    public void open(Running child) {
        Document document = child.document();
        workspace.editors().stream()
                .filter(editor -> editor.document().isPlacedLike(document)
                        && (document.file().isPresent() || editor.document().equals(document)))
                .findFirst()
                .ifPresentOrElse(
                        editor -> workspace.current().set(Optional.of(editor)), () -> workspace.show(document));
        workspace.current().get().orElseThrow().runner().follow(child, parent.runner());
    }
}
