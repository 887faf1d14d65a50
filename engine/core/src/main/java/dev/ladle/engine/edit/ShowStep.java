package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;

/** Puts a step on the canvas or hides it. A step with hops cannot be hidden, since it would run unseen. */
public record ShowStep(String step, boolean shown) implements Edit {
    @Override
    public String label() {
        return shown ? "Show step" : "Hide step";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        if (!shown && !(before.hopsFrom(step).isEmpty() && before.hopsTo(step).isEmpty())) {
            throw new LadleException("The step '" + step + "' has hops. Detach it before you hide it.");
        }
        return Steps.update(before, step, element -> element.withText("GUI/draw", shown ? "Y" : "N"));
    }
}
