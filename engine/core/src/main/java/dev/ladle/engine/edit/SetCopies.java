package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;

/** Sets how many copies of a step run: a number or a variable. */
public record SetCopies(String step, String copies) implements Edit {

    @Override
    public String label() {
        return "Change number of copies";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        if (!copies.matches("0*[1-9]\\d{0,8}|.*(\\$\\{|%%).*")) {
            throw new LadleException("The number of copies must be 1 or more, or a variable, not '" + copies + "'.");
        }
        return Steps.update(before, step, element -> Steps.withLeadingTag(element, "copies", copies));
    }
}
