package dev.ladle.engine.edit;

import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;
import java.util.function.Predicate;

/** Removes a hop, and clears the setting or error handling that gave it its role. */
public record RemoveHop(String from, String to) implements Edit {

    @Override
    public String label() {
        return "Delete hop";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        Predicate<Element> carried = Hops.errorHandlingBetween(before, from, to);
        Element root = before.root()
                .without(Hop.PATH, Hops.hopBetween(before, from, to))
                .updateAll(
                        ErrorHandling.PATH, error -> carried.test(error) ? SetErrorHandling.switchedOff(error) : error);
        return Hops.redirectSettings(before.withRoot(root), from, to, "");
    }
}
