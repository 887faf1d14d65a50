package dev.ladle.steps.document;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.settings.StepTypes;
import java.util.List;

/** Builds small transformations through edits. */
final class Flows {
    private Flows() {}

    /** Each step is given as {@code name:TypeId}. */
    static Transformation of(String... steps) {
        Transformation flow = Transformation.empty("flow");
        for (String step : steps) {
            String[] parts = step.split(":", -1);
            flow = new AddStep(StepTypes.installed().find(parts[1]).orElseThrow(), parts[0], 0, 0).applyTo(flow);
        }
        return flow;
    }

    static Transformation edited(Transformation flow, Edit... edits) {
        return Edit.all("", List.of(edits)).applyTo(flow);
    }

    /** Sets a tag of a step as a text editor would. */
    static Transformation withTag(Transformation flow, String step, String path, String value) {
        return flow.withRoot(flow.root()
                .updateAll("step", each -> each.text("name").equals(step) ? each.withText(path, value) : each));
    }

    static String tag(Transformation flow, String step, String path) {
        return flow.requireStep(step).element().text(path);
    }
}
