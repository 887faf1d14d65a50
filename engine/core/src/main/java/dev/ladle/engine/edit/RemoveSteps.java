package dev.ladle.engine.edit;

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
        Element root = before.root().without("step", step -> removed.test(step.text("name")));
        return before.withRoot(Steps.forgetting(root, removed));
    }
}
