package dev.ladle.steps.transform;

import dev.ladle.engine.function.Escaping;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.Padding;
import dev.ladle.engine.function.TextFunctions;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.function.UnaryOperator;

@Step(
        id = "StringOperations",
        title = "String operations",
        folder = Folder.TRANSFORM,
        help = "Trims, changes case, pads, escapes and cleans String fields, in that order.")
public record StringOperations(
        @Setting(tag = "fields/field", label = "Fields") List<Operations> fields)
        implements ChangingFields, PassesValues {

    public enum Case implements Choice.Plain {
        NONE,
        LOWER,
        UPPER
    }

    public enum Side implements Choice.Plain {
        NONE,
        LEFT,
        RIGHT
    }

    /** Here and below, the aliases are the words of Spoon's dialog, which its later versions save in place of codes. */
    public enum Digits implements AnnotatedChoice {
        @Option(code = "none", label = "None")
        NONE,
        @Option(code = "digits_only", label = "Digits only", aliases = "only")
        DIGITS_ONLY,
        @Option(code = "remove_digits", label = "Remove digits", aliases = "remove")
        REMOVE_DIGITS
    }

    public enum Escape implements Choice.Plain {
        NONE("None", text -> text),
        ESCAPEXML("Escape XML", Escaping::escapeXml),
        CDATA("Wrap in CDATA", Escaping::cdata),
        UNESCAPEXML("Unescape XML", Escaping::unescapeXml),
        ESCAPESQL("Escape SQL", Escaping::escapeSql),
        ESCAPEHTML("Escape HTML", Escaping::escapeHtml),
        UNESCAPEHTML("Unescape HTML", Escaping::unescapeHtml);

        private final String label;

        @SuppressWarnings("ImmutableEnumChecker") // A method reference has no state.
        private final UnaryOperator<Expression> function;

        Escape(String label, UnaryOperator<Expression> function) {
            this.label = label;
            this.function = function;
        }

        @Override
        public List<String> aliases() {
            return List.of(this == CDATA ? "Use CDATA" : label);
        }

        @Override
        public String label() {
            return label;
        }
    }

    public enum Removal implements AnnotatedChoice {
        @Option(code = "none", label = "None")
        NONE(""),
        @Option(code = "cr", label = "Carriage returns", aliases = "carriage return (CR)")
        CR("\r"),
        @Option(code = "lf", label = "Line feeds", aliases = "line feed (LF)")
        LF("\n"),
        @Option(
                code = "crlf",
                label = "Both",
                aliases = {"carriage return  & line feed", "carriage return & line feed", "CR+LF"})
        CRLF("\r\n"),
        @Option(code = "tab", label = "Tabs", aliases = "horizontal tab")
        TAB("\t"),
        @Option(code = "espace", label = "Spaces", aliases = "space")
        ESPACE(" ");

        private final String characters;

        Removal(String characters) {
            this.characters = characters;
        }
    }

    public record Operations(
            @Setting(tag = "in_stream_name", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(
                    tag = "out_stream_name",
                    label = "New field",
                    kind = Kind.NEW_FIELD,
                    help = "Empty changes the field in place.")
            String result,

            @Setting(tag = "trim_type", label = "Trim") Trim trim,
            @Setting(tag = "lower_upper", label = "Case") Case letterCase,
            @Setting(tag = "padding_type", label = "Pad") Side padding,

            @Setting(tag = "pad_char", label = "Pad with", kind = Kind.VARIABLE_TEXT)
            String filler,

            @Setting(tag = "pad_len", label = "Pad to", kind = Kind.VARIABLE_TEXT)
            String length,

            @Setting(tag = "init_cap", label = "Capitalize words", spelling = "yes/no")
            boolean capitalize,

            @Setting(tag = "mask_xml", label = "Escape") Escape escape,
            @Setting(tag = "digits", label = "Digits") Digits digits,

            @Setting(tag = "remove_special_characters", label = "Remove")
            Removal removal) {

        long paddedLength(Variables variables) {
            return padding == Side.NONE ? 0 : variables.wholeNumber("length to pad to", length, 0);
        }

        Expression applyTo(Expression source, Functions functions) {
            TextFunctions texts = functions.texts();
            Expression text = source.map(
                    ValueType.STRING, (column, _) -> functions.conversions().trim((TextColumn) column, trim));
            text = switch (letterCase) {
                case NONE -> text;
                case LOWER -> texts.lower(text);
                case UPPER -> texts.upper(text);
            };
            text = Padding.of(
                    text,
                    functions.variables().expand(filler),
                    paddedLength(functions.variables()),
                    padding == Side.LEFT);
            text = capitalize ? texts.capitalizeWords(text) : text;
            text = escape.function.apply(escape == Escape.CDATA ? texts.nullIfEmpty(text) : text);
            text = digits == Digits.NONE
                    ? text
                    : texts.remove(text, c -> Character.isDigit(c) == (digits == Digits.REMOVE_DIGITS));
            return removal == Removal.NONE ? text : texts.remove(text, c -> removal.characters.indexOf(c) >= 0);
        }
    }

    @Override
    public FieldChanges changes(Schema input, Functions functions) {
        FieldChanges changes = new FieldChanges(input, "StringOperations001", false);
        for (Operations row : fields) {
            Expression text = row.applyTo(changes.text(row.field(), functions), functions);
            Field field = input.field(row.field());
            long padded = row.paddedLength(functions.variables());
            if (row.result().isEmpty() && row.padding() != Side.NONE && padded > field.length()) {
                changes.replace(input.require(row.field()), field.withSize((int) padded, field.precision()), text);
            } else {
                changes.put(row.field(), functions.variables().expand(row.result()), 100, text);
            }
        }
        return changes;
    }

    @Override
    public boolean changes(String name) {
        return fields.stream()
                .anyMatch(row ->
                        FieldChanges.mayReplace(row.result()) && row.field().equalsIgnoreCase(name));
    }
}
