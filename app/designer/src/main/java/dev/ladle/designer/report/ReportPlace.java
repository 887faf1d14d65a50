package dev.ladle.designer.report;

import dev.ladle.analysis.report.ReportOutput;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Distribution;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.SetDistribution;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Where a new Report output joins a flow: after the step whose rows it shows, taking none from other steps. */
record ReportPlace(Transformation flow, String source, String name, int x, int y) {
    /** The step and its hop alone, which is enough to offer the fields that would come in. */
    Edit sketch() {
        StepType type = new StepType(ReportOutput.class);
        return Edit.all("Add report", List.of(new AddStep(type, name, x, y), new AddHop(source, name)));
    }

    /** Throws if the source cannot give the report all its rows and still give its other steps theirs. */
    Edit adding(Edit settings) {
        StepNode step = flow.requireStep(source);
        List<String> others = flow.nextSteps(source).stream()
                .filter(next -> !flow.isErrorHop(source, next))
                .toList();
        boolean chooses = StepTypes.installed().read(step).stream()
                .flatMap(read -> References.targetSteps(read).stream())
                .anyMatch(target -> !target.isEmpty());
        boolean deals = step.distribution() != Distribution.COPY
                && (others.size() > 1 || others.stream().anyMatch(this::hasCopies));
        if (chooses || deals) {
            throw new LadleException("'" + source + "' shares its rows out, so a step after it would not get them all."
                    + " Save the report from here, or open the wizard on a step before or after it.");
        }
        List<Edit> edits = new ArrayList<>(List.of(sketch(), settings));
        if (!others.isEmpty()) {
            edits.addFirst(new SetDistribution(source, Distribution.COPY));
        }
        return Edit.all("Add report", edits);
    }

    private boolean hasCopies(String step) {
        return !Set.of("", "1").contains(flow.requireStep(step).copies());
    }
}
