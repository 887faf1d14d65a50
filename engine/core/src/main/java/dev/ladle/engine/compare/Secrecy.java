package dev.ladle.engine.compare;

import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.xml.Element;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides which values of two documents are not to be shown. In doubt it hides. */
final class Secrecy {
    static final String HIDDEN = "(hidden)";

    private static final Pattern VARIABLE = Pattern.compile("\\$\\{([^{}]++)}|%%([^%]++)%%");
    private static final Pattern FLAG = Pattern.compile("(?i)[yn]|true|false");
    private static final Pattern VALUE_TAG = Pattern.compile("(?i).*(?:value|default|nullif|string|content).*");
    private static final Pattern NAME = Pattern.compile("[\\w.-]{1,80}");

    /** The variables that stand for passwords, whatever their names are. */
    private final Set<String> variables = new HashSet<>();

    Secrecy(Document before, Document after) {
        noteVariables(before.root());
        noteVariables(after.root());
    }

    /** A variable only says where the password is. */
    static String concealed(String text) {
        return text.isEmpty() || VARIABLE.matcher(text).matches() ? text : HIDDEN;
    }

    /** For a tag that no setting declares. */
    static boolean hasSecretName(String tag, String text) {
        return Passwords.isSecret(tag, "") && !FLAG.matcher(text).matches();
    }

    /** As the default value of a parameter called DB_PASSWORD is, or the value of an Authorization header. */
    boolean isValueOfSecret(String tag, Element row) {
        return VALUE_TAG.matcher(tag).matches()
                && Stream.concat(
                                Stream.of(row.name()),
                                row.children().stream()
                                        .filter(cell -> !cell.isNamed(tag))
                                        .map(Element::text))
                        .anyMatch(name -> variables.contains(name)
                                || (NAME.matcher(name).matches() && Passwords.isSecret(name, "")));
    }

    private void noteVariables(Element element) {
        if (!element.text().isEmpty() && Passwords.isSecret(element.name(), "")) {
            VARIABLE.matcher(element.text())
                    .results()
                    .forEach(use -> variables.add(Objects.requireNonNullElse(use.group(1), use.group(2))));
        }
        element.children().forEach(this::noteVariables);
    }
}
