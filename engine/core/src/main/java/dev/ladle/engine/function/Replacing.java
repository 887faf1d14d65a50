package dev.ladle.engine.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces parts of Strings. A null replacement makes null of a text that matches as a whole, and leaves others. */
public final class Replacing {
    private Replacing() {}

    /** With {@code groups}, {@code $1} in the replacement stands for a group; else the replacement is taken as typed. */
    public static Expression matches(Expression text, Regex regex, Expression replacement, boolean groups) {
        String literal = regex.pattern().pattern();
        if (regex.pattern().flags() == Pattern.LITERAL
                && !groups
                && !literal.isEmpty()
                && replacement.constantValue() instanceof String by) {
            byte[] part = literal.getBytes(UTF_8);
            byte[] bytes = by.getBytes(UTF_8);
            return text.map(ValueType.STRING, (column, _) -> replaceBytes((TextColumn) column, part, bytes));
        }
        String constant = (String) replacement.constantValue();
        Replacement ready = constant == null
                ? null
                : groups ? Replacement.withGroups(constant, regex.groups()) : Replacement.literal(constant);
        return new Expression(text.field(), (rows, errors) -> {
            TextColumn texts = (TextColumn) text.evaluate(rows, errors);
            TextColumn replacements = (TextColumn) replacement.evaluate(rows, errors);
            ColumnBuilder.Texts results = new ColumnBuilder.Texts(texts.size());
            regex.forEach(texts, text.name(), errors, (row, value, matcher) -> {
                padWithNulls(results, row);
                if (texts.isNull(row) || (replacements.isNull(row) && matcher.matches())) {
                    results.addNull();
                } else if (replacements.isNull(row) || !matcher.find()) {
                    results.addFrom(texts, row);
                } else if (ready != null && value.length() == texts.length(row)) {
                    ready.addTo(results, texts, row, matcher);
                } else {
                    String by = constant == null ? replacements.string(row) : constant;
                    try {
                        results.add(replaceFromFound(matcher, groups ? by : Matcher.quoteReplacement(by)));
                    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                        errors.add(
                                row,
                                text.name(),
                                "the replacement " + RowErrors.quote(by) + " cannot be used: " + e.getMessage());
                    }
                }
            });
            padWithNulls(results, texts.size());
            return results.build();
        });
    }

    private static String replaceFromFound(Matcher matcher, String replacement) {
        StringBuilder result = new StringBuilder();
        do {
            matcher.appendReplacement(result, replacement);
        } while (matcher.find());
        return matcher.appendTail(result).toString();
    }

    /** A row that failed has added parts at most. */
    private static void padWithNulls(ColumnBuilder.Texts results, int size) {
        results.dropParts();
        while (results.size() < size) {
            results.addNull();
        }
    }

    private static TextColumn replaceBytes(TextColumn texts, byte[] part, byte[] by) {
        ColumnBuilder.Texts results = new ColumnBuilder.Texts(texts.size());
        byte[] data = texts.data();
        for (int row = 0; row < texts.size(); row++) {
            int from = texts.starts()[row];
            int end = texts.ends()[row];
            for (int found; (found = Splitting.indexOf(data, from, end, part)) < end; from = found + part.length) {
                results.addPart(data, from, found);
                results.addPart(by, 0, by.length);
            }
            if (texts.isNull(row)) {
                results.addNull();
            } else {
                results.addBytes(data, from, end);
            }
        }
        return results.build();
    }
}
