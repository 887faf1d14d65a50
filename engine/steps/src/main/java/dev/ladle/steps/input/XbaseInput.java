package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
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
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.AcceptedFiles;
import dev.ladle.steps.files.BoxedRows;
import dev.ladle.steps.files.DbaseReader;
import dev.ladle.steps.files.FileNameField;
import dev.ladle.steps.files.NamedFile;
import dev.ladle.steps.files.RowNumber;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Step(
        id = "XBaseInput",
        title = "XBase input",
        folder = Folder.INPUT,
        help = "Reads a dBase or FoxPro .dbf table, whose header gives the fields.")
public record XbaseInput(
        @Setting(tag = "file_dbf", label = "File", kind = Kind.INPUT_FILE)
        String file,

        @Setting(tag = "charset_name", label = "Encoding", help = "ISO-8859-1 if empty.", kind = Kind.ENCODING)
        String encoding,

        @Setting(tag = "limit", label = "Limit", help = "The most rows to read; 0 for all.")
        long limit,

        @Setting(tag = "", label = "Files from an earlier step", section = "Files from an earlier step")
        AcceptedFiles accepted,

        @Setting(tag = "add_rownr", label = "Add the row number", section = "Added fields")
        boolean addsRowNumber,

        @Setting(
                tag = "field_rownr",
                label = "Row number field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsRowNumber",
                required = true)
        String rowNumberField,

        @Setting(tag = "", label = "File name") FileNameField fileName)
        implements StepSettings, Discovering {

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.discovered(), inputs.variables());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.READS_FILES);
    }

    @Override
    public Schema discover(Environment environment) throws IOException {
        try (DbaseReader table = open(environment.locate(environment.expand(file)), environment)) {
            return table.fields();
        }
    }

    @Override
    public List<Finding> check() {
        return accepted.check(file.isBlank());
    }

    @Override
    public Operator open(StepContext context) {
        List<Location> listed = accepted.enabled() ? List.of() : List.of(context.locate(context.expand(file)));
        return Operator.inOrder((in, out) -> {
            List<NamedFile> files = accepted.or(listed, in, context);
            if (files.isEmpty()) {
                return;
            }
            Schema fields;
            try (DbaseReader first = open(files.getFirst().file(), context)) {
                fields = first.fields();
            }
            BoxedRows rows = new BoxedRows(output(fields, context.variables()), limit, context, out);
            rows.addAll(files, source -> addRows(source.file(), fields, rows, context));
        });
    }

    private DbaseReader open(Location table, Environment environment) throws IOException {
        String name = environment.expand(encoding);
        return new DbaseReader(table, name.isBlank() ? StandardCharsets.ISO_8859_1 : Encodings.named(name));
    }

    private RowNumber rowNumber() {
        return new RowNumber(addsRowNumber, rowNumberField);
    }

    private Schema output(Schema fields, Variables variables) {
        return fields.plus(rowNumber().fields(variables)).plus(fileName.fields(variables));
    }

    private void addRows(Location source, Schema fields, BoxedRows rows, StepContext context) throws IOException {
        try (DbaseReader table = open(source, context)) {
            if (!layout(table.fields()).equalsIgnoreCase(layout(fields))) {
                throw new LadleException(source + " has the fields " + layout(table.fields())
                        + ", but the first file has " + layout(fields) + ".");
            }
            context.addResultFile(source.url());
            for (List<@Nullable Object> values; !rows.isFull() && (values = table.next()) != null; ) {
                values.addAll(rowNumber().values(rows.nextNumber()));
                values.addAll(fileName.values(source));
                context.counters().input().increment();
                rows.add(NamedFile.NO_ROW, values);
            }
        }
    }

    private static String layout(Schema fields) {
        return fields.fields().stream()
                .map(field -> field.name() + " " + field.type().label())
                .toList()
                .toString();
    }
}
