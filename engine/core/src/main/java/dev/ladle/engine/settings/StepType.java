package dev.ladle.engine.settings;

import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

/** A kind of step. Nothing is reflected until it is asked for. */
public record StepType(Class<? extends StepSettings> settingsClass) {

    public String id() {
        return declaration().id();
    }

    public String title() {
        return declaration().title();
    }

    public Folder folder() {
        return declaration().folder();
    }

    public String help() {
        return declaration().help();
    }

    /** Empty if its id names the icon. */
    public String icon() {
        return declaration().icon();
    }

    public List<String> aliases() {
        return List.of(declaration().aliases());
    }

    public List<String> inertTags() {
        return List.of(declaration().inert());
    }

    public Form form() {
        return Form.of(settingsClass);
    }

    public HelpPage helpPage() {
        return HelpPage.of(id(), title(), folder().title(), help(), form());
    }

    public StepSettings read(StepNode step) {
        return Binding.read(settingsClass, step.element());
    }

    /** The settings of a new step. */
    public StepSettings initial() {
        return settingsClass.cast(form().initial());
    }

    boolean isKnownAs(String id) {
        boolean known = id().equalsIgnoreCase(id);
        for (String alias : declaration().aliases()) {
            known |= alias.equalsIgnoreCase(id);
        }
        return known;
    }

    private Step declaration() {
        Step step = settingsClass.getAnnotation(Step.class);
        if (step == null) {
            throw new IllegalArgumentException(settingsClass.getName() + " is not annotated with @Step");
        }
        return step;
    }
}
