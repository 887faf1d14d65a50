package dev.ladle.engine.settings;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.value.Choice;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts into sentences what the declaration of a setting says. */
final class SettingFacts {
    private SettingFacts() {}

    static List<String> of(Form form, Property property) {
        return Stream.of(
                        takes(property),
                        property.setting().required() ? "Required." : "",
                        property.kind().expandsVariables() ? "May use variables." : "",
                        initial(property),
                        condition(form, property))
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }

    private static String takes(Property property) {
        return switch (property.shape()) {
            case CHOICE ->
                property.choices().stream().map(Choice::label).collect(Collectors.joining(", ", "One of: ", "."));
            case NUMBER -> "A whole number.";
            case ROWS -> "A table.";
            case TEXTS -> "A list.";
            case FLAG, GROUP -> "";
            case TEXT -> meaning(property.kind());
        };
    }

    private static String meaning(Kind kind) {
        return switch (kind) {
            case FIELD, ANY_FIELD, FIRST_INFO_FIELD, SECOND_INFO_FIELD, INFO_FIELD -> "An incoming field.";
            case NEW_FIELD -> "Names a new field.";
            case INFO_STEP -> "A step with a hop to this one.";
            case OTHER_STEP -> "Another step of the transformation.";
            case TARGET_STEP -> "A step that this one has a hop to.";
            case CONNECTION -> "A database connection.";
            case COLUMN -> "A column of the table.";
            case MASK -> "A date or number format, such as yyyy-MM-dd or #,##0.00.";
            default -> "";
        };
    }

    private static String initial(Property property) {
        return switch (property.initial()) {
            case Boolean on -> on ? "On by default." : "Off by default.";
            case Choice choice -> "Default: " + choice.label() + ".";
            case Number number when number.longValue() > 0 -> "Default: " + number + ".";
            case String text when !text.isBlank() && !text.contains("\n") -> "Default: “" + text + "”.";
            default -> "";
        };
    }

    private static String condition(Form form, Property property) {
        if (property.setting().appliesIf().isEmpty()) {
            return "";
        }
        Form.Rule rule = form.ruleOf(property);
        Property other = rule.other();
        if (other == property || other.label().isEmpty()) {
            return "Shown only in files that use it.";
        }
        String state = rule.constants().isEmpty()
                ? other.shape() == Property.Shape.FLAG ? "on" : "set"
                : rule.constants().stream().map(name -> labelOf(other, name)).collect(Collectors.joining(" or "));
        return (rule.negated() ? "Applies unless “" : "Applies if “") + other.label() + "” is " + state + ".";
    }

    private static String labelOf(Property property, String constant) {
        return property.shape() != Property.Shape.CHOICE
                ? constant
                : property.choices().stream()
                        .filter(choice -> ((Enum<?>) choice).name().equals(constant))
                        .map(Choice::label)
                        .findFirst()
                        .orElse(constant);
    }
}
