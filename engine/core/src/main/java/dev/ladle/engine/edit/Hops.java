package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.xml.Element;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** What the edits of hops have in common. */
final class Hops {
    private Hops() {}

    static void refuseLoop(Transformation transformation, String from, String to) {
        if (transformation.spelling(from).equals(transformation.spelling(to))
                || FlowOrder.leadsTo(transformation, to, from)) {
            throw new LadleException("A hop from '" + from + "' to '" + to + "' would form a loop.");
        }
    }

    static Predicate<Element> hopBetween(Transformation transformation, String from, String to) {
        return link -> joins(transformation, link.text("from"), from) && joins(transformation, link.text("to"), to);
    }

    static Predicate<Element> errorHandlingBetween(Transformation transformation, String from, String to) {
        return link -> joins(transformation, link.text("source_step"), from)
                && joins(transformation, link.text("target_step"), to);
    }

    /** Where the settings of a hop's two steps name each other, makes them name another step, or none. */
    static Transformation redirectSettings(Transformation before, String from, String to, String other) {
        Transformation after = redirect(before, from, Kind.TARGET_STEP, Steps.renaming(before, to, other));
        return redirect(after, to, Kind.INFO_STEP, Steps.renaming(before, from, other));
    }

    private static Transformation redirect(
            Transformation before, String stepName, Kind kind, UnaryOperator<String> change) {
        return before.step(stepName).isEmpty()
                ? before
                : Steps.update(before, stepName, step -> Steps.replacing(step, kind, change));
    }

    private static boolean joins(Transformation transformation, String written, String stepName) {
        return transformation.spelling(written).equals(transformation.spelling(stepName));
    }
}
