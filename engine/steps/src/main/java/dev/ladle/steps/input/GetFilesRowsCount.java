package dev.ladle.steps.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.files.NamedFile;
import dev.ladle.steps.files.ReadsEachFile;
import dev.ladle.steps.files.RowNumber;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.List;

@Step(
        id = "GetFilesRowsCount",
        title = "Get files rows count",
        folder = Folder.INPUT,
        help =
                "Counts the row separators in files. Listed files give one row with their total; files from a field give a row each.")
public record GetFilesRowsCount(
        @Setting(tag = "filefield", label = "Take the file from a field", tab = "Files")
        boolean inField,

        @Setting(
                tag = "filename_Field",
                label = "File field",
                kind = Kind.FIELD,
                appliesIf = "inField",
                required = true)
        String fileField,

        @Setting(tag = "", label = "Files", appliesIf = "!inField")
        FileList files,

        @Setting(
                tag = "rows_count_fieldname",
                label = "Row count field",
                kind = Kind.NEW_FIELD,
                initial = "rowscount",
                required = true,
                tab = "Content")
        String rowsField,

        @Setting(tag = "rowseparator_format", label = "Rows end in")
        Separator separator,

        @Setting(
                tag = "row_separator",
                label = "Separator",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "separator=CUSTOM",
                required = true)
        String custom,

        @Setting(tag = "smartCount", label = "Count a last row that has no separator")
        boolean countsLastRow,

        @Setting(tag = "files_count", label = "Add the number of files")
        boolean countsFiles,

        @Setting(
                tag = "files_count_fieldname",
                label = "File count field",
                kind = Kind.NEW_FIELD,
                appliesIf = "countsFiles",
                required = true)
        String filesField,

        @Setting(tag = "isaddresult", label = "Add files to the result", absent = "Y")
        boolean addsToResult)
        implements ReadsEachFile {

    /** Old files have the short codes, which Kettle had the wrong way round. */
    public enum Separator implements AnnotatedChoice {
        @Option(code = "LINEFEED", label = "Line feed", aliases = "CR")
        LINE_FEED,
        @Option(code = "CARRIAGERETURN", label = "Carriage return", aliases = "LF")
        RETURN,
        @Option(code = "CRLF", label = "Carriage return and line feed")
        BOTH,
        @Option(code = "TAB", label = "Tab")
        TAB,
        @Option(code = "CUSTOM", label = "Another text")
        CUSTOM
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        byte[] mark = mark(context).getBytes(UTF_8);
        if (mark.length == 0 || mark.length > Long.BYTES) {
            throw new LadleException("The separator must have between 1 and " + Long.BYTES + " bytes.");
        }
        List<Location> listed = inField ? List.of() : files.someFiles(context);
        return reading(listed, 0, context, (sources, rows) -> {
            long total = 0;
            long fileCount = 0;
            for (NamedFile source : sources) {
                total = (inField ? 0 : total) + count(source.file(), mark, context);
                if (++fileCount == listed.size() || inField) {
                    rows.add(source.row(), countsFiles ? List.of(total, fileCount) : List.of(total));
                    rows.flush();
                }
            }
        });
    }

    private String mark(Environment environment) {
        return switch (separator) {
            case LINE_FEED -> "\n";
            case RETURN -> "\r";
            case BOTH -> "\r\n";
            case TAB -> "\t";
            case CUSTOM -> environment.expand(custom);
        };
    }

    @Override
    public Schema fieldsAfter(Schema input, Variables variables) {
        Schema output = input.plus(RowNumber.counter(rowsField, variables));
        return countsFiles ? output.plus(RowNumber.counter(filesField, variables)) : output;
    }

    /** The last bytes slide through one word, which is compared with the separator. */
    private long count(Location file, byte[] mark, StepContext context) throws IOException {
        long mask = -1L >>> (Long.SIZE - Byte.SIZE * mark.length);
        long wanted = new BigInteger(1, mark).longValue();
        long count = 0;
        long recent = 0;
        byte[] buffer = new byte[64 << 10];
        try (InputStream content = FileOperations.existing(file).read()) {
            for (int read; (read = content.read(buffer)) >= 0; context.checkpoint()) {
                for (int at = 0; at < read; at++) {
                    recent = (recent << Byte.SIZE) | (buffer[at] & 0xFF);
                    if ((recent & mask) == wanted) {
                        count++;
                        recent = 0;
                    }
                }
            }
        }
        if (addsToResult) {
            context.addResultFile(file.url());
        }
        context.counters().input().increment();
        return count + (countsLastRow && recent != 0 ? 1 : 0);
    }
}
