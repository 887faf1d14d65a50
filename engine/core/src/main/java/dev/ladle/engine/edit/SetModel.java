package dev.ladle.engine.edit;

import dev.ladle.engine.check.Fields;
import dev.ladle.engine.cube.Model;
import dev.ladle.engine.cube.Models;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import java.util.Optional;
import java.util.function.Predicate;

/** Gives a step a model, or takes it away. */
public record SetModel(String step, Optional<Model> model) implements Edit {
    @Override
    public String label() {
        return model.isPresent() ? "Edit model" : "Delete model";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        return Steps.update(before, step, element -> Models.with(element, model.map(Model::requireDistinctNames)));
    }

    /** Takes the fields that a step no longer gives out of its model. One whose fields cannot be told keeps it. */
    static Transformation withoutLostFields(Fields before, Transformation changed) {
        Fields now = before.in(changed);
        Transformation result = changed;
        for (StepNode step : changed.steps()) {
            String name = step.name();
            if (Models.isOn(step) && now.isOutputKnown(name) && now.output(name).size() > 0) {
                Predicate<String> lost = field -> before.output(name).indexOf(field) >= 0
                        && now.output(name).indexOf(field) < 0;
                result = Steps.update(result, name, element -> Models.changing(element, model -> model.without(lost)));
            }
        }
        return result;
    }
}
