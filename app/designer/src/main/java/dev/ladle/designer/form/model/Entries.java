package dev.ladle.designer.form.model;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.value.Choice;
import java.util.Optional;
import java.util.function.Predicate;

/** Turns a setting's value into the text that a dialog shows, and what is typed into a value. */
public final class Entries {
    private Entries() {}

    public static String show(Property property, Object value) {
        return switch (value) {
            case Choice choice -> choice.label();
            case Boolean flag -> flag ? "Y" : "N";
            // Kettle's negative numbers for "not set" mean nothing to a reader.
            case Number number when number.longValue() < 0 && value.equals(property.absent()) -> "";
            // A text field cannot hold a tab, which is a common separator.
            case String text when property.kind() == Kind.VARIABLE_TEXT -> text.replace("\t", "$[09]");
            default -> value.toString();
        };
    }

    /** A choice may be given by its label, its code or the start of its label. */
    public static Object read(Property property, String text) {
        if (property.type() != String.class && text.isBlank()) {
            return property.absent();
        }
        boolean isChoice = property.shape() == Property.Shape.CHOICE;
        return (isChoice ? choice(property, text.strip()) : property.parse(text))
                .orElseThrow(() -> new LadleException(property.title() + ": '" + text + "' is not "
                        + (isChoice ? "one of the choices." : "a whole number.")));
    }

    private static Optional<Object> choice(Property property, String text) {
        return labelled(property, text::equalsIgnoreCase)
                .or(() -> property.parse(text))
                .or(() -> labelled(property, label -> label.regionMatches(true, 0, text, 0, text.length())));
    }

    private static Optional<Object> labelled(Property property, Predicate<String> test) {
        return property.choices().stream()
                .filter(choice -> test.test(choice.label()))
                .map(Object.class::cast)
                .findFirst();
    }
}
