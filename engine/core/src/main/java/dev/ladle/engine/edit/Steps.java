package dev.ladle.engine.edit;

import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** What the edits of steps have in common. */
final class Steps {
    private Steps() {}

    static Transformation update(Transformation before, String stepName, UnaryOperator<Element> change) {
        Element target = before.requireStep(stepName).element();
        return before.withRoot(before.root().updateAll("step", step -> step == target ? change.apply(step) : step));
    }

    /** Sets one of {@link StepNode#LEADING_TAGS}, adding it only if it has something to say. */
    static Element withLeadingTag(Element step, String tag, String value) {
        return step.text(tag).equals(value)
                ? step
                : step.having(tag, StepNode.TRAILING_TAGS).withText(tag, value);
    }

    /** Changes the texts of one kind in a step's settings. A step of an unknown type is left alone. */
    static Element replacing(Element step, Kind kind, UnaryOperator<String> change) {
        return StepTypes.installed()
                .read(new StepNode(step))
                .map(settings -> References.replace(
                        settings, (property, text) -> property.kind() == kind ? change.apply(text) : text))
                .map(settings -> Binding.write(step, settings))
                .orElse(step);
    }

    /** Changes the text of a tag, if it is there. */
    static Element replacing(Element parent, String path, UnaryOperator<String> change) {
        return parent.updateAll(path, tag -> tag.children().isEmpty() ? tag.withText(change.apply(tag.text())) : tag);
    }

    /** Turns each name that means the step into another, and leaves other names as they are. */
    static UnaryOperator<String> renaming(Transformation transformation, String stepName, String replacement) {
        String spelling = transformation.spelling(stepName);
        return name -> !name.isEmpty() && transformation.spelling(name).equals(spelling) ? replacement : name;
    }

    /** Changes every name of a step outside hops and error handling: in settings, log tables and data services. */
    static Element followingReferences(Element root, UnaryOperator<String> change) {
        Element result = root.updateAll(
                "step",
                step -> replacing(
                        replacing(replacing(step, Kind.INFO_STEP, change), Kind.TARGET_STEP, change),
                        Kind.OTHER_STEP,
                        change));
        for (String counter : List.of("read", "write", "input", "output", "update", "rejected")) {
            result = replacing(result, "info/log/" + counter, change);
        }
        result = DataServices.followingSteps(result, change);
        return result.updateAll("info/log/trans-log-table/field", field -> replacing(field, "subject", change));
    }

    /** Drops the hops and the error handling of steps that are gone, and clears whatever else names them. */
    static Element forgetting(Element root, Predicate<String> gone) {
        Element result = root.without(Hop.PATH, hop -> gone.test(hop.text("from")) || gone.test(hop.text("to")))
                .without(ErrorHandling.PATH, error -> gone.test(error.text("source_step")))
                .updateAll(
                        ErrorHandling.PATH,
                        error -> gone.test(error.text("target_step")) ? SetErrorHandling.switchedOff(error) : error);
        return followingReferences(result, name -> gone.test(name) ? "" : name);
    }
}
