package dev.ladle.engine.edit;

import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Removes steps with their hops and error handling, and clears whatever named them. */
public record RemoveSteps(Collection<String> names) implements Edit {

    public RemoveSteps {
        names = List.copyOf(names);
    }

    @Override
    public String label() {
        return names.size() == 1 ? "Delete step" : "Delete steps";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        Set<String> spellings =
                names.stream().map(name -> before.requireStep(name).name()).collect(Collectors.toSet());
        Predicate<String> removed = name -> spellings.contains(before.spelling(name));
        Element root = before.root()
                .without("step", step -> removed.test(step.text("name")))
                .without(Hop.PATH, hop -> removed.test(hop.text("from")) || removed.test(hop.text("to")))
                .without(ErrorHandling.PATH, error -> removed.test(error.text("source_step")))
                .updateAll(
                        ErrorHandling.PATH,
                        error -> removed.test(error.text("target_step")) ? SetErrorHandling.switchedOff(error) : error);
        return before.withRoot(Steps.followingReferences(root, name -> removed.test(name) ? "" : name));
    }
}
