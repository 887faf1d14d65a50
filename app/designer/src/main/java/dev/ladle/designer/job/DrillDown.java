package dev.ladle.designer.job;

import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.call.Running;
import dev.ladle.picture.JobDiagram;
import java.util.Optional;

/** Shows the transformation or job that an entry is running, or ran, in a tab with its live figures. */
public record DrillDown(Workspace workspace, Editor parent) {
    /** What the entry called last, in the current or last run. */
    public Optional<Running> childOf(String nodeId) {
        return parent.runner().progress().getValue().entries().reversed().stream()
                .filter(run -> JobDiagram.idOf(run.entry()).equals(nodeId))
                .findFirst()
                .flatMap(run -> run.child().get());
    }

    /** In the tab that has its file open, if there is one. */
    public void open(Running child) {
        workspace.bringToFront(child.document());
        workspace.current().get().orElseThrow().runner().follow(child, parent.runner());
    }
}
