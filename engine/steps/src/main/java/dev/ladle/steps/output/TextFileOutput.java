package dev.ladle.steps.output;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.text.Compression;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

@Step(
        id = "TextFileOutput",
        aliases = "TextFileOutputLegacy",
        title = "Text file output",
        folder = Folder.OUTPUT,
        help = "Writes rows as delimited or fixed-width text, and passes them on."
                + " An older file is replaced only when the step finishes.")
public record TextFileOutput(
        @Setting(tag = "", label = "File", tab = "File") TextTarget target,

        @Setting(
                tag = "separator",
                label = "Separator",
                help = "$[09] is a tab. With none, the file has fixed widths: listed Strings are cut to their length.",
                kind = Kind.VARIABLE_TEXT,
                initial = ";",
                suggestions = {",", ";", "|", "$[09]"},
                tab = "Content")
        String separator,

        @Setting(
                tag = "enclosure",
                label = "Enclosure",
                help = "Surrounds values that hold the separator, the enclosure or a line break.",
                kind = Kind.VARIABLE_TEXT,
                initial = "\"",
                suggestions = {"\"", "'"})
        String enclosure,

        @Setting(tag = "enclosure_forced", label = "Enclose every String", appliesIf = "enclosure")
        boolean enclosesStrings,

        @Setting(
                tag = "enclosure_fix_disabled",
                label = "Never enclose because of a value's content",
                help = "A value that holds the separator then breaks its row.",
                appliesIf = "enclosure",
                initial = "N",
                absent = "Y")
        boolean ignoresContent,

        @Setting(tag = "format", label = "Line ends", initial = "DOS")
        LineEnd lineEnd,

        @Setting(tag = "encoding", label = "Encoding", help = "UTF-8 if empty.", kind = Kind.ENCODING)
        String encoding,

        @Setting(tag = "header", label = "Header", initial = "Y", section = "Around the rows")
        boolean header,

        @Setting(tag = "footer", label = "Footer", help = "Repeats the field names after the rows.")
        boolean footer,

        @Setting(
                tag = "endedLine",
                label = "Ending line",
                help = "Written last, with no line end.",
                kind = Kind.VARIABLE_TEXT)
        String endingLine,

        @Setting(
                tag = "file/pad",
                label = "Right pad fields",
                help = "Turns off Enclose every String for the rows. A String that has a length is always padded.",
                section = "Values")
        boolean padded,

        @Setting(
                tag = "file/fast_dump",
                label = "Fast data dump",
                help = "Ignores formats, lengths and trim types. Lazy values are written as they were read.")
        boolean fastDump,

        @Setting(
                tag = "fields/field",
                label = "Fields",
                help = "With none listed, all fields are written.",
                tab = "Fields")
        List<TextField> fields)
        implements StepSettings {

    public enum LineEnd implements AnnotatedChoice {
        @Option(code = "", label = "As on this system", aliases = "mixed")
        SYSTEM(System.lineSeparator()),
        @Option(code = "DOS", label = "CR+LF (Windows)")
        DOS("\r\n"),
        @Option(code = "UNIX", label = "LF (Unix)")
        UNIX("\n"),
        @Option(code = "CR", label = "CR")
        CR("\r"),
        @Option(code = "None", label = "None")
        NONE("");

        private final String text;

        LineEnd(String text) {
            this.text = text;
        }

        String text() {
            return text;
        }
    }

    public record TextField(
            @Setting(tag = "name", label = "Name", kind = Kind.FIELD, required = true)
            String name,

            @Setting(tag = "type", label = "Type", help = "For reference: a value is written as the type that it has.")
            ValueType type,

            @Setting(tag = "format", label = "Format", kind = Kind.MASK)
            String mask,

            @Setting(tag = "length", label = "Length", kind = Kind.LENGTH, absent = "-1")
            int length,

            @Setting(tag = "precision", label = "Precision", kind = Kind.PRECISION, absent = "-1")
            int precision,

            @Setting(tag = "currency", label = "Currency", kind = Kind.CURRENCY_SYMBOL)
            String currency,

            @Setting(tag = "decimal", label = "Decimal", kind = Kind.DECIMAL_SYMBOL)
            String decimal,

            @Setting(tag = "group", label = "Group", kind = Kind.GROUPING_SYMBOL)
            String grouping,

            @Setting(tag = "trim_type", label = "Trim") Trim trim,

            @Setting(tag = "nullif", label = "Null as", help = "The text that is written for a null.")
            String nullText) {

        /** All of the field's format is replaced, but for its mask when none is given here. */
        public Field applyTo(Field field, String encoding) {
            return field.withSize(length, precision)
                    .withFormat(field.format()
                            .withMask(mask.isEmpty() ? field.format().mask() : mask)
                            .withSymbols(decimal, grouping, currency)
                            .withTrim(trim)
                            .withEncoding(encoding));
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main(), inputs.variables().expand(encoding));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        return new TextWriting(this, context);
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(target.check());
        boolean hasLengths = !fastDump && fields.stream().anyMatch(field -> field.length() > 0);
        if (hasLengths) {
            findings.add(Finding.difference(
                    separator.isEmpty()
                            ? "A null is padded to its width; Kettle leaves it out and shifts the row."
                            : "A String longer than its length is written whole; Kettle cuts it."));
        }
        if (header && target.appends() && !target.waitsForRows() && target.compression() != Compression.ZIP) {
            findings.add(Finding.difference("A new file gets the header; Kettle leaves it out when appending."));
        }
        return findings;
    }

    /** As in Kettle, the listed fields keep this step's formats downstream. */
    Schema output(Schema input, String charset) {
        Schema output = input;
        for (TextField field : fields) {
            int index = input.indexOf(field.name());
            if (index >= 0) {
                output = output.with(index, field.applyTo(output.field(index), charset));
            }
        }
        return output;
    }
}
