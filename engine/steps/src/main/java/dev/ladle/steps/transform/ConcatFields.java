package dev.ladle.steps.transform;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.convert.Conversions;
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
import dev.ladle.engine.text.CellFormat;
import dev.ladle.engine.text.CellFormat.Style;
import dev.ladle.engine.text.Dialect;
import dev.ladle.engine.text.Lines;
import dev.ladle.engine.text.Quoting;
import dev.ladle.engine.text.RecordJoiner;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.output.TextFileOutput.TextField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

@Step(
        id = "ConcatFields",
        title = "Concat fields",
        folder = Folder.TRANSFORM,
        help = "Joins fields into one text, formatted as a line of Text file output would be.",
        // The step shares its tags with Text file output, but writes no file.
        inert = {
            "/format",
            "/compression",
            "/encoding",
            "/fileNameField",
            "/create_parent_folder",
            "/file/name",
            "/file/extention",
            "/file/do_not_open_new_file_init",
            "/file/add_to_result_filenames",
            "/file/date_time_format"
        })
public record ConcatFields(
        @Setting(
                tag = "ConcatFields/targetFieldName",
                label = "Target field",
                kind = Kind.NEW_FIELD,
                required = true,
                tab = "Fields")
        String target,

        @Setting(tag = "separator", label = "Separator", kind = Kind.VARIABLE_TEXT, initial = ";")
        String separator,

        @Setting(tag = "fields/field", label = "Fields", help = "With none listed, all fields are joined.")
        List<TextField> fields,

        @Setting(tag = "ConcatFields/removeSelectedFields", label = "Remove the joined fields", tab = "Options")
        boolean removesParts,

        @Setting(tag = "ConcatFields/targetFieldLength", label = "Length of the target field")
        int targetLength,

        @Setting(tag = "enclosure", label = "Enclosure", kind = Kind.VARIABLE_TEXT, initial = "\"")
        String enclosure,

        @Setting(tag = "enclosure_forced", label = "Enclose every String", appliesIf = "enclosure")
        boolean enclosesStrings,

        @Setting(
                tag = "enclosure_fix_disabled",
                label = "Never enclose because of a value's content",
                appliesIf = "enclosure",
                initial = "N",
                absent = "Y")
        boolean ignoresContent,

        @Setting(
                tag = "file/pad",
                label = "Right pad fields",
                help = "Turns off Enclose every String. A String that has a length is always padded.")
        boolean padded,

        @Setting(
                tag = "file/fast_dump",
                label = "Fast data dump",
                help = "Ignores formats, lengths and trim types, and encloses all values or none.")
        boolean fastDump)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main());
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.mapping(input -> {
            List<CellFormat> cells = cells(input, Conversions.of(context.variables()));
            // A fast dump puts the enclosure around every value as it is, even an empty one.
            String mark = fastDump && enclosesStrings ? context.expand(enclosure) : "";
            Dialect dialect = new Dialect(mark + context.expand(separator) + mark, context.expand(enclosure));
            RecordJoiner joiner = new RecordJoiner(
                    dialect, mark, cells.stream().map(this::quoting).toList());
            int[] kept = kept(input);
            Schema remaining = input.select(kept);
            Schema output = output(input);
            int namesake = output.require(target);
            // As in Kettle, a String that has the target's name takes the text, and the added field stays null.
            boolean overwrites =
                    namesake < kept.length && output.field(namesake).type() == ValueType.STRING;
            return (rows, errors) -> {
                TextColumn[] parts =
                        cells.stream().map(cell -> cell.format(rows, errors)).toArray(TextColumn[]::new);
                TextColumn joined = column(joiner.join(parts, rows.size()), mark);
                Batch others = rows.select(remaining, kept);
                return overwrites
                        ? others.with(namesake, joined).plus(output, Column.repeat(ValueType.STRING, null, rows.size()))
                        : others.plus(output, joined);
            };
        });
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>();
        if (!fastDump && fields.stream().anyMatch(field -> field.length() > 0)) {
            findings.add(Finding.difference("A String longer than its length is joined whole; Kettle cuts it."));
        }
        if (!fastDump
                && fields.stream().map(TextField::name).distinct().count()
                        < fields.stream().distinct().count()) {
            findings.add(Finding.difference(
                    "A field that is listed twice is written in each of its formats; Kettle uses the last."));
        }
        return findings;
    }

    private Schema output(Schema input) {
        return input.select(kept(input)).plus(Field.of(target, ValueType.STRING).withSize(targetLength, -1));
    }

    private int[] kept(Schema input) {
        List<Integer> parts =
                fields.stream().map(field -> input.indexOf(field.name())).toList();
        return IntStream.range(0, input.size())
                .filter(index -> !removesParts || (!parts.isEmpty() && !parts.contains(index)))
                .toArray();
    }

    private List<CellFormat> cells(Schema input, Conversions conversions) {
        List<CellFormat> cells = new ArrayList<>();
        for (TextField field : fields) {
            int index = input.require(field.name());
            cells.add(new CellFormat(
                    index,
                    field.applyTo(input.field(index), ""),
                    fastDump ? Style.UNFORMATTED : Style.PADDED,
                    field.nullText(),
                    UTF_8,
                    conversions));
        }
        for (int index = 0; fields.isEmpty() && index < input.size(); index++) {
            cells.add(new CellFormat(
                    index, input.field(index), fastDump ? Style.UNFORMATTED : Style.FORMATTED, "", UTF_8, conversions));
        }
        return cells;
    }

    private Quoting quoting(CellFormat cell) {
        if (fastDump || cell.field().type() != ValueType.STRING) {
            return Quoting.NEVER;
        }
        if (enclosesStrings && !padded) {
            return Quoting.ALWAYS;
        }
        return ignoresContent ? Quoting.NEVER : Quoting.WHEN_IT_HOLDS_MARKS;
    }

    private TextColumn column(Lines lines, String opening) {
        int size = lines.size();
        int[] starts = Arrays.copyOf(lines.offsets(), size);
        int[] ends = Arrays.copyOfRange(lines.offsets(), 1, size + 1);
        boolean[] nulls = new boolean[size];
        for (int row = 0; row < size && !fastDump; row++) {
            nulls[row] = starts[row] == ends[row];
        }
        TextColumn joined = new TextColumn(lines.data(), starts, ends, nulls, size);
        return opening.isEmpty()
                ? joined
                : TextColumn.of(IntStream.range(0, size)
                        .mapToObj(row -> opening + joined.string(row))
                        .toArray(String[]::new));
    }
}
