package dev.ladle.steps.javascript;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** The differences from Kettle's JavaScript that a script's text shows it can meet. */
public final class ScriptDifferences {
    private record Sign(Pattern pattern, String message) {
        Sign(String pattern, String message) {
            this(Pattern.compile(pattern), message);
        }
    }

    /** One argument of a call, with texts and one level of brackets in it. */
    private static final String ARGUMENT =
            "(?:[^,()\"'\\n]|\"[^\"\\n]{0,200}+\"|'[^'\\n]{0,200}+'|\\([^()\\n]{0,200}+\\)){1,200}+";

    private static final List<Sign> SIGNS = List.of(
            new Sign(
                    "\\bparseInt\\s*\\(" + ARGUMENT + "\\)",
                    "parseInt reads a text that starts with 0 as decimal. Kettle reads it as octal."),
            new Sign(
                    "\\b(new Date|Date\\.parse)\\s*\\(\\s*[\"']\\d{4}-",
                    "A date such as 2020-01-02 is read. In Kettle it is an invalid date."),
            new Sign(
                    "\\.replace\\s*\\(" + ARGUMENT + "," + ARGUMENT + ",\\s*[\"'][gim]+[\"']\\s*\\)",
                    "Flags as a third argument of replace are ignored. Kettle heeds them."),
            new Sign(
                    "\\.toLocale(Date|Time)?String\\s*\\(",
                    "toLocaleString gives a date's short form. Kettle gives the long one."),
            new Sign(
                    "\\bjava\\.lang\\.(Long|Double)(\\.valueOf)?\\s*\\(",
                    "+ adds a Java Long or Double. Kettle joins their texts."),
            new Sign(
                    "(?<![\\w.])(copy|move)File\\s*\\(",
                    "Copying or moving a missing file is an error. Kettle does nothing."));

    private static final Pattern HANDED_TO_JAVA =
            Pattern.compile("\\.(?:append|add|put|valueOf)\\s*\\((?:" + ARGUMENT + ",)?\\s*(\\w+)\\s*\\)");

    private ScriptDifferences() {}

    public static List<Finding> in(List<String> scripts) {
        String text = String.join("\n", scripts);
        return SIGNS.stream()
                .filter(sign -> sign.pattern().matcher(text).find())
                .map(sign -> Finding.difference(sign.message()))
                .toList();
    }

    /** For a step whose fields are plain variables. */
    public static List<Finding> ofFieldsIn(List<String> scripts) {
        List<String> handed = HANDED_TO_JAVA
                .matcher(String.join("\n", scripts))
                .results()
                .map(call -> Objects.requireNonNull(call.group(1)))
                .toList();
        return handed.isEmpty()
                ? List.of()
                : List.of(Finding.difference(
                                "An Integer field that is handed to a Java method as an object is 7.0. In Kettle it is 7.")
                        .onlyIf(input -> input.fields().stream()
                                .anyMatch(
                                        field -> field.type() == ValueType.INTEGER && handed.contains(field.name()))));
    }
}
