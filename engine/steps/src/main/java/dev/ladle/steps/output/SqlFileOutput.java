package dev.ladle.steps.output;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.text.Compression;
import java.io.IOException;
import java.util.List;

@Step(
        id = "SQLFileOutput",
        title = "SQL file output",
        folder = Folder.OUTPUT,
        help = "Writes a script with an INSERT statement for each row. It does not connect to the database.",
        inert = "file/haspartno")
public record SqlFileOutput(
        @Setting(
                tag = "connection",
                label = "Connection",
                kind = Kind.CONNECTION,
                required = true,
                tab = "Statements",
                help = "Its type decides how names and values are written.")
        String connection,

        @Setting(tag = "schema", label = "Target schema", kind = Kind.VARIABLE_TEXT)
        String schema,

        @Setting(tag = "table", label = "Target table", kind = Kind.TABLE, required = true)
        String table,

        @Setting(tag = "create", label = "Start by creating the table")
        boolean creates,

        @Setting(tag = "truncate", label = "Start by truncating the table")
        boolean truncates,

        @Setting(tag = "startnewline", label = "One statement per line", initial = "Y")
        boolean breaksLines,

        @Setting(
                tag = "dateformat",
                label = "Date format",
                help = "If empty, each field's own.",
                suggestions = {"yyyy-MM-dd HH:mm:ss.SSS", "yyyy-MM-dd"})
        String dateMask,

        @Setting(
                tag = "file/name",
                label = "File",
                help = "Without the extension, if that is given below.",
                kind = Kind.OUTPUT_FILE,
                required = true,
                tab = "File")
        String file,

        @Setting(tag = "file/extention", label = "Extension", kind = Kind.VARIABLE_TEXT, initial = "sql")
        String extension,

        @Setting(tag = "encoding", label = "Encoding", kind = Kind.ENCODING)
        String encoding,

        @Setting(tag = "file/append", label = "Append", section = "Writing")
        boolean appends,

        @Setting(tag = "file/create_parent_folder", label = "Create the parent folder")
        boolean createsFolder,

        @Setting(tag = "file/DoNotOpenNewFileInit", label = "Create no file if there are no rows")
        boolean waitsForRows,

        @Setting(
                tag = "file/splitevery",
                label = "Split every ... rows",
                help = "As in Kettle, the first file gets one row less.")
        int splitEvery,

        @Setting(tag = "addtoresult", label = "Add files to the result")
        boolean addsToResult,

        @Setting(tag = "file/add_date", label = "Date", section = "Add to the name")
        boolean addsDate,

        @Setting(tag = "file/add_time", label = "Time") boolean addsTime,
        @Setting(tag = "file/split", label = "Copy number") boolean addsCopy)
        implements PassesValues {

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public List<Finding> check() {
        return creates
                ? List.of(Finding.difference("The columns of the created table may have wider types than in Kettle."))
                : List.of();
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        if (context.expand(table).isBlank()) {
            throw new LadleException("No target table is given.");
        }
        return new SqlWriting(this, context);
    }

    TextTarget target() {
        return new TextTarget(
                file,
                extension,
                false,
                "",
                Compression.NONE,
                appends,
                createsFolder,
                waitsForRows,
                Integer.toString(splitEvery),
                addsToResult,
                new NameMarks(addsDate, addsTime, false, "", addsCopy),
                false,
                false,
                false);
    }
}
