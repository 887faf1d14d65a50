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
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.xml.MarkupField;
import java.io.IOException;
import java.util.List;

@Step(
        id = "XMLOutput",
        title = "XML output",
        folder = Folder.OUTPUT,
        help = "Writes rows to an XML file: an element for each row, with an element or an attribute for each field.",
        inert = {"fields/field/type", "fields/field/nullif"})
public record XmlOutput(
        @Setting(tag = "", label = "File", tab = "File") XmlTarget file,

        @Setting(tag = "xml_main_element", label = "Root element", initial = "Rows", required = true, tab = "Content")
        String root,

        @Setting(tag = "xml_repeat_element", label = "Row element", initial = "Row", required = true)
        String rowElement,

        @Setting(tag = "name_space", label = "Namespace") String namespace,

        @Setting(tag = "encoding", label = "Encoding", kind = Kind.ENCODING, absent = "UTF-8")
        String encoding,

        @Setting(tag = "file/omit_null_values", label = "Leave out the elements of null values")
        boolean omitsNulls,

        @Setting(tag = "fields/field", label = "Fields", help = "All fields if there is none.", tab = "Fields")
        List<Written> fields)
        implements StepSettings {

    public enum Content implements AnnotatedChoice {
        @Option(code = "Element", label = "Element")
        ELEMENT,
        @Option(code = "Attribute", label = "Attribute")
        ATTRIBUTE
    }

    public record Written(
            @Setting(tag = "", label = "Field") MarkupField markup,

            @Setting(tag = "content_type", label = "Written as")
            Content content,

            @Setting(tag = "length", label = "Length", kind = Kind.LENGTH, absent = "-1")
            int length,

            @Setting(tag = "precision", label = "Precision", kind = Kind.PRECISION, absent = "-1")
            int precision) {}

    public record XmlTarget(
            @Setting(
                    tag = "file/name",
                    label = "File",
                    kind = Kind.OUTPUT_FILE,
                    appliesIf = "!toServlet",
                    required = true)
            String name,

            @Setting(tag = "file/extention", label = "Extension", kind = Kind.VARIABLE_TEXT, initial = "xml")
            String extension,

            @Setting(tag = "file/zipped", label = "Zipped") boolean zipped,

            @Setting(tag = "file/splitevery", label = "Split every ... rows")
            long splitEvery,

            @Setting(tag = "file/do_not_open_newfile_init", label = "Create no file if there are no rows")
            boolean waitsForRows,

            @Setting(tag = "file/add_to_result_filenames", label = "Add files to the result")
            boolean addsToResult,

            @Setting(
                    tag = "file/servlet_output",
                    label = "Pass output to servlet",
                    help = "Writes to standard output in place of a file.")
            boolean toServlet,

            @Setting(tag = "", label = "Add to the name", section = "Add to the name")
            NameMarks marks) {

        TextTarget asText() {
            return new TextTarget(
                    name,
                    extension,
                    false,
                    "",
                    zipped && !toServlet ? Compression.ZIP : Compression.NONE,
                    false,
                    false,
                    waitsForRows,
                    Long.toString(splitEvery),
                    addsToResult,
                    marks,
                    false,
                    false,
                    toServlet);
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return sized(inputs.main());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        return new XmlWriting(this, context);
    }

    Schema sized(Schema input) {
        Schema sized = input;
        for (Written written : fields) {
            int column = input.indexOf(written.markup().field());
            if (column >= 0) {
                sized = sized.with(column, input.field(column).withSize(written.length(), written.precision()));
            }
        }
        return sized;
    }
}
