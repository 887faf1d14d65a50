package dev.ladle.engine.step;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.variable.Variables.Part;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Keeps a client's value apart after it has gone into a field. Rows carry no marks: a step that fills a field from a
 * setting notes how the text was made, and a step that uses a field as a URL or a query looks that up. Any other text
 * that holds a client's value is refused, since nobody can tell any more where the value ends.
 */
public final class FieldTemplates {
    private static final Pattern HARMLESS = Pattern.compile("(?!\\.+$)[\\p{L}\\p{N}._~-]*");

    private final Map<String, List<Part>> partsByText = new ConcurrentHashMap<>();
    private final List<String> riskyValues;

    private FieldTemplates(Variables variables) {
        riskyValues = variables.queryValues().stream()
                .map(value -> value.strip().toLowerCase(Locale.ROOT))
                .filter(value -> !HARMLESS.matcher(value).matches())
                .toList();
    }

    public static FieldTemplates of(StepContext context) {
        return context.shared(
                FieldTemplates.class, FieldTemplates.class, () -> new FieldTemplates(context.variables()));
    }

    /** For the rows of a job, where no step has noted anything. */
    public static FieldTemplates unnoted(Variables variables) {
        return new FieldTemplates(variables);
    }

    /** A field's value as that of a variable or parameter. If it holds a client's value unnoted, all of it is marked. */
    public String marked(String text) {
        List<Part> noted = partsByText.get(text.strip());
        return Variables.marked(
                noted != null && noted.stream().anyMatch(Part::fromQuery)
                        ? noted
                        : List.of(new Part(text, isRisky(text))));
    }

    private boolean isRisky(String text) {
        return riskyValues.stream().anyMatch(text.toLowerCase(Locale.ROOT)::contains);
    }

    /** Notes, while a step opens, that a field will hold {@code text} and that it stands for these parts. */
    public void note(String text, List<Part> parts) {
        partsByText.putIfAbsent(text.strip(), parts);
    }

    /** The parts of a field's value. A text that was not noted is given to {@code otherwise}. */
    public List<Part> partsOf(String text, Function<String, List<Part>> otherwise) {
        List<Part> parts = partsByText.get(text.strip());
        if (parts != null) {
            return parts;
        }
        if (isRisky(text)) {
            throw joined();
        }
        return otherwise.apply(text);
    }

    public Optional<List<Part>> noted(String text) {
        return Optional.ofNullable(partsByText.get(text.strip()));
    }

    /** For a text that was not noted: refuses it if it holds, as it was sent, a value with such a character. */
    public void requireNoValueWith(Pattern special, String text) {
        if (riskyValues.stream()
                .filter(special.asPredicate())
                .anyMatch(value -> text.toLowerCase(Locale.ROOT).contains(value))) {
            throw joined();
        }
    }

    private static LadleException joined() {
        return new LadleException("A value from the query was joined into this field, and cannot be told from the"
                + " text around it. Write the whole text with its variable in Get variables or in this step.");
    }

    public List<Part> partsOf(String text) {
        return partsOf(text, plain -> List.of(new Part(plain, false)));
    }
}
