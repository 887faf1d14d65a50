package dev.ladle.engine.compare;

import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.value.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One side of a setting.
 *
 * @param meaning what is compared
 * @param words what a reader is told, before passwords are taken out
 */
record Value(String meaning, String words, boolean secret) {
    private static final Pattern FALSE = Pattern.compile("(?i)n|no|false");

    static Value of(String text, boolean secret) {
        // Spoon writes an empty password as the bare word "Encrypted".
        String meaning = secret && Passwords.reveal(text).isEmpty() ? "" : text;
        return new Value(meaning, meaning, secret || text.contains("PRIVATE KEY-----"));
    }

    /** A missing tag means its default, and a flag or a number means the same in any spelling. */
    static Value of(Property property, String text, boolean secret) {
        if (property.shape() == Property.Shape.TEXT || property.shape() == Property.Shape.TEXTS) {
            return of(text.isEmpty() ? property.setting().absent() : text, secret);
        }
        String word = text.strip();
        return switch ((word.isEmpty() ? Optional.of(property.absent()) : property.parse(word)).orElse(word)) {
            case Boolean flag
            when flag
                    || word.isEmpty()
                    || FALSE.matcher(word).matches()
                    || word.equalsIgnoreCase(property.spell(false)) -> of(flag ? "Y" : "N", false);
            case Number number -> of(number.toString(), secret);
            case Choice choice ->
                new Value((word.isEmpty() ? choice.code() : word).toLowerCase(Locale.ROOT), choice.label(), false);
            default -> of(word, secret);
        };
    }

    /** One line, or for a text of several lines, one for each. */
    static List<Line> compare(String label, Value before, Value after) {
        boolean same = before.meaning.equals(after.meaning);
        Verdict verdict = same ? Verdict.SAME : Verdict.CHANGED;
        if (before.secret || after.secret) {
            return List.of(new Line(verdict, label, Secrecy.concealed(before.words), Secrecy.concealed(after.words)));
        }
        if (!same && before.words.equals(after.words)) {
            return List.of(masked(verdict, label, before.meaning, after.meaning));
        }
        return before.words.strip().contains("\n") || after.words.strip().contains("\n")
                ? byLine(label, linesOf(before.words), linesOf(after.words))
                : List.of(masked(verdict, label, before.words, after.words));
    }

    private static List<Line> byLine(String label, List<String> before, List<String> after) {
        List<Line> lines = new ArrayList<>();
        for (Pairing.Pair pair :
                new Pairing<>(before, after).inOrderBy(line -> line).byPlace().pairs()) {
            String place =
                    Line.joined(label, "line " + ((pair.after() == Pairing.NONE ? pair.before() : pair.after()) + 1));
            if (pair.before() == Pairing.NONE) {
                lines.add(masked(Verdict.ADDED, place, "", after.get(pair.after())));
            } else if (pair.after() == Pairing.NONE) {
                lines.add(masked(Verdict.REMOVED, place, before.get(pair.before()), ""));
            } else {
                String old = before.get(pair.before());
                String now = after.get(pair.after());
                lines.add(masked(old.equals(now) ? Verdict.SAME : Verdict.CHANGED, place, old, now));
            }
        }
        return lines;
    }

    private static List<String> linesOf(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split("\n", -1));
    }

    private static Line masked(Verdict verdict, String label, String before, String after) {
        return new Line(verdict, label, Passwords.masked(before), Passwords.masked(after));
    }
}
