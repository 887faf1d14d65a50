package dev.ladle.engine.edit;

import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.Templates;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.xml.Element;
import java.util.Optional;

/** Sets a step's error handling, and adds the hop that it needs. */
public record SetErrorHandling(ErrorHandling handling) implements Edit {

    @Override
    public String label() {
        return "Change error handling";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        String source = before.requireStep(handling.source()).name();
        Optional<ErrorHandling> old = before.errorHandling(source);
        if (old.equals(Optional.of(handling))) {
            return before;
        }
        Element root = old.isPresent()
                ? before.root()
                        .updateAll(
                                ErrorHandling.PATH,
                                error -> before.spelling(error.text("source_step"))
                                                .equals(source)
                                        ? Binding.write(error, handling)
                                        : error)
                : before.root()
                        .having("step_error_handling", Templates.sectionsAfter("step_error_handling"))
                        .update("step_error_handling", all -> all.plus(Binding.fill(Element.of("error"), handling)));
        Transformation after = before.withRoot(root);
        return handling.enabled() && !handling.target().isEmpty()
                ? new AddHop(source, handling.target()).applyTo(after)
                : after;
    }

    /** With no target, a rejected row must fail the run again rather than vanish. */
    static Element switchedOff(Element error) {
        return error.withText("target_step", "").withText("is_enabled", "N");
    }
}
