package dev.ladle.designer.form.model;

import dev.ladle.designer.code.Completer;
import dev.ladle.designer.code.Completion;
import dev.ladle.designer.code.Language;
import dev.ladle.engine.database.Dialect;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.step.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Ctrl+Space offers in a setting: fields, variables with their values, and the keywords of its language. */
public record SettingWords(Offers offers, Kind kind) implements Completer {
    private static final Pattern OPEN_VARIABLE = Pattern.compile("\\$(?:\\{([^}\\s$]*+))?\\z");
    private static final Pattern OPEN_FIELD = Pattern.compile("\\[([^\\[\\]\\n]*+)\\z");
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final int LONGEST_NAME = 200;
    private static final int LONGEST_REMARK = 80;

    /** It is found by its name, and written as its text. */
    private record Word(String name, String remark, String text) {}

    @Override
    public List<Completion> completions(String text, int caret) {
        int from = Math.max(0, caret - LONGEST_NAME);
        Matcher variable = OPEN_VARIABLE.matcher(text).region(from, caret);
        if (variable.find()) {
            String typed = Objects.requireNonNullElse(variable.group(1), "");
            return matching(variables(), typed, variable.start(), text.startsWith("}", caret) ? caret + 1 : caret);
        }
        Matcher field = OPEN_FIELD.matcher(text).region(from, caret);
        if (kind == Kind.FORMULA && field.find()) {
            return matching(
                    fields(),
                    text.substring(field.start() + 1, caret),
                    field.start(),
                    text.startsWith("]", caret) ? caret + 1 : caret);
        }
        Stream<Word> keywords = Language.of(kind).stream()
                .flatMap(language -> language.keywords().stream())
                .map(keyword -> new Word(keyword, "keyword", keyword));
        Stream<Word> words = kind.expandsVariables() && kind != Kind.SQL
                ? Stream.concat(variables(), fields())
                : Stream.concat(Stream.concat(fields(), keywords), variables());
        int start = Completion.wordStart(text, caret);
        return matching(words, text.substring(start, caret), start, caret);
    }

    @Override
    public void learn(Runnable then) {
        offers.findFields(kind, then);
    }

    private static List<Completion> matching(Stream<Word> words, String typed, int start, int end) {
        return words.filter(word -> word.name().regionMatches(true, 0, typed, 0, typed.length()))
                .map(word -> new Completion(word.text(), word.remark(), start, end, word.text()))
                .toList();
    }

    private Stream<Word> fields() {
        return offers.fields(kind).fields().stream()
                .map(field -> new Word(field.name(), field.type().label(), reference(field.name())));
    }

    private String reference(String field) {
        return switch (kind) {
            case FORMULA -> "[" + field + "]";
            // Kettle's scripts know a field under its name with underscores for spaces.
            case JAVASCRIPT -> field.replace(' ', '_');
            case SQL -> PLAIN_NAME.matcher(field).matches() ? field : Dialect.STANDARD.quote(field);
            default -> field;
        };
    }

    /** The user's own come first, then Kettle's, then the JVM's. */
    private Stream<Word> variables() {
        return offers.variables().all().entrySet().stream()
                .filter(variable -> !variable.getKey().isEmpty())
                .sorted(Comparator.comparingInt(variable -> System.getProperty(variable.getKey()) != null
                        ? 2
                        : variable.getKey().startsWith("Internal.") ? 1 : 0))
                .map(variable -> new Word(
                        variable.getKey(),
                        shown(variable.getKey(), variable.getValue()),
                        "${" + variable.getKey() + "}"));
    }

    private static String shown(String name, String value) {
        return Passwords.isSecret(name, value)
                ? "••••••"
                : value.substring(0, Math.min(value.length(), LONGEST_REMARK)).replaceAll("\\R", " ");
    }
}
