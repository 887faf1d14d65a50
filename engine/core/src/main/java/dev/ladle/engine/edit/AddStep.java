package dev.ladle.engine.edit;

import dev.ladle.engine.document.Templates;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.xml.Element;

/** Adds a step with its type's initial settings. */
public record AddStep(StepType type, String name, int x, int y) implements Edit {

    /** Named after its type, with a number if that name is taken. */
    public static AddStep to(Transformation transformation, StepType type, int x, int y) {
        return new AddStep(type, uniqueName(transformation, type.title()), x, y);
    }

    public static String uniqueName(Transformation transformation, String wanted) {
        String name = wanted;
        for (int number = 2; transformation.step(name).isPresent(); number++) {
            name = wanted + " " + number;
        }
        return name;
    }

    @Override
    public String label() {
        return "Add step";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        Element step = Binding.fill(Templates.step(uniqueName(before, name), type.id(), x, y), type.initial());
        return before.withRoot(before.root().plus(step, Templates.sectionsAfter("step")));
    }
}
