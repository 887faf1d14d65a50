package dev.ladle.engine.edit;

import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;
import java.util.function.Predicate;

/** Enables or disables a hop. Enabling one that would close a loop is refused. */
public record EnableHop(String from, String to, boolean enabled) implements Edit {

    @Override
    public String label() {
        return enabled ? "Enable hop" : "Disable hop";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        if (enabled && !before.nextSteps(from).contains(before.spelling(to))) {
            Hops.refuseLoop(before, from, to);
        }
        Predicate<Element> meant = Hops.hopBetween(before, from, to);
        return before.withRoot(before.root()
                .updateAll(
                        Hop.PATH,
                        hop -> meant.test(hop) && hop.flag("enabled", true) != enabled
                                ? hop.withText("enabled", enabled ? "Y" : "N")
                                : hop));
    }
}
