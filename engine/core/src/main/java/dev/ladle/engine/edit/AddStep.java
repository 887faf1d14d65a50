package dev.ladle.engine.edit;

import dev.ladle.engine.document.Templates;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.xml.Element;
import java.util.List;

/** Adds a step with its type's initial settings. */
public record AddStep(StepType type, String name, int x, int y) implements Edit {

    /** Named after its type, with a number if that name is taken. */
    public static AddStep to(Transformation transformation, StepType type, int x, int y) {
        return new AddStep(type, uniqueName(transformation, type.title()), x, y);
    }

    /** Adds a step with these settings. The name must be free. */
    public static Edit with(StepSettings settings, String name, int x, int y) {
        return Edit.all(
                "Add step",
                List.of(
                        new AddStep(new StepType(settings.getClass()), name, x, y),
                        new ChangeSettings(name, settings)));
    }

    public static String uniqueName(Transformation transformation, String wanted) {
        return uniqueName(wanted, transformation, transformation);
    }

    /** Free in both transformations. */
    static String uniqueName(String wanted, Transformation one, Transformation other) {
        return Additions.freeName(
                wanted, name -> one.step(name).isPresent() || other.step(name).isPresent());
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
