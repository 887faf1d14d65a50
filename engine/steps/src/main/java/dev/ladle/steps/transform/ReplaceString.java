package dev.ladle.steps.transform;

import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.Regex;
import dev.ladle.engine.function.Replacing;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.regex.Pattern;

@Step(
        id = "ReplaceString",
        title = "Replace in string",
        folder = Folder.TRANSFORM,
        help =
                "Replaces a text or a regular expression in String fields. Several replacements in one field follow one another.")
public record ReplaceString(
        @Setting(tag = "fields/field", label = "Replacements")
        List<Replacement> fields) implements ChangingFields, PassesValues {

    public record Replacement(
            @Setting(tag = "in_stream_name", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(
                    tag = "out_stream_name",
                    label = "New field",
                    kind = Kind.NEW_FIELD,
                    help = "Empty changes the field in place.")
            String result,

            @Setting(tag = "use_regex", label = "Regular expression", spelling = "yes/no")
            boolean regex,

            @Setting(tag = "replace_string", label = "Search for", kind = Kind.VARIABLE_TEXT)
            String search,

            @Setting(
                    tag = "replace_by_string",
                    label = "Replace with",
                    kind = Kind.VARIABLE_TEXT,
                    help = "With a regular expression, $1 is its first group.")
            String by,

            @Setting(tag = "set_empty_string", label = "With nothing")
            boolean byEmpty,

            @Setting(tag = "replace_field_by_string", label = "With a field", kind = Kind.FIELD)
            String byField,

            @Setting(tag = "whole_word", label = "Whole word", spelling = "yes/no")
            boolean wholeWord,

            @Setting(tag = "case_sensitive", label = "Case-sensitive", spelling = "yes/no", initial = "yes")
            boolean caseSensitive,

            @Setting(tag = "is_unicode", label = "Unicode", spelling = "yes/no")
            boolean unicode) {

        Regex pattern(String text) {
            int flags =
                    (caseSensitive ? 0 : Pattern.CASE_INSENSITIVE) | (unicode ? Pattern.UNICODE_CHARACTER_CLASS : 0);
            if (wholeWord) {
                return Regex.of("\\b" + (regex ? text : Pattern.quote(text)) + "\\b", flags);
            }
            return Regex.of(text, regex ? flags : flags | Pattern.LITERAL);
        }

        Expression replacement(Schema input, Functions functions) {
            return byEmpty || byField.isEmpty()
                    ? Expression.constant(
                            ValueType.STRING,
                            byEmpty ? "" : functions.variables().expand(by))
                    : functions.casts().text(Expression.column(input, byField));
        }
    }

    @Override
    public FieldChanges changes(Schema input, Functions functions) {
        FieldChanges changes = new FieldChanges(input, "ReplaceString001", true);
        for (Replacement row : fields) {
            Expression replaced = Replacing.matches(
                    changes.text(row.field(), functions),
                    row.pattern(functions.variables().expand(row.search())),
                    row.replacement(input, functions),
                    row.regex());
            changes.put(row.field(), functions.variables().expand(row.result()), -1, replaced);
        }
        return changes;
    }

    @Override
    public List<Finding> check() {
        return fields.stream()
                        .anyMatch(row -> !row.regex()
                                && row.by().replace("${", "").replace("$[", "").matches("(?s).*[\\\\$].*"))
                ? List.of(Finding.difference(
                        "Without a regular expression, \\ and $ in a replacement are taken as typed."))
                : List.of();
    }

    @Override
    public boolean changes(String name) {
        return fields.stream()
                .anyMatch(row ->
                        FieldChanges.mayReplace(row.result()) && row.field().equalsIgnoreCase(name));
    }
}
