package dev.ladle.steps.transform;

import dev.ladle.engine.function.Boxed;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.TextFunctions;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Step(
        id = "StringCut",
        title = "Strings cut",
        folder = Folder.TRANSFORM,
        help = "Keeps a part of String fields. Positions count from 0; from 0 to -3 keeps the last three characters.")
public record StringCut(
        @Setting(tag = "fields/field", label = "Fields") List<Cut> fields) implements ChangingFields, PassesValues {

    public record Cut(
            @Setting(tag = "in_stream_name", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(
                    tag = "out_stream_name",
                    label = "New field",
                    kind = Kind.NEW_FIELD,
                    help = "Empty changes the field in place.")
            String result,

            @Setting(tag = "cut_from", label = "From", kind = Kind.VARIABLE_TEXT)
            String from,

            @Setting(tag = "cut_to", label = "Up to", kind = Kind.VARIABLE_TEXT)
            String to) {}

    @Override
    public FieldChanges changes(Schema input, Functions functions) {
        FieldChanges changes = new FieldChanges(input, "StringCut001", false);
        Variables variables = functions.variables();
        for (Cut cut : fields) {
            int from = Math.clamp(
                    variables.wholeNumber("position to cut from", cut.from(), 0),
                    -Integer.MAX_VALUE,
                    Integer.MAX_VALUE);
            int to = Math.clamp(
                    variables.wholeNumber("position to cut to", cut.to(), 0), -Integer.MAX_VALUE, Integer.MAX_VALUE);
            Expression part = cut(changes.text(cut.field(), functions), from, to);
            changes.put(cut.field(), variables.expand(cut.result()), 100, part);
        }
        return changes;
    }

    private static Expression cut(Expression text, int from, int to) {
        Boxed.Shortcut inAscii = (texts, row, results) -> {
            if (!TextFunctions.isAscii(texts, row)) {
                return false;
            }
            Span span = Span.of(texts.length(row), from, to);
            if (span == null) {
                results.addNull();
            } else {
                results.addBytes(texts.data(), texts.starts()[row] + span.start, texts.starts()[row] + span.end);
            }
            return true;
        };
        return Boxed.rewriting(text, inAscii, value -> {
            Span span = Span.of(value.length(), from, to);
            return span == null ? null : value.substring(span.start, span.end);
        });
    }

    private record Span(int start, int end) {
        /** As in Kettle, positions of different signs, or both 0, cut nothing. */
        static @Nullable Span of(int length, int from, int to) {
            if (length > 0 && from >= 0 && to >= 0) {
                return from > length || to < from ? null : new Span(from, to == 0 ? length : Math.min(to, length));
            }
            if (length > 0 && from <= 0 && to < 0) {
                return from < -length || from < to ? null : new Span(Math.max(0, length + to), length + from);
            }
            return new Span(0, length);
        }
    }

    @Override
    public boolean changes(String name) {
        return fields.stream()
                .anyMatch(row ->
                        FieldChanges.mayReplace(row.result()) && row.field().equalsIgnoreCase(name));
    }
}
