package dev.ladle.designer.editing;

import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.Homes;
import dev.ladle.engine.call.CallsFlow;
import dev.ladle.engine.call.FileFlowStore;
import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Origin;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import dev.ladle.picture.JobDiagram;
import java.util.Map;
import java.util.Optional;

/** The transformation or job that a step or an entry calls. */
final class ReferencedFlow {
    private ReferencedFlow() {}

    static Optional<FlowReference> of(Document document, String nodeId) {
        Optional<?> settings = switch (document) {
            case Transformation flow -> flow.step(nodeId).flatMap(StepTypes.installed()::read);
            case Job job ->
                JobDiagram.entryOf(job, nodeId)
                        .flatMap(entry -> EntryType.find(entry.type()).map(type -> type.read(entry)));
        };
        return settings.filter(CallsFlow.class::isInstance).map(calling -> ((CallsFlow) calling).reference());
    }

    /** Looks for it where a run would, with the parameters at their defaults. */
    static void open(Workspace workspace, Editor editor, FlowReference reference) {
        Document caller = editor.document();
        workspace
                .background()
                .call(
                        () -> {
                            Variables variables = RunVariables.of(caller, Homes.variables(), Map.of());
                            return caller.origin()
                                    .map(Origin::flows)
                                    .orElseGet(FileFlowStore::new)
                                    .find(reference.expanded(variables), Environment.of(caller, variables))
                                    .reader()
                                    .get();
                        },
                        workspace::reveal,
                        failure -> editor.complain("Cannot open the referenced object", failure));
    }
}
