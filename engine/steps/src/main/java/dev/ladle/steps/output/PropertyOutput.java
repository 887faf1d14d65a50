package dev.ladle.steps.output;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.steps.files.KeyedFile;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.stream.IntStream;

@Step(
        id = "PropertyOutput",
        title = "Properties output",
        folder = Folder.OUTPUT,
        help =
                "Writes a key and a value of each row to a Java properties file. Of rows with one key, only the first is written and passed on.")
public record PropertyOutput(
        @Setting(tag = "keyfield", label = "Key field", kind = Kind.FIELD, required = true)
        String keyField,

        @Setting(tag = "valuefield", label = "Value field", kind = Kind.FIELD, required = true)
        String valueField,

        @Setting(tag = "comment", label = "Comment", kind = Kind.VARIABLE_TEXT)
        String comment,

        @Setting(tag = "fileNameInField", label = "Take the file name from a field", section = "File")
        boolean nameInField,

        @Setting(
                tag = "fileNameField",
                label = "File name field",
                kind = Kind.FIELD,
                appliesIf = "nameInField",
                required = true)
        String nameField,

        @Setting(
                tag = "file/name",
                label = "File",
                kind = Kind.OUTPUT_FILE,
                appliesIf = "!nameInField",
                required = true)
        String name,

        @Setting(
                tag = "file/extention",
                label = "Extension",
                kind = Kind.VARIABLE_TEXT,
                initial = "properties",
                appliesIf = "!nameInField")
        String extension,

        @Setting(tag = "file/append", label = "Append", help = "Keeps the other keys of a file that exists.")
        boolean appends,

        @Setting(tag = "file/create_parent_folder", label = "Create the parent folder")
        boolean createsFolder,

        @Setting(tag = "file/addtoresult", formerly = "file/AddToResult", label = "Add files to the result")
        boolean addsToResult,

        @Setting(tag = "", label = "Add to the name", section = "Add to the name", appliesIf = "!nameInField")
        NameMarks marks)
        implements StepSettings {

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Operator open(StepContext context) {
        String suffix = context.expand(extension);
        String ownName = context.expand(name) + marks.text(context) + (suffix.isEmpty() ? "" : "." + suffix);
        return Operator.inOrder((in, out) -> {
            Map<Location, Properties> files = new LinkedHashMap<>();
            for (Batch rows : in) {
                out.emit(collect(rows, ownName, files, context));
            }
            for (Map.Entry<Location, Properties> file : files.entrySet()) {
                write(file.getKey(), file.getValue(), context);
            }
        });
    }

    /** Gives the rows whose keys are new. */
    private Batch collect(Batch rows, String ownName, Map<Location, Properties> files, StepContext context) {
        Conversions conversions = Conversions.of(context.variables());
        int key = rows.schema().require(keyField);
        int value = rows.schema().require(valueField);
        IntStream.Builder firsts = IntStream.builder();
        for (int row = 0; row < rows.size(); row++) {
            String file = nameInField
                    ? conversions.text(rows, rows.schema().require(context.expand(nameField)), row)
                    : ownName;
            Properties entries = files.computeIfAbsent(context.locate(file), _ -> new Properties());
            if (entries.putIfAbsent(conversions.text(rows, key, row), conversions.text(rows, value, row)) == null) {
                firsts.add(row);
                context.counters().output().increment();
            }
        }
        return rows.take(firsts.build().toArray());
    }

    private void write(Location file, Properties entries, StepContext context) throws IOException {
        FileClaims.of(context).claim(file, context.name(), appends);
        if (createsFolder) {
            file.createParentFolder();
        }
        synchronized (context.shared(file, Object.class, Object::new)) {
            if (appends && file.exists()) {
                KeyedFile.properties(file).forEach(entry -> entries.putIfAbsent(entry.key(), entry.value()));
            }
            try (PendingFile out = file.write()) {
                entries.store(out, comment.isEmpty() ? null : context.expand(comment));
                out.commit();
            }
        }
        FileClaims.of(context).committed(file, context.name());
        if (addsToResult) {
            context.addResultFile(file.url());
        }
    }
}
