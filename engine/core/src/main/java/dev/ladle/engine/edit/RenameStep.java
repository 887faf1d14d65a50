package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Renames a step. Its hops, error handling, log tables and the settings of other steps follow. */
public record RenameStep(String step, String name) implements Edit {

    @Override
    public String label() {
        return "Rename step";
    }

    /** Why the step cannot have this name, if it cannot. */
    public Optional<String> objection(Transformation transformation) {
        StepNode renamed = transformation.requireStep(step);
        if (name.equals(renamed.name())) {
            return Optional.empty();
        }
        if (name.isBlank()) {
            return Optional.of("A step needs a name.");
        }
        return transformation.steps().stream()
                .filter(other -> other != renamed && other.name().equalsIgnoreCase(name))
                .findFirst()
                .map(other -> "There is already a step named '" + other.name() + "'.");
    }

    @Override
    public Transformation applyTo(Transformation before) {
        Optional<String> objection = objection(before);
        if (objection.isPresent()) {
            throw new LadleException(objection.get());
        }
        if (name.equals(before.spelling(step))) {
            return before;
        }
        UnaryOperator<String> follow = Steps.renaming(before, step, name);
        Element root = Steps.update(before, step, element -> element.withText("name", name))
                .root()
                .updateAll(Hop.PATH, hop -> ends(hop, "from", "to", follow))
                .updateAll(ErrorHandling.PATH, error -> ends(error, "source_step", "target_step", follow));
        return before.withRoot(Steps.followingReferences(root, follow));
    }

    private static Element ends(Element link, String source, String target, UnaryOperator<String> follow) {
        return Steps.replacing(Steps.replacing(link, source, follow), target, follow);
    }
}
