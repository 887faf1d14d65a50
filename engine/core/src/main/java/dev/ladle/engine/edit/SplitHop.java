package dev.ladle.engine.edit;

import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;
import java.util.function.Predicate;

/** Puts a step on a hop. The hop keeps its place among the others, and its role at both ends. */
public record SplitHop(String from, String to, String step) implements Edit {

    @Override
    public String label() {
        return "Split hop";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        String middle = before.requireStep(step).name();
        Hops.refuseLoop(before, from, middle);
        Predicate<Element> split = Hops.hopBetween(before, from, to);
        Predicate<Element> carried = Hops.errorHandlingBetween(before, from, to);
        Element root = before.root()
                .without(Hop.PATH, Hops.hopBetween(before, from, middle))
                .updateAll(Hop.PATH, hop -> split.test(hop) ? hop.withText("to", middle) : hop)
                .updateAll(
                        ErrorHandling.PATH,
                        error -> carried.test(error) ? error.withText("target_step", middle) : error);
        return new AddHop(middle, to).applyTo(Hops.redirectSettings(before.withRoot(root), from, to, middle));
    }
}
