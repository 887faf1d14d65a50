package dev.ladle.steps.output;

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
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.util.List;

@Step(
        id = "JsonOutput",
        title = "JSON output",
        folder = Folder.OUTPUT,
        help = "Turns blocks of rows into JSON such as {\"data\":[{\"id\":1},{\"id\":2}]}, in a field or in files.")
public record JsonOutput(
        @Setting(tag = "operation_type", label = "Put the JSON in", initial = "writetofile", tab = "General")
        Destination destination,

        @Setting(
                tag = "outputValue",
                label = "JSON field",
                help = "One row goes on for each block: its last, or nulls for a block that is not full.",
                kind = Kind.NEW_FIELD,
                initial = "outputValue",
                appliesIf = "destination=FIELD|BOTH",
                required = true)
        String jsonField,

        @Setting(tag = "jsonBloc", label = "Name of the array", kind = Kind.VARIABLE_TEXT, initial = "data")
        String arrayName,

        @Setting(
                tag = "nrRowsInBloc",
                label = "Rows in a block",
                help = "Each block gets its own numbered file. 0 puts all rows in one, with no number.",
                kind = Kind.VARIABLE_TEXT,
                initial = "0")
        String rowsInBlock,

        @Setting(tag = "compatibility_mode", label = "One object for each value, as before Kettle 4.3")
        boolean objectPerValue,

        @Setting(tag = "", label = "File", appliesIf = "destination=FILE|BOTH", tab = "File")
        JsonFile file,

        @Setting(tag = "fields/field", label = "Fields", tab = "Fields")
        List<Member> members)
        implements StepSettings {

    public enum Destination implements AnnotatedChoice {
        @Option(code = "outputvalue", label = "A field")
        FIELD,
        @Option(code = "writetofile", label = "A file")
        FILE,
        @Option(code = "both", label = "A field and a file")
        BOTH
    }

    public record Member(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(tag = "element", label = "Name in JSON", help = "The field's if empty.", kind = Kind.VARIABLE_TEXT)
            String name) {}

    public record JsonFile(
            @Setting(
                    tag = "file/name",
                    label = "File",
                    kind = Kind.OUTPUT_FILE,
                    appliesIf = "!toServlet",
                    required = true)
            String name,

            @Setting(tag = "file/extention", label = "Extension", kind = Kind.VARIABLE_TEXT, initial = "json")
            String extension,

            @Setting(tag = "encoding", label = "Encoding", kind = Kind.ENCODING, initial = "UTF-8")
            String encoding,

            @Setting(tag = "file/append", label = "Append", section = "Writing")
            boolean appends,

            @Setting(tag = "file/create_parent_folder", label = "Create the parent folder")
            boolean createsFolder,

            @Setting(tag = "file/DoNotOpenNewFileInit", label = "Create no file if there are no rows")
            boolean waitsForRows,

            @Setting(tag = "addtoresult", label = "Add files to the result")
            boolean addsToResult,

            @Setting(tag = "file/add_date", label = "Add the date to the name", section = "Name")
            boolean addsDate,

            @Setting(tag = "file/add_time", label = "Add the time to the name")
            boolean addsTime,

            @Setting(tag = "file/split", label = "Add the copy number to the name")
            boolean addsCopy,

            @Setting(tag = "file/haspartno", label = "Add the partition to the name")
            boolean addsPartition,

            @Setting(
                    tag = "file/servlet_output",
                    label = "Pass output to servlet",
                    section = "Servlet",
                    help = "Writes to standard output in place of a file.")
            boolean toServlet) {

        TextTarget asText(String splitEvery) {
            return new TextTarget(
                    name,
                    extension,
                    false,
                    "",
                    Compression.NONE,
                    appends,
                    createsFolder,
                    waitsForRows,
                    splitEvery,
                    addsToResult,
                    new NameMarks(addsDate, addsTime, false, "", addsCopy),
                    addsPartition,
                    false,
                    toServlet);
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main(), inputs.variables());
    }

    @Override
    public Traits traits() {
        return destination == Destination.FIELD ? Traits.IN_ORDER : Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        return new JsonWriting(this, context);
    }

    Schema output(Schema input, Variables variables) {
        return destination == Destination.FILE
                ? input
                : input.plus(Field.of(variables.expand(jsonField), ValueType.STRING));
    }
}
