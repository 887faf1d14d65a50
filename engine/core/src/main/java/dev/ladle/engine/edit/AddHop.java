package dev.ladle.engine.edit;

import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.Templates;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.StepSettings;

/** Adds a hop in a role, or gives that role to the hop that is there. A loop is refused. */
public record AddHop(String from, String to, HopRole role) implements Edit {

    public AddHop(String from, String to) {
        this(from, to, HopRole.MAIN);
    }

    @Override
    public String label() {
        return "Add hop";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        String source = before.requireStep(from).name();
        String target = before.requireStep(to).name();
        Transformation linked = linked(before, source, target);
        return switch (role.type()) {
            case MAIN -> linked;
            case TARGET -> naming(linked, source, target);
            case INFO -> naming(linked, target, source);
            case ERROR ->
                new SetErrorHandling(linked.errorHandling(source)
                                .map(handling -> handling.sendingTo(target))
                                .orElseGet(() -> ErrorHandling.of(source, target)))
                        .applyTo(linked);
        };
    }

    private static Transformation linked(Transformation before, String source, String target) {
        if (before.hop(source, target).isPresent()) {
            return new EnableHop(source, target, true).applyTo(before);
        }
        Hops.refuseLoop(before, source, target);
        return before.withRoot(before.root()
                .having("order", Templates.sectionsAfter("order"))
                .update("order", order -> order.plus(Templates.hop(source, target))));
    }

    private Transformation naming(Transformation before, String owner, String named) {
        StepSettings settings =
                StepTypes.installed().read(before.requireStep(owner)).orElseThrow();
        return new ChangeSettings(owner, role.assign(settings, named)).applyTo(before);
    }
}
